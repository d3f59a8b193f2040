/* The counter splits on cases as the search does, but adds up both cases instead of stopping at
 * the first model. Three things make that feasible. What is left after a case often falls into
 * components that share no atom, whose counts multiply. The same component turns up again and
 * again, so its count is cached. And a dead end teaches a clause, as in the search.
 *
 * Read the files in this order:
 *   constraints.c  clauses and counts in one form, and unit propagation over them
 *   components.c   finds the components, and the atom to split each on
 *   cases.c        the splitting itself
 *   cache.c        the counts of components met before
 *   direct.c       components that need no splitting: a truth table, or a binomial coefficient
 *   learning.c     clauses from dead ends
 *   definitions.c  drops the definitions of hidden atoms that nothing uses
 *   elimination.c  an order of atoms that makes chains and grids fall apart early
 *   selection.c    the binomial coefficients
 *   dnnf.c         the record of the splitting, which gives marginals and random models
 *   counting.c     the entry point, and counts that span the whole problem */
#ifndef RESOLVENT_LOGIC_COUNT_INTERNAL_H
#define RESOLVENT_LOGIC_COUNT_INTERNAL_H

#include "dnnf.h"

#include "resolvent/base/hash.h"
#include "resolvent/logic/counting.h"

/* A constraint says that the weights of its true literals add up to some bound. In a clause the
 * weights and the bound are 1. */
typedef struct {
    literal_t literal;
    int32_t weight;
} term_t;

typedef struct {
    uint32_t first, length; /* its terms, the heaviest first */
    int32_t need;           /* the weight that is still missing; it is satisfied at 0 or less */
    int32_t slack;          /* the weight that may yet turn out false; it is broken below 0 */
    uint64_t visit;         /* the last search for components that met it */
} constraint_t;

typedef struct {
    uint32_t constraint;
    int32_t weight;
} occurrence_t;

typedef enum { VALUE_OPEN, VALUE_TRUE, VALUE_FALSE } literal_value_t;

/* Why a literal is true: a constraint's number, LEARNT plus a learnt clause's, or a decision. */
typedef uint32_t cause_t;

#define LEARNT UINT32_C(0x80000000)
#define NO_CAUSE UINT32_MAX

/* Stands for what is left of a component: the sum of random codes for its atoms and constraints.
 * Two different components have the same one with a chance of about 1 in 2^120. */
typedef struct {
    uint64_t halves[2];
} fingerprint_t;

typedef struct {
    uint32_t first, size; /* its atoms, in the counter's `atoms` */
    atom_t split;
    fingerprint_t fingerprint;
} component_t;

typedef struct {
    fingerprint_t fingerprint;
    uint32_t first_limb, limb_count;
    dnnf_id_t node;
} cache_entry_t;

typedef struct {
    VECTOR(cache_entry_t) entries;
    VECTOR(mp_limb_t) limbs;
    hash_t index;
    uint64_t dropped; /* the entries that there were before the last fresh start */
    size_t limit;
} cache_t;

typedef struct {
    uint32_t clause;
    literal_t blocker; /* if this is true, the clause need not be looked at */
} watcher_t;

typedef VECTOR(watcher_t) watchers_t;

typedef struct {
    clause_list_t clauses;
    watchers_t *watchers; /* by literal */
    uint32_t capacity;    /* the clauses at which some are forgotten */
    uint32_t newest;      /* the clause of the last dead end, until it is used; or NO_CAUSE */
    float *activity;      /* by atom: its part in recent dead ends */
    uint64_t dead_ends;
    bool *met; /* by atom, during an analysis */
    literals_t clause, premises;
} learner_t;

typedef struct {
    uint32_t atom_count;
    const word_t *shown;
    budget_t *budget;

    VECTOR(term_t) terms;
    VECTOR(constraint_t) constraints;
    occurrence_t *occurrences;
    uint32_t *occurrence_starts; /* by literal, and one more */

    uint8_t *values; /* by literal: a literal_value_t */
    literals_t trail;
    uint32_t propagated; /* the literals of the trail that the constraints have taken in */
    uint32_t level;      /* the decisions on the trail */
    uint32_t *levels, *places;
    cause_t *causes; /* these three by atom */

    atom_t *atoms;                  /* in an order that keeps each component together */
    VECTOR(component_t) components; /* a stack: those of every case in force */
    uint32_t *ranks;                /* by atom, the highest to be split on first; or NULL */
    fingerprint_t *codes;           /* of the atoms, and then of the constraints */
    uint64_t visit;
    uint8_t *unreached; /* by atom, during a search for components */
    uint32_t *numbers;  /* by atom, for whoever needs to number a component's atoms */
    atom_t *reached;
    indices_t met;   /* the constraints of the component in hand */
    literals_t free; /* the shown atoms that the last search found in no constraint */
    literals_t scratch;

    cache_t cache;
    learner_t learner;
    dnnf_t *dnnf; /* NULL if no record is kept */
    mpz_t factor;
} counter_t;

/* The terms of a constraint. */
static inline const term_t *terms_of(const counter_t *counter, const constraint_t *constraint)
{
    return VECTOR_FROM(counter->terms, constraint->first);
}

/* Whether an atom has no value yet. */
static inline bool is_open(const counter_t *counter, atom_t atom)
{
    return counter->values[literal_of(atom, true)] == VALUE_OPEN;
}

/* constraints.c: takes in all the claims but `skipped`, which may be NULL. */
void constraints_build(counter_t *counter, const count_request_t *request, const claim_t *skipped);

/* constraints.c: puts an open literal on the trail. */
void constraints_assign(counter_t *counter, literal_t literal, cause_t cause);

/* constraints.c: assigns what the constraints force by themselves. False if one is broken. */
bool constraints_start(counter_t *counter);

/* constraints.c: assigns what the constraints force now that a literal is true. Returns one that is
 * broken, or NO_CAUSE. */
cause_t constraints_take_in(counter_t *counter, literal_t literal);

/* constraints.c: shortens the trail. */
void constraints_undo(counter_t *counter, uint32_t length);

/* The count of one case, as far as it has got. */
typedef struct {
    mpz_t product;
    uint32_t first_factor; /* its nodes on the d-DNNF's stack */
} case_count_t;

/* components.c: divides the open atoms of a component. Multiplies `count` by the parts that can be
 * counted at once or are cached, pushes the others with the largest last, and sets `free`. */
void components_find(counter_t *counter, component_t whole, case_count_t *count);

/* direct.c: counts some atoms under the constraints in `met`, into the counter's `factor`, and
 * pushes the node on a d-DNNF. Returns false if that takes splitting. */
bool direct_count(counter_t *counter, const atom_t *atoms, uint32_t size);

/* cache.c: the entry of a component, or NULL. It is valid until the next cache_add(). */
const cache_entry_t *cache_find(const cache_t *cache, fingerprint_t fingerprint);

/* cache.c: the count of an entry, as a number that lives in `view` and is not to be cleared. */
mpz_srcptr cache_count(const cache_t *cache, const cache_entry_t *entry, mpz_ptr view);

/* cache.c: keeps the count of a component. */
void cache_add(cache_t *cache, fingerprint_t fingerprint, mpz_srcptr count, dnnf_id_t node);

/* cache.c: the number of entries ever added. */
uint64_t cache_time(const cache_t *cache);

/* cache.c: forgets the entries added between two times. */
void cache_forget(cache_t *cache, uint64_t from, uint64_t to);

/* cache.c: releases the entries. */
void cache_clear(cache_t *cache);

/* learning.c: sets the learner up. */
void learning_init(counter_t *counter);

/* learning.c: releases the learner. */
void learning_free(counter_t *counter);

/* learning.c: learns a clause from what is broken. There must be a decision on the trail. */
void learning_analyse(counter_t *counter, cause_t broken);

/* learning.c: if the newest clause now forces a literal, assigns it and returns true. */
bool learning_assert(counter_t *counter);

/* learning.c: assigns what the learnt clauses force now that a literal is false. Returns one that
 * is broken, or NO_CAUSE. */
cause_t learning_propagate(counter_t *counter, literal_t falsified);

/* definitions.c: drops the clauses that only define a hidden atom. No case may be in force. */
void definitions_drop_unused(counter_t *counter);

/* elimination.c: returns ranks for the open atoms, or NULL if no order promises much. */
uint32_t *elimination_ranks(const counter_t *counter);

/* cases.c: counts the models of all the claims but `skipped`, and records how in `dnnf` unless
 * that is NULL. Returns false if `total` is only a lower bound. */
bool cases_count(const count_request_t *request, const claim_t *skipped, dnnf_t *dnnf,
                 mpz_ptr total, budget_t *budget);

#endif

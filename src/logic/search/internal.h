/* The state of a search, shared by the files in this folder. A good order to read them in:
 *
 *   search.c     the main loop: propagate, then learn from a conflict or split on a case
 *   trail.c      assigning literals and taking them back
 *   propagate.c  finding forced literals, through the bitset index or by watched literals
 *   crowded.c    keeping that quick when very many clauses share few atoms
 *   learn.c      from a conflict to a learnt clause
 *   record.c     from learnt clauses to a resolution proof
 *   order.c      which atom to split on next
 *   watched.c    keeping and forgetting learnt clauses
 *   models.c     listing all models
 *   bounds.c     listing them by branch and bound, where counts must be added up */
#ifndef RESOLVENT_LOGIC_SEARCH_INTERNAL_H
#define RESOLVENT_LOGIC_SEARCH_INTERNAL_H

#include "resolvent/logic/models.h"
#include "resolvent/logic/search.h"

typedef enum { TRUTH_FALSE = -1, TRUTH_OPEN = 0, TRUTH_TRUE = 1 } truth_t;

/* The number of case splits in force. What holds at level 0 follows from the clauses alone. */
typedef uint32_t level_t;

/* Where a clause is kept. A reference below the store's clause count is a clause of the store;
 * from there on it is that count plus an offset into `watched`. */
typedef uint32_t reference_t;

#define NO_REFERENCE UINT32_MAX

/* A clause's name in the record: its number in the store, or, from the store's clause count on,
 * that count plus the index of the chain that derives it. */
typedef uint32_t label_t;

/* A clause that is propagated by watching its first two literals. */
typedef struct {
    uint32_t length;
    label_t label;
    uint32_t glue;   /* if learnt, the number of levels among its literals; otherwise 0 */
    uint32_t resume; /* where the hunt for a literal to watch stopped last time */
    literal_t literals[];
} watched_t;

typedef struct {
    literal_t blocker; /* another literal of the clause: if it is true, there is nothing to do */
    reference_t clause;
} watch_t;

typedef VECTOR(watch_t) watches_t;

/* What is known about an assigned atom. */
typedef struct {
    level_t level;
    reference_t reason; /* the clause that forced it; NO_REFERENCE for a case split */
    uint32_t position;  /* on the trail */
} assignment_t;

/* The atoms in a heap, most active first. */
typedef struct {
    double *activity;
    double bump;
    atom_t *heap;
    uint32_t *place; /* of each atom in the heap, or UINT32_MAX */
    uint32_t size, atom_count;
} order_t;

/* The chains of resolutions made so far. A chain is a clause followed by the clauses that are
 * resolved with it in turn. */
typedef struct {
    VECTOR(label_t) links;
    indices_t chain_ends;
    label_t *unit;       /* for each atom fixed at level 0, the unit clause that says so */
    uint32_t units_done; /* how much of the trail `unit` covers */
    label_t empty_clause;
} record_t;

/* Scratch space of learn.c. */
typedef struct {
    uint8_t *marks;     /* by atom */
    indices_t marked;   /* the atoms whose marks must be cleared */
    indices_t resolved; /* the trail positions of the literals that were resolved away */
    indices_t levels;
    literals_t clause;
} analysis_t;

struct search {
    const store_t *store;
    uint32_t atom_count, input_count;
    bool crowded; /* the store has very many clauses for each atom */
    bool recording;
    trace_t *trace;

    int8_t *truth;             /* a truth_t for each literal */
    assignment_t *assignments; /* by atom */
    bool *phase;               /* by atom: the value to try first */
    const word_t *eager;       /* atoms that are tried true first, whatever their phase; or NULL */
    literal_t *trail;          /* the true literals, in the order they became true */
    uint32_t assigned, propagated;
    indices_t level_starts; /* where on the trail levels 1, 2, ... start */
    literals_t assumptions; /* the cases to take first, one on each level */
    bool refuted;

    /* For each level, `index_words` tallies of the store's clauses that are not yet satisfied,
     * counting their literals that are not yet false. No words if the store is too large. */
    VECTOR(tally_t) tallies;
    uint32_t index_words;

    indices_t watched;  /* watched_t clauses, end to end */
    watches_t *watches; /* by literal: the clauses to visit when it becomes false */
    VECTOR(reference_t) learnt;

    uint64_t conflicts, next_forgetting;
    uint32_t forgettings;
    order_t order;
    analysis_t analysis;
    record_t record;
    word_t *model;
};

/* The current level. */
static inline level_t search_level(const search_t *search)
{
    return search->level_starts.count;
}

/* The tallies of the current level. */
static inline tally_t *search_tallies(const search_t *search)
{
    return search->tallies.items + (size_t)search_level(search) * search->index_words;
}

/* The watched clause behind a reference that is not one of the store's. */
static inline watched_t *search_watched(const search_t *search, reference_t reference)
{
    return (watched_t *)(search->watched.items + (reference - search->input_count));
}

/* The literals behind any reference. */
static inline clause_t search_clause(const search_t *search, reference_t reference)
{
    if (reference < search->input_count)
        return store_clause(search->store, reference);
    const watched_t *clause = search_watched(search, reference);
    return (clause_t){clause->literals, clause->length};
}

/* search.c: carries on from the current trail, under `assumptions`. */
outcome_t search_run(search_t *search, budget_t *budget);

/* search.c: takes the assumptions and propagates, but splits on nothing else. Returns false if they
 * are refuted. They may not all be on the trail if the budget has ended. */
bool search_follow(search_t *search, budget_t *budget);

/* Whether a listing that has found and spent so much should stop. */
static inline bool enumeration_is_over(enumeration_t enumeration, uint64_t found, uint64_t spent)
{
    return enumeration.patience > 0 && found >= 2 && spent > enumeration.patience;
}

/* trail.c: reports the newest assignment to the trace. */
void trail_trace(const search_t *search);

/* Makes an open literal true on the current level. */
static inline void trail_assign(search_t *search, literal_t literal, reference_t reason)
{
    search->truth[literal] = TRUTH_TRUE;
    search->truth[literal_negate(literal)] = TRUTH_FALSE;
    search->assignments[literal_atom(literal)] =
        (assignment_t){search_level(search), reason, search->assigned};
    search->trail[search->assigned++] = literal;
    if (search->trace)
        trail_trace(search);
}

/* trail.c: opens a level with `literal` as its case. The level stays empty if the literal is true
 * already. Propagation must be complete. */
void trail_decide(search_t *search, literal_t literal);

/* trail.c: takes back every level above `level`. */
void trail_backtrack(search_t *search, level_t level);

/* propagate.c: assigns every forced literal. Returns a clause that is false, or NO_REFERENCE. */
reference_t propagate_all(search_t *search);

/* learn.c: learns a clause from a conflict above level 0, backtracks, and assigns the literal that
 * the new clause forces. */
void learn_from(search_t *search, reference_t conflict);

/* record.c: records the clause that results from resolving `conflict` with the reasons of the
 * literals at these trail positions, latest first, and then with the units of level 0. Sorts the
 * positions, and returns the label. */
label_t record_chain(search_t *search, reference_t conflict, indices_t *positions);

/* record.c: records the derivation of the empty clause from a conflict at level 0. */
void record_refutation(search_t *search, reference_t conflict);

/* record.c: whether the record has grown so large that no proof could be built from it. */
bool record_is_full(const search_t *search);

/* order.c: a heap of all atoms, the lowest first until one is bumped. */
order_t order_new(uint32_t atom_count);

/* order.c: releases the heap. */
void order_free(order_t *order);

/* order.c: puts an atom back, unless it is still there. */
void order_insert(order_t *order, atom_t atom);

/* order.c: removes and returns the most active atom. The heap must not be empty. */
atom_t order_pop(order_t *order);

/* order.c: makes an atom more active. */
void order_bump(order_t *order, atom_t atom);

/* order.c: makes all past bumps count a little less than future ones. */
void order_decay(order_t *order);

/* watched.c: keeps a copy of a clause, watching its first two literals if it has two. A `glue`
 * above 0 marks it as learnt. */
reference_t watched_add(search_t *search, clause_t clause, label_t label, uint32_t glue);

/* watched.c: now and then, forgets the less useful half of the learnt clauses. */
void watched_forget(search_t *search);

/* crowded.c: whether a store has so many long clauses over so few atoms that watches pile up. */
bool store_is_crowded(const store_t *store);

/* crowded.c: moves the watches on a literal that has become false to earlier ones, where it can. */
void crowded_retire_watches(search_t *search, literal_t fallen);

#endif

/* A theory: a program and some facts, grounded into clauses. It never changes; other facts make
 * another theory. The knowledge is therefore always what grounding from scratch would give. */
#ifndef RESOLVENT_RULES_THEORY_H
#define RESOLVENT_RULES_THEORY_H

#include "resolvent/base/budget.h"
#include "resolvent/logic/claim.h"
#include "resolvent/rules/vocabulary.h"

enum { CLAUSE_LIMIT = 3000000 };

/* The origin of the clauses that a query adds. */
#define ORIGIN_OF_QUERY UINT32_MAX

typedef struct {
    const char *variable; /* NULL if its name is of no interest */
    value_t value;
} binding_t;

/* That a formula, with its free variables bound, has a truth value. */
typedef struct {
    const node_t *formula;
    bool value;
    const binding_t *bindings; /* by slot */
    uint32_t binding_count;
} assertion_t;

/* Where some clauses came from: a fact, or one instance of a rule. */
typedef struct {
    const rule_t *rule; /* NULL for a fact */
    const fact_t *fact; /* NULL for a rule */
    /* The part of the rule that the instance is, and the value that it must have. The formula is
     * NULL if there is nothing but the clauses. */
    const node_t *formula;
    bool value;
    uint32_t first_binding, binding_count;
    clause_id_t first_clause; /* its clauses run from here to the next origin's */
    uint32_t definitions;     /* the last so many of those only define helper atoms */
    bool counted;             /* its counts say all that its clauses do */
    const char *otherwise;    /* of an announcement: what would have been, were a clause false */
} origin_t;

/* An "exactly", "atleast" or "atmost" of literals, kept whole beside its clauses. */
typedef struct {
    claim_t claim;
    clause_t facts; /* the observed atoms that it takes as true */
    clause_tag_t tag;
} count_t;

/* Only the rules layer writes these fields. */
typedef struct {
    const program_t *program;
    facts_t told;   /* the facts beyond the program's own */
    store_t *store; /* a clause's group is the highest among the facts it rests on */
    vocabulary_t vocabulary;
    word_t *shown;    /* the atoms that make up a model */
    word_t *observed; /* the atoms of observed predicates */
    struct observations *observations;
    VECTOR(origin_t) origins;
    VECTOR(binding_t) bindings;
    VECTOR(count_t) counts; /* in the order of their origins */
} theory_t;

/* Grounds a program, which must outlive the theory, with `count` more facts, or returns NULL.
 * Grounding has a limit of its own: of `budget` it uses only the cancel callback. */
theory_t *theory_ground(const program_t *program, const fact_t *facts, uint32_t count,
                        const budget_t *budget, failure_t *failure);

/* Releases a theory. Accepts NULL. */
void theory_free(theory_t *theory);

/* The origin of a clause of the theory's store. */
static inline const origin_t *theory_origin(const theory_t *theory, clause_id_t id)
{
    return &theory->origins.items[store_tag(theory->store, id).origin];
}

/* The end of the clauses of an origin. There may be none, if others have said the same. */
static inline clause_id_t theory_origin_end(const theory_t *theory, origin_id_t id)
{
    return id + 1 < theory->origins.count ? theory->origins.items[id + 1].first_clause
                                          : store_clause_count(theory->store);
}

/* What an origin asserts. It is valid until the theory is extended. */
static inline assertion_t theory_assertion(const theory_t *theory, origin_id_t id)
{
    const origin_t *origin = &theory->origins.items[id];
    return (assertion_t){.formula = origin->formula,
                         .value = origin->value,
                         .bindings = VECTOR_FROM(theory->bindings, origin->first_binding),
                         .binding_count = origin->binding_count};
}

/* The name of a clause's rule, or "fact". For an `id` beyond the theory's store, "query". */
const char *theory_rule_name(const theory_t *theory, clause_id_t id);

/* Returns the shown atoms that are true in a model, as literals. Release it with VECTOR_FREE(). */
literals_t theory_shown_atoms(const theory_t *theory, const word_t *model);

/* The end of the run of clauses from `first` on that have one rule, or are facts, and one group. */
clause_id_t theory_run_end(const theory_t *theory, clause_id_t first);

/* The place of a clause's rule or fact. Its source is NULL if no file states it. */
place_t theory_place(const theory_t *theory, clause_id_t id);

/* Appends an assertion's named bindings from number `first` on, such as "b=1, t=2", after `lead`.
 * Without any it appends nothing. */
void assertion_write_bindings(const program_t *program, assertion_t assertion, uint32_t first,
                              const char *lead, text_t *out);

#endif

/* Clauses as a person thinks of them. "Exactly 2 of these 4" is eight clauses to the prover but one
 * thought to a player, so the Reasons view first puts such counts back together. */
#ifndef RESOLVENT_EXPLAIN_CONSTRAINTS_H
#define RESOLVENT_EXPLAIN_CONSTRAINTS_H

#include "resolvent/rules/theory.h"

/* At least `bound` of some literals hold. A plain clause has a bound of 1. */
typedef struct {
    uint32_t bound;
    clause_id_t source; /* one of the clauses it stands for */
    bool counts;        /* it came from a count, so its literals all have one sign */
    bool exact;         /* and no more than `bound` of them hold */
    bool assumed;       /* it comes from the query */
} constraint_t;

/* A zeroed set is empty. The two lists run parallel to the constraints. */
typedef struct {
    VECTOR(constraint_t) all;
    clause_list_t literals; /* without observed atoms */
    clause_list_t facts;    /* the observed atoms that it rests on */
} constraints_t;

/* Collects the clauses of `premises` that are in `mask`. Its first clauses are the theory's. One
 * clause of a count brings in the whole count. */
void constraints_collect(const theory_t *theory, const store_t *premises, const word_t *mask,
                         constraints_t *out);

/* The literals of a constraint. */
static inline clause_t constraint_literals(const constraints_t *constraints, uint32_t index)
{
    return clause_list_get(&constraints->literals, index);
}

/* Releases the set and leaves it empty. */
void constraints_free(constraints_t *constraints);

#endif

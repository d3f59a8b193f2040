/* Each clue is grounded afresh, since the theory keeps a clause only for the first rule that gives
 * it, and each of its clauses gets a switch: one more atom, which must be true for it to count. So
 * one search can try any choice of clues, and keeps what it learns. */
#ifndef RESOLVENT_DEDUCE_SWITCHES_H
#define RESOLVENT_DEDUCE_SWITCHES_H

#include "resolvent/deduce/clues.h"

/* A theory whose clues can be switched off. */
typedef struct {
    clues_t clues;
    store_t *store;
    literals_t switches; /* by clue */
} switched_t;

/* Finds the clues of a theory, and gives each a switch. */
switched_t switched_of(const theory_t *theory);

/* Releases all that it holds. */
void switched_free(switched_t *puzzle);

/* Whether an origin is a fact of an observed predicate. */
static inline bool is_observation(const origin_t *origin)
{
    return origin->fact && origin->fact->predicate->kind == PREDICATE_OBSERVED;
}

#endif

/* A formula taken apart at its outer "forall"s and "and"s. Taking its denial apart gives its cases
 * instead: those of its outer "exists" and "or"s, each denied. */
#ifndef RESOLVENT_RULES_CONJUNCTS_H
#define RESOLVENT_RULES_CONJUNCTS_H

#include "resolvent/rules/theory.h"

typedef struct {
    assertion_t assertion;
    bool spelt_out;        /* it has few clauses, and they need no helper atom */
    clause_list_t clauses; /* if so: in normal form, with the observed atoms taken as true */
} conjunct_t;

/* A zeroed list is empty. */
typedef struct {
    VECTOR(conjunct_t) list;
    arena_t arena;
} conjuncts_t;

/* Fills an empty list with assertions that together say what `whole` does. Those that the facts
 * alone make true may be left out. Returns false if there are more than `limit`, or if grounding
 * fails. The list must be released either way. */
bool conjuncts_of(const theory_t *theory, assertion_t whole, uint32_t limit,
                  conjuncts_t *conjuncts);

/* Releases the list and leaves it empty. */
void conjuncts_free(conjuncts_t *conjuncts);

#endif

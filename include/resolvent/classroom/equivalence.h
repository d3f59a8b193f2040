/* Do two formalisations say the same? They are compared over their shown atoms, matched by name, so
 * each may use hidden atoms of its own. */
#ifndef RESOLVENT_CLASSROOM_EQUIVALENCE_H
#define RESOLVENT_CLASSROOM_EQUIVALENCE_H

#include "resolvent/rules/theory.h"

/* Of the first theory to the second. The stronger has fewer models. */
typedef enum {
    STRENGTH_EQUIVALENT,
    STRENGTH_STRONGER,
    STRENGTH_WEAKER,
    STRENGTH_INCOMPARABLE
} strength_t;

/* A model of one theory that the other rejects. */
typedef struct {
    word_t *model;       /* over its own theory's atoms; NULL if there is none */
    indices_t objectors; /* a clause of each rule or fact that the other rejects it by */
} separation_t;

typedef struct {
    strength_t relation;
    separation_t only[2]; /* of the first theory, and of the second */
} equivalence_t;

/* "equivalent", "stronger", "weaker" or "incomparable". */
const char *strength_name(strength_t relation);

/* Compares two theories, which messages call by `names`. It fails if they do not show the same
 * atoms, or if the budget runs out. */
bool equivalence_decide(const theory_t *const theories[2], const char *const names[2],
                        budget_t *budget, equivalence_t *result, failure_t *failure);

/* Releases a result. */
void equivalence_free(equivalence_t *result);

#endif

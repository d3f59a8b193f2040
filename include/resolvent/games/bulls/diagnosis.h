/* Why some turns cannot all be right, and what would mend them. */
#ifndef RESOLVENT_GAMES_BULLS_DIAGNOSIS_H
#define RESOLVENT_GAMES_BULLS_DIAGNOSIS_H

#include "resolvent/explain/explanation.h"
#include "resolvent/games/bulls/candidates.h"

/* Another reply for one turn, which leaves a candidate. */
typedef struct {
    uint32_t turn; /* from 1 */
    reply_t reply;
    uint32_t candidates;
    bool exact;
} repair_t;

/* A zeroed diagnosis is empty. */
typedef struct {
    explanation_t conflict; /* its groups are a smallest set of conflicting turns */
    VECTOR(repair_t) repairs;
    bool complete; /* false if the budget ended before every repair was tried */
} diagnosis_t;

/* Diagnoses `theory`, which is the turns grounded and has no model. */
bool diagnose(const rulebook_t *rulebook, const theory_t *theory, const turns_t *turns,
              engine_t engine, budget_t *budget, diagnosis_t *diagnosis, failure_t *failure);

/* Releases a diagnosis and leaves it empty. */
void diagnosis_free(diagnosis_t *diagnosis);

#endif

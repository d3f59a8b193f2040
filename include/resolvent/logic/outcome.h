/* What an engine can find out about a set of clauses. */
#ifndef RESOLVENT_LOGIC_OUTCOME_H
#define RESOLVENT_LOGIC_OUTCOME_H

#include "resolvent/logic/proof.h"

typedef enum { OUTCOME_UNKNOWN, OUTCOME_SATISFIABLE, OUTCOME_UNSATISFIABLE } outcome_t;

/* An outcome with its evidence. A zeroed result is unknown. */
typedef struct {
    outcome_t outcome;
    word_t *model;      /* if satisfiable: the set of true atoms */
    proof_t refutation; /* if unsatisfiable, and the engine works by resolution */
} result_t;

/* Releases the evidence and leaves the result unknown. */
static inline void result_free(result_t *result)
{
    free(result->model);
    proof_free(&result->refutation);
    *result = (result_t){0};
}

#endif

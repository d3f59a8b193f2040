/* Counting the models of a theory. Its counts go to the counter whole, without the helper atoms
 * that spell them out for the prover. */
#ifndef RESOLVENT_RULES_COUNTING_H
#define RESOLVENT_RULES_COUNTING_H

#include "resolvent/logic/counting.h"
#include "resolvent/rules/theory.h"

/* Returns the theory as claims, which are valid while it lives. Release it with VECTOR_FREE(). */
claim_list_t theory_claims(const theory_t *theory);

/* Counts the models that differ on the `shown` atoms. Never returns NULL. */
counting_t *theory_count(const theory_t *theory, const word_t *shown, count_detail_t detail,
                         budget_t *budget);

/* The same count, in short. */
model_count_t theory_count_models(const theory_t *theory, const word_t *shown, budget_t *budget);

#endif

/* Puts a question to an engine. Not every engine takes every question, and only this layer can say
 * why in the names of the rule file. */
#ifndef RESOLVENT_RULES_ANSWER_H
#define RESOLVENT_RULES_ANSWER_H

#include "resolvent/rules/question.h"

/* Like prover_ask(), but it fails if a truth table would be too large, or if forward chaining meets
 * a clause that is not Horn. */
bool question_answer(const question_t *question, engine_t engine, budget_t *budget,
                     answer_t *answer, failure_t *failure);

#endif

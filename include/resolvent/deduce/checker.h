/* The checker of arguments. It shares no code with the finder, and it reads each rule from its
 * formula, so it does not trust the grounder's counts either. No argument is shown before it
 * passes. */
#ifndef RESOLVENT_DEDUCE_CHECKER_H
#define RESOLVENT_DEDUCE_CHECKER_H

#include "resolvent/deduce/argument.h"
#include "resolvent/rules/question.h"

/* Whether every claim follows from its rule, every premise from what its step may use, every
 * conclusion from its link's premises and claims, and the verdict from the last step. Known
 * literals are taken on trust: they have arguments of their own. Otherwise the failure names the
 * first bad step, counting from 1. A step that would take too long to check does not pass. */
bool argument_check(const argument_t *argument, const question_t *question, verdict_t verdict,
                    failure_t *failure);

/* The same for a move in a puzzle, which has no verdict. It may cite only literals that are
 * `settled`, and each literal that it `settles` must be concluded with nothing supposed. */
bool argument_check_move(const argument_t *argument, const theory_t *theory, clause_t settled,
                         clause_t settles, failure_t *failure);

#endif

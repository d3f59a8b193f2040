/* Asking about a position. */
#ifndef RESOLVENT_GAMES_BULLS_QUERY_H
#define RESOLVENT_GAMES_BULLS_QUERY_H

#include "resolvent/explain/explanation.h"
#include "resolvent/games/bulls/dialect.h"

/* Makes a question from "4 at 2", "4 anywhere", or any formula. In a formula a symbol beats a
 * constant of the same name. */
bool query_parse(const rulebook_t *rulebook, const theory_t *theory, const char *text,
                 const budget_t *budget, question_t *question, failure_t *failure);

#endif

/* What clingo prints on its standard error, turned into messages about the user's own files. */
#ifndef RESOLVENT_ASP_MESSAGES_H
#define RESOLVENT_ASP_MESSAGES_H

#include "resolvent/asp/clingo.h"

/* Fills in the failure from the first error in `errors`. Returns whether there was one. */
bool messages_find_error(const asp_program_t *program, const char *errors, failure_t *failure);

/* Adds to the answers' doubts the warnings that suggest a mistake. `input` is all that clingo was
 * given. */
void messages_find_doubts(const asp_program_t *program, const char *input, const char *errors,
                          asp_answers_t *answers);

#endif

/* Reads what clingo prints. */
#ifndef RESOLVENT_ASP_ANSWERS_H
#define RESOLVENT_ASP_ANSWERS_H

#include "resolvent/asp/clingo.h"

/* Appends the answers in the output of `clingo -V0`. Returns whether it is such output, complete.
 */
bool asp_answers_read(const char *output, asp_answers_t *answers);

#endif

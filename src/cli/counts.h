/* What `count` prints of a count: in text, or into a JSON object unless that is NULL. */
#ifndef RESOLVENT_CLI_COUNTS_H
#define RESOLVENT_CLI_COUNTS_H

#include "output.h"

#include "resolvent/rules/counting.h"

/* Shows the total with all its digits. In JSON that is `decimal`, if the count is exact. */
void show_total(const counting_t *counting, json_t *object);

/* Shows, of an exact and detailed count, the models in which each shown atom is true. */
void show_marginals(const theory_t *theory, counting_t *counting, json_t *object);

/* Warns that something needs a whole, detailed count, and says what ended it. */
void warn_of_no_detail(const char *wanted, const budget_t *budget);

#endif

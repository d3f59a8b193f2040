/* --stages: the way from a rule or a query to its clauses. */
#ifndef RESOLVENT_CLI_STAGES_H
#define RESOLVENT_CLI_STAGES_H

#include "output.h"

#include "resolvent/rules/question.h"

/* Appends the stages of a question that was made from a formula, or if `value` is false of its
 * denial, and returns them as an object too. */
json_t *write_query_stages(const question_t *question, bool value, text_t *out);

/* Prints the stages of what the flag gives: the name of a rule or of a query, or a formula. */
exit_code_t print_stages(const options_t *options, const theory_t *theory);

#endif

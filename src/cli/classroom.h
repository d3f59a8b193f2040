/* What the commands of the classroom share. */
#ifndef RESOLVENT_CLI_CLASSROOM_H
#define RESOLVENT_CLI_CLASSROOM_H

#include "rule_file.h"

#include "resolvent/classroom/attempt.h"

/* classroom.c: answers a typed query about a file, or with NULL the file's query of this index. It
 * prints any failure. */
exit_code_t answer_query(const options_t *options, rule_file_t *file, const char *query,
                         uint32_t index, explanation_t *explanation);

/* prove_plain.c: lets the user make a proof in the line mode. */
exit_code_t prove_plain(const options_t *options, attempt_t *attempt);

#endif

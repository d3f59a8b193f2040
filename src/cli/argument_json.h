/* Arguments and their sentences as JSON. */
#ifndef RESOLVENT_CLI_ARGUMENT_JSON_H
#define RESOLVENT_CLI_ARGUMENT_JSON_H

#include "output.h"

#include "resolvent/explain/reasons.h"

/* A list of literals, each a string such as "-Occurs(9)". */
json_t *json_of_literals(const vocabulary_t *vocabulary, clause_t literals);

/* The sentences that are told, in the order of the argument. */
json_t *json_of_reasons(const reasons_t *reasons);

/* The steps of the argument, which must exist. */
json_t *json_of_argument(const question_t *question, const reasons_t *reasons);

#endif

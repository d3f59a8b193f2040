/* Watching the rewriting: one rule after each stage on its way to clauses. */
#ifndef RESOLVENT_RULES_STAGES_H
#define RESOLVENT_RULES_STAGES_H

#include "resolvent/rules/theory.h"

typedef enum {
    STAGE_WRITTEN,
    STAGE_NO_IMPLICATIONS,
    STAGE_NEGATIONS_IN,
    STAGE_EXPANDED,
    STAGE_CLAUSES,
    STAGE_COUNT
} stage_t;

/* A stage's name, such as "negations pushed in". */
const char *stage_name(stage_t stage);

/* Appends a rule of the theory as it stands after a stage, as lines that each end in a line feed.
 * Past about a megabyte it ends with "...". */
void stage_write(const theory_t *theory, const rule_t *rule, stage_t stage, text_t *out);

#endif

/* Watching the rewriting: a rule or a query after each law on its way to clauses. A formula is
 * fully bracketed: only a run of "and", or one of "or", goes without. */
#ifndef RESOLVENT_RULES_STAGES_H
#define RESOLVENT_RULES_STAGES_H

#include "resolvent/rules/question.h"

typedef enum {
    STAGE_WRITTEN,
    STAGE_NO_IFF,
    STAGE_NO_IMPLICATIONS,
    STAGE_NEGATIONS_IN,
    STAGE_EXPANDED,
    STAGE_DISTRIBUTED,
    STAGE_CLAUSES,
    STAGE_COUNT
} stage_t;

/* A stage's name, such as "negations pushed in". */
const char *stage_name(stage_t stage);

/* Appends a rule of the theory as it stands after a stage, as lines that each end in a line feed.
 * Past about a megabyte it ends with "...". */
void stage_write(const theory_t *theory, const rule_t *rule, stage_t stage, text_t *out);

/* The same for a question that was made from a formula, or if `value` is false for its denial. */
void stage_write_query(const question_t *question, bool value, stage_t stage, text_t *out);

/* Appends a checked formula that is not modal, with no law applied. */
void formula_write(const program_t *program, const node_t *formula, text_t *out);

/* symbols.c: appends the text of a formula on one line, with the signs of logic for its connectives
 * and quantifiers however they were spelt. */
void formula_write_symbols(const char *formula, text_t *out);

#endif

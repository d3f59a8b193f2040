/* The steps of an argument as sentences. */
#ifndef RESOLVENT_EXPLAIN_SENTENCES_H
#define RESOLVENT_EXPLAIN_SENTENCES_H

#include "resolvent/explain/dialect.h"

typedef struct {
    const question_t *question;
    verdict_t verdict;
    const argument_t *argument;
    explain_options_t options;
} writer_t;

/* sentences.c: appends the sentences of a step. */
void write_step(const writer_t *writer, step_index_t index, text_t *out);

/* sum_sentences.c: appends the sentences of a sum, up to its conclusions. Returns whether they have
 * told its premises too. */
bool write_sum(const writer_t *writer, const link_t *link, text_t *out);

/* moves.c: appends the sentence of a step that strikes out what a placement excludes. */
void write_sweep(const writer_t *writer, const argument_step_t *step, text_t *out);

/* instances.c: appends, after `lead`, which instance of a rule an assertion is, such as "row 3,
 * digit 1". Appends nothing if the rule, which may be NULL, has only the one. */
void write_instance(const program_t *program, const rule_t *rule, assertion_t assertion,
                    const char *lead, text_t *out);

/* case_sentences.c: appends the sentence that opens a case, if it needs one. */
void write_case_opening(const writer_t *writer, case_index_t index, text_t *out);

/* case_sentences.c: appends the sentences of the step that gathers the cases. */
void write_gathering(const writer_t *writer, const argument_step_t *step, text_t *out);

/* grounds.c: appends a text as a sentence of its own, and releases it. */
void add_sentence(text_t *sentence, text_t *out);

/* grounds.c: appends the name of a rule, as "rule soak" or "line 12". */
void write_rule_name(const rule_t *rule, text_t *out);

/* grounds.c: appends, in brackets after a space, the reading or the name of a claim's rule. */
void write_source(const writer_t *writer, const constraint_t *constraint, text_t *out);

/* grounds.c: appends the premises of a link, each given one with its source. Those in `said`
 * are left out. */
void write_premises_of(const writer_t *writer, const link_t *link, clause_t said, text_t *out);

#endif

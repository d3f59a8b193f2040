/* One inference in English. */
#ifndef RESOLVENT_EXPLAIN_SENTENCES_H
#define RESOLVENT_EXPLAIN_SENTENCES_H

#include "argument.h"

#include "resolvent/explain/reasons.h"

typedef struct {
    const question_t *question;
    verdict_t verdict;
    const argument_t *argument;
    reasons_t *reasons;
    section_t section;
} writer_t;

/* Appends the needed inferences from `first` to `last` to the writer's section. */
void write_inferences(const writer_t *writer, uint32_t first, uint32_t last);

/* Appends the sentence that cites a lemma, and records its claim. */
void write_citation(const writer_t *writer, const inference_t *inference, section_t lemma);

/* Appends `text` as a sentence, and releases it. */
void write_sentence(const writer_t *writer, sentence_t sentence, text_t *text);

/* Appends the name of a clause's rule as a sentence would use it: "rule soak", "line 12". */
void write_rule_name(const theory_t *theory, clause_id_t id, text_t *out);

#endif

/* A refutation laid out for reading: numbered lines, each premise just before its first use. */
#ifndef RESOLVENT_EXPLAIN_WALKTHROUGH_H
#define RESOLVENT_EXPLAIN_WALKTHROUGH_H

#include "resolvent/logic/prover.h"
#include "resolvent/rules/question.h"

typedef enum {
    FOLD_ALL,   /* steps on observed facts are folded, and lemmas collapsed */
    FOLD_FACTS, /* only the first */
    FOLD_NONE
} folding_t;

typedef enum {
    LINE_INPUT, /* with the observed facts resolved away, if they are folded */
    LINE_RESOLVENT,
    LINE_LEMMA /* a literal proved without the query, whose own steps are hidden */
} line_kind_t;

typedef struct {
    line_kind_t kind;
    step_id_t step;      /* the step whose clause the line shows */
    clause_id_t input;   /* of an input */
    uint32_t parents[2]; /* of a resolvent: lines, from 0 */
} line_t;

typedef VECTOR(line_t) walkthrough_t;

/* Lays out the answer's refutation. Release the result with VECTOR_FREE(). */
walkthrough_t walkthrough_of(const question_t *question, const answer_t *answer, folding_t folding);

/* Appends a word or two on where a line comes from: "assume", "guess 2", a rule's name, "3,4". */
void line_write_tag(const question_t *question, const line_t *line, text_t *out);

/* Appends in full where an input comes from: its rule, file, line and bindings, and the observed
 * facts that were folded away, unless its step is NO_STEP. */
void line_write_source(const question_t *question, const answer_t *answer, const line_t *line,
                       text_t *out);

#endif

/* A refutation laid out for reading: each premise just before its first use. A line has the number
 * of its step, whatever is folded, so the numbers are the same wherever the proof is shown. */
#ifndef RESOLVENT_EXPLAIN_WALKTHROUGH_H
#define RESOLVENT_EXPLAIN_WALKTHROUGH_H

#include "resolvent/explain/explanation.h"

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
    literals_t defines;  /* the helper atoms that stand in no earlier line, as literals */
} line_t;

typedef VECTOR(line_t) walkthrough_t;

/* Puts a refutation's steps in the order of reading. Those that only bring in observed facts come
 * first, so the others have consecutive numbers when these are folded. */
void walkthrough_arrange(const question_t *question, proof_t *proof);

/* Lays out the answer's refutation, which has been arranged. */
walkthrough_t walkthrough_of(const question_t *question, const answer_t *answer, folding_t folding);

/* Releases the lines and leaves them empty. */
void walkthrough_free(walkthrough_t *lines);

/* The number that a line is shown with. */
static inline uint32_t line_number(const line_t *line)
{
    return line->step + 1;
}

/* Appends a word or two on where a line comes from: "assume", "turn 2", a rule's name, "3,4". */
void line_write_tag(const explanation_t *explanation, const line_t *line, text_t *out);

/* Appends what a helper atom stands for, as in "Part#7 means: 1 is Greek and 1 is immortal". */
void helper_write_definition(const vocabulary_t *vocabulary, literal_t helper, text_t *out);

/* Appends in full where an input comes from: its rule, file, line and bindings, and the observed
 * facts that were folded away, unless its step is NO_STEP. */
void line_write_source(const question_t *question, const answer_t *answer, const line_t *line,
                       text_t *out);

#endif

/* Explanations and clauses as documents. Nothing here escapes text for a terminal. */
#ifndef RESOLVENT_EXPLAIN_EXPORT_H
#define RESOLVENT_EXPLAIN_EXPORT_H

#include "resolvent/explain/explanation.h"
#include "resolvent/explain/walkthrough.h"

typedef enum {
    EXPORT_TEXT,
    EXPORT_DOT,
    EXPORT_CNF,
    EXPORT_LRAT,
    EXPORT_LATEX,
    EXPORT_MARKDOWN,
    EXPORT_COUNT
} export_t;

/* How much of an explanation to write. */
typedef struct {
    folding_t folding;
    uint32_t line_limit; /* the most lines of the resolution proof; 0 leaves it out */
    bool trace;          /* add what the engine did */
} detail_t;

/* "provably true", "provably false", or else the verdict's name. */
const char *verdict_phrase(verdict_t verdict);

/* Appends the verdict, the reasons and the steps, or the witnesses. */
void export_explanation(const explanation_t *explanation, detail_t detail, text_t *out);

/* The same, without the verdict. */
void export_evidence(const explanation_t *explanation, detail_t detail, text_t *out);

/* Appends the sentence that stands above a lemma, or for 0 above the main argument. */
void export_section_heading(const reasons_t *reasons, lemma_t lemma, text_t *out);

/* Appends how a proof was laid out, as in "checked; 4 resolutions". */
void export_steps_summary(const explanation_t *explanation, const walkthrough_t *lines,
                          text_t *out);

/* Appends what stands beside a line of a proof, as in "3,4 on Mortal". */
void export_justification(const explanation_t *explanation, const line_t *line, text_t *out);

/* Appends a whole file. Graphviz, DIMACS and LRAT need an explanation that has a proof. The others
 * include the trace of an engine that is there for its trace. */
void export_proof(const explanation_t *explanation, export_t format, text_t *out);

/* Appends a store as DIMACS, after comment lines that name its atoms. */
void export_dimacs(const vocabulary_t *vocabulary, const store_t *store, text_t *out);

/* Appends the run of clauses that starts at `first`, under the name of its rule. */
void export_clause_run(const theory_t *theory, clause_id_t first, text_t *out);

/* Appends all of a theory's clauses in that way. */
void export_clauses(const theory_t *theory, text_t *out);

#endif

/* Explanations and clauses as documents. Nothing here escapes text for a terminal. */
#ifndef RESOLVENT_EXPLAIN_EXPORT_H
#define RESOLVENT_EXPLAIN_EXPORT_H

#include "resolvent/explain/explanation.h"
#include "resolvent/explain/walkthrough.h"

typedef enum { EXPORT_TEXT, EXPORT_DOT, EXPORT_CNF, EXPORT_LRAT, EXPORT_COUNT } export_t;

/* How much of an explanation to write. */
typedef struct {
    folding_t folding;
    uint32_t line_limit; /* the most lines of the resolution proof; 0 leaves it out */
    bool trace;          /* add what the engine did, as is always done for a textbook method */
} detail_t;

/* Appends the verdict, the reasons and the steps, or the witnesses. */
void export_explanation(const explanation_t *explanation, detail_t detail, text_t *out);

/* Appends a whole file. All but EXPORT_TEXT need an explanation that has a proof. */
void export_proof(const explanation_t *explanation, export_t format, text_t *out);

/* Appends a store as DIMACS, after comment lines that name its atoms. */
void export_dimacs(const vocabulary_t *vocabulary, const store_t *store, text_t *out);

/* Appends the run of clauses that starts at `first`, under the name of its rule. */
void export_clause_run(const theory_t *theory, clause_id_t first, text_t *out);

/* Appends all of a theory's clauses in that way. */
void export_clauses(const theory_t *theory, text_t *out);

#endif

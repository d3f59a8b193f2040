/* An explanation as a handout: blocks of a document, with formulas in the signs of logic. */
#ifndef RESOLVENT_EXPLAIN_HANDOUT_H
#define RESOLVENT_EXPLAIN_HANDOUT_H

#include "resolvent/explain/document.h"
#include "resolvent/explain/export.h"

/* Appends the question as a title, its verdict, and then what handout_add_evidence() does. */
void handout_add(const explanation_t *explanation, detail_t detail, document_t *document);

/* Appends the witnesses, or else the premises, the argument, the numbered proof and, if it fits on
 * a page, the tree; and the trace if the detail asks for it. */
void handout_add_evidence(const explanation_t *explanation, detail_t detail, document_t *document);

/* Appends the way to clauses of a question that was made from a formula, or of its denial. */
void handout_add_stages(const question_t *question, bool value, document_t *document);

#endif

/* Clauses and answers as the commands print them, for games and rule files alike. */
#ifndef RESOLVENT_CLI_ANSWERS_H
#define RESOLVENT_CLI_ANSWERS_H

#include "argument_json.h"

#include "resolvent/explain/document.h"
#include "resolvent/explain/export.h"

/* A list of numbers. */
json_t *json_of_indices(const indices_t *indices);

/* The true shown atoms of a model. */
json_t *json_of_model(const theory_t *theory, const word_t *model);

/* The object that `ask` prints for a rule file. */
json_t *json_of_explanation(const explanation_t *explanation);

/* The detail that the flags ask for. A prover that is there for its trace always shows it. */
detail_t detail_from(const options_t *options);

/* Adds the field "trace" to an explanation's object, if that detail has one. */
void put_trace(const options_t *options, const explanation_t *explanation, json_t *object);

/* Prints an explanation as text, in the detail that the flags ask for. */
void print_explanation(const options_t *options, const explanation_t *explanation);

/* Writes the exports that the flags ask for. If there is no proof to export, it warns. */
bool write_exports(const options_t *options, const explanation_t *explanation, failure_t *failure);

/* Whether a flag asks for an export that holds a single proof. */
bool wants_proof_export(const options_t *options);

/* Like write_exports(), for those alone. */
bool write_proof_exports(const options_t *options, const explanation_t *explanation,
                         failure_t *failure);

/* Whether a flag asks for LaTeX or Markdown, which can hold any number of answers. */
bool wants_document(const options_t *options);

/* Writes a document in the forms that the flags ask for, and releases it. */
bool write_document(const options_t *options, document_t *document, failure_t *failure);

/* The exit code that goes with a verdict. */
exit_code_t exit_code_of(verdict_t verdict);

/* Prints a theory's clauses in the form that the flags ask for. In a game, each has its turn. */
exit_code_t print_clauses(const options_t *options, const theory_t *theory, bool in_game);

#endif

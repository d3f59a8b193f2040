/* Literals and clauses in English, from the readings in the rule file. */
#ifndef RESOLVENT_EXPLAIN_ENGLISH_H
#define RESOLVENT_EXPLAIN_ENGLISH_H

#include "resolvent/rules/vocabulary.h"

typedef enum { JOIN_AND, JOIN_OR } join_t;

/* Appends literals joined by "and" or "or". Those that differ in one argument share their words,
 * as in "5 or 6 is in the number". */
void english_list(const vocabulary_t *vocabulary, clause_t literals, join_t join, text_t *out);

/* Appends a clause, as "if ... then ..." when it has literals of both signs. */
void english_clause(const vocabulary_t *vocabulary, clause_t clause, text_t *out);

/* Appends that some number of the literals hold, as in "at most 2 of 4, 5 and 6 are in the number".
 * `quantity` is "exactly", "at least" or "at most". */
void english_count(const vocabulary_t *vocabulary, const char *quantity, uint32_t number,
                   clause_t literals, text_t *out);

/* Appends observed facts, saying a shared beginning once: "guess 2 scored 1 bull and 1 cow". */
void english_facts(const vocabulary_t *vocabulary, clause_t facts, text_t *out);

#endif

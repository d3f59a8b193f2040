/* Literals, clauses and counts in English, from the readings in the rule file. An author may write
 * any reading at all, so words are shared between literals only where no wording can be misread. */
#ifndef RESOLVENT_EXPLAIN_ENGLISH_H
#define RESOLVENT_EXPLAIN_ENGLISH_H

#include "resolvent/logic/claim.h"
#include "resolvent/rules/vocabulary.h"

typedef enum { JOIN_AND, JOIN_OR } join_t;

/* Appends a literal so that it can stand inside a longer sentence. A reading that has an "and", an
 * "if" or the like of its own is put in quotes. */
void english_literal(const vocabulary_t *vocabulary, literal_t literal, text_t *out);

/* Appends literals joined by "and" or "or". Plain readings share their words, as in "5 or 6 is in
 * the number" and "4 is not in position 1 or 2". */
void english_list(const vocabulary_t *vocabulary, clause_t literals, join_t join, text_t *out);

/* Appends a clause, as "if ... then ..." when it has literals of both signs. */
void english_clause(const vocabulary_t *vocabulary, clause_t clause, text_t *out);

/* Appends a claim, as in "at most 2 of 4, 5 and 6 are in the number". */
void english_claim(const vocabulary_t *vocabulary, claim_t claim, text_t *out);

/* Appends numbers and their total, as in "1 + 1 + 2 = 4". One number stands alone. */
void english_total(const uint32_t *numbers, uint32_t count, text_t *out);

#endif

/* Clauses as students and textbooks write them: "{A, -B}", "A ∨ ¬B", "A | ~B", "A or not B". */
#ifndef RESOLVENT_CLASSROOM_NOTATION_H
#define RESOLVENT_CLASSROOM_NOTATION_H

#include "resolvent/classroom/task.h"

/* Replaces `out` with `length` bytes of a line in which each sign and each kind of space has one
 * spelling, in ASCII. The other functions here read only such text. */
void notation_simplify(const char *line, size_t length, text_t *out);

/* The length of the word that starts here, which may be 0. */
size_t notation_word_length(const char *cursor);

/* Whether the word that starts here is, in any letter case, one of some `words` between spaces. */
bool notation_word_is(const char *cursor, const char *words);

/* Reads the clause at `*cursor` into `clause`, sorted, and moves to the remark that may follow it.
 * Returns NULL, or else what is wrong, as a constant string. */
const char *notation_read_clause(names_t *names, const char **cursor, literals_t *clause);

#endif

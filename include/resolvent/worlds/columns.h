/* The truth table of a formula as it is worked on paper: a column for each atom, and then one for
 * each of the larger parts. */
#ifndef RESOLVENT_WORLDS_COLUMNS_H
#define RESOLVENT_WORLDS_COLUMNS_H

#include "resolvent/rules/question.h"

typedef struct {
    const char *heading; /* the atom or the part, fully bracketed */
    const word_t *truth; /* the rows in which it is true */
} truth_column_t;

/* A zeroed table is empty. */
typedef struct {
    uint32_t atom_count, row_count;
    VECTOR(truth_column_t) columns; /* the last is the whole formula's */
    arena_t arena;
} truth_columns_t;

/* Works out the table of a question's formula, which is not modal, over all the atoms of its
 * theory. It fails if that is too large to read. The table must be released even so. */
bool truth_columns_fill(const question_t *question, truth_columns_t *table, failure_t *failure);

/* Releases the table and leaves it empty. */
void truth_columns_free(truth_columns_t *table);

#endif

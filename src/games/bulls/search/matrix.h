/* The replies of secrets to every guess: a row for each secret, and a column for each guess. The
 * whole matrix of a large game would take gigabytes, but the search stays long among the subsets of
 * one set. So each thread keeps only the rows that it has used of late, and scores the others when
 * they are asked for. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_MATRIX_H
#define RESOLVENT_GAMES_BULLS_SEARCH_MATRIX_H

#include "panel.h"

/* The most that one matrix takes. */
enum { MATRIX_BYTES = 16 << 20 };

/* Its fields are this module's. */
typedef struct {
    const panel_t *panel;
    reply_number_t *replies;
    size_t stride;
    uint32_t secrets, capacity, used; /* in rows */
    member_t *row_of;                 /* for each secret, or MEMBERS_MAX if it has none now */
    member_t *asked;                  /* the rows of the set that was last asked for */
} matrix_t;

/* A matrix without rows, for so many secrets. The panel of guesses must outlive it. */
matrix_t matrix_new(const panel_t *panel, uint32_t secrets);

/* Whether there is room for the whole rows of so many secrets at once. */
static inline bool matrix_has_room(const matrix_t *matrix, uint32_t count)
{
    return count <= matrix->capacity;
}

/* The rows of a set that there is room for. They last until the next call on this matrix. */
rows_t matrix_rows(matrix_t *matrix, subset_t set);

/* For any set, as many columns as there is room for, starting with column `first`. Sets `*width` to
 * their number. Both are multiples of ROW_UNIT. */
rows_t matrix_columns(matrix_t *matrix, subset_t set, uint32_t first, uint32_t *width);

/* Releases the rows. */
void matrix_free(matrix_t *matrix);

#endif

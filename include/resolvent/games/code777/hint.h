/* Hints for a human: the easiest thing that follows and is not yet on their sheet, told a little at
 * a time; and advice on whom to ask. Both come from the human's viewpoint alone. */
#ifndef RESOLVENT_GAMES_CODE777_HINT_H
#define RESOLVENT_GAMES_CODE777_HINT_H

#include "resolvent/games/code777/evidence.h"

typedef enum {
    TILE_HINT_NONE,     /* the sheet says all that follows for single tiles */
    TILE_HINT_UNPROVED, /* a mark does not follow */
    TILE_HINT_NEW,      /* a mark follows that the sheet lacks */
    TILE_HINT_CLAIM     /* the sheet proves the whole rack */
} tile_hint_kind_t;

typedef struct {
    tile_hint_kind_t kind;
    tile_t tile; /* of a mark */
} tile_hint_t;

/* Where to look, what can be found there, and the argument. */
typedef enum { TILE_HINT_WHERE, TILE_HINT_WHAT, TILE_HINT_WHY, TILE_HINT_GRADES } tile_hint_grade_t;

/* The hint for the human of a table, who has made these notes. */
tile_hint_t tile_hint_find(const card_table_t *table, const sheet_t *notes);

/* The grades that it comes in: all, or only the first. */
uint32_t tile_hint_grades(tile_hint_t hint);

/* Appends one grade of the hint that was found for this table and these notes. */
void tile_hint_write(const card_table_t *table, const sheet_t *notes, tile_hint_t hint,
                     tile_hint_grade_t grade, text_t *out);

/* Rates the opponents for whoever is to ask, as the expert does but with many more rollouts. The
 * result depends only on the position. */
appraisal_t advice_appraise(const card_table_t *table);

/* Appends whom the asker had best ask, and why, from such an appraisal. */
void advice_write(const card_table_t *table, const appraisal_t *appraisal, text_t *out);

#endif

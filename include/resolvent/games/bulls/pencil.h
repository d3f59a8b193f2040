/* Pencil marks: what a user who is guessing believes about the cells of the grid. Each is kept with
 * the number of guesses made by then, so that a review can tell what was believed when. */
#ifndef RESOLVENT_GAMES_BULLS_PENCIL_H
#define RESOLVENT_GAMES_BULLS_PENCIL_H

#include "resolvent/games/bulls/variant.h"

typedef enum { PENCIL_CLEAR, PENCIL_NO, PENCIL_YES, PENCIL_KINDS } pencil_mark_t;

enum { PENCIL_LIMIT = 1000 };

typedef struct {
    uint16_t cell; /* as rulebook_cell() numbers them */
    uint8_t turn;  /* the guesses made before it */
    uint8_t mark;  /* a pencil_mark_t */
} pencil_stroke_t;

/* A zeroed pencil has made no marks. It owns no memory. */
typedef struct {
    pencil_stroke_t strokes[PENCIL_LIMIT]; /* in the order of their turns */
    uint32_t count;
} pencil_t;

/* The mark that a cell had before guess `turn` + 1. */
pencil_mark_t pencil_at(const pencil_t *pencil, uint32_t turn, uint32_t cell);

/* Marks a cell after `turn` guesses, which no earlier stroke exceeds. */
bool pencil_set(pencil_t *pencil, uint32_t turn, uint32_t cell, pencil_mark_t mark,
                failure_t *failure);

/* Forgets the marks that were made after more than `turns` guesses. */
void pencil_shorten(pencil_t *pencil, uint32_t turns);

/* Renumbers the marks, as a guess, counted from 0, has been taken out. */
void pencil_remove_turn(pencil_t *pencil, uint32_t index);

/* Reads "7 no", "7 anywhere yes" or "3 at 2 clear", and marks that cell. */
bool pencil_parse(pencil_t *pencil, const variant_t *variant, uint32_t turn, const char *text,
                  failure_t *failure);

/* Appends the marks as they stand after `turn` guesses, as in "7 no, 3 at 2 yes". */
void pencil_list(const pencil_t *pencil, const variant_t *variant, uint32_t turn, text_t *out);

/* Appends the marks as lines of a game file. They are comments, which an older reader passes over.
 */
void pencil_write(const pencil_t *pencil, const variant_t *variant, text_t *out);

/* Reads those lines from the text of a game of `turns` guesses. `notes` gets a line if any of them
 * makes no sense. */
void pencil_read(pencil_t *pencil, const variant_t *variant, uint32_t turns, const char *text,
                 text_t *notes);

#endif

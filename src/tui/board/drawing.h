/* What the two ways of drawing a board share. */
#ifndef RESOLVENT_TUI_BOARD_DRAWING_H
#define RESOLVENT_TUI_BOARD_DRAWING_H

#include "board.h"

/* The columns that the numbers of the rows take, and the screen that has room for large discs. */
enum { LABEL_WIDTH = 2, WIDE_SCREEN = 120 };

typedef struct {
    uint32_t width, height; /* inside a cell */
    bool ruled;             /* lines run between the rows */
} cell_size_t;

/* What a move to a square is worth. Its texts are empty if that is not known. */
typedef struct {
    char brief[5];    /* "W3" or "+12" */
    char words[2][8]; /* "wins" over "in 3" */
    bool is_best;
} square_value_t;

/* A position on its way to a page. */
typedef struct {
    const board_view_t *view;
    page_t *page;
    board_line_t line;
    board_marks_t marks;
    square_t last;     /* filled by the last move */
    square_t proposed; /* by a hint or another move that is selected; in a review, the move made */
    bool is_reviewed;
    square_value_t values[BOARD_SQUARES];
    bool has_cursor;
    cell_size_t size;
    uint32_t margin;
} drawing_t;

typedef enum { SHADE_BLACK, SHADE_WHITE, SHADE_COUNT } shade_t;

typedef struct {
    shade_t shade;
    bool is_solid; /* or else a ring */
} disc_look_t;

/* A kind of board. */
typedef struct {
    const cell_size_t *sizes[3]; /* from the largest down; the first that fits is used */
    /* The room that it needs in a size. */
    uint32_t (*width_of)(const board_game_t *game, cell_size_t size);
    uint32_t (*height_of)(const board_game_t *game, cell_size_t size);
    /* The width that it wants on a screen of so many columns. */
    uint32_t (*wanted_width)(const board_game_t *game, uint32_t columns);
    /* Fills the page, which has `spare` rows more than it needs. */
    void (*draw)(const drawing_t *drawing, uint32_t spare);
    style_t disc_styles[SHADE_COUNT];
} board_style_t;

/* The one is for discs that fall, and the other for discs that are placed. */
extern const board_style_t UPRIGHT_BOARD, FLAT_BOARD;

/* The kind of board that a game has. */
const board_style_t *drawing_style(const board_game_t *game);

/* How a player's discs are drawn. */
disc_look_t drawing_look(const board_view_t *view, disc_t colour);

/* values.c: marks the reviewed move on the position before it, with the values of all the others.
 */
void drawing_take_values(drawing_t *drawing, const assessment_t *move);

/* values.c: appends a text in the middle of `width` columns, which must hold it. */
void drawing_put_centred(page_t *page, style_t style, const char *text, uint32_t width);

/* Appends a text `count` times. */
void drawing_repeat(page_t *page, style_t style, const char *text, uint32_t count);

/* Starts a row so that `length` columns come to lie under the middle of the board. */
void drawing_centre(page_t *page, size_t length);

/* Appends a row that says whose turn it is, and what to press. */
void drawing_put_state(const drawing_t *drawing);

#endif

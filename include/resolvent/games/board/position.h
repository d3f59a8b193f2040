/* A position without its history: in one line, or drawn in rows. Either way the squares run from
 * the top left, as board_line_draw() shows them. */
#ifndef RESOLVENT_GAMES_BOARD_POSITION_H
#define RESOLVENT_GAMES_BOARD_POSITION_H

#include "resolvent/games/board/board.h"

/* Whether a text starts with so many squares that it is meant for a position in one line. */
bool board_position_starts(const board_game_t *game, const char *text);

/* Reads every square and then the side to move, as in "---XO-...- X", and moves `*cursor` past
 * them. Blanks may stand anywhere between them. A failure leaves `*cursor` at the mistake. */
bool board_position_read(const board_game_t *game, const char **cursor, board_t *board,
                         failure_t *failure);

/* Appends a position in that form, with X for the colour that starts a game. */
void board_position_write(const board_game_t *game, const board_t *board, text_t *out);

/* A position being read. Start with `board_drawing_t drawing = {.game = game};`. Until it is
 * finished, a disc's colour says only which kind of sign it was drawn with. */
typedef struct {
    const board_game_t *game;
    uint64_t discs[2];
    const char *signs[2]; /* with which each kind is drawn; NULL if it has not been yet */
    uint32_t rows;        /* so far */
    bool has_turn;
    disc_t turn;
    bool turn_is_colour; /* `turn` was named by the game's colour, and is not a kind of sign */
} board_drawing_t;

/* Whether a line is a row of a drawing, as are "|X| |O|...", ". X O ..." and "3 ..XO.... 3". */
bool board_drawing_is_row(const board_game_t *game, const char *line);

/* Whether a line is a part of a frame, or the columns' names. */
bool board_drawing_is_frame(const board_game_t *game, const char *line);

/* Takes the next row. */
bool board_drawing_add_row(board_drawing_t *drawing, const char *line, failure_t *failure);

/* Takes a line such as "O to move". Returns false, and takes nothing, if it is no such line. */
bool board_drawing_add_turn(board_drawing_t *drawing, const char *line);

/* Gives the position. Fails if a row is missing, if it cannot be told whose turn it is, or if the
 * game has no such position. */
bool board_drawing_finish(const board_drawing_t *drawing, board_t *board, failure_t *failure);

#endif

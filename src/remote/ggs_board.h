/* The messages of GGS that show a game: `join`, with all its moves, and `update`, with the last.
 *
 *     /os: update .5 8 K?
 *     |  1: f5//3.47
 *     |alice    (1720.0 *) 00:56,1:0//02:00,1:0
 *     |bob      (1720.0 O) 01:00,0:0//02:00,0:0
 *     |   A B C D E F G H
 *     | 1 - - - - - - - - 1        and seven more rows
 *     |O to move
 *
 * A join starts with "|N move(s)", and if there are any it draws the first position too. */
#ifndef RESOLVENT_REMOTE_GGS_BOARD_H
#define RESOLVENT_REMOTE_GGS_BOARD_H

#include "resolvent/games/board/board.h"

enum { GGS_NAME_SIZE = 32 };

/* A message being read. Start with `is_join`, and for an update the game so far in `line`. */
typedef struct {
    bool is_join;
    board_line_t line;
    char players[2][GGS_NAME_SIZE];
    bool has_clock[2];
    uint32_t milliseconds[2]; /* that each player has left, without any extension */
    bool awaits_moves;        /* the diagram in hand is the first position's */
    board_t diagram;
    uint32_t rows; /* of the diagram, so far */
    bool is_complete;
} ggs_board_t;

/* Whether a word may be kept, and sent back, as a login or a match's name. */
bool ggs_is_name(const char *word);

/* Takes a line of the message, without its bar. Fails if a move is illegal or out of order, or if
 * the diagram is not what the moves lead to. The failure quotes nothing but moves. */
bool ggs_board_take(ggs_board_t *board, const char *line, failure_t *failure);

#endif

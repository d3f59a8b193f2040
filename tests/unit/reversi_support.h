/* What the tests of Reversi share. Their judge is a second, plain version of the rules. */
#ifndef RESOLVENT_TESTS_UNIT_REVERSI_SUPPORT_H
#define RESOLVENT_TESTS_UNIT_REVERSI_SUPPORT_H

#include "suites.h"

#include "resolvent/games/board/player.h"
#include "resolvent/games/reversi/reversi.h"

/* A board of the characters * (Black), O and -, by row and then column. */
typedef struct {
    char at[BOARD_SIDE][BOARD_SIDE];
    char turn;
} plain_board_t;

/* The first position. */
plain_board_t plain_start(void);

/* The discs of one character. */
uint64_t plain_discs(const plain_board_t *board, char sign);

/* What a disc on a square would flip, found by walking from it. Nothing, if the square is taken. */
uint64_t plain_flips(const plain_board_t *board, square_t square);

/* The squares on which the side to move can play. */
uint64_t plain_playable(const plain_board_t *board);

/* The board after a move, or after REVERSI_PASS. */
plain_board_t plain_after(plain_board_t board, square_t square);

/* Whether neither side can move. */
bool plain_is_over(const plain_board_t *board);

/* The board after the moves of a line. */
plain_board_t plain_of(const board_line_t *line);

/* One of some squares, or REVERSI_PASS if there are none. */
square_t plain_pick(uint64_t squares, random_t *random);

/* Adds random moves to a line until it has `plies`, or the game is over. */
board_line_t reversi_play_on(board_line_t line, uint32_t plies, random_t *random);

/* The shipped players and engines. The rules folder's name is kept in `folder`, which the caller
 * releases. */
lineup_t reversi_lineup(text_t *folder);

#endif

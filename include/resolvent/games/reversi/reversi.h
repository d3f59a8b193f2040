/* Reversi. Black starts, and a1 is at the top left. A move is a square, or a pass, which is legal
 * only for a player who has no other move while the opponent has one. */
#ifndef RESOLVENT_GAMES_REVERSI_REVERSI_H
#define RESOLVENT_GAMES_REVERSI_REVERSI_H

#include "resolvent/games/board/board.h"

enum { REVERSI_PASS = BOARD_SQUARES };

/* The game, for everything in games/board. */
extern const board_game_t REVERSI;

/* The squares on which `colour` could play, whoever's turn it is. */
uint64_t reversi_playable(const board_t *board, disc_t colour);

/* The discs that the side to move would flip by playing on an empty square. */
uint64_t reversi_flips(const board_t *board, square_t square);

/* Whether the side to move may make a move. */
bool reversi_is_legal(const board_t *board, board_move_t move);

/* Black's discs less White's. As in tournaments, the empty squares go to whoever has more. */
int32_t reversi_margin(const board_t *board);

/* Reads a word that is a square, "pass" or "pa", in any letter case. The move may be illegal. */
bool reversi_read_word(const char *word, board_move_t *move);

/* Reads a move as GGS passes it on, which is as its player typed it: "f5", "F 5", "f05" or "pa",
 * perhaps followed by a slash, its value and its time. The move may be illegal. */
bool reversi_read_served_move(const char *text, board_move_t *move);

/* Adds a move to a line, or says why it is illegal and at which ply. */
bool reversi_play_checked(board_line_t *line, board_move_t move, failure_t *failure);

#endif

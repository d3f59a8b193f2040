/* Moves as people write them, and as the programs do. These fill in the game's board_game_t. */
#ifndef RESOLVENT_GAMES_REVERSI_NOTATION_H
#define RESOLVENT_GAMES_REVERSI_NOTATION_H

#include "resolvent/games/reversi/reversi.h"

/* Reads "f5", "F 5" or "+F5". A pass may be written "pass", "pa", "ps" or "--", or be left out. */
bool reversi_read_move(const board_t *board, const char **cursor, board_move_t *move,
                       failure_t *failure);

/* Appends "f5" or "pass". */
void reversi_write_move(board_move_t move, text_t *out);

/* Appends "(6,5)" or "pass". */
void reversi_write_term(board_move_t move, text_t *out);

#endif

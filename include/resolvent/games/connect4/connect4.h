/* Connect Four: 7 columns, 6 rows, and White starts. A move is a column, from 0. */
#ifndef RESOLVENT_GAMES_CONNECT4_CONNECT4_H
#define RESOLVENT_GAMES_CONNECT4_CONNECT4_H

#include "resolvent/games/board/board.h"

enum { CONNECT4_COLUMNS = 7, CONNECT4_ROWS = 6, CONNECT4_SQUARES = 42 };

/* Its rules, for the players, the matches and the screen. */
extern const board_game_t CONNECT4;

#endif

/* Counts the game tree, which is how move generators are compared. */
#ifndef RESOLVENT_GAMES_REVERSI_PERFT_H
#define RESOLVENT_GAMES_REVERSI_PERFT_H

#include "resolvent/base/budget.h"
#include "resolvent/games/board/board.h"

/* Counts the lines of `depth` plies from a board. A pass is a ply, and a game that ends sooner
 * counts once. Each inner position costs a step; returns false if the budget ends. */
bool reversi_perft(const board_t *board, uint32_t depth, budget_t *budget, uint64_t *nodes);

#endif

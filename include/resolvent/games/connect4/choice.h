/* One move that keeps a position's result, found with far less work than the score of each move. */
#ifndef RESOLVENT_GAMES_CONNECT4_CHOICE_H
#define RESOLVENT_GAMES_CONNECT4_CHOICE_H

#include "resolvent/games/connect4/solver.h"

/* How a game ends for the side to move, if both play their best: the sign of the score. */
typedef enum { CONNECT4_LOSS = -1, CONNECT4_DRAW, CONNECT4_WIN } connect4_result_t;

typedef struct {
    board_move_t move;
    connect4_result_t result;
} connect4_choice_t;

/* "loss", "draw" or "win". */
const char *connect4_result_name(connect4_result_t result);

/* Chooses in a game that is not over: a win that is quick or easy to prove, else a draw, else the
 * slowest loss. Which of several depends on what the solver has learnt before. Returns false if the
 * budget ends first. */
bool connect4_choose(connect4_solver_t *solver, const board_t *board, budget_t *budget,
                     connect4_choice_t *choice);

#endif

/* The exact value of a Connect Four position. It shares nothing with the programs that it judges.
 *
 * A score is for the side to move: 0 for a draw, otherwise 22 minus the number of discs that the
 * winner has when he wins, negative for a loss. */
#ifndef RESOLVENT_GAMES_CONNECT4_SOLVER_H
#define RESOLVENT_GAMES_CONNECT4_SOLVER_H

#include "resolvent/base/budget.h"
#include "resolvent/games/connect4/connect4.h"

typedef struct connect4_solver connect4_solver_t;

typedef enum {
    CONNECT4_EXACT,
    CONNECT4_SIGN /* only who wins, which is quicker: -1, 0 or 1 */
} connect4_precision_t;

typedef enum {
    CONNECT4_USUAL_TABLE, /* 64 MB */
    CONNECT4_LARGE_TABLE  /* 1 GB, for searches that take minutes */
} connect4_table_size_t;

/* Returns a solver with an empty table. What it learns serves later positions too. */
connect4_solver_t *connect4_solver_new(connect4_table_size_t size);

/* Releases a solver. Accepts NULL. */
void connect4_solver_free(connect4_solver_t *solver);

/* Finds the score of a position, which may be a finished game. Each position searched is a step of
 * the budget. Returns false if that ends first; the solver can still be used. */
bool connect4_solve(connect4_solver_t *solver, const board_t *board, connect4_precision_t precision,
                    budget_t *budget, int32_t *score);

/* Finds whether a legal move scores at least `target` for its maker, which is the cheapest question
 * that there is. Returns false if the budget ends first; asked again, it goes on from much of what
 * it had found. */
bool connect4_test_move(connect4_solver_t *solver, const board_t *board, board_move_t move,
                        int32_t target, budget_t *budget, bool *reaches);

/* The score that the side to move would have if it won with this very move. */
int32_t connect4_best_score(const board_t *board);

#endif

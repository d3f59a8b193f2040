/* Reversi that looks ahead: an exact solver for the endgame, and before that a search with a learnt
 * evaluation. It shares nothing with the programs that it informs.
 *
 * A score is the final margin in discs for the side to move, with the best play on both sides. The
 * empty squares go to the winner. A step of a budget is one position searched. */
#ifndef RESOLVENT_GAMES_REVERSI_ENGINE_H
#define RESOLVENT_GAMES_REVERSI_ENGINE_H

#include "resolvent/base/budget.h"
#include "resolvent/games/reversi/reversi.h"

/* The learnt weights, in the game's rules folder. */
#define REVERSI_EVALUATION_NAME "evaluation.bin"

enum {
    REVERSI_TENTHS = 10,       /* in a disc: the unit of an estimate */
    REVERSI_EXACT_EMPTIES = 18 /* with so few empty squares, reversi_value_moves() is exact */
};

/* One thread may use an engine at a time. What it finds serves later positions too. */
typedef struct reversi_engine reversi_engine_t;

/* Returns an engine with the evaluation of a rules folder and empty tables, or NULL. */
reversi_engine_t *reversi_engine_open(const char *rules_folder, failure_t *failure);

/* Releases an engine. Accepts NULL. */
void reversi_engine_free(reversi_engine_t *engine);

typedef struct {
    int32_t score;
    board_move_t move; /* one that reaches it; REVERSI_PASS if the side to move has no square */
} reversi_solution_t;

/* Solves any position, even a finished game. Returns false if the budget ends first; the engine can
 * still be used. */
bool reversi_solve(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                   reversi_solution_t *solution);

/* Finds whether a legal move scores at least `target`, which is far quicker than to find its score.
 * Returns false if the budget ends first. */
bool reversi_test_move(reversi_engine_t *engine, const board_t *board, board_move_t move,
                       int32_t target, budget_t *budget, bool *reaches);

/* A legal move, and the final margin that it leads to for whoever makes it. */
typedef struct {
    board_move_t move;
    int32_t tenths; /* of a disc */
    uint32_t depth; /* of an estimate: the plies looked ahead, the move included */
} reversi_value_t;

typedef struct {
    reversi_value_t moves[BOARD_MOVES_MAX]; /* from the best down */
    uint32_t count;                         /* a pass counts; 0 if the game is over */
    bool is_exact;                          /* they are scores, and not estimates */
} reversi_values_t;

/* Which moves an estimate spends its steps on. */
typedef enum {
    REVERSI_EVERY_MOVE, /* all alike, to compare them */
    REVERSI_BEST_MOVES  /* mostly those near the best, to choose one */
} reversi_focus_t;

/* Estimates every legal move, looking further and further ahead until `steps` are spent or the
 * budget ends. However soon that is, each move has a value from one ply at least. */
void reversi_estimate_moves(reversi_engine_t *engine, const board_t *board, reversi_focus_t focus,
                            uint64_t steps, budget_t *budget, reversi_values_t *values);

/* Turns the estimates of a position into scores. Returns false, and leaves them as they were, if
 * the budget ends first. */
bool reversi_solve_moves(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                         reversi_values_t *values);

/* Values every legal move, as a review needs: exactly from REVERSI_EXACT_EMPTIES empty squares on,
 * and before that by an estimate of about a tenth of a second. It is quickest from the end of a
 * game backwards. Returns false if the budget ends first, and the values are then rougher
 * estimates. */
bool reversi_value_moves(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                         reversi_values_t *values);

/* How many squares are empty. */
uint32_t reversi_empties(const board_t *board);

/* The nearest whole number of discs. */
int32_t reversi_discs_of(int32_t tenths);

#endif

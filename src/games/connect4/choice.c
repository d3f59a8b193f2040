#include "resolvent/games/connect4/choice.h"

#include "bitboard.h"

#include "resolvent/base/slice.h"

/* The shipped book depends on these: another pace finds other moves, equally good. */
enum { QUICK_WIN_STEPS = 100000, FIRST_TURN_STEPS = 1000 };

typedef struct {
    board_move_t moves[CONNECT4_COLUMNS];
    uint32_t count;
} field_t; /* the moves that are still in a race */

const char *connect4_result_name(connect4_result_t result)
{
    static const char *const NAMES[] = {"loss", "draw", "win"};
    return NAMES[result - CONNECT4_LOSS];
}

static field_t legal_moves(const board_t *board)
{
    static const board_move_t INSIDE_OUT[CONNECT4_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    const bitboard_t playable =
        bitboard_playable(board->discs[DISC_FIRST] | board->discs[DISC_SECOND]);
    field_t field = {0};
    for (uint32_t i = 0; i < CONNECT4_COLUMNS; i++)
        if (playable & bitboard_column(INSIDE_OUT[i]))
            field.moves[field.count++] = INSIDE_OUT[i];
    return field;
}

/* Finds a move that scores at least `target`. One move may take a thousand times the work of
 * another, and nothing tells which. So they race: they take turns of growing length, those that
 * fall short drop out, and the first to be proved wins. Returns false if none does, or if the
 * budget ends. */
static bool race(connect4_solver_t *solver, const board_t *board, int32_t target, budget_t *budget,
                 board_move_t *winner)
{
    field_t field = legal_moves(board);
    for (uint64_t steps = FIRST_TURN_STEPS; field.count > 0; steps += steps / 2) {
        field_t undecided = {0};
        for (uint32_t i = 0; i < field.count; i++) {
            budget_t turn = slice_begin(budget, steps);
            bool reaches = false;
            *winner = field.moves[i];
            const bool decided =
                connect4_test_move(solver, board, *winner, target, &turn, &reaches);
            if (!slice_end(budget, turn))
                return false;
            if (decided && reaches)
                return true;
            if (!decided)
                undecided.moves[undecided.count++] = *winner;
        }
        field = undecided;
    }
    return false;
}

/* Lowers the target from `highest` until a move reaches it. */
static bool descend(connect4_solver_t *solver, const board_t *board, int32_t highest,
                    int32_t lowest, budget_t *budget, connect4_choice_t *choice)
{
    for (int32_t target = highest; target >= lowest && budget->state == BUDGET_OPEN; target--) {
        choice->result = (connect4_result_t)((target > 0) - (target < 0));
        if (race(solver, board, target, budget, &choice->move))
            return true;
    }
    return false;
}

/* Any win keeps the result, but to pass a short one by would look foolish. A high target ends the
 * search early, so it costs little to try those first. */
bool connect4_choose(connect4_solver_t *solver, const board_t *board, budget_t *budget,
                     connect4_choice_t *choice)
{
    const int32_t best = connect4_best_score(board);
    budget_t glance = slice_begin(budget, QUICK_WIN_STEPS);
    const bool is_quick = descend(solver, board, best, 1, &glance, choice);
    slice_end(budget, glance);
    return is_quick || descend(solver, board, 1, -best, budget, choice);
}

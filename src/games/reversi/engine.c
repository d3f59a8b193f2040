#include "search.h"

#include "resolvent/base/slice.h"

#include <assert.h>
#include <stdlib.h>

enum {
    TABLE_BITS = 18,       /* 16 MB each */
    LARGE_TABLE_BITS = 22, /* 256 MB, for endgames that take minutes */
    LARGE_TABLE_EMPTIES = 25,
    /* The search that gives the solver its first guess stops so many plies before the end. */
    GUESS_SHORTFALL = 10,
    GUESS_DEPTH_MAX = 16,
    REVIEW_STEPS = 1500000,
    GUESS_STEPS = 20000, /* for the estimates that the solver starts from */
    /* A move that trails the best by this much more is searched one ply less. */
    TRAILING_STEP = 2 * REVERSI_TENTHS,
    WINDOW = 2 * REVERSI_TENTHS
};

reversi_engine_t *engine_new(evaluation_t *evaluation, uint32_t bits)
{
    reversi_engine_t *engine = memory_new(1, sizeof *engine);
    engine->evaluation = evaluation;
    engine->estimates = table_new(bits);
    engine->scores = table_new(bits);
    endgame_prepare(engine);
    return engine;
}

reversi_engine_t *reversi_engine_open(const char *rules_folder, failure_t *failure)
{
    text_t path = {0};
    text_format(&path, "%s/%s/%s", rules_folder, REVERSI.name, REVERSI_EVALUATION_NAME);
    evaluation_t *evaluation = evaluation_read(path.bytes, failure);
    text_free(&path);
    return evaluation ? engine_new(evaluation, TABLE_BITS) : NULL;
}

void reversi_engine_free(reversi_engine_t *engine)
{
    if (!engine)
        return;
    evaluation_free(engine->evaluation);
    free(engine->estimates.block);
    free(engine->scores.block);
    free(engine);
}

int32_t reversi_discs_of(int32_t tenths)
{
    return (tenths + (tenths < 0 ? -REVERSI_TENTHS : REVERSI_TENTHS) / 2) / REVERSI_TENTHS;
}

static sides_t after_move(const board_t *board, board_move_t move)
{
    const sides_t sides = sides_of(board);
    return move == REVERSI_PASS ? sides_passed(sides) : sides_play(sides, move);
}

uint32_t reversi_empties(const board_t *board)
{
    return (uint32_t)squares_count(sides_empty(sides_of(board)));
}

bool reversi_solve(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                   reversi_solution_t *solution)
{
    const sides_t sides = sides_of(board);
    const int32_t empties = squares_count(sides_empty(sides));
    if (empties >= LARGE_TABLE_EMPTIES && table_bits(&engine->scores) < LARGE_TABLE_BITS) {
        free(engine->scores.block);
        engine->scores = table_new(LARGE_TABLE_BITS);
    }
    engine->budget = budget;
    const int32_t depth = SMALLER(LARGER(0, empties - GUESS_SHORTFALL), GUESS_DEPTH_MAX);
    const int32_t guess = midgame_value(engine, sides, depth, -VALUE_INFINITE, VALUE_INFINITE);
    const finding_t found = endgame_solve(engine, sides, reversi_discs_of(guess));
    *solution = (reversi_solution_t){found.value, found.move};
    return engine_goes_on(engine);
}

bool reversi_test_move(reversi_engine_t *engine, const board_t *board, board_move_t move,
                       int32_t target, budget_t *budget, bool *reaches)
{
    engine->budget = budget;
    *reaches = endgame_test(engine, after_move(board, move), -target).value <= -target;
    return engine_goes_on(engine);
}

/* The sort is stable, so of equal moves the one that was ahead stays ahead. */
static void sort_values(reversi_values_t *values)
{
    for (uint32_t i = 1; i < values->count; i++) {
        const reversi_value_t moved = values->moves[i];
        uint32_t place = i;
        for (; place > 0 && moved.tenths > values->moves[place - 1].tenths; place--)
            values->moves[place] = values->moves[place - 1];
        values->moves[place] = moved;
    }
}

/* Looks one ply further after a move, unless the budget ends first. The value seldom changes much,
 * so a narrow window around it is tried first. */
static bool deepen(reversi_engine_t *engine, const board_t *board, reversi_value_t *value)
{
    const sides_t after = after_move(board, value->move);
    int32_t tenths = value->tenths;
    for (int32_t width = WINDOW;; width *= 2) {
        const int32_t alpha = tenths - width;
        const int32_t beta = tenths + width;
        tenths = -midgame_value(engine, after, (int32_t)value->depth, -beta, -alpha);
        if (!engine_goes_on(engine))
            return false;
        if (tenths > alpha && tenths < beta)
            break;
    }
    value->tenths = tenths;
    value->depth++;
    return true;
}

/* Brings the moves to `depth`, or those that trail the best to somewhat less. */
static bool deepen_all(reversi_engine_t *engine, const board_t *board, reversi_focus_t focus,
                       int32_t depth, reversi_values_t *values)
{
    int32_t best = -VALUE_INFINITE;
    for (uint32_t i = 0; i < values->count; i++) {
        reversi_value_t *value = &values->moves[i];
        for (;;) {
            const int32_t behind = focus == REVERSI_BEST_MOVES ? best - value->tenths : 0;
            const int32_t spared = SMALLER(LARGER(behind, 0) / TRAILING_STEP, depth / 2);
            if ((int32_t)value->depth + spared >= depth)
                break;
            if (!deepen(engine, board, value))
                return false;
        }
        best = LARGER(best, value->tenths);
    }
    return true;
}

void reversi_estimate_moves(reversi_engine_t *engine, const board_t *board, reversi_focus_t focus,
                            uint64_t steps, budget_t *budget, reversi_values_t *values)
{
    board_move_t moves[BOARD_MOVES_MAX];
    *values = (reversi_values_t){.count = REVERSI.moves(board, moves)};
    for (uint32_t i = 0; i < values->count; i++) {
        const int32_t tenths = -evaluate(engine->evaluation, after_move(board, moves[i]));
        values->moves[i] = (reversi_value_t){.move = moves[i], .tenths = tenths, .depth = 1};
    }
    sort_values(values);
    budget_t slice = slice_begin(budget, steps);
    engine->budget = &slice;
    /* A round takes about as long as all before it, and an unfinished one counts for nothing. */
    const uint64_t last_start = slice.spent + (slice.limit - slice.spent) / 2;
    const int32_t empties = (int32_t)reversi_empties(board);
    for (int32_t depth = 2; depth <= empties && slice.spent < last_start; depth++) {
        reversi_values_t deeper = *values;
        if (!deepen_all(engine, board, focus, depth, &deeper))
            break;
        *values = deeper;
        sort_values(values);
    }
    engine->budget = NULL;
    slice_end(budget, slice);
}

bool reversi_solve_moves(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                         reversi_values_t *values)
{
    reversi_values_t solved = *values;
    engine->budget = budget;
    for (uint32_t i = 0; i < solved.count; i++) {
        reversi_value_t *value = &solved.moves[i];
        const finding_t reply =
            endgame_solve(engine, after_move(board, value->move), -reversi_discs_of(value->tenths));
        if (!engine_goes_on(engine))
            return false;
        value->tenths = -reply.value * REVERSI_TENTHS;
    }
    solved.is_exact = true;
    sort_values(&solved);
    *values = solved;
    return true;
}

bool reversi_value_moves(reversi_engine_t *engine, const board_t *board, budget_t *budget,
                         reversi_values_t *values)
{
    const bool is_endgame = reversi_empties(board) <= REVERSI_EXACT_EMPTIES;
    reversi_estimate_moves(engine, board, REVERSI_EVERY_MOVE,
                           is_endgame ? GUESS_STEPS : REVIEW_STEPS, budget, values);
    /* A game can be over while many squares are empty. */
    return is_endgame || values->count == 0 ? reversi_solve_moves(engine, board, budget, values)
                                            : budget_check(budget);
}

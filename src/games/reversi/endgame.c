/* The exact solver. It only ever asks whether a score is above some `alpha`, the cheapest question
 * there is, and closes in on the score by asking again (MTD(f)).
 *
 * One good move answers that question, so all depends on trying first a move that is good and quick
 * to prove. The more squares are empty, the more it pays to spend on finding one:
 *
 *   the last few     first the quarters of the board that have an odd number of empty squares
 *   a few more       first the moves that leave the fewest replies
 *   more             the same, with the table
 *   many             with the evaluation too, and then with a search by it */
#include "search.h"

#include <assert.h>

enum {
    /* Up to so many empty squares, parity alone orders the moves. */
    PARITY_EMPTIES = 5,
    /* From so many on, each of these pays: the table, looking every move up in it before any is
     * searched, the evaluation, and a search. */
    TABLE_EMPTIES = 7,
    LOOKUP_EMPTIES = 9,
    EVALUATION_EMPTIES = 11,
    SEARCH_EMPTIES = 16,
    GLANCE_MAX = 10, /* the plies of that search */
    /* What moves are ordered by, in tenths of a disc. A reply on a corner counts twice. */
    REPLY_COST = 18,
    CORNER_BONUS = 4,
    PARITY_BONUS = 5,
    /* Among moves that seem to fall short by more than this, the order hardly matters. */
    HOPELESS = 40
};

/* The squares of the quarters that hold an odd number of empty squares. Whoever moves first in such
 * a region can expect to move last there too. */
INLINED uint64_t odd_quarters(uint64_t empty)
{
    empty ^= empty >> 1;
    empty ^= empty >> 2;
    empty ^= empty >> BOARD_SIDE;
    empty ^= empty >> 2 * BOARD_SIDE;
    return (empty & UINT64_C(0x0000001100000011)) * UINT64_C(0x0F0F0F0F);
}

void endgame_prepare(reversi_engine_t *engine)
{
    for (square_t place = 0; place < BOARD_SIDE; place++) {
        for (uint32_t line = 0; line <= UINT8_MAX; line++) {
            const sides_t column = {line, ~line & UINT8_MAX};
            engine->last_flips[place][line] = (uint8_t)squares_count(sides_flips(column, place));
        }
    }
}

/* How many discs a move on the last empty square flips. Every square that is not ours is the
 * opponent's, so one byte tells all about a line, and a multiplication gathers it. */
INLINED int32_t count_last_flips(const reversi_engine_t *engine, uint64_t mine, square_t square)
{
    const rays_t *rays = &REVERSI_RAYS[square];
    const uint32_t column = square / BOARD_SIDE;
    const uint32_t row = square % BOARD_SIDE;
    const uint8_t *by_row = engine->last_flips[row];
    const uint64_t along_row = (mine >> row & EVERY_COLUMN(1)) * UINT64_C(0x0102040810204080);
    const uint64_t rising = (mine & (rays->up[2] | rays->down[2])) * EVERY_COLUMN(1);
    const uint64_t falling = (mine & (rays->up[3] | rays->down[3])) * EVERY_COLUMN(1);
    return by_row[mine >> column * BOARD_SIDE & UINT8_MAX] + by_row[rising >> 56] +
           by_row[falling >> 56] + engine->last_flips[column][along_row >> 56];
}

INLINED int32_t test_last_square(const reversi_engine_t *engine, sides_t sides, square_t square,
                                 int32_t alpha)
{
    /* As if the square were ours, and nothing flipped. */
    const int32_t score = 2 * squares_count(sides.mine) + 2 - BOARD_SQUARES;
    const int32_t mine = count_last_flips(engine, sides.mine, square);
    if (mine > 0)
        return score + 2 * mine;
    const int32_t unplayed = score > 0 ? score : score - 2;
    if (unplayed <= alpha)
        return unplayed;
    const int32_t theirs = count_last_flips(engine, sides.theirs, square);
    return theirs > 0 ? score - 2 - 2 * theirs : unplayed;
}

/* Returns -VALUE_INFINITE if neither square is legal. */
INLINED int32_t try_two_squares(reversi_engine_t *engine, sides_t sides, square_t a, square_t b,
                                int32_t alpha)
{
    int32_t best = -VALUE_INFINITE;
    uint64_t flips = sides_flips(sides, a);
    if (flips) {
        engine->steps++;
        best = -test_last_square(engine, sides_after(sides, a, flips), b, -alpha - 1);
        if (best > alpha)
            return best;
    }
    flips = sides_flips(sides, b);
    if (!flips)
        return best;
    engine->steps++;
    const int32_t score = -test_last_square(engine, sides_after(sides, b, flips), a, -alpha - 1);
    return LARGER(best, score);
}

INLINED int32_t test_two_squares(reversi_engine_t *engine, sides_t sides, int32_t alpha)
{
    const uint64_t empty = sides_empty(sides);
    const square_t a = squares_first(empty);
    const square_t b = squares_first(empty & (empty - 1));
    engine->steps++;
    const int32_t mine = try_two_squares(engine, sides, a, b, alpha);
    if (mine > -VALUE_INFINITE)
        return mine;
    const int32_t theirs = try_two_squares(engine, sides_passed(sides), a, b, -alpha - 1);
    return theirs > -VALUE_INFINITE ? -theirs : sides_margin(sides);
}

/* An upper bound on the score: the opponent keeps his stable discs. Finding them is worth while
 * only if it may well bring the bound down to `alpha`. */
INLINED int32_t stability_bound(sides_t sides, int32_t empties, int32_t alpha)
{
    if (BOARD_SQUARES - 2 * squares_count(sides.theirs) + 2 * empties > alpha)
        return BOARD_SQUARES;
    return BOARD_SQUARES - 2 * squares_count(discs_stable(sides.theirs, sides_empty(sides)));
}

static int32_t test_by_parity(reversi_engine_t *engine, sides_t sides, int32_t empties,
                              int32_t alpha);

/* With so few squares it is quicker to try each than to list the legal ones. Returns
 * -VALUE_INFINITE if there are none. */
INLINED int32_t try_squares(reversi_engine_t *engine, sides_t sides, int32_t empties, int32_t alpha)
{
    const uint64_t odd = odd_quarters(sides_empty(sides));
    uint64_t left = sides_empty(sides) & squares_around(sides.theirs);
    int32_t best = -VALUE_INFINITE;
    while (left) {
        const square_t square = squares_first(left & odd ? left & odd : left);
        const uint64_t flips = sides_flips(sides, square);
        left ^= square_bit(square);
        if (!flips)
            continue;
        const sides_t after = sides_after(sides, square, flips);
        const int32_t score = empties == 3
                                  ? -test_two_squares(engine, after, -alpha - 1)
                                  : -test_by_parity(engine, after, empties - 1, -alpha - 1);
        if (score > alpha)
            return score;
        best = LARGER(best, score);
    }
    return best;
}

USES_VECTORS static int32_t test_by_parity(reversi_engine_t *engine, sides_t sides, int32_t empties,
                                           int32_t alpha)
{
    engine->steps++;
    const int32_t bound = empties > 3 ? stability_bound(sides, empties, alpha) : VALUE_INFINITE;
    if (bound <= alpha)
        return bound;
    const int32_t best = empties == 3 ? try_squares(engine, sides, 3, alpha)
                                      : try_squares(engine, sides, empties, alpha);
    if (best > -VALUE_INFINITE)
        return best;
    return sides_moves(sides_passed(sides))
               ? -test_by_parity(engine, sides_passed(sides), empties, -alpha - 1)
               : sides_margin(sides);
}

INLINED uint32_t list_candidates(const reversi_engine_t *engine, sides_t sides, uint64_t moves,
                                 int32_t empties, candidate_t *candidates)
{
    const uint64_t odd = odd_quarters(sides_empty(sides));
    uint32_t count = 0;
    for (; moves; moves &= moves - 1) {
        const square_t square = squares_first(moves);
        const sides_t after = sides_play(sides, square);
        if (empties > TABLE_EMPTIES)
            __builtin_prefetch(table_bucket(&engine->scores, after));
        const uint64_t replies = sides_moves(after);
        const int32_t promise =
            CORNER_BONUS * (int32_t)(CORNERS >> square & 1) +
            PARITY_BONUS * (int32_t)(odd >> square & 1) -
            REPLY_COST * (squares_count(replies) + squares_count(replies & CORNERS));
        candidates[count++] = (candidate_t){after, promise, (board_move_t)square};
    }
    return count;
}

INLINED void add_estimates(reversi_engine_t *engine, candidate_t *candidates, uint32_t count,
                           int32_t empties, int32_t alpha)
{
    const int32_t depth = SMALLER(LARGER(0, empties - SEARCH_EMPTIES + 1), GLANCE_MAX);
    const int32_t hopeless = alpha * REVERSI_TENTHS - HOPELESS;
    for (uint32_t i = 0; i < count; i++)
        candidates[i].promise -=
            midgame_value(engine, candidates[i].after, depth, -VALUE_INFINITE, -hopeless);
}

/* Whether the table already shows that one of the moves is good enough. */
INLINED bool find_known_move(const transposition_table_t *table, const candidate_t *candidates,
                             uint32_t count, int32_t alpha, finding_t *best)
{
    for (uint32_t i = 0; i < count; i++) {
        const table_entry_t *entry = table_find(table, candidates[i].after);
        if (entry && -entry->upper > alpha) {
            *best = (finding_t){-entry->upper, candidates[i].move};
            return true;
        }
    }
    return false;
}

static int32_t test_in_order(reversi_engine_t *engine, sides_t sides, int32_t empties,
                             int32_t alpha);

/* The score of a move, as a bound, from the position after it. */
INLINED int32_t test_move(reversi_engine_t *engine, sides_t after, int32_t empties, int32_t alpha)
{
    if (empties > PARITY_EMPTIES || empties < 3)
        return -test_in_order(engine, after, empties, -alpha - 1);
    return -test_by_parity(engine, after, empties, -alpha - 1);
}

/* Tests more moves of a position, of which `best` has done best so far. */
INLINED finding_t test_moves(reversi_engine_t *engine, sides_t sides, uint64_t moves,
                             int32_t empties, int32_t alpha, finding_t best)
{
    candidate_t candidates[BOARD_MOVES_MAX];
    const uint32_t count = list_candidates(engine, sides, moves, empties, candidates);
    if (empties >= LOOKUP_EMPTIES &&
        find_known_move(&engine->scores, candidates, count, alpha, &best))
        return best;
    if (empties >= EVALUATION_EMPTIES && count > 1 && engine->evaluation)
        add_estimates(engine, candidates, count, empties, alpha);
    for (uint32_t i = 0; i < count && best.value <= alpha; i++) {
        candidates_pick(candidates + i, count - i);
        const int32_t score = test_move(engine, candidates[i].after, empties - 1, alpha);
        if (score > best.value)
            best = (finding_t){score, candidates[i].move};
    }
    return best;
}

USES_VECTORS static finding_t test_with_table(reversi_engine_t *engine, sides_t sides,
                                              uint64_t moves, int32_t empties, int32_t alpha)
{
    finding_t best = {.value = -VALUE_INFINITE};
    if (!engine_goes_on(engine))
        return (finding_t){0};
    const table_entry_t *entry = table_find(&engine->scores, sides);
    if (entry && entry->lower > alpha)
        return (finding_t){entry->lower, entry->move};
    if (entry && entry->upper <= alpha)
        return (finding_t){entry->upper, entry->move};
    if (entry && entry->lower > -VALUE_INFINITE) {
        best.move = entry->move;
        best.value = test_move(engine, sides_play(sides, best.move), empties - 1, alpha);
        moves ^= square_bit(best.move);
    }
    if (best.value <= alpha)
        best = test_moves(engine, sides, moves, empties, alpha, best);
    if (engine_goes_on(engine))
        table_store(&engine->scores, sides, empties, alpha, alpha + 1, best);
    return best;
}

USES_VECTORS static int32_t test_in_order(reversi_engine_t *engine, sides_t sides, int32_t empties,
                                          int32_t alpha)
{
    engine->steps++;
    const int32_t bound = stability_bound(sides, empties, alpha);
    if (bound <= alpha)
        return bound;
    const uint64_t moves = sides_moves(sides);
    if (!moves)
        return sides_moves(sides_passed(sides))
                   ? -test_in_order(engine, sides_passed(sides), empties, -alpha - 1)
                   : sides_margin(sides);
    if (empties >= TABLE_EMPTIES)
        return test_with_table(engine, sides, moves, empties, alpha).value;
    return test_moves(engine, sides, moves, empties, alpha, (finding_t){.value = -VALUE_INFINITE})
        .value;
}

finding_t endgame_test(reversi_engine_t *engine, sides_t sides, int32_t alpha)
{
    const int32_t empties = squares_count(sides_empty(sides));
    const uint64_t moves = sides_moves(sides);
    if (!moves)
        return (finding_t){test_in_order(engine, sides, empties, alpha), REVERSI_PASS};
    return test_with_table(engine, sides, moves, empties, alpha);
}

finding_t endgame_solve(reversi_engine_t *engine, sides_t sides, int32_t guess)
{
    /* Every score is even, so each question is about the odd number between two. Starting below the
     * least score makes sure that some move is shown to reach the result. */
    finding_t best = {.value = -BOARD_SQUARES - 2};
    int32_t upper = BOARD_SQUARES;
    guess -= guess % 2;
    while (best.value < upper && engine_goes_on(engine)) {
        const int32_t target = LARGER(best.value + 2, SMALLER(guess, upper));
        const finding_t found = endgame_test(engine, sides, target - 1);
        assert(found.value % 2 == 0);
        if (found.value >= target)
            best = found;
        else
            upper = found.value;
        guess = found.value;
    }
    return best;
}

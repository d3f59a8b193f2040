/* The search before the endgame: alpha-beta to a fixed depth, where the evaluation takes over.
 *
 * Alpha-beta is quickest when the best move comes first, so the moves are ordered by the table and
 * by a shallow look. The later ones then only have to be shown no better, by a search with an empty
 * window (principal variation search). And a deep search is skipped when a shallow one already
 * falls far outside the window (Buro's ProbCut), which errs now and then but looks plies further.
 */
#include "search.h"

enum {
    PROBCUT_DEPTH = 5, /* the least that may be skipped */
    PROBCUT_MARGIN = 5 * REVERSI_TENTHS,
    SORTING_DEPTH = 7, /* from here on, the moves are ordered by a search */
    REPLY_COST = REVERSI_TENTHS
};

/* The last ply needs neither order nor table. */
INLINED finding_t best_leaf(reversi_engine_t *engine, sides_t sides, uint64_t moves, int32_t beta)
{
    finding_t best = {.value = -VALUE_INFINITE};
    for (; moves && best.value < beta; moves &= moves - 1) {
        const square_t square = squares_first(moves);
        const int32_t value = -evaluate(engine->evaluation, sides_play(sides, square));
        engine->steps++;
        if (value > best.value)
            best = (finding_t){value, (board_move_t)square};
    }
    return best;
}

INLINED uint32_t list_candidates(reversi_engine_t *engine, sides_t sides, uint64_t moves,
                                 int32_t depth, candidate_t *candidates)
{
    const int32_t glance = depth >= SORTING_DEPTH ? (depth - SORTING_DEPTH) / 3 + 1 : 0;
    uint32_t count = 0;
    for (; moves; moves &= moves - 1) {
        const square_t square = squares_first(moves);
        const sides_t after = sides_play(sides, square);
        const int32_t value =
            -midgame_value(engine, after, glance, -VALUE_INFINITE, VALUE_INFINITE);
        candidates[count++] =
            (candidate_t){.after = after,
                          .promise = value - REPLY_COST * squares_count(sides_moves(after)),
                          .move = (board_move_t)square};
    }
    return count;
}

/* Searches one move of a position, and keeps it in `best` if it is better. */
INLINED void try_move(reversi_engine_t *engine, const candidate_t *candidate, int32_t depth,
                      int32_t alpha, int32_t beta, finding_t *best)
{
    const bool is_first = best->value == -VALUE_INFINITE;
    alpha = LARGER(alpha, best->value);
    int32_t value =
        -midgame_value(engine, candidate->after, depth - 1, is_first ? -beta : -alpha - 1, -alpha);
    if (!is_first && value > alpha && value < beta)
        value = -midgame_value(engine, candidate->after, depth - 1, -beta, -alpha);
    if (value > best->value)
        *best = (finding_t){value, candidate->move};
}

USES_VECTORS static finding_t search_moves(reversi_engine_t *engine, sides_t sides, uint64_t moves,
                                           int32_t depth, int32_t alpha, int32_t beta)
{
    finding_t best = {.value = -VALUE_INFINITE};
    const table_entry_t *entry = table_find(&engine->estimates, sides);
    /* The move that did best before often spares the work of ordering the others. */
    if (entry) {
        const candidate_t first = {.after = sides_play(sides, entry->move), .move = entry->move};
        moves ^= square_bit(first.move);
        try_move(engine, &first, depth, alpha, beta, &best);
    }
    candidate_t candidates[BOARD_MOVES_MAX];
    const uint32_t count =
        best.value < beta ? list_candidates(engine, sides, moves, depth, candidates) : 0;
    for (uint32_t i = 0; i < count && best.value < beta; i++) {
        candidates_pick(candidates + i, count - i);
        try_move(engine, &candidates[i], depth, alpha, beta, &best);
    }
    if (engine_goes_on(engine))
        table_store(&engine->estimates, sides, depth, alpha, beta, best);
    return best;
}

/* Whether a shallow search makes it safe to say on which side of an empty window the value lies. */
static bool probcut(reversi_engine_t *engine, sides_t sides, int32_t depth, int32_t alpha,
                    int32_t *bound)
{
    const int32_t shallow = depth / 4 * 2 + depth % 2;
    const int32_t guess = evaluate(engine->evaluation, sides);
    if (guess > alpha) {
        const int32_t high = alpha + PROBCUT_MARGIN;
        *bound = alpha + 1;
        return midgame_value(engine, sides, shallow, high, high + 1) > high;
    }
    const int32_t low = alpha - PROBCUT_MARGIN;
    *bound = alpha;
    return midgame_value(engine, sides, shallow, low, low + 1) <= low;
}

USES_VECTORS int32_t midgame_value(reversi_engine_t *engine, sides_t sides, int32_t depth,
                                   int32_t alpha, int32_t beta)
{
    engine->steps++;
    if (depth == 0)
        return evaluate(engine->evaluation, sides);
    const uint64_t moves = sides_moves(sides);
    if (!moves && !sides_moves(sides_passed(sides)))
        return sides_margin(sides) * REVERSI_TENTHS;
    if (!moves)
        return -midgame_value(engine, sides_passed(sides), depth, -beta, -alpha);
    if (depth == 1)
        return best_leaf(engine, sides, moves, beta).value;
    if (!engine_goes_on(engine))
        return 0;
    const table_entry_t *entry = table_find(&engine->estimates, sides);
    if (entry && entry->depth >= depth) {
        if (entry->lower >= beta || entry->lower == entry->upper)
            return entry->lower;
        if (entry->upper <= alpha)
            return entry->upper;
    }
    int32_t bound = 0;
    if (depth >= PROBCUT_DEPTH && beta == alpha + 1 && probcut(engine, sides, depth, alpha, &bound))
        return bound;
    return search_moves(engine, sides, moves, depth, alpha, beta).value;
}

finding_t midgame_choose(reversi_engine_t *engine, sides_t sides, int32_t depth)
{
    return search_moves(engine, sides, sides_moves(sides), depth, -VALUE_INFINITE, VALUE_INFINITE);
}

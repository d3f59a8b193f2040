/* What the two searches share. */
#ifndef RESOLVENT_GAMES_REVERSI_SEARCH_H
#define RESOLVENT_GAMES_REVERSI_SEARCH_H

#include "evaluation.h"
#include "table.h"

struct reversi_engine {
    evaluation_t *evaluation; /* the solver alone can do without one */
    transposition_table_t estimates, scores;
    budget_t *budget; /* of the search in hand */
    uint64_t steps;   /* that it has not been charged yet */
    /* What a disc flips in a line that it fills, by its place and the discs of its colour. */
    uint8_t last_flips[BOARD_SIDE][UINT8_MAX + 1];
};

/* Returns an engine that owns `evaluation`, with tables of 2 to the power `bits` buckets. */
reversi_engine_t *engine_new(evaluation_t *evaluation, uint32_t bits);

/* Charges the budget, and returns whether the search may go on. Once it may not, the values that
 * come back mean nothing, and none is stored. */
INLINED bool engine_goes_on(reversi_engine_t *engine)
{
    const uint64_t steps = engine->steps;
    engine->steps = 0;
    return budget_spend(engine->budget, steps);
}

/* A move that waits its turn, and the position after it. */
typedef struct {
    sides_t after;
    int32_t promise; /* the highest goes first */
    board_move_t move;
} candidate_t;

/* The promise of the move that did best before. */
enum { PROMISE_FIRST = 1 << 24 };

/* Brings the most promising of some candidates to their front. The first is so often enough that
 * sorting them all would be a waste. */
INLINED void candidates_pick(candidate_t *candidates, uint32_t count)
{
    uint32_t best = 0;
    int32_t most = candidates[0].promise;
    for (uint32_t i = 1; i < count; i++) {
        best = candidates[i].promise > most ? i : best;
        most = LARGER(most, candidates[i].promise);
    }
    const candidate_t chosen = candidates[best];
    candidates[best] = candidates[0];
    candidates[0] = chosen;
}

/* midgame.c: the value in tenths of a disc, `depth` plies ahead. A result that is not strictly
 * between `alpha` and `beta` is only a bound. */
int32_t midgame_value(reversi_engine_t *engine, sides_t sides, int32_t depth, int32_t alpha,
                      int32_t beta);

/* midgame.c: the best move of a side that has one, `depth` plies ahead, and its value. */
finding_t midgame_choose(reversi_engine_t *engine, sides_t sides, int32_t depth);

/* endgame.c: fills in `last_flips`. */
void endgame_prepare(reversi_engine_t *engine);

/* endgame.c: a bound on the score. One above `alpha` is a lower bound, and its move reaches it; any
 * other is an upper bound. */
finding_t endgame_test(reversi_engine_t *engine, sides_t sides, int32_t alpha);

/* endgame.c: the score, and a move that reaches it. The nearer the guess, the sooner. */
finding_t endgame_solve(reversi_engine_t *engine, sides_t sides, int32_t guess);

#endif

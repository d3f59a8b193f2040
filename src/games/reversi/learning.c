/* Each round plays games with the evaluation so far, gives every position a target, and moves the
 * weights towards the targets by gradient descent on the squared error.
 *
 * In the endgame the target is the exact score. Before that it mixes what a search says of the
 * position with the target of the next one (temporal-difference learning). So the truth enters at
 * the end of the game, and every round carries it further towards the start. */
#include "resolvent/games/reversi/learning.h"

#include "search.h"
#include "self_play.h"

#include "resolvent/base/vector.h"

enum {
    /* The first rounds have little to search with, so they are quick and shallow. */
    EARLY_ROUNDS = 12,
    EARLY_DEPTH = 2,
    LATE_DEPTH = 4,
    EARLY_SOLVED_EMPTIES = 11,
    LATE_SOLVED_EMPTIES = 13,
    MEASURED_EMPTIES = 11,
    LEAST_EMPTIES = 4, /* no search evaluates a later position */
    TABLE_BITS = 14,
    /* For each new position, so many are drawn from the recent rounds and learnt from. */
    DRAWS = 6,
    LAST_ROUND_DRAWS = 80
};

/* The next position's share in a target. */
static const float LAMBDA = 0.7F;
/* The share of an error that each weight takes on. It falls to nothing within a round. */
static const float LEARNING_RATE = 0.0012F;

typedef struct {
    sides_t sides;
    float target; /* in discs */
} sample_t;

/* A weight is the sum of a part that all stages share and a part for its stage. So what is rare in
 * one stage is still learnt from the others. */
typedef struct {
    float shared, staged[EVALUATION_STAGES];
} weight_t;

typedef struct {
    random_t random;
    evaluation_t *evaluation;
    weight_t *weights;
    VECTOR(sample_t) samples;
    uint32_t round_starts[REVERSI_LEARNING_ROUNDS]; /* among the samples */
    reversi_engine_t *solver; /* without an evaluation, so that it leaves the player's alone */
    double error_sum;
    uint32_t error_count;
} learner_t;

static void add_samples(learner_t *learner, const self_play_t *game, int32_t solved_empties)
{
    /* For Black. */
    float target = (float)reversi_margin(&game->end);
    for (uint32_t i = game->count; i-- > 0;) {
        const self_play_turn_t *turn = &game->turns[i];
        const sides_t sides = sides_of(&turn->board);
        const int32_t empties = squares_count(sides_empty(sides));
        const float sign = turn->board.turn == DISC_FIRST ? 1 : -1;
        float value = (float)turn->best.value / REVERSI_TENTHS;
        if (empties <= solved_empties)
            value = (float)endgame_solve(learner->solver, sides, (int32_t)value).value;
        else if (!turn->is_random)
            value += LAMBDA * (sign * target - value);
        target = sign * value;
        if (empties >= LEAST_EMPTIES)
            VECTOR_PUSH(learner->samples, (sample_t){sides, value});
        if (empties == MEASURED_EMPTIES) {
            const int32_t miss =
                evaluate(learner->evaluation, sides) - (int32_t)value * REVERSI_TENTHS;
            learner->error_sum += (double)abs(miss) / REVERSI_TENTHS;
            learner->error_count++;
        }
    }
}

static void play_round(learner_t *learner, uint32_t round, uint32_t games)
{
    const bool is_early = round < EARLY_ROUNDS;
    budget_t endless = budget_of(UINT64_MAX);
    /* A new engine, since the last one's table is from other weights. */
    reversi_engine_t *player = engine_new(learner->evaluation, TABLE_BITS);
    player->budget = learner->solver->budget = &endless;
    learner->round_starts[round] = learner->samples.count;
    learner->error_sum = learner->error_count = 0;
    for (uint32_t i = 0; i < games; i++) {
        self_play_t game;
        self_play(player, is_early ? EARLY_DEPTH : LATE_DEPTH, &learner->random, &game);
        add_samples(learner, &game, is_early ? EARLY_SOLVED_EMPTIES : LATE_SOLVED_EMPTIES);
    }
    player->evaluation = NULL;
    learner->solver->budget = NULL;
    reversi_engine_free(player);
}

static void learn_sample(learner_t *learner, const sample_t *sample, float rate)
{
    uint32_t features[EVALUATION_FEATURES];
    const uint32_t stage = evaluation_stage(sample->sides);
    evaluation_features(learner->evaluation, sample->sides, features);
    float error = sample->target;
    for (uint32_t i = 0; i < EVALUATION_FEATURES; i++) {
        const weight_t *weight = &learner->weights[features[i]];
        error -= weight->shared + weight->staged[stage];
    }
    const float change = rate * error;
    for (uint32_t i = 0; i < EVALUATION_FEATURES; i++) {
        weight_t *weight = &learner->weights[features[i]];
        weight->shared += change;
        weight->staged[stage] += change;
    }
}

/* The older half of the rounds is left out: its targets came from a weaker player. */
static void learn_round(learner_t *learner, uint32_t round)
{
    const uint32_t first = learner->round_starts[round * 2 / 5];
    const uint32_t end = learner->samples.count;
    const uint64_t draws = (uint64_t)(end - learner->round_starts[round]) *
                           (round + 1 == REVERSI_LEARNING_ROUNDS ? LAST_ROUND_DRAWS : DRAWS);
    for (uint64_t left = draws; left > 0; left--) {
        const uint32_t drawn = first + random_below(&learner->random, end - first);
        learn_sample(learner, &learner->samples.items[drawn],
                     LEARNING_RATE * (float)left / (float)draws);
    }
}

static void round_weights(learner_t *learner)
{
    const uint32_t count = evaluation_weight_count(learner->evaluation);
    int8_t *rounded = memory_new(count, sizeof *rounded);
    for (uint32_t stage = 0; stage < EVALUATION_STAGES; stage++) {
        for (uint32_t i = 0; i < count; i++) {
            const weight_t *weight = &learner->weights[i];
            const float tenths = (weight->shared + weight->staged[stage]) * REVERSI_TENTHS;
            const int32_t nearest = (int32_t)(tenths + (tenths < 0 ? -0.5F : 0.5F));
            rounded[i] = (int8_t)LARGER(INT8_MIN, SMALLER(nearest, INT8_MAX));
        }
        evaluation_set_stage(learner->evaluation, stage, rounded);
    }
    free(rounded);
}

bool reversi_learn(const reversi_learning_t *learning, failure_t *failure)
{
    learner_t learner = {.random = {learning->seed},
                         .evaluation = evaluation_new(),
                         .solver = engine_new(NULL, TABLE_BITS)};
    learner.weights = memory_new(evaluation_weight_count(learner.evaluation), sizeof(weight_t));
    bool good = true;
    for (uint32_t round = 0, played = 0; good && round < REVERSI_LEARNING_ROUNDS; round++) {
        const uint32_t games = (learning->games - played) / (REVERSI_LEARNING_ROUNDS - round);
        play_round(&learner, round, games);
        learn_round(&learner, round);
        round_weights(&learner);
        played += games;
        good = evaluation_write(learner.evaluation, learning->path, failure);
        const reversi_round_t report = {.round = round + 1,
                                        .games = played,
                                        .error =
                                            learner.error_sum / LARGER(learner.error_count, 1)};
        if (good)
            learning->report(learning->context, &report);
    }
    free(learner.weights);
    VECTOR_FREE(learner.samples);
    evaluation_free(learner.evaluation);
    reversi_engine_free(learner.solver);
    return good;
}

/* The rules give each move a cost. Suppose that a player picks a move with a probability that falls
 * exponentially with its cost: the fit is the weights under which the search's choices are the most
 * likely (a conditional logit model). That likelihood has one peak, and Newton's method climbs it.
 */
#include "resolvent/games/reversi/fitting.h"

#include "self_play.h"

#include "resolvent/asp/program.h"

#include <math.h>

enum {
    SEARCH_DEPTH = 4,
    NEWTON_STEPS = 10,
    /* Only the weights' ratios matter. So many points of cost make a move e times less likely. */
    POINTS = 25
};

/* Pulls the weights towards 0, so that a rule that never applies in a stage gets no weight. */
static const double RIDGE = 1;

/* A position with several moves. */
typedef struct {
    uint32_t stage;
    uint32_t first, count; /* of its moves */
    uint32_t chosen;       /* the search's, from `first` */
} choice_t;

typedef struct {
    VECTOR(choice_t) choices;
    VECTOR(reversi_rule_counts_t) moves;
} choices_t;

/* Newton's step solves matrix * step = vector. */
typedef struct {
    double matrix[REVERSI_RULES][REVERSI_RULES], vector[REVERSI_RULES];
} equations_t;

static void add_choice(choices_t *all, const self_play_turn_t *turn)
{
    board_move_t moves[BOARD_MOVES_MAX];
    choice_t choice = {.stage = reversi_rule_stage(&turn->board),
                       .first = all->moves.count,
                       .count = REVERSI.moves(&turn->board, moves)};
    if (choice.count < 2)
        return;
    for (uint32_t i = 0; i < choice.count; i++) {
        VECTOR_PUSH(all->moves, reversi_rule_counts(&turn->board, moves[i]));
        choice.chosen = moves[i] == turn->best.move ? i : choice.chosen;
    }
    VECTOR_PUSH(all->choices, choice);
}

static choices_t play_games(reversi_engine_t *engine, uint32_t games, random_t *random)
{
    choices_t all = {0};
    for (uint32_t i = 0; i < games; i++) {
        self_play_t game;
        self_play(engine, SEARCH_DEPTH, random, &game);
        for (uint32_t turn = 0; turn < game.count; turn++)
            add_choice(&all, &game.turns[turn]);
    }
    return all;
}

static double cost_of(const reversi_rule_counts_t *move, const double weights[REVERSI_RULES])
{
    double cost = 0;
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
        cost += weights[rule] * move->of[rule];
    return cost;
}

/* Adds one choice's slope, which is the expected counts less those of the chosen move, and its
 * curvature, which is their covariance. */
static void add_equations(const reversi_rule_counts_t *moves, choice_t choice,
                          const double weights[REVERSI_RULES], equations_t *equations)
{
    const double chosen_cost = cost_of(&moves[choice.chosen], weights);
    double odds[BOARD_MOVES_MAX];
    double total = 0;
    for (uint32_t i = 0; i < choice.count; i++) {
        odds[i] = exp(chosen_cost - cost_of(&moves[i], weights));
        total += odds[i];
    }
    double mean[REVERSI_RULES] = {0};
    for (reversi_rule_t a = 0; a < REVERSI_RULES; a++) {
        for (uint32_t i = 0; i < choice.count; i++)
            mean[a] += odds[i] / total * moves[i].of[a];
        equations->vector[a] += mean[a] - moves[choice.chosen].of[a];
    }
    for (uint32_t i = 0; i < choice.count; i++) {
        for (reversi_rule_t a = 0; a < REVERSI_RULES; a++) {
            const double share = odds[i] / total * (moves[i].of[a] - mean[a]);
            for (reversi_rule_t b = 0; b < REVERSI_RULES; b++)
                equations->matrix[a][b] += share * (moves[i].of[b] - mean[b]);
        }
    }
}

/* Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0. */
static void take_step(equations_t *equations, double weights[REVERSI_RULES])
{
    for (reversi_rule_t pivot = 0; pivot < REVERSI_RULES; pivot++) {
        for (reversi_rule_t row = 0; row < REVERSI_RULES; row++) {
            if (row == pivot)
                continue;
            const double factor = equations->matrix[row][pivot] / equations->matrix[pivot][pivot];
            for (reversi_rule_t column = 0; column < REVERSI_RULES; column++)
                equations->matrix[row][column] -= factor * equations->matrix[pivot][column];
            equations->vector[row] -= factor * equations->vector[pivot];
        }
    }
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
        weights[rule] += equations->vector[rule] / equations->matrix[rule][rule];
}

static void fit_stage(const choices_t *all, uint32_t stage, reversi_weights_t *fitted)
{
    double weights[REVERSI_RULES] = {0};
    for (uint32_t step = 0; step < NEWTON_STEPS; step++) {
        equations_t equations = {0};
        for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++) {
            equations.matrix[rule][rule] = RIDGE;
            equations.vector[rule] = -RIDGE * weights[rule];
        }
        for (uint32_t i = 0; i < all->choices.count; i++) {
            const choice_t choice = all->choices.items[i];
            if (choice.stage == stage)
                add_equations(all->moves.items + choice.first, choice, weights, &equations);
        }
        take_step(&equations, weights);
    }
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
        fitted->of[rule][stage] = (int32_t)lround(weights[rule] * POINTS);
}

/* A choice that ties with others counts for its share. */
static double agreement(const choices_t *all, const reversi_weights_t *table)
{
    double agreed = 0;
    for (uint32_t i = 0; i < all->choices.count; i++) {
        const choice_t choice = all->choices.items[i];
        const reversi_rule_counts_t *moves = all->moves.items + choice.first;
        double weights[REVERSI_RULES];
        for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
            weights[rule] = table->of[rule][choice.stage];
        const double chosen_cost = cost_of(&moves[choice.chosen], weights);
        uint32_t cheaper = 0;
        uint32_t equal = 0;
        for (uint32_t k = 0; k < choice.count; k++) {
            cheaper += cost_of(&moves[k], weights) < chosen_cost;
            equal += cost_of(&moves[k], weights) == chosen_cost;
        }
        agreed += cheaper == 0 ? 1.0 / equal : 0;
    }
    return agreed / LARGER(all->choices.count, 1);
}

static double covariance(const reversi_weights_t *a, const reversi_weights_t *b)
{
    const double count = REVERSI_RULES * REVERSI_RULE_STAGES;
    double sum_a = 0;
    double sum_b = 0;
    double products = 0;
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++) {
        for (uint32_t stage = 0; stage < REVERSI_RULE_STAGES; stage++) {
            sum_a += a->of[rule][stage];
            sum_b += b->of[rule][stage];
            products += (double)a->of[rule][stage] * b->of[rule][stage];
        }
    }
    return (products - sum_a * sum_b / count) / count;
}

/* Reads the numbers of a fact such as "weights(corner, -15, -15, -15, -15)". */
static bool read_row(const char *program, const char *name, int32_t row[REVERSI_RULE_STAGES])
{
    text_t start = {0};
    text_format(&start, "weights(%s,", name);
    const char *cursor = strstr(program, start.bytes);
    cursor = cursor ? cursor + start.length : NULL;
    text_free(&start);
    for (uint32_t stage = 0; cursor && stage < REVERSI_RULE_STAGES; stage++) {
        char *end = NULL;
        row[stage] = (int32_t)strtol(cursor, &end, 10);
        cursor = end > cursor ? end + strspn(end, " ,") : NULL;
    }
    return cursor != NULL;
}

static bool read_weights(const char *rules_folder, reversi_weights_t *weights, failure_t *failure)
{
    text_t path = {0};
    asp_program_t program = {0};
    text_format(&path, "%s/%s/hard.lp", rules_folder, REVERSI.name);
    bool good = asp_program_load(&program, path.bytes, rules_folder, false, failure);
    for (reversi_rule_t rule = 0; good && rule < REVERSI_RULES; rule++)
        good = read_row(text_string(&program.text), reversi_rule_name(rule), weights->of[rule]) ||
               failure_set(failure, FAILURE_INPUT, "%s has no fact weights(%s,...) of four numbers",
                           path.bytes, reversi_rule_name(rule));
    asp_program_free(&program);
    text_free(&path);
    return good;
}

bool reversi_fit(const char *rules_folder, uint32_t games, uint64_t seed, reversi_fit_t *fit,
                 failure_t *failure)
{
    if (!read_weights(rules_folder, &fit->present, failure))
        return false;
    reversi_engine_t *engine = reversi_engine_open(rules_folder, failure);
    if (!engine)
        return false;
    random_t random = {seed};
    budget_t endless = budget_of(UINT64_MAX);
    engine->budget = &endless;
    choices_t training = play_games(engine, games, &random);
    choices_t test = play_games(engine, (games + 3) / 4, &random);
    reversi_engine_free(engine);
    for (uint32_t stage = 0; stage < REVERSI_RULE_STAGES; stage++)
        fit_stage(&training, stage, &fit->fitted);
    fit->positions = training.choices.count;
    fit->test_positions = test.choices.count;
    fit->fitted_agreement = agreement(&test, &fit->fitted);
    fit->present_agreement = agreement(&test, &fit->present);
    const double spread =
        sqrt(covariance(&fit->fitted, &fit->fitted) * covariance(&fit->present, &fit->present));
    fit->correlation = spread > 0 ? covariance(&fit->fitted, &fit->present) / spread : 0;
    VECTOR_FREE(training.choices);
    VECTOR_FREE(training.moves);
    VECTOR_FREE(test.choices);
    VECTOR_FREE(test.moves);
    return true;
}

/* Minesweeper from its rule file, against a Minesweeper written here that tries every layout. */
#include "suites.h"

#include "resolvent/games/ruled/player.h"
#include "resolvent/games/ruled/referee.h"

enum { ROWS = 3, COLUMNS = 4, CELLS = ROWS * COLUMNS, MINES = 3 };

/* A layout has a bit for each mine. The answer is -1 for a mine. */
static int answer_of(word_t layout, int cell)
{
    int near = 0;
    for (int other = 0; other < CELLS; other++)
        if (abs(other / COLUMNS - cell / COLUMNS) <= 1 &&
            abs(other % COLUMNS - cell % COLUMNS) <= 1)
            near += bitset_has(&layout, other);
    return bitset_has(&layout, cell) ? -1 : near;
}

static bool is_layout(word_t layout)
{
    return word_count(layout) == MINES && !bitset_has(&layout, 0);
}

static void check_risks(const ruled_position_t *position, word_t secret)
{
    double total = 0;
    double mined[CELLS] = {0};
    for (word_t layout = 0; layout < 1 << CELLS; layout++) {
        bool fits = is_layout(layout);
        for (int cell = 0; fits && cell < CELLS; cell++)
            fits = !bitset_has(position->made, cell) ||
                   answer_of(layout, cell) == answer_of(secret, cell);
        total += fits;
        for (int cell = 0; fits && cell < CELLS; cell++)
            mined[cell] += bitset_has(&layout, cell);
    }
    ck_assert_uint_eq(counting_summary(position->counting).count, (uint64_t)total);
    for (int cell = 0; cell < CELLS; cell++) {
        ck_assert_double_eq_tol(position->risks[cell], mined[cell] / total, 1e-12);
        ck_assert(ruled_is_safe(position, cell) == (mined[cell] == 0));
    }
}

static bool play(const ruleset_t *ruleset, word_t secret, unsigned *guesses)
{
    ruled_position_t *position = ruled_position_new(ruleset);
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    bool won = false;
    while (!won && !ruled_is_lost(position)) {
        ruled_choice_t choice;
        ck_assert(ruled_choose(position, &budget, &choice, &failure));
        ck_assert(ruled_count(position, &budget, &failure));
        check_risks(position, secret);
        ck_assert(choice.risk == position->risks[choice.move]);
        *guesses += choice.risk > 0;
        const ruled_step_t step = ruled_answer(position, choice.move, &secret);
        ck_assert_int_eq(step.lost ? -1 : step.values[0], answer_of(secret, (int)choice.move));
        ck_assert(!step.lost || choice.risk > 0);
        ck_assert(ruled_advance(position, &step, &budget, &failure));
        ck_assert(ruled_is_won(position, NULL, &budget, &won, &failure));
        ck_assert(won == (!step.lost && position->steps.count == CELLS - MINES));
    }
    ruled_position_free(position);
    return won;
}

START_TEST(every_risk_is_exact_and_a_safe_move_never_loses)
{
    const constant_t constants[] = {{.name = "ROWS", .value = ROWS},
                                    {.name = "COLS", .value = COLUMNS},
                                    {.name = "MINES", .value = MINES}};
    failure_t failure = {0};
    text_t path = {0};
    const budget_t budget = budget_of(BUDGET_DEFAULT);
    text_format(&path, "%s/rules/games/minesweeper.rules",
                getenv("SOURCE") ? getenv("SOURCE") : ".");
    ruleset_t *ruleset = ruleset_load(
        path.bytes, (overrides_t){.constants = constants, .constant_count = 3}, &budget, &failure);
    ck_assert_msg(ruleset, "%s", failure.cause);
    unsigned games = 0;
    unsigned wins = 0;
    unsigned guesses = 0;
    for (word_t secret = 0; secret < 1 << CELLS; secret++) {
        games += is_layout(secret);
        wins += is_layout(secret) && play(ruleset, secret, &guesses);
    }
    ck_assert(wins > 0 && wins < games && guesses > 0);
    ruleset_free(ruleset);
    text_free(&path);
}
END_TEST

void add_rule_game_tests(Suite *suite)
{
    tcase_add_test(quick_case(suite, "rule games"),
                   every_risk_is_exact_and_a_safe_move_never_loses);
}

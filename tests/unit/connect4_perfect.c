/* The level `perfect`, through the same door as any other player. */
#include "connect4_support.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/match.h"
#include "resolvent/games/connect4/choice.h"
#include "resolvent/games/connect4/perfect.h"

#include <stdio.h>

static const struct {
    const char *name;
    uint32_t games;
} OPPONENTS[] = {{"random", 30},       {"casual.lp", 20}, {"easy", 10},
                 {"intermediate", 10}, {"advanced", 10},  {"perfect", 3}};

static bool ask(const char *level, const board_line_t *line, budget_t budget, decision_t *decision,
                failure_t *failure)
{
    text_t folder = {0};
    const lineup_t lineup = connect4_lineup(&folder);
    random_t random = {line->count};
    const move_request_t request = {.line = line, .random = &random, .budget = &budget};
    player_t player;
    const bool good = player_open(&lineup, level, &player, failure) &&
                      player.decide(player.self, &request, decision, failure);
    player_close(&player);
    text_free(&folder);
    return good;
}

static decision_t decide(const char *level, const board_line_t *line, uint64_t steps)
{
    decision_t decision = {0};
    failure_t failure = {0};
    ck_assert_msg(ask(level, line, budget_of(steps), &decision, &failure), "%s", failure.cause);
    return decision;
}

static const penalty_t *find_penalty(const alternative_t *alternative, const char *name)
{
    for (uint32_t i = 0; i < alternative->penalty_count; i++)
        if (strcmp(alternative->penalties[i].name, name) == 0)
            return &alternative->penalties[i];
    return NULL;
}

static void check_scores(uint32_t rounds, uint32_t fewest_plies)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {8};
    for (uint32_t i = 0; i < rounds; i++) {
        const uint32_t plies = fewest_plies + i * 5 % (CONNECT4_SQUARES - fewest_plies);
        const board_line_t line = connect4_random_line(&random, plies, i % 4 != 0);
        decision_t decision = decide("perfect", &line, BUDGET_DEFAULT);
        for (uint32_t k = 0; k < decision.alternatives.count; k++) {
            const alternative_t *alternative = &decision.alternatives.items[k];
            const board_line_t next = connect4_after(line, alternative->move);
            const penalty_t *score = find_penalty(alternative, "score");
            ck_assert_ptr_nonnull(score);
            ck_assert_int_eq(score->weight, connect4_score(solver, &next, CONNECT4_EXACT));
            if (k == 0)
                ck_assert_int_eq(-score->weight, connect4_score(solver, &line, CONNECT4_EXACT));
        }
        decision_free(&decision);
    }
    connect4_solver_free(solver);
}

START_TEST(off_the_book_every_move_has_its_score_and_the_best_is_made)
{
    check_scores(8, 20);
}
END_TEST

START_TEST(the_best_move_is_made_in_many_positions)
{
    check_scores(200, 14);
}
END_TEST

/* Against itself, each side must foretell at every turn the ply on which the game does end. */
START_TEST(a_game_ends_when_it_was_foretold)
{
    static const char *const STARTS[] = {"31475612667316366545", "64211112326446553676"};
    board_line_t line = connect4_line(STARTS[_i]);
    const uint32_t first = line.count;
    char foretold[CONNECT4_SQUARES][64];
    while (!board_line_is_over(&line)) {
        decision_t decision = decide("perfect", &line, BUDGET_DEFAULT);
        snprintf(foretold[line.count], sizeof *foretold, "%s",
                 find_penalty(decision.alternatives.items, "score")->phrase);
        board_line_play(&line, decision.move);
        decision_free(&decision);
    }
    ck_assert_int_eq(CONNECT4.winner(&line.board), _i);
    for (uint32_t ply = first; ply < line.count; ply++) {
        char expected[sizeof *foretold];
        snprintf(expected, sizeof expected, "%s at ply %u with best play",
                 (int)ply % 2 == _i ? "wins" : "loses", line.count);
        ck_assert_str_eq(foretold[ply], expected);
    }
}
END_TEST

/* A position that White wins, and in which `advanced` gives the win away. */
static const char TRAP[] = "66675422215255";

/* The steps that it takes to prove a move; and to give that move its score too. */
static uint64_t steps_needed(const board_line_t *line, bool with_score)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    budget_t budget = budget_of(UINT64_MAX);
    connect4_choice_t choice;
    int32_t score = 0;
    ck_assert(connect4_choose(solver, &line->board, &budget, &choice));
    const board_line_t next = connect4_after(*line, choice.move);
    ck_assert(!with_score || connect4_solve(solver, &next.board, CONNECT4_EXACT, &budget, &score));
    connect4_solver_free(solver);
    return budget.spent;
}

START_TEST(one_step_short_of_a_proof_it_plays_as_advanced_and_says_so)
{
    const board_line_t line = connect4_line(TRAP);
    decision_t advanced = decide("advanced", &line, 0);
    decision_t decision = decide("perfect", &line, steps_needed(&line, false) - 1);
    ck_assert(connect4_is_unproved(&decision) && !connect4_is_unproved(&advanced));
    ck_assert_ptr_nonnull(strstr(decision.alternatives.items[0].verdict, "budget ran out"));
    for (uint32_t i = 0; i < advanced.alternatives.count; i++)
        ck_assert_uint_eq(decision.alternatives.items[i].move, advanced.alternatives.items[i].move);
    decision_free(&advanced);
    decision_free(&decision);
}
END_TEST

START_TEST(with_no_score_or_only_one_it_still_keeps_the_win)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    const board_line_t line = connect4_line(TRAP);
    decision_t decision = decide("perfect", &line, steps_needed(&line, _i));
    const board_line_t next = connect4_after(line, decision.move);
    ck_assert_ptr_nonnull(find_penalty(decision.alternatives.items, _i ? "score" : "proof"));
    ck_assert_ptr_null(find_penalty(&VECTOR_LAST(decision.alternatives), "score"));
    ck_assert_int_eq(connect4_score(solver, &next, CONNECT4_SIGN), -1);
    decision_free(&decision);
    connect4_solver_free(solver);
}
END_TEST

static bool watch(void *last, uint64_t spent)
{
    ck_assert_uint_ge(spent, *(uint64_t *)last);
    *(uint64_t *)last = spent;
    return spent > 300000;
}

START_TEST(a_long_search_reports_its_progress_and_can_be_cancelled)
{
    const board_line_t line = connect4_line("12");
    uint64_t last = 0;
    const budget_t budget = {.limit = UINT64_MAX, .cancelled = watch, .context = &last};
    decision_t decision = {0};
    failure_t failure = {0};
    ck_assert(!ask("perfect", &line, budget, &decision, &failure));
    ck_assert_int_eq(failure.kind, FAILURE_CANCELLED);
    ck_assert_uint_lt(last, 400000);
    decision_free(&decision);
}
END_TEST

START_TEST(as_white_it_wins_every_game)
{
    text_t folder = {0};
    const lineup_t lineup = connect4_lineup(&folder);
    match_t match = {.lineup = &lineup, .games = 1};
    failure_t failure = {0};
    ck_assert(player_open(&lineup, "perfect", &match.players[0], &failure));
    ck_assert(player_open(&lineup, OPPONENTS[_i].name, &match.players[1], &failure));
    for (match.seed = 1; match.seed <= OPPONENTS[_i].games; match.seed++) {
        budget_t budget = budget_of(BUDGET_DEFAULT);
        match_score_t score;
        ck_assert_msg(match_play(&match, &budget, &score, &failure), "%s", failure.cause);
        ck_assert_uint_eq(score.wins, 1);
    }
    printf("# perfect as White against %s: all %u won\n", OPPONENTS[_i].name, OPPONENTS[_i].games);
    player_close(&match.players[0]);
    player_close(&match.players[1]);
    text_free(&folder);
}
END_TEST

void add_connect4_perfect_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "connect4 perfect");
    tcase_add_test(tests, off_the_book_every_move_has_its_score_and_the_best_is_made);
    tcase_add_loop_test(tests, a_game_ends_when_it_was_foretold, DISC_FIRST, DISC_NONE);
    tcase_add_test(tests, one_step_short_of_a_proof_it_plays_as_advanced_and_says_so);
    tcase_add_loop_test(tests, with_no_score_or_only_one_it_still_keeps_the_win, 0, 2);
    tcase_add_test(tests, a_long_search_reports_its_progress_and_can_be_cancelled);
    tests = long_case(suite, "connect4 perfect games");
    tcase_add_test(tests, the_best_move_is_made_in_many_positions);
    tcase_add_loop_test(tests, as_white_it_wins_every_game, 0, LENGTH_OF(OPPONENTS));
}

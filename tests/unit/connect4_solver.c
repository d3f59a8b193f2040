/* The game's rules and the solver, against plain searches that use no bitboard tricks. */
#include "connect4_support.h"

#include "resolvent/base/memory.h"

static int32_t minimax(const board_t *board, int32_t plies)
{
    int32_t best = plies == CONNECT4_SQUARES ? 0 : -CONNECT4_SQUARES;
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
        if (connect4_wins_at(board, board->turn, column))
            return 22 - (plies / 2 + 1);
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++) {
        if (board_at(board, board_square(column, CONNECT4_ROWS - 1)) != DISC_NONE)
            continue;
        board_t next = *board;
        CONNECT4.play(&next, (board_move_t)column);
        const int32_t score = -minimax(&next, plies + 1);
        best = LARGER(best, score);
    }
    return best;
}

static void compare_with_minimax(uint32_t rounds, uint32_t fewest_plies)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {fewest_plies};
    for (uint32_t i = 0; i < rounds; i++) {
        const board_line_t line = connect4_random_line(
            &random, fewest_plies + i % (CONNECT4_SQUARES - fewest_plies), i % 5 != 0);
        const int32_t expected = minimax(&line.board, (int32_t)line.count);
        ck_assert_int_eq(connect4_score(solver, &line, CONNECT4_SIGN),
                         (expected > 0) - (expected < 0));
        ck_assert_int_eq(connect4_score(solver, &line, CONNECT4_EXACT), expected);
    }
    connect4_solver_free(solver);
}

START_TEST(endings_score_as_plain_minimax_does)
{
    compare_with_minimax(300, 30);
}
END_TEST

START_TEST(longer_endings_score_as_plain_minimax_does)
{
    compare_with_minimax(1500, 26);
}
END_TEST

START_TEST(a_game_ends_exactly_when_four_are_in_line)
{
    random_t random = {1};
    for (uint32_t i = 0; i < 500; i++) {
        const board_line_t line = connect4_random_line(&random, 6 + i % 30, false);
        board_move_t moves[BOARD_MOVES_MAX];
        const board_move_t move = moves[random_below(&random, CONNECT4.moves(&line.board, moves))];
        const board_line_t next = connect4_after(line, move);
        ck_assert_int_eq(board_line_is_over(&next),
                         connect4_wins_at(&line.board, line.board.turn, move));
    }
}
END_TEST

START_TEST(a_score_is_the_best_of_the_scores_after_it)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {2};
    for (uint32_t i = 0; i < 12; i++) {
        const board_line_t line = connect4_random_line(&random, 18 + i, i % 2 == 0);
        const int32_t score = connect4_score(solver, &line, CONNECT4_EXACT);
        board_move_t moves[BOARD_MOVES_MAX];
        int32_t best = -CONNECT4_SQUARES;
        for (uint32_t k = CONNECT4.moves(&line.board, moves); k-- > 0;) {
            const board_line_t next = connect4_after(line, moves[k]);
            const int32_t reached = -connect4_score(solver, &next, CONNECT4_EXACT);
            best = LARGER(best, reached);
        }
        ck_assert_int_eq(score, best);
    }
    connect4_solver_free(solver);
}
END_TEST

START_TEST(an_interrupted_search_leaves_nothing_wrong_in_the_table)
{
    connect4_solver_t *fresh = connect4_solver_new(CONNECT4_USUAL_TABLE);
    connect4_solver_t *interrupted = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {3};
    uint32_t interruptions = 0;
    for (uint32_t i = 0; i < 10; i++) {
        const board_line_t line = connect4_random_line(&random, 18, true);
        int32_t score = 0;
        budget_t budget = budget_of(50);
        for (; !connect4_solve(interrupted, &line.board, CONNECT4_EXACT, &budget, &score);
             interruptions++)
            budget = budget_of(budget.limit + budget.limit / 4);
        ck_assert_int_eq(score, connect4_score(fresh, &line, CONNECT4_EXACT));
    }
    ck_assert_uint_gt(interruptions, 10);
    connect4_solver_free(fresh);
    connect4_solver_free(interrupted);
}
END_TEST

void add_connect4_solver_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "connect4 solver");
    tcase_add_test(tests, endings_score_as_plain_minimax_does);
    tcase_add_test(tests, a_game_ends_exactly_when_four_are_in_line);
    tcase_add_test(tests, a_score_is_the_best_of_the_scores_after_it);
    tcase_add_test(tests, an_interrupted_search_leaves_nothing_wrong_in_the_table);
    tcase_add_test(long_case(suite, "connect4 endings"),
                   longer_endings_score_as_plain_minimax_does);
}

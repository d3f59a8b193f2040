/* The searches of Reversi, judged by minimax over the plain rules; and `master`, which they inform.
 */
#include "reversi_support.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/engine.h"
#include "resolvent/games/reversi/master.h"
#include "resolvent/games/reversi/rule_counts.h"
#include "resolvent/remote/gtp_clock.h"

enum { MINIMAX_EMPTIES = 7, QUICK_ROUNDS = 64, LONG_ROUNDS = 4000 };

static reversi_engine_t *open_engine(void)
{
    text_t folder = {0};
    failure_t failure = {0};
    reversi_engine_t *engine = reversi_engine_open(reversi_lineup(&folder).rules_folder, &failure);
    ck_assert_msg(engine, "%s", failure.cause);
    text_free(&folder);
    return engine;
}

/* A random game, cut where so many squares are empty, unless it ends sooner. */
static board_line_t line_with_empties(uint32_t empties, random_t *random)
{
    board_line_t line = board_line_start(&REVERSI);
    while (reversi_empties(&line.board) > empties && !board_line_is_over(&line))
        line = reversi_play_on(line, line.count + 1, random);
    return line;
}

static int minimax(plain_board_t board)
{
    const uint64_t playable = plain_playable(&board);
    if (!playable && plain_is_over(&board)) {
        const int mine = __builtin_popcountll(plain_discs(&board, board.turn));
        const int empty = __builtin_popcountll(plain_discs(&board, '-'));
        const int lead = mine - (BOARD_SQUARES - mine - empty);
        return lead > 0 ? lead + empty : lead < 0 ? lead - empty : 0;
    }
    int best = playable ? -BOARD_SQUARES : -minimax(plain_after(board, REVERSI_PASS));
    for (uint64_t left = playable; left; left &= left - 1) {
        const int score = -minimax(plain_after(board, __builtin_ctzll(left)));
        best = LARGER(best, score);
    }
    return best;
}

static void check_against_minimax(reversi_engine_t *engine, const board_line_t *line)
{
    const plain_board_t plain = plain_of(line);
    budget_t budget = budget_of(BUDGET_DEFAULT);
    reversi_solution_t solution;
    reversi_values_t values;
    ck_assert(reversi_solve(engine, &line->board, &budget, &solution));
    ck_assert(reversi_value_moves(engine, &line->board, &budget, &values) && values.is_exact);
    ck_assert_int_eq(solution.score, minimax(plain));
    const uint64_t playable = plain_playable(&plain);
    ck_assert_uint_eq(values.count,
                      playable ? __builtin_popcountll(playable) : !plain_is_over(&plain));
    ck_assert(playable ? playable >> solution.move & 1 : solution.move == REVERSI_PASS);
    for (uint32_t i = 0; i < values.count; i++) {
        const board_move_t move = values.moves[i].move;
        const int score = -minimax(plain_after(plain, move));
        ck_assert_int_eq(values.moves[i].tenths, score * REVERSI_TENTHS);
        ck_assert(i == 0 || values.moves[i].tenths <= values.moves[i - 1].tenths);
        ck_assert(move != solution.move || score == solution.score);
        for (int target = score - 1; target <= score + 1; target++) {
            bool reaches = false;
            ck_assert(reversi_test_move(engine, &line->board, move, target, &budget, &reaches));
            ck_assert_int_eq(reaches, target <= score);
        }
    }
}

START_TEST(small_endgames_agree_with_minimax)
{
    reversi_engine_t *engine = open_engine();
    random_t random = {_i};
    uint32_t passes = 0;
    for (int i = 0; i < _i; i++) {
        const board_line_t line = line_with_empties(i % (MINIMAX_EMPTIES + 1), &random);
        check_against_minimax(engine, &line);
        passes += board_line_must_pass(&line);
    }
    ck_assert_uint_gt(passes, 0);
    board_line_t wipeout = board_line_start(&REVERSI);
    ck_assert(board_line_read(&wipeout, &(const char *){"e6f4e3f6g5d6e7f5c5"}, &(failure_t){0}));
    check_against_minimax(engine, &wipeout);
    reversi_engine_free(engine);
}
END_TEST

/* Textbook alpha-beta over the game's own rules, which reaches the endgames where the solver uses
 * its table and its evaluation. */
static int alpha_beta(const board_t *board, int alpha, int beta)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = REVERSI.moves(board, moves);
    if (count == 0)
        return board->turn == DISC_FIRST ? reversi_margin(board) : -reversi_margin(board);
    for (uint32_t i = 0; i < count && alpha < beta; i++) {
        board_t next = *board;
        REVERSI.play(&next, moves[i]);
        const int score = -alpha_beta(&next, -beta, -alpha);
        alpha = LARGER(alpha, score);
    }
    return alpha;
}

START_TEST(larger_endgames_agree_with_alpha_beta)
{
    reversi_engine_t *engine = open_engine();
    random_t random = {_i};
    for (int i = 0; i < _i / 8; i++) {
        board_t board = line_with_empties(9 + i % 4, &random).board;
        reversi_solution_t solution;
        /* A search that was cut short must leave nothing false behind. */
        for (uint64_t steps = 50;; steps *= 2) {
            budget_t budget = budget_of(steps);
            if (reversi_solve(engine, &board, &budget, &solution))
                break;
        }
        const int score = solution.score;
        ck_assert_int_eq(alpha_beta(&board, score - 1, score + 1), score);
        REVERSI.play(&board, solution.move);
        ck_assert_int_eq(alpha_beta(&board, -score - 1, -score + 1), -score);
    }
    reversi_engine_free(engine);
}
END_TEST

/* An evaluation that had learnt nothing would miss these scores by about 20 discs. */
START_TEST(estimates_come_near_the_scores)
{
    enum { POSITIONS = 12, STEPS = 3000 };
    reversi_engine_t *engine = open_engine();
    random_t random = {1};
    int missed = 0;
    for (uint32_t i = 0; i < POSITIONS; i++) {
        const board_t board = line_with_empties(15, &random).board;
        budget_t budget = budget_of(BUDGET_DEFAULT);
        reversi_values_t values;
        reversi_solution_t solution;
        reversi_estimate_moves(engine, &board, i % 2 ? REVERSI_EVERY_MOVE : REVERSI_BEST_MOVES,
                               STEPS, &budget, &values);
        ck_assert(!values.is_exact && values.moves[0].depth > 1 && budget.spent < 2 * STEPS);
        ck_assert(reversi_solve(engine, &board, &budget, &solution));
        missed += abs(reversi_discs_of(values.moves[0].tenths) - solution.score);
    }
    ck_assert_int_le(missed, 7 * POSITIONS);
    reversi_engine_free(engine);
}
END_TEST

/* The four first moves are mirror images of each other. */
START_TEST(the_evaluation_is_symmetric_and_needs_no_budget)
{
    reversi_engine_t *engine = open_engine();
    budget_t budget = budget_of(0);
    reversi_values_t values;
    reversi_estimate_moves(engine, &REVERSI.start, REVERSI_EVERY_MOVE, 0, &budget, &values);
    ck_assert_uint_eq(values.count, 4);
    ck_assert_int_eq(values.moves[0].tenths, values.moves[3].tenths);
    ck_assert_uint_eq(values.moves[0].depth, 1);
    reversi_engine_free(engine);
}
END_TEST

static bool cancel_at_once(void *context, uint64_t spent)
{
    (void)context;
    (void)spent;
    return true;
}

START_TEST(cancelling_leaves_rough_values)
{
    reversi_engine_t *engine = open_engine();
    random_t random = {1};
    const board_t board = line_with_empties(_i ? 40 : REVERSI_EXACT_EMPTIES, &random).board;
    budget_t budget = {.limit = UINT64_MAX, .cancelled = cancel_at_once};
    reversi_values_t values;
    ck_assert(!reversi_value_moves(engine, &board, &budget, &values));
    ck_assert(budget.state == BUDGET_CANCELLED && budget.spent < 1000);
    ck_assert(!values.is_exact && values.count > 0);
    reversi_engine_free(engine);
}
END_TEST

static decision_t decide(const char *level, const board_line_t *line, uint32_t milliseconds)
{
    text_t folder = {0};
    const lineup_t lineup = reversi_lineup(&folder);
    random_t random = {1};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    const move_request_t request = {
        .line = line, .random = &random, .budget = &budget, .milliseconds = milliseconds};
    decision_t decision = {0};
    failure_t failure = {0};
    ck_assert_msg(reversi_decide_informed(&lineup, level, &request, &decision, &failure), "%s",
                  failure.cause);
    text_free(&folder);
    return decision;
}

START_TEST(master_charges_each_move_its_score)
{
    enum { SCORE_LEVEL = 3 };
    random_t random = {_i};
    const board_line_t line = line_with_empties(MINIMAX_EMPTIES, &random);
    const plain_board_t plain = plain_of(&line);
    decision_t decision = decide("master", &line, 0);
    ck_assert_int_eq(-minimax(plain_after(plain, decision.move)), minimax(plain));
    for (uint32_t i = 0; i < decision.alternatives.count; i++) {
        const alternative_t *alternative = &decision.alternatives.items[i];
        ck_assert_int_eq(alternative_charge(alternative, SCORE_LEVEL, NULL),
                         minimax(plain_after(plain, alternative->move)));
    }
    decision_free(&decision);
}
END_TEST

/* With time it has the score, as the test above shows. */
START_TEST(without_time_master_only_estimates)
{
    random_t random = {1};
    const board_line_t line = line_with_empties(REVERSI_EXACT_EMPTIES, &random);
    decision_t decision = decide("master", &line, 1);
    ck_assert_str_eq(decision.alternatives.items[0].penalties[0].name, "estimate");
    decision_free(&decision);
}
END_TEST

static const struct {
    uint32_t main_time;
    gtp_period_t overtime;
} CLOCKS[] = {{10000, {0, 0}}, {0, {1000, 1}}, {2000, {3000, 5}}};

/* A player that takes all it is given, against the protocol's rules as a referee would keep them.
 */
START_TEST(the_shares_of_a_clock_never_use_it_up)
{
    const gtp_period_t overtime = CLOCKS[_i].overtime;
    gtp_clock_t clock = gtp_clock_new(CLOCKS[_i].main_time, overtime);
    random_t random = {1};
    int64_t left = CLOCKS[_i].main_time;
    uint32_t overtime_moves = 0;
    for (board_line_t line = board_line_start(&REVERSI); !board_line_is_over(&line);
         line = reversi_play_on(line, line.count + 2, &random)) {
        const uint32_t share = gtp_clock_share(&clock, &line.board);
        gtp_clock_charge(&clock, share);
        left -= share;
        const bool starts_overtime = overtime_moves == 0 && left <= 0 && overtime.moves > 0;
        left += starts_overtime ? overtime.milliseconds : 0;
        overtime_moves += starts_overtime || overtime_moves > 0;
        ck_assert(share >= 150 && left > 0);
        if (overtime_moves > 0 && overtime_moves % overtime.moves == 0)
            left = overtime.milliseconds;
    }
}
END_TEST

/* A rule's charge is its count times a weight, which is the same throughout a stage. */
START_TEST(the_counts_for_fitting_are_those_of_the_rule_files)
{
    int64_t weights[REVERSI_RULES][REVERSI_RULE_STAGES] = {{0}};
    bool is_known[REVERSI_RULES][REVERSI_RULE_STAGES] = {{false}};
    bool has_charged[REVERSI_RULES] = {false};
    random_t random = {1};
    for (int i = 0; i < _i / 4; i++) {
        const board_line_t line = line_with_empties(3 + i * 13 % 48, &random);
        if (board_line_is_over(&line) || board_line_must_pass(&line))
            continue;
        const uint32_t stage = reversi_rule_stage(&line.board);
        decision_t decision = decide("hard", &line, 0);
        for (uint32_t k = 0; k < decision.alternatives.count; k++) {
            const alternative_t *move = &decision.alternatives.items[k];
            const reversi_rule_counts_t counts = reversi_rule_counts(&line.board, move->move);
            for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++) {
                const char *name = reversi_rule_name(rule);
                const int64_t charge = alternative_charge(move, REVERSI_RULES_LEVEL, name);
                if (counts.of[rule] > 0 && !is_known[rule][stage])
                    weights[rule][stage] = charge / counts.of[rule];
                is_known[rule][stage] |= counts.of[rule] > 0;
                has_charged[rule] |= charge != 0;
                ck_assert_msg(charge == weights[rule][stage] * counts.of[rule], "%s", name);
            }
        }
        decision_free(&decision);
    }
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
        ck_assert_msg(has_charged[rule], "%s never applied", reversi_rule_name(rule));
}
END_TEST

static void add_random_tests(TCase *tests, int rounds)
{
    tcase_add_loop_test(tests, small_endgames_agree_with_minimax, rounds, rounds + 1);
    tcase_add_loop_test(tests, larger_endgames_agree_with_alpha_beta, rounds, rounds + 1);
    tcase_add_loop_test(tests, the_counts_for_fitting_are_those_of_the_rule_files, rounds,
                        rounds + 1);
}

void add_reversi_engine_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "reversi engine");
    add_random_tests(tests, QUICK_ROUNDS);
    tcase_add_test(tests, estimates_come_near_the_scores);
    tcase_add_test(tests, the_evaluation_is_symmetric_and_needs_no_budget);
    tcase_add_loop_test(tests, cancelling_leaves_rough_values, 0, 2);
    tcase_add_loop_test(tests, master_charges_each_move_its_score, 0, 3);
    tcase_add_test(tests, without_time_master_only_estimates);
    ADD_TABLE_TEST(tests, the_shares_of_a_clock_never_use_it_up, CLOCKS);
    add_random_tests(long_case(suite, "reversi endgames"), LONG_ROUNDS);
}

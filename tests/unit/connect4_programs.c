/* The shipped programs, judged by the game's own rules and by the solver. */
#include "connect4_support.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/match.h"

#include <stdio.h>

/* For each rule, a position in which some cover of the best move has that rule in it. */
static const struct {
    const char *rule, *term, *moves;
} SHOWCASES[] = {
    {"Claimeven", "claimeven(_,_)", "63767665174726121147746"},
    {"Baseinverse", "baseinverse(_,_)", "33667521135461652122477444663"},
    {"Vertical", "vertical(_,_)", "63767665174726121147746"},
    {"Aftereven", "aftereven(_)", "63767665174726121147746"},
    {"Lowinverse", "lowinverse(_,_)", "73557764312621176"},
    {"Highinverse", "highinverse(_,_)", "673637647351552624111"},
    {"Baseclaim", "baseclaim(_,_,_)", "2357672571143463225444276611"},
    {"Before", "before(_)", "63767665174726121147746"},
    {"Specialbefore", "specialbefore(_,_)", "251443665152263134337112551476665"},
    {"Odd threat", "odd_threat(_)", "36367433776433626624411557"},
    {"Threat combination", "combination(_,_,_)", "7134533136143345647617764222"},
};

static const struct {
    const char *player, *opponent;
    double share;
} LADDER[] = {{"easy", "random", 0.95},
              {"intermediate", "easy", 0.75},
              {"advanced", "intermediate", 0.65},
              {"advanced", "easy", 0.80}};

static void check_referee(uint32_t rounds)
{
    text_t folder = {0};
    const lineup_t lineup = connect4_lineup(&folder);
    random_t random = {4};
    uint32_t seen[DISC_NONE + 1] = {0};
    for (uint32_t i = 0; i < rounds; i++) {
        board_line_t line = connect4_random_line(&random, i % 8 == 0 ? 41 : 6 + i % 33, i % 8 == 0);
        board_move_t moves[BOARD_MOVES_MAX];
        board_move_t move = moves[random_below(&random, CONNECT4.moves(&line.board, moves))];
        for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
            move = connect4_wins_at(&line.board, line.board.turn, column) ? column : move;
        board_line_play(&line, move);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        board_marks_t marks;
        failure_t failure = {0};
        ck_assert_msg(lineup_referee(&lineup, &line, &budget, &marks, &failure), "%s",
                      failure.cause);
        seen[CONNECT4.winner(&line.board)] += board_line_is_over(&line);
    }
    ck_assert(seen[DISC_FIRST] > 0 && seen[DISC_SECOND] > 0 && seen[DISC_NONE] > 0);
    text_free(&folder);
}

START_TEST(check_victory_agrees_with_the_game)
{
    check_referee(60);
}
END_TEST

START_TEST(check_victory_agrees_on_many_positions)
{
    check_referee(1000);
}
END_TEST

static uint32_t winning_columns(const board_t *board, disc_t colour)
{
    uint32_t columns = 0;
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
        columns |= (uint32_t)connect4_wins_at(board, colour, column) << column;
    return columns;
}

/* Wins and blocks by turns, for either colour, from openings too, where a hard rule competes. */
static void check_tactics(const char *level, uint32_t rounds)
{
    random_t random = {5};
    for (uint32_t done = 0; done < rounds;) {
        const uint32_t plies = 6 + done % 2 + 2 * random_below(&random, done % 3 == 0 ? 2 : 15);
        const board_line_t line = connect4_random_line(&random, plies, false);
        const uint32_t wins = winning_columns(&line.board, line.board.turn);
        const uint32_t blocks = winning_columns(&line.board, disc_other(line.board.turn));
        if (done / 2 % 2 == 0 ? !wins : wins || !blocks)
            continue;
        decision_t decision = connect4_decide(level, "", &line, false);
        ck_assert_msg((wins ? wins : blocks) >> decision.move & 1, "%s, round %u", level, done);
        decision_free(&decision);
        done++;
    }
}

START_TEST(every_level_wins_at_once_and_blocks)
{
    check_tactics(CONNECT4.levels[_i], 16);
}
END_TEST

START_TEST(every_level_wins_and_blocks_on_many_positions)
{
    check_tactics(CONNECT4.levels[_i], 200);
}
END_TEST

static bool has_cover(const alternative_t *alternative)
{
    for (uint32_t i = 0; i < alternative->penalty_count; i++)
        if (strcmp(alternative->penalties[i].name, "cover") == 0)
            return true;
    return false;
}

/* A cover promises White a win, and Black at least a draw. Returns how many moves have one. */
static uint32_t check_covers(connect4_solver_t *solver, const board_line_t *line,
                             const decision_t *decision)
{
    uint32_t covers = 0;
    for (uint32_t i = 0; i < decision->alternatives.count; i++) {
        if (!has_cover(&decision->alternatives.items[i]))
            continue;
        const board_line_t next = connect4_after(*line, decision->alternatives.items[i].move);
        text_t moves = {0};
        board_line_write(&next, &moves);
        ck_assert_msg(-connect4_score(solver, &next, CONNECT4_SIGN) >=
                          (line->board.turn == DISC_FIRST),
                      "the cover after %s is false", moves.bytes);
        text_free(&moves);
        covers++;
    }
    return covers;
}

static void check_random_covers(const char *level, uint32_t rounds, uint32_t fewest_plies)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    random_t random = {6};
    uint32_t covers[2] = {0};
    for (uint32_t i = 0; i < rounds; i++) {
        const board_line_t line =
            connect4_random_line(&random, fewest_plies + i % (36 - fewest_plies), true);
        decision_t decision = connect4_decide(level, "", &line, false);
        covers[line.board.turn] += check_covers(solver, &line, &decision);
        decision_free(&decision);
    }
    printf("# %s: %u positions; the solver confirms %u covers of White's and %u of Black's\n",
           level, rounds, covers[DISC_FIRST], covers[DISC_SECOND]);
    ck_assert(covers[DISC_FIRST] > 0 && covers[DISC_SECOND] > 0);
    connect4_solver_free(solver);
}

START_TEST(the_solver_confirms_every_cover)
{
    check_random_covers(CONNECT4.levels[_i], 40, 18);
}
END_TEST

START_TEST(the_solver_confirms_thousands_of_covers)
{
    check_random_covers("advanced", 3000, 12);
}
END_TEST

START_TEST(every_rule_takes_part_in_some_cover)
{
    connect4_solver_t *solver = connect4_solver_new(CONNECT4_USUAL_TABLE);
    const board_line_t line = connect4_line(SHOWCASES[_i].moves);
    /* Which of several covers clingo finds is its own affair, so the rule is demanded. */
    text_t demand = {0};
    text_format(&demand, ":- not refutes(%s,_). :- explain, not note(3,%s).", SHOWCASES[_i].term,
                SHOWCASES[_i].term);
    decision_t decision = connect4_decide("advanced", demand.bytes, &line, true);
    text_free(&demand);
    bool found = false;
    for (uint32_t i = 0; i < decision.remarks.count; i++)
        found = found || strncmp(decision.remarks.items[i].text, SHOWCASES[_i].rule,
                                 strlen(SHOWCASES[_i].rule)) == 0;
    ck_assert_msg(found, "no %s after %s", SHOWCASES[_i].rule, SHOWCASES[_i].moves);
    ck_assert_uint_gt(check_covers(solver, &line, &decision), 0);
    decision_free(&decision);
    connect4_solver_free(solver);
}
END_TEST

START_TEST(each_level_beats_those_below_it)
{
    text_t folder = {0};
    const lineup_t lineup = connect4_lineup(&folder);
    match_t match = {
        .lineup = &lineup, .games = 200, .opening_plies = CONNECT4.opening_plies, .seed = 1};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    match_score_t score;
    failure_t failure = {0};
    ck_assert(player_open(&lineup, LADDER[_i].player, &match.players[0], &failure));
    ck_assert(player_open(&lineup, LADDER[_i].opponent, &match.players[1], &failure));
    ck_assert_msg(match_play(&match, &budget, &score, &failure), "%s", failure.cause);
    printf("# %s against %s: %u won, %u drawn, %u lost, %.1f%%\n", LADDER[_i].player,
           LADDER[_i].opponent, score.wins, score.draws, score.losses, 100 * match_share(score));
    ck_assert_double_ge(match_share(score), LADDER[_i].share);
    player_close(&match.players[0]);
    player_close(&match.players[1]);
    text_free(&folder);
}
END_TEST

void add_connect4_program_tests(Suite *suite)
{
    /* The last level, `perfect`, has tests of its own. */
    const int levels = (int)CONNECT4.level_count - 1;
    TCase *tests = quick_case(suite, "connect4 programs");
    tcase_add_test(tests, check_victory_agrees_with_the_game);
    tcase_add_loop_test(tests, every_level_wins_at_once_and_blocks, 0, levels);
    tcase_add_loop_test(tests, the_solver_confirms_every_cover, 1, levels);
    tcase_add_loop_test(tests, every_rule_takes_part_in_some_cover, 0, LENGTH_OF(SHOWCASES));
    tests = long_case(suite, "connect4 tactics");
    tcase_add_test(tests, check_victory_agrees_on_many_positions);
    tcase_add_loop_test(tests, every_level_wins_and_blocks_on_many_positions, 0, levels);
    tcase_add_test(long_case(suite, "connect4 covers"), the_solver_confirms_thousands_of_covers);
    tcase_add_loop_test(long_case(suite, "connect4 matches"), each_level_beats_those_below_it, 0,
                        LENGTH_OF(LADDER));
}

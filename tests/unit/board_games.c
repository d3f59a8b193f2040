/* The parts that any board game uses: terms, child processes, and guests in a game. */
#include "connect4_support.h"

#include "resolvent/asp/term.h"
#include "resolvent/base/process.h"
#include "resolvent/games/board/state.h"

START_TEST(terms_read_as_clingo_prints_them)
{
    arena_t arena = {0};
    asp_term_t term;
    const char *cursor = "-f((1,-2),\"a \\\"b\\\",)\",(x,),#sup) next";
    ck_assert(asp_term_read(&cursor, &arena, &term));
    ck_assert_str_eq(cursor, " next");
    ck_assert(asp_term_is(&term, "-f", 4));
    ck_assert_int_eq(term.arguments[0].arguments[1].number, -2);
    ck_assert_str_eq(term.arguments[1].name, "a \"b\",)");
    ck_assert(asp_term_is(&term.arguments[2], "", 1));
    char deep[1000] = {0};
    memset(deep, '(', sizeof deep - 1);
    const char *const broken[] = {"", "f(", "f(a", "f(a b)", "\"open", "99999999999", deep};
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        cursor = broken[i];
        ck_assert(!asp_term_read(&cursor, &arena, &term));
    }
    arena_free(&arena);
}
END_TEST

static const struct {
    const char *arguments[4];
    size_t limit;
    process_ending_t ending;
    size_t printed;
} CHILDREN[] = {{{"cat"}, 1 << 22, PROCESS_EXITED, 1 << 20},
                {{"true"}, 1 << 22, PROCESS_EXITED, 0},
                {{"sh", "-c", "kill -9 $$"}, 1 << 22, PROCESS_KILLED, 0},
                {{"/nowhere/program"}, 1 << 22, PROCESS_UNSTARTED, 0},
                {{"yes"}, 1000, PROCESS_TOO_WORDY, 1000}};

/* The input is more than a socket holds, so it would jam unless the output is read meanwhile. */
START_TEST(a_child_may_read_all_or_nothing_die_or_flood)
{
    text_t input = {0};
    text_format(&input, "%*s", 1 << 20, "");
    budget_t budget = budget_of(BUDGET_DEFAULT);
    process_result_t result = process_run(&(process_job_t){.arguments = CHILDREN[_i].arguments,
                                                           .input = &input,
                                                           .milliseconds = 120000,
                                                           .output_limit = CHILDREN[_i].limit},
                                          &budget);
    ck_assert_int_eq(result.ending, CHILDREN[_i].ending);
    ck_assert_uint_ge(result.output.length, CHILDREN[_i].printed);
    text_free(&input);
    text_free(&result.output);
    text_free(&result.errors);
}
END_TEST

static bool play_last_column(void *self, const move_request_t *request, decision_t *decision,
                             failure_t *failure)
{
    (void)self;
    decision->move = CONNECT4_COLUMNS - 1;
    return request->line->count < 3 || failure_set(failure, FAILURE_INPUT, "the guest has left");
}

static bool open_guest(const lineup_t *lineup, const char *name, player_t *player,
                       failure_t *failure)
{
    (void)lineup;
    (void)name;
    (void)failure;
    player->decide = play_last_column;
    return true;
}

START_TEST(a_guest_plays_and_fails_but_no_file_can_summon_one)
{
    text_t folder = {0};
    lineup_t lineup = connect4_lineup(&folder);
    lineup.guest = (guest_t){"guest:", open_guest};
    board_state_t state = {.lineup = &lineup, .record = board_record_new(&CONNECT4)};
    session_t session = board_session(&state);
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    ck_assert(!board_record_parse(&state.record, "file", "black: guest:x\n", &failure));
    ck_assert(board_record_seat(&state.record, DISC_SECOND, "guest:x", &failure));
    /* The game's operations, without the session's files. */
    const game_operations_t *operations = session.history.operations;
    ck_assert(operations->follow(&state, &state.record, RULES_REREAD, &budget, &failure));
    ck_assert(operations->play(&state, "1", &budget, &failure));
    ck_assert(operations->play(&state, NULL, &budget, &failure));
    ck_assert(operations->play(&state, "2", &budget, &failure));
    ck_assert(!operations->play(&state, NULL, &budget, &failure));
    const board_line_t expected = connect4_line("172");
    ck_assert_uint_eq(state.record.line.count, expected.count);
    ck_assert_mem_eq(state.record.line.moves, expected.moves, expected.count);
    board_state_free(&state);
    text_free(&folder);
}
END_TEST

void add_board_game_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "board games");
    tcase_add_test(tests, terms_read_as_clingo_prints_them);
    tcase_add_loop_test(tests, a_child_may_read_all_or_nothing_die_or_flood, 0,
                        sizeof CHILDREN / sizeof *CHILDREN);
    tcase_add_test(tests, a_guest_plays_and_fails_but_no_file_can_summon_one);
}

#include "suites.h"

#include "resolvent/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* These only stop a test that hangs. No test measures time. */
enum { QUICK_TIMEOUT = 300, LONG_TIMEOUT = 7200 };

static test_adder_t *const ADDERS[] = {
    add_base_tests,
    add_logic_tests,
    add_counting_tests,
    add_language_tests,
    add_meaning_tests,
    add_method_tests,
    add_argument_tests,
    add_move_tests,
    add_rule_game_tests,
    add_word_tests,
    add_textbook_tests,
    add_warning_tests,
    add_prerequisite_tests,
    add_bulls_tests,
    add_word_game_tests,
    add_exact_tests,
    add_notation_tests,
    add_board_game_tests,
    add_connect4_solver_tests,
    add_connect4_program_tests,
    add_connect4_book_tests,
    add_connect4_perfect_tests,
    add_code777_tests,
    add_session_tests,
    add_marking_tests,
    add_classroom_tests,
    add_worlds_tests,
    add_seed_tests,
    add_reversi_game_tests,
    add_reversi_program_tests,
    add_reversi_engine_tests,
    add_ggs_tests,
    add_board_file_tests,
};

static TCase *add_case(Suite *suite, const char *name, const char *tag, double timeout)
{
    TCase *tests = tcase_create(name);
    tcase_set_tags(tests, tag);
    tcase_set_timeout(tests, timeout);
    suite_add_tcase(suite, tests);
    return tests;
}

TCase *quick_case(Suite *suite, const char *name)
{
    return add_case(suite, name, "quick", QUICK_TIMEOUT);
}

TCase *long_case(Suite *suite, const char *name)
{
    return add_case(suite, name, "long", LONG_TIMEOUT);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create("resolvent");
    for (size_t i = 0; i < LENGTH_OF(ADDERS); i++)
        ADDERS[i](suite);
    SRunner *runner = srunner_create(suite);
    const bool is_long = argc > 1 && strcmp(argv[1], "--long") == 0;
    srunner_run_tagged(runner, NULL, NULL, is_long ? "long" : "quick", NULL, CK_ENV);
    const bool good = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

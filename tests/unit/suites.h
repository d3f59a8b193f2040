/* The unit tests. Each file adds its cases to one suite. */
#ifndef RESOLVENT_TESTS_UNIT_SUITES_H
#define RESOLVENT_TESTS_UNIT_SUITES_H

#include <check.h>
#include <stdbool.h>

/* All of Check's assertions go through this macro. Its own version writes to a file whenever one
 * holds, to say where a crash came after, and that costs more than most of what is tested. */
#undef ck_assert_msg
#define ck_assert_msg(condition, ...)                                                              \
    ((condition) ? (void)0 : _ck_assert_failed(__FILE__, __LINE__, #condition, __VA_ARGS__))

/* Adds a case of quick tests to the suite. */
TCase *quick_case(Suite *suite, const char *name);

/* Adds a case that runs only in `make check-long`. */
TCase *long_case(Suite *suite, const char *name);

/* Adds a test that runs once for each row of a table, with the row's index in `_i`. */
#define ADD_TABLE_TEST(tests, test, table)                                                         \
    tcase_add_loop_test(tests, test, 0, sizeof(table) / sizeof *(table))

/* Each adds the tests of the file it is named after. */
typedef void test_adder_t(Suite *suite);
test_adder_t add_base_tests, add_logic_tests, add_counting_tests, add_language_tests,
    add_meaning_tests, add_bulls_tests, add_word_game_tests, add_exact_tests, add_notation_tests;
test_adder_t add_method_tests;
test_adder_t add_textbook_tests, add_warning_tests, add_prerequisite_tests;
test_adder_t add_marking_tests, add_classroom_tests;
test_adder_t add_board_game_tests, add_connect4_solver_tests, add_connect4_program_tests;
test_adder_t add_connect4_book_tests, add_connect4_perfect_tests;
test_adder_t add_code777_tests, add_seed_tests, add_session_tests, add_worlds_tests;
test_adder_t add_reversi_game_tests, add_reversi_program_tests, add_reversi_engine_tests,
    add_ggs_tests;
test_adder_t add_argument_tests, add_word_tests, add_move_tests, add_rule_game_tests;
test_adder_t add_board_file_tests;

#endif

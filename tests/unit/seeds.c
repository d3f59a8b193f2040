/* The fuzzer's seeds, among which are all of its findings, run through their targets. */
#include "../fuzz/targets.h"
#include "../support/games.h"
#include "suites.h"

#include "resolvent/base/file.h"

#include <glob.h>

START_TEST(no_seed_breaks_its_target)
{
    text_t pattern = source_path("tests/fuzz/seeds/");
    text_format(&pattern, "%s/*", FUZZ_TARGETS[_i].name);
    glob_t seeds;
    ck_assert_int_eq(glob(pattern.bytes, 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        text_t text = {0};
        ck_assert_msg(file_read_text(seeds.gl_pathv[i], SIZE_MAX, &text, &(failure_t){0}), "%s",
                      seeds.gl_pathv[i]);
        FUZZ_TARGETS[_i].run(text_string(&text));
        text_free(&text);
    }
    globfree(&seeds);
    text_free(&pattern);
}
END_TEST

/* A seed that is refused would leave the fuzzer far from most of that game's code. */
START_TEST(every_saved_game_opens)
{
    text_t pattern = source_path("tests/fuzz/seeds/saved-game/*");
    glob_t seeds;
    ck_assert_int_eq(glob(pattern.bytes, 0, NULL, &seeds), 0);
    for (size_t i = 0; i < seeds.gl_pathc; i++) {
        text_t text = {0};
        ck_assert(file_read_text(seeds.gl_pathv[i], SIZE_MAX, &text, &(failure_t){0}));
        ck_assert_msg(fuzz_open_saved_game(text.bytes), "%s", seeds.gl_pathv[i]);
        text_free(&text);
    }
    globfree(&seeds);
    text_free(&pattern);
}
END_TEST

void add_seed_tests(Suite *suite)
{
    int count = 0;
    while (FUZZ_TARGETS[count].name)
        count++;
    TCase *tests = quick_case(suite, "seeds");
    tcase_add_loop_test(tests, no_seed_breaks_its_target, 0, count);
    tcase_add_test(tests, every_saved_game_opens);
}

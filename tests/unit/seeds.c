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

void add_seed_tests(Suite *suite)
{
    int count = 0;
    while (FUZZ_TARGETS[count].name)
        count++;
    tcase_add_loop_test(quick_case(suite, "seeds"), no_seed_breaks_its_target, 0, count);
}

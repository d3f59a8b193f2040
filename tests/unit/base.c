#include "suites.h"

#include "resolvent/base/budget.h"
#include "resolvent/base/file.h"
#include "resolvent/base/spelling.h"
#include "resolvent/base/utf8.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

START_TEST(escaping_disarms_terminal_commands)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, "a\033[2J\xC2\x9B\xFFé", false);
    ck_assert_ptr_null(strchr(safe.bytes, '\033'));
    ck_assert_ptr_null(strstr(safe.bytes, "\xC2\x9B"));
    ck_assert_ptr_null(strchr(safe.bytes, '\xFF'));
    ck_assert_ptr_nonnull(strstr(safe.bytes, "é"));
    text_free(&safe);
}
END_TEST

START_TEST(paragraphs_wrap_between_words)
{
    text_t text = {0};
    text_add_wrapped(&text, "- ", "one two three four", 10);
    ck_assert_str_eq(text.bytes, "- one two\n  three\n  four\n");
    text_free(&text);
}
END_TEST

START_TEST(a_near_name_is_suggested_and_a_far_one_is_not)
{
    spelling_t near = {.word = "Ocurs"};
    spelling_t far = {.word = "Rain"};
    spelling_offer(&near, "Occurs");
    spelling_offer(&far, "Occurs");
    ck_assert_str_eq(near.nearest, "Occurs");
    ck_assert_ptr_null(far.nearest);
}
END_TEST

START_TEST(a_spent_part_leaves_the_whole_budget_open)
{
    budget_t whole = budget_of(100);
    budget_t part = budget_part(&whole, 10);
    ck_assert(!budget_spend(&part, 11));
    budget_absorb(&whole, &part);
    ck_assert(budget_spend(&whole, 80));
    ck_assert(!budget_spend(&whole, 10));
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
} ENCODINGS[] = {
    {"caf\xC3\xA9\nx\n", 8},
    {"\xEF\xBB\xBF"
     "caf\xC3\xA9\r\nx\r\n",
     13},
    {"caf\xE9\rx\r", 7},
    {"\xFF\xFE"
     "c\0a\0f\0\xE9\0\n\0x\0\n\0",
     16},
    {"\0c\0a\0f\0\xE9\0\n\0x\0\n", 14},
};

START_TEST(every_encoding_reads_the_same)
{
    char path[] = "encoding-XXXXXX";
    const int descriptor = mkstemp(path);
    ck_assert(write(descriptor, ENCODINGS[_i].bytes, ENCODINGS[_i].length) > 0);
    close(descriptor);
    text_t text = {0};
    failure_t failure = {0};
    const bool good = file_read_text(path, 100, &text, &failure);
    unlink(path);
    ck_assert_msg(good, "%s", failure.cause);
    ck_assert_str_eq(text.bytes, "café\nx\n");
    text_free(&text);
}
END_TEST

/* A limit on file size stands in for a full disk. */
START_TEST(a_small_limit_is_named_in_bytes)
{
    text_t text = {0};
    failure_t failure = {0};
    ck_assert(!file_read_bytes("/dev/zero", 100, &text, &failure));
    ck_assert_str_eq(failure.cause, "/dev/zero is larger than the limit of 100 bytes");
    text_free(&text);
}
END_TEST

START_TEST(a_failed_write_keeps_the_old_file)
{
    char path[] = "atomic-XXXXXX";
    close(mkstemp(path));
    text_t text = {0};
    failure_t failure = {0};
    text_add(&text, "old\n");
    ck_assert(file_write(path, &text, &failure));
    text_format(&text, "%5000s", "new");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
    const bool written = file_write(path, &text, &failure);
    setrlimit(RLIMIT_FSIZE, &before);
    text_free(&text);
    ck_assert(!written);
    ck_assert_ptr_nonnull(strstr(failure.cause, path));
    ck_assert(file_read_text(path, 100, &text, &failure));
    unlink(path);
    ck_assert_str_eq(text.bytes, "old\n");
    text_free(&text);
}
END_TEST

void add_base_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "base");
    tcase_add_test(tests, escaping_disarms_terminal_commands);
    tcase_add_test(tests, paragraphs_wrap_between_words);
    tcase_add_test(tests, a_near_name_is_suggested_and_a_far_one_is_not);
    tcase_add_test(tests, a_spent_part_leaves_the_whole_budget_open);
    ADD_TABLE_TEST(tests, every_encoding_reads_the_same, ENCODINGS);
    tcase_add_test(tests, a_small_limit_is_named_in_bytes);
    tcase_add_test(tests, a_failed_write_keeps_the_old_file);
}

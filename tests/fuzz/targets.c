#include "targets.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 20000 };

const fuzz_entry_t FUZZ_TARGETS[] = {
    {"rules", fuzz_rules},
    {"query", fuzz_query},
    {"picture", fuzz_picture},
    {"dimacs", fuzz_dimacs},
    {"lrat", fuzz_lrat},
    {"submission", fuzz_submission},
    {"game-file", fuzz_game_file},
    {"word-list", fuzz_word_list},
    {"saved-game", fuzz_saved_game},
    {"checkpoint", fuzz_checkpoint},
    {"transcript", fuzz_transcript},
    {"evaluation", fuzz_evaluation},
    {"clingo", fuzz_clingo},
    {"gtp-commands", fuzz_gtp_commands},
    {"gtp-answers", fuzz_gtp_answers},
    {"ggs", fuzz_ggs},
    {NULL, NULL},
};

void fuzz_expect(bool good)
{
    if (!good)
        abort();
}

void fuzz_expect_cause(const failure_t *failure)
{
    text_t message = {0};
    failure_describe(failure, &message);
    fuzz_expect(failure->kind != FAILURE_NONE && failure->cause[0] != '\0' &&
                !strpbrk(text_string(&message), "\033\r\a\b"));
    text_free(&message);
}

static bool has_had_enough(void *context, uint64_t spent)
{
    (void)context;
    return spent > 2 * STEPS;
}

budget_t fuzz_budget(void)
{
    return (budget_t){.limit = STEPS, .cancelled = has_had_enough};
}

text_t fuzz_bytes(const char *text, char zero)
{
    text_t bytes = {0};
    for (; *text; text++)
        text_add_bytes(&bytes, *text == zero ? "" : text, 1);
    return bytes;
}

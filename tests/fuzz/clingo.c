/* A player's program, and what clingo prints about it. clingo itself is not run: the input is the
 * program, a line "=====", and then what stands for clingo's answers and messages. */
#include "../../src/asp/answers.h"
#include "../../src/asp/messages.h"
#include "targets.h"

#define DIVIDER "=====\n"

static void read_output(const asp_program_t *program, const char *output)
{
    asp_answers_t answers = {0};
    failure_t failure = {0};
    text_t place = {0};
    if (messages_find_error(program, output, &failure))
        fuzz_expect(failure.kind == FAILURE_INPUT);
    asp_answers_read(output, &answers);
    messages_find_doubts(program, program->text.bytes, output, &answers);
    asp_program_find(program, "why", "corner", &place);
    text_free(&place);
    asp_answers_free(&answers);
}

void fuzz_clingo(const char *text)
{
    const char *divider = strstr(text, DIVIDER);
    text_t source = {0};
    text_add_bytes(&source, text, divider ? (size_t)(divider - text) : strlen(text));
    text_t folder = scratch_folder();
    text_t path = scratch_file(&folder, "player.lp", text_string(&source));
    text_t other = scratch_file(&folder, "other.lp", "a.\nwhy(1, corner) :- a.");
    asp_program_t program = {0};
    failure_t failure = {0};
    if (asp_program_load(&program, path.bytes, folder.bytes, true, &failure))
        read_output(&program, divider ? divider + strlen(DIVIDER) : "");
    else
        fuzz_expect_cause(&failure);
    asp_program_free(&program);
    text_free(&other);
    text_free(&path);
    text_free(&source);
    scratch_remove(&folder);
}

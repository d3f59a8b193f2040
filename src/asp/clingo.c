#include "answers.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/process.h"

#include <stdio.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_'"

enum { OUTPUT_LIMIT = 16 << 20 };

/* clingo's exit codes when it has finished its work. */
enum { SOME_ANSWERS = 10, NO_ANSWER = 20, ALL_ANSWERS = 30 };

static const char *solver_name(void)
{
    const char *name = getenv("RESOLVENT_CLINGO");
    return name && *name ? name : "clingo";
}

/* Turns "-:LINE:COLUMN..." into a place in the user's files. */
static void locate(const asp_program_t *program, const char *message, failure_t *failure)
{
    char *end = NULL;
    const unsigned long line = strtoul(message + strlen("-:"), &end, 10);
    const unsigned long column = *end == ':' ? strtoul(end + 1, NULL, 10) : 0;
    const char *place = program->text.bytes;
    for (unsigned long i = 1; i < line && place; i++)
        place = strchr(place, '\n') ? strchr(place, '\n') + 1 : NULL;
    if (place && *place && column > 0)
        asp_program_locate(program,
                           (size_t)(place - program->text.bytes) +
                               SMALLER(column - 1, strcspn(place, "\n")),
                           failure);
}

static const char *line_start(const char *text, const char *inside)
{
    while (inside > text && inside[-1] != '\n')
        inside--;
    return inside;
}

/* Reports the first error, with the notes that follow it. */
static bool reject_program(const asp_program_t *program, const char *errors, const char *error,
                           failure_t *failure)
{
    const char *line = line_start(errors, error);
    const char *words = error + strlen(": error: ");
    const char *end = strstr(words, "\n\n");
    const char *note = strstr(words, ": note: ");
    text_t cause = {0};
    text_add_bytes(&cause, words, strcspn(words, "\n"));
    if (cause.length > 4 && strcmp(cause.bytes + cause.length - 4, " in:") == 0)
        text_truncate(&cause, cause.length - 4);
    if (note && (!end || note < end))
        text_format(&cause, ": %.*s", (int)strcspn(note + strlen(": note: "), "\n"),
                    note + strlen(": note: "));
    failure_set(failure, FAILURE_INPUT, "%s", text_string(&cause));
    text_free(&cause);
    if (strncmp(line, "-:", 2) == 0)
        locate(program, line, failure);
    return false;
}

static uint32_t count_word(const char *text, const char *word, size_t length)
{
    uint32_t count = 0;
    for (; *text; text += strcspn(text, WORD_CHARACTERS)) {
        const size_t own = strspn(text, WORD_CHARACTERS);
        count += own == length && strncmp(text, word, length) == 0;
        text += own;
    }
    return count;
}

/* A predicate that nothing derives is simply false, and often rightly so: an empty board has no
 * discs. But if its name stands nowhere else, it is probably misspelt, and its rule does nothing.
 */
static void find_doubt(const asp_program_t *program, const char *input, const char *errors,
                       asp_answers_t *answers)
{
    static const char INFO[] = ": info: atom does not occur in any rule head:\n  ";
    for (const char *info = errors; !answers->doubt && (info = strstr(info, INFO)); info++) {
        const char *name = info + strlen(INFO);
        const size_t length = strspn(name, WORD_CHARACTERS);
        const char *line = line_start(errors, info);
        failure_t place = {0};
        if (strncmp(line, "-:", 2) == 0 && count_word(input, name, length) == 1)
            locate(program, line, &place);
        if (place.line == 0)
            continue;
        text_t doubt = {0};
        text_format(&doubt, "Is '%.*s' at %s:%u misspelt? Nothing derives it", (int)length, name,
                    file_base_name(place.file), place.line);
        answers->doubt = arena_string(&answers->arena, doubt.bytes, doubt.length);
        text_free(&doubt);
    }
}

static bool check_exit(const asp_program_t *program, const process_result_t *result,
                       failure_t *failure)
{
    if (result->code == SOME_ANSWERS || result->code == NO_ANSWER || result->code == ALL_ANSWERS)
        return true;
    const char *errors = text_string(&result->errors);
    const char *error = strstr(errors, ": error: ");
    if (error)
        return reject_program(program, errors, error, failure);
    errors = strstr(errors, "*** ERROR") ? strstr(errors, "*** ERROR") : errors;
    return failure_set(failure, FAILURE_INPUT, "%s failed on %s, with exit code %d%s%.*s",
                       solver_name(), asp_program_path(program), result->code, *errors ? ": " : "",
                       (int)strcspn(errors, "\n"), errors);
}

static bool check_ending(const asp_program_t *program, const process_result_t *result,
                         uint32_t seconds, failure_t *failure)
{
    const char *path = asp_program_path(program);
    switch (result->ending) {
    case PROCESS_EXITED:
        return check_exit(program, result, failure);
    case PROCESS_KILLED:
        return failure_set(failure, FAILURE_INPUT, "%s died of signal %d while solving %s",
                           solver_name(), result->code, path);
    case PROCESS_UNSTARTED:
        return failure_set(failure, FAILURE_INPUT,
                           "this game needs clingo, and '%s' cannot be run (%s); install the "
                           "package gringo, or set RESOLVENT_CLINGO to the program's path",
                           solver_name(), strerror(result->code));
    case PROCESS_TOO_SLOW:
        return failure_set(failure, FAILURE_LIMIT,
                           "%s was stopped at the time limit of %u s: its grounding may be "
                           "endless (--time-limit allows more)",
                           path, seconds);
    case PROCESS_TOO_WORDY:
        return failure_set(failure, FAILURE_LIMIT, "%s shows more than %d MB of atoms", path,
                           OUTPUT_LIMIT >> 20);
    case PROCESS_CANCELLED:
        break;
    }
    return failure_set(failure, FAILURE_CANCELLED, "cancelled");
}

static process_result_t run(const text_t *input, clingo_mode_t mode, uint32_t seconds,
                            budget_t *budget)
{
    char models[32];
    char backstop[32];
    snprintf(models, sizeof models, "--models=%d", mode == CLINGO_ALL ? CLINGO_ANSWERS_MAX + 1 : 1);
    /* Its own limit matters only if we are killed outright, and cannot stop it. */
    snprintf(backstop, sizeof backstop, "--time-limit=%u", seconds + 2);
    /* It lists and never optimises: the optimiser of 5.4.1 can loop for ever. */
    const char *const arguments[] = {solver_name(),
                                     "-V0",
                                     "--warn=none",
                                     "--warn=atom-undefined",
                                     "--fast-exit",
                                     "--project",
                                     mode == CLINGO_ALL ? "--opt-mode=enum" : "--opt-mode=ignore",
                                     models,
                                     backstop,
                                     NULL};
    return process_run(&(process_job_t){arguments, input, seconds * 1000, OUTPUT_LIMIT}, budget);
}

bool clingo_solve(const asp_program_t *program, const char *extra, clingo_mode_t mode,
                  uint32_t seconds, budget_t *budget, asp_answers_t *answers, failure_t *failure)
{
    text_t input = {0};
    text_format(&input, "%s%s\n", program->text.bytes, extra);
    process_result_t result = run(&input, mode, seconds, budget);
    bool good = check_ending(program, &result, seconds, failure);
    if (good && !asp_answers_read(text_string(&result.output), answers))
        good = failure_set(failure, FAILURE_INPUT, "what %s printed for %s is not answer sets",
                           solver_name(), asp_program_path(program));
    if (good && answers->list.count > CLINGO_ANSWERS_MAX)
        good = failure_set(failure, FAILURE_LIMIT,
                           "%s has more than %d answer sets; #show only the move and its reasons",
                           asp_program_path(program), CLINGO_ANSWERS_MAX);
    if (good)
        find_doubt(program, input.bytes, text_string(&result.errors), answers);
    text_free(&input);
    text_free(&result.output);
    text_free(&result.errors);
    return good;
}

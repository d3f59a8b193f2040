#include "answers.h"
#include "messages.h"

#include "resolvent/base/process.h"

#include <stdio.h>

#define MEMORY_VARIABLE "RESOLVENT_CLINGO_MEMORY"

enum { OUTPUT_LIMIT = 16 << 20 };

/* In MiB. With less than the least, clingo may not even start. */
enum { USUAL_MEMORY = 2048, LEAST_MEMORY = 32, MOST_MEMORY = 1 << 20 };

/* clingo's exit codes when it has finished its work. */
enum { SOME_ANSWERS = 10, NO_ANSWER = 20, ALL_ANSWERS = 30 };

/* Its exit code when an allocation has failed. */
enum { OUT_OF_MEMORY = 33 };

/* What one run may use. */
typedef struct {
    uint32_t seconds, mebibytes;
} allowance_t;

static const char *solver_name(void)
{
    const char *name = getenv("RESOLVENT_CLINGO");
    return name && *name ? name : "clingo";
}

static bool choose_memory(allowance_t *allowance, failure_t *failure)
{
    const char *chosen = getenv(MEMORY_VARIABLE);
    uint64_t number = USUAL_MEMORY;
    const bool good =
        !chosen || !*chosen || number_parse(chosen, LEAST_MEMORY, MOST_MEMORY, &number);
    allowance->mebibytes = (uint32_t)number;
    return good || failure_set(failure, FAILURE_INPUT,
                               MEMORY_VARIABLE " is a number of MiB from %d to %d, not '%s'",
                               LEAST_MEMORY, MOST_MEMORY, chosen);
}

static bool check_exit(const asp_program_t *program, const process_result_t *result,
                       allowance_t allowance, failure_t *failure)
{
    if (result->code == SOME_ANSWERS || result->code == NO_ANSWER || result->code == ALL_ANSWERS)
        return true;
    const char *errors = text_string(&result->errors);
    /* A script in Python reports it as an error of its own. */
    if (result->code == OUT_OF_MEMORY || strstr(errors, "\n  MemoryError"))
        return failure_set(failure, FAILURE_LIMIT,
                           "%s ran out of memory, of which clingo gets at most %u MiB: its "
                           "grounding may be endless (" MEMORY_VARIABLE " allows more)",
                           asp_program_path(program), allowance.mebibytes);
    if (messages_find_error(program, errors, failure))
        return false;
    /* Our clock stops at Ctrl-Z, but clingo runs on, and so may reach its own limit first. */
    if (result->was_suspended && strstr(errors, "INTERRUPTED"))
        return failure_set(failure, FAILURE_LIMIT,
                           "%s reached the time limit of %u s while this program was suspended; "
                           "try again (--time-limit allows more)",
                           asp_program_path(program), allowance.seconds);
    errors = strstr(errors, "*** ERROR") ? strstr(errors, "*** ERROR") : errors;
    return failure_set(failure, FAILURE_INPUT, "%s failed on %s, with exit code %d%s%.*s",
                       solver_name(), asp_program_path(program), result->code, *errors ? ": " : "",
                       (int)strcspn(errors, "\n"), errors);
}

static bool check_ending(const asp_program_t *program, const process_result_t *result,
                         allowance_t allowance, failure_t *failure)
{
    const char *path = asp_program_path(program);
    switch (result->ending) {
    case PROCESS_EXITED:
        return check_exit(program, result, allowance, failure);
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
                           path, allowance.seconds);
    case PROCESS_TOO_WORDY:
        return failure_set(failure, FAILURE_LIMIT, "%s shows more than %d MB of atoms", path,
                           OUTPUT_LIMIT >> 20);
    case PROCESS_CANCELLED:
        break;
    }
    return failure_set(failure, FAILURE_CANCELLED, "cancelled");
}

static process_result_t run(const text_t *input, clingo_mode_t mode, allowance_t allowance,
                            budget_t *budget)
{
    char models[32];
    char backstop[32];
    snprintf(models, sizeof models, "--models=%d", mode == CLINGO_ALL ? CLINGO_ANSWERS_MAX + 1 : 1);
    /* Its own limit matters only if we are killed or suspended, and cannot stop it. */
    snprintf(backstop, sizeof backstop, "--time-limit=%u", allowance.seconds + 2);
    /* It lists and never optimises: the optimiser of 5.4.1 can loop for ever. */
    const char *const arguments[] = {solver_name(),
                                     "-V0",
                                     "--warn=none",
                                     "--warn=atom-undefined",
                                     "--warn=operation-undefined",
                                     "--fast-exit",
                                     "--project=show",
                                     mode == CLINGO_ALL ? "--opt-mode=enum" : "--opt-mode=ignore",
                                     models,
                                     backstop,
                                     NULL};
    const process_job_t job = {.arguments = arguments,
                               .input = input,
                               .milliseconds = allowance.seconds * 1000,
                               .output_limit = OUTPUT_LIMIT,
                               .memory_limit = (uint64_t)allowance.mebibytes << 20};
    return process_run(&job, budget);
}

bool clingo_solve(const asp_program_t *program, const char *extra, clingo_mode_t mode,
                  uint32_t seconds, budget_t *budget, asp_answers_t *answers, failure_t *failure)
{
    allowance_t allowance = {.seconds = seconds};
    if (!choose_memory(&allowance, failure))
        return false;
    text_t input = {0};
    text_add(&input, program->text.bytes);
    text_format(&input, "%s\n", extra);
    process_result_t result = run(&input, mode, allowance, budget);
    bool good = check_ending(program, &result, allowance, failure);
    if (good && !asp_answers_read(text_string(&result.output), answers))
        good = failure_set(
            failure, FAILURE_INPUT,
            "what %s printed for %s is not answer sets, or has terms nested more than %d deep",
            solver_name(), asp_program_path(program), ASP_DEPTH_MAX);
    if (good && answers->list.count > CLINGO_ANSWERS_MAX)
        good = failure_set(failure, FAILURE_LIMIT,
                           "%s has more than %d answer sets; #show only the move and its reasons",
                           asp_program_path(program), CLINGO_ANSWERS_MAX);
    if (good)
        messages_find_doubts(program, input.bytes, text_string(&result.errors), answers);
    text_free(&input);
    text_free(&result.output);
    text_free(&result.errors);
    return good;
}

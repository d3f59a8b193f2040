#include "matches.h"

#include <inttypes.h>
#include <signal.h>
#include <time.h>

enum { PROGRESS_MILLISECONDS = 100 };

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

static bool cancels(void *context, uint64_t spent)
{
    (void)context;
    (void)spent;
    return interrupted;
}

budget_t match_begin(const options_t *options)
{
    /* A job in the background is started with the signal ignored, and should go on ignoring it. */
    if (signal(SIGINT, note_interrupt) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    budget_t budget = budget_of(options->budget);
    budget.cancelled = cancels;
    return budget;
}

bool match_progress_is_due(void)
{
    static int64_t next;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const int64_t now = (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
    if (now < next)
        return false;
    next = now + PROGRESS_MILLISECONDS;
    return true;
}

void match_print_json(json_t *score)
{
    if (interrupted)
        json_put(score, "interrupted", json_true());
    print_json(score);
}

void match_stop_if_interrupted(void)
{
    if (!interrupted)
        return;
    output_finish(EXIT_DONE);
    raise(SIGINT);
}

void match_end(uint64_t played, uint64_t wanted)
{
    if (!interrupted)
        return;
    text_t warning = {0};
    text_format(&warning, "stopped after %" PRIu64 " of %" PRIu64 " games", played, wanted);
    print_warnings(&warning);
    match_stop_if_interrupted();
}

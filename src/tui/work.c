/* The worker thread, which keeps long work off the event loop. */
#include "screen.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

enum { PROGRESS_INTERVAL = 100, WORKER_STACK = 16 << 20 };

typedef struct {
    job_t *job;
    void *context;
    failure_t *failure;
    budget_t budget;
    bool yields; /* to any key */
    bool result;
    uint64_t last_spent;
    atomic_bool cancelled, done;
    _Atomic uint64_t steps;
} worker_t;

/* The parts of a budget each count from zero, so the steps are added up here. */
static bool report_progress(void *context, uint64_t spent)
{
    worker_t *worker = context;
    worker->steps += spent >= worker->last_spent ? spent - worker->last_spent : spent;
    worker->last_spent = spent;
    return worker->cancelled;
}

static void *work(void *context)
{
    worker_t *worker = context;
    worker->result = worker->job(worker->context, &worker->budget, worker->failure);
    worker->done = true;
    terminal_wake();
    return NULL;
}

static void show_progress(tui_t *tui, const char *doing, const worker_t *worker, uint32_t ticks)
{
    text_t line = {0};
    text_format(&line, " %c %s: %.1f s", "|/-\\"[ticks % 4],
                worker -> cancelled ? "Stopping" : doing, ticks / 10.0);
    if (worker->steps >= 1000000)
        text_format(&line, ", %" PRIu64 "M steps", worker->steps / 1000000);
    text_format(&line, ". Esc cancels.%*s", COLS, "");
    frame_draw(tui);
    if (!frame_too_small()) {
        move(LINES - 1, 0);
        text_truncate(&line, (size_t)COLS);
        paint_text(&tui->terminal, stdscr,
                   paint_attributes(&tui->terminal, STYLE_ACCENT) | A_REVERSE, COLS, line.bytes);
    }
    refresh();
    text_free(&line);
}

/* The keys still work, so their bar stays, and the progress goes on the line above it. */
static void show_quiet_progress(tui_t *tui, const char *doing, uint32_t ticks)
{
    text_t line = {0};
    text_format(&line, " %s: %.1f s ", doing, ticks / 10.0);
    frame_draw(tui);
    if (!frame_too_small()) {
        move(LINES - 2, 2);
        paint_text(&tui->terminal, stdscr, paint_attributes(&tui->terminal, STYLE_ACCENT), COLS - 4,
                   line.bytes);
    }
    refresh();
    text_free(&line);
}

static void wait_for(tui_t *tui, const char *doing, worker_t *worker)
{
    for (uint32_t ticks = 0; !worker->done;) {
        const keypress_t key = terminal_read(&tui->terminal, PROGRESS_INTERVAL);
        /* An Esc typed before there was any progress to see was meant for what comes next. */
        if (key == PRESS_ESCAPE && ticks > 0 && !worker->yields) {
            worker->cancelled = true;
            tui->queue.count = 0;
        } else if (key != PRESS_NONE && key < PRESS_REDRAW) {
            VECTOR_PUSH(tui->queue, key);
        }
        if (worker->yields && (tui->queue.count > 0 || key == PRESS_REDRAW))
            worker->cancelled = true;
        ticks += key == PRESS_TICK;
        if (ticks > 0 && !worker->done && worker->yields)
            show_quiet_progress(tui, doing, ticks);
        else if (ticks > 0 && !worker->done)
            show_progress(tui, doing, worker, ticks);
    }
}

static bool run(tui_t *tui, const char *doing, worker_t *worker)
{
    worker->budget = budget_of(tui->options.budget);
    worker->budget.cancelled = report_progress;
    worker->budget.context = worker;
    /* The picture is made now, because the job may change what it is made from. */
    frame_compose(tui);
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    const int problem = pthread_create(&thread, &attributes, work, worker);
    pthread_attr_destroy(&attributes);
    if (problem)
        return failure_set(worker->failure, FAILURE_LIMIT, "cannot start a thread: %s",
                           strerror(problem));
    wait_for(tui, doing, worker);
    pthread_join(thread, NULL);
    return worker->result;
}

bool tui_work(tui_t *tui, const char *doing, job_t *job, void *context, failure_t *failure)
{
    return run(tui, doing, &(worker_t){.job = job, .context = context, .failure = failure});
}

bool tui_work_until_key(tui_t *tui, const char *doing, job_t *job, void *context,
                        failure_t *failure)
{
    return run(tui, doing,
               &(worker_t){.job = job, .context = context, .failure = failure, .yields = true});
}

bool tui_attempt(tui_t *tui, const char *doing, job_t *job, void *context)
{
    failure_t failure = {0};
    const bool good = tui_work(tui, doing, job, context, &failure);
    if (!good)
        tui_complain(tui, &failure);
    return good;
}

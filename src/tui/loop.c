/* The event loop, and the worker thread that keeps long work off it. */
#include "screen.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>

enum { PROGRESS_INTERVAL = 100, WORKER_STACK = 16 << 20 };

tui_t *tui_open(tui_options_t options, failure_t *failure)
{
    tui_t *tui = memory_new(1, sizeof *tui);
    tui->options = options;
    if (!terminal_open(&tui->terminal, options.ascii, options.mouse, failure)) {
        free(tui);
        return NULL;
    }
    paint_prepare(&tui->terminal);
    return tui;
}

static void clear_message(tui_t *tui)
{
    text_free(&tui->message_title);
    text_free(&tui->message);
    tui->complaint.kind = FAILURE_NONE;
}

void tui_close(tui_t *tui)
{
    terminal_close(&tui->terminal);
    frame_free(&tui->frame);
    page_free(&tui->keys);
    clear_message(tui);
    VECTOR_FREE(tui->queue);
    free(tui);
}

void tui_focus(tui_t *tui, pane_id_t pane)
{
    tui->focus = pane;
}

void tui_say(tui_t *tui, const char *title, const char *format, ...)
{
    clear_message(tui);
    text_add(&tui->message_title, title);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&tui->message, format, arguments);
    va_end(arguments);
}

void tui_complain(tui_t *tui, const failure_t *failure)
{
    clear_message(tui);
    if (failure->kind == FAILURE_CANCELLED)
        tui_say(tui, "Cancelled", "Nothing has changed.");
    else
        tui->complaint = *failure;
}

const char *tui_pasted(const tui_t *tui)
{
    return text_string(&tui->terminal.paste);
}

bool tui_edit(tui_t *tui, const char *path, failure_t *failure)
{
    return terminal_edit(&tui->terminal, path, failure);
}

keypress_t tui_next_key(tui_t *tui, int milliseconds)
{
    if (tui->queue.count > 0) {
        const keypress_t key = tui->queue.items[0];
        memmove(tui->queue.items, tui->queue.items + 1, --tui->queue.count * sizeof key);
        return key;
    }
    const keypress_t key = terminal_read(&tui->terminal, milliseconds);
    if (key == PRESS_REDRAW) {
        frame_compose(tui);
        frame_draw(tui);
    }
    return key;
}

static void click(tui_t *tui)
{
    pane_id_t pane = PANE_LEFT;
    uint32_t item = UINT32_MAX;
    if (bars_click(tui) || !frame_find_click(tui, &pane, &item))
        return;
    const bool had_focus = tui->focus == pane;
    tui->focus = pane;
    if (item != UINT32_MAX && tui->view->select(tui->view->self, pane, item) && had_focus)
        actions_press(tui, PRESS_ENTER);
}

static void take_a_turn(tui_t *tui)
{
    const view_t *view = tui->view;
    frame_compose(tui);
    frame_draw(tui);
    refresh();
    const uint32_t pace = view->pace(view->self);
    const keypress_t key = tui_next_key(tui, pace > 0 ? (int)pace : WAIT_FOREVER);
    if (key != PRESS_NONE && key < PRESS_REDRAW)
        clear_message(tui);
    if (key == PRESS_CLICK)
        click(tui);
    else if (key != PRESS_NONE && key != PRESS_REDRAW && key != PRESS_WAKE)
        actions_press(tui, key);
}

bool tui_run(tui_t *tui, const view_t *view, failure_t *failure)
{
    const view_t *outer = tui->view;
    const pane_id_t outer_focus = tui->focus;
    tui->view = view;
    tui->focus = PANE_RIGHT;
    const bool good = !view->begin || view->begin(view->self, failure);
    while (good && !tui->leaving)
        take_a_turn(tui);
    clear_message(tui);
    tui->leaving = false;
    tui->view = outer;
    tui->focus = outer_focus;
    return good;
}

typedef struct {
    job_t *job;
    void *context;
    failure_t *failure;
    budget_t budget;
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

static void wait_for(tui_t *tui, const char *doing, worker_t *worker)
{
    for (uint32_t ticks = 0; !worker->done;) {
        const keypress_t key = terminal_read(&tui->terminal, PROGRESS_INTERVAL);
        /* An Esc typed before there was any progress to see was meant for what comes next. */
        if (key == PRESS_ESCAPE && ticks > 0) {
            worker->cancelled = true;
            tui->queue.count = 0;
        } else if (key != PRESS_NONE && key < PRESS_REDRAW) {
            VECTOR_PUSH(tui->queue, key);
        }
        ticks += key == PRESS_TICK;
        if (ticks > 0 && !worker->done)
            show_progress(tui, doing, worker, ticks);
    }
}

bool tui_work(tui_t *tui, const char *doing, job_t *job, void *context, failure_t *failure)
{
    worker_t worker = {.job = job,
                       .context = context,
                       .failure = failure,
                       .budget = budget_of(tui->options.budget)};
    worker.budget.cancelled = report_progress;
    worker.budget.context = &worker;
    /* The picture is made now, because the job may change what it is made from. */
    frame_compose(tui);
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    const int problem = pthread_create(&thread, &attributes, work, &worker);
    pthread_attr_destroy(&attributes);
    if (problem)
        return failure_set(failure, FAILURE_LIMIT, "cannot start a thread: %s", strerror(problem));
    wait_for(tui, doing, &worker);
    pthread_join(thread, NULL);
    return worker.result;
}

bool tui_attempt(tui_t *tui, const char *doing, job_t *job, void *context)
{
    failure_t failure = {0};
    const bool good = tui_work(tui, doing, job, context, &failure);
    if (!good)
        tui_complain(tui, &failure);
    return good;
}

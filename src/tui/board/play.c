/* The actions that move. Whatever runs clingo does so on the worker thread. */
#include "board.h"

#include <limits.h>

typedef struct {
    board_view_t *view;
    const char *typed;
    const board_record_t *record;
} request_t;

void board_view_show(board_view_t *view, uint32_t plies)
{
    decision_free(&view->hint);
    view->hinting = false;
    view->shown = plies;
    view->entry = 0;
}

static void put_cursor(board_view_t *view, square_t square)
{
    if (square < BOARD_SQUARES) {
        view->column = square / BOARD_SIDE;
        view->row = square % BOARD_SIDE;
    }
}

/* With few legal squares among many, the cursor goes to the nearest. */
static void snap_cursor(board_view_t *view)
{
    board_marks_t legal = {0};
    square_t nearest = BOARD_SQUARES;
    int least = INT_MAX;
    board_line_mark_moves(&view->sitting->record.line, '+', legal.at);
    for (square_t square = 0; square < BOARD_SQUARES; square++) {
        const int distance = abs((int)(square / BOARD_SIDE) - (int)view->column) +
                             abs((int)(square % BOARD_SIDE) - (int)view->row);
        if (legal.at[square] && distance < least) {
            nearest = square;
            least = distance;
        }
    }
    put_cursor(view, nearest);
}

static void show_present(board_view_t *view)
{
    board_view_show(view, view->sitting->record.line.count);
    if (!view->game->discs_fall && sitting_awaits_human(view->sitting))
        snap_cursor(view);
}

void board_view_jump(void *self)
{
    board_view_t *view = self;
    board_marks_t legal = {0};
    board_line_mark_moves(&view->sitting->record.line, '+', legal.at);
    /* In reading order. */
    const uint32_t here = view->row * BOARD_SIDE + view->column;
    for (uint32_t next = here + 1; next < here + BOARD_SQUARES; next++) {
        const square_t square = board_square(next % BOARD_SIDE, next / BOARD_SIDE % BOARD_SIDE);
        if (legal.at[square]) {
            put_cursor(view, square);
            return;
        }
    }
}

bool board_view_is_automatic(const void *self)
{
    const sitting_t *sitting = ((const board_view_t *)self)->sitting;
    return !sitting_is_human(sitting, DISC_FIRST) && !sitting_is_human(sitting, DISC_SECOND);
}

static bool step_job(void *sitting, budget_t *budget, failure_t *failure)
{
    return sitting_step(sitting, budget, failure);
}

static bool rethink_job(void *sitting, budget_t *budget, failure_t *failure)
{
    return sitting_rethink(sitting, budget, failure);
}

static bool play_job(void *context, budget_t *budget, failure_t *failure)
{
    const request_t *request = context;
    return sitting_play(request->view->sitting, request->typed, budget, failure);
}

static bool start_job(void *context, budget_t *budget, failure_t *failure)
{
    const request_t *request = context;
    return sitting_start(request->view->sitting, request->record, budget, failure);
}

static bool hint_job(void *self, budget_t *budget, failure_t *failure)
{
    board_view_t *view = self;
    return sitting_hint(view->sitting, view->shown, budget, &view->hint, failure);
}

/* After a failure the machines wait, so that the message can be read and the program mended. */
static bool think(board_view_t *view, job_t *job)
{
    view->thinking = true;
    const bool good = tui_attempt(view->tui, "Thinking", job, view->sitting);
    view->thinking = false;
    view->paused = view->paused || !good;
    show_present(view);
    return good;
}

void board_view_advance(void *self)
{
    think(self, step_job);
}

void board_view_reply(board_view_t *view)
{
    while (!board_view_is_automatic(view) && sitting_awaits_machine(view->sitting) &&
           think(view, step_job))
        continue;
}

static bool accept_move(void *self, const char *typed, failure_t *failure)
{
    board_view_t *view = self;
    if (sitting_awaits_machine(view->sitting))
        return failure_set(failure, FAILURE_INPUT, "it is a machine's turn; Space lets it move");
    if (!tui_work(view->tui, "Checking", play_job, &(request_t){view, typed, NULL}, failure))
        return false;
    show_present(view);
    return true;
}

void board_view_play(board_view_t *view, const char *typed)
{
    failure_t failure = {0};
    if (board_line_is_over(&view->sitting->record.line)) {
        tui_say(view->tui, "The game is over", GAME_OVER_ADVICE);
    } else if (view->shown < view->sitting->record.line.count) {
        show_present(view);
        tui_say(view->tui, "Back to the game", "This is the present position. Move again.");
    } else if (accept_move(view, typed, &failure)) {
        board_view_reply(view);
    } else {
        tui_complain(view->tui, &failure);
    }
}

void board_view_play_cursor(board_view_t *view)
{
    text_t typed = {0};
    if (board_line_must_pass(&view->sitting->record.line))
        text_add(&typed, "pass");
    else if (view->game->discs_fall)
        text_format(&typed, "%u", view->column + 1);
    else
        text_format(&typed, "%c%u", 'a' + (int)view->column, view->row + 1);
    board_view_play(view, typed.bytes);
    text_free(&typed);
}

void board_view_ask_move(void *self)
{
    board_view_t *view = self;
    show_present(view);
    if (dialog_ask(view->tui,
                   (prompt_t){.title = "Move",
                              .intro = view->game->discs_fall ? "Type a column's number."
                                                              : "Type a square, as in f5.",
                              .accept = accept_move,
                              .context = view}))
        board_view_reply(view);
}

void board_view_next(void *self)
{
    board_view_t *view = self;
    view->paused = true;
    if (!sitting_awaits_machine(view->sitting))
        board_view_play_cursor(view);
    else if (think(view, step_job))
        board_view_reply(view);
}

void board_view_pause(void *self)
{
    board_view_t *view = self;
    view->paused = !view->paused;
}

static void travel(board_view_t *view, bool (*go)(sitting_t *), const char *word)
{
    if (!go(view->sitting))
        tui_say(view->tui, "Nothing has changed", "There is nothing to %s.", word);
    view->paused = true;
    show_present(view);
}

void board_view_undo(void *self)
{
    travel(self, sitting_undo, "undo");
}

void board_view_redo(void *self)
{
    travel(self, sitting_redo, "redo");
}

bool board_view_start(board_view_t *view, const board_record_t *record, failure_t *failure)
{
    if (!tui_work(view->tui, "Checking", start_job, &(request_t){view, NULL, record}, failure))
        return false;
    view->paused = false;
    show_present(view);
    return true;
}

void board_view_restart(void *self)
{
    board_view_t *view = self;
    board_record_t record = view->sitting->record;
    failure_t failure = {0};
    record.line = board_line_start(view->game);
    if (!board_view_start(view, &record, &failure)) {
        tui_complain(view->tui, &failure);
        return;
    }
    /* Another seed, or the machines would play the last game over again. */
    view->sitting->seed += BOARD_PLIES_MAX;
    board_view_reply(view);
}

void board_view_hint(void *self)
{
    board_view_t *view = self;
    board_view_show(view, view->shown);
    view->paused = true;
    view->hinting = tui_attempt(view->tui, "Thinking", hint_job, view);
    if (!view->hinting)
        return;
    const board_line_t line = board_line_prefix(&view->sitting->record.line, view->shown);
    put_cursor(view, view->game->target(&line.board, view->hint.move));
}

void board_view_rethink(void *self)
{
    board_view_t *view = self;
    view->paused = true;
    if (think(view, rethink_job))
        board_view_reply(view);
}

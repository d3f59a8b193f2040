/* The actions that move. Whatever runs clingo does so on the worker thread. */
#include "table.h"

#include <limits.h>

typedef struct {
    table_t *table;
    const char *typed;
    const board_record_t *record;
} errand_t;

void table_show(table_t *table, uint32_t plies)
{
    decision_free(&table->hint);
    table->hinting = false;
    table->shown = plies;
    table->entry = 0;
}

static void put_cursor(table_t *table, square_t square)
{
    if (square < BOARD_SQUARES) {
        table->column = square / BOARD_SIDE;
        table->row = square % BOARD_SIDE;
    }
}

/* With few legal squares among many, the cursor goes to the nearest. */
static void snap_cursor(table_t *table)
{
    board_marks_t legal = {0};
    square_t nearest = BOARD_SQUARES;
    int least = INT_MAX;
    board_line_mark_moves(&table->sitting->record.line, '+', legal.at);
    for (square_t square = 0; square < BOARD_SQUARES; square++) {
        const int distance = abs((int)(square / BOARD_SIDE) - (int)table->column) +
                             abs((int)(square % BOARD_SIDE) - (int)table->row);
        if (legal.at[square] && distance < least) {
            nearest = square;
            least = distance;
        }
    }
    put_cursor(table, nearest);
}

static void show_present(table_t *table)
{
    table_show(table, table->sitting->record.line.count);
    if (!table->game->discs_fall && sitting_awaits_human(table->sitting))
        snap_cursor(table);
}

void table_jump(void *self)
{
    table_t *table = self;
    board_marks_t legal = {0};
    board_line_mark_moves(&table->sitting->record.line, '+', legal.at);
    /* In reading order. */
    const uint32_t here = table->row * BOARD_SIDE + table->column;
    for (uint32_t next = here + 1; next < here + BOARD_SQUARES; next++) {
        const square_t square = board_square(next % BOARD_SIDE, next / BOARD_SIDE % BOARD_SIDE);
        if (legal.at[square]) {
            put_cursor(table, square);
            return;
        }
    }
}

bool table_is_automatic(const void *self)
{
    const sitting_t *sitting = ((const table_t *)self)->sitting;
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
    const errand_t *errand = context;
    return sitting_play(errand->table->sitting, errand->typed, budget, failure);
}

static bool start_job(void *context, budget_t *budget, failure_t *failure)
{
    const errand_t *errand = context;
    return sitting_start(errand->table->sitting, errand->record, budget, failure);
}

static bool hint_job(void *self, budget_t *budget, failure_t *failure)
{
    table_t *table = self;
    return sitting_hint(table->sitting, table->shown, budget, &table->hint, failure);
}

/* After a failure the machines wait, so that the message can be read and the program mended. */
static bool think(table_t *table, job_t *job)
{
    table->thinking = true;
    const bool good = tui_attempt(table->tui, "Thinking", job, table->sitting);
    table->thinking = false;
    table->paused = table->paused || !good;
    show_present(table);
    return good;
}

void table_advance(table_t *table)
{
    think(table, step_job);
}

void table_reply(table_t *table)
{
    while (!table_is_automatic(table) && sitting_awaits_machine(table->sitting) &&
           think(table, step_job))
        continue;
}

static bool accept_move(void *self, const char *typed, failure_t *failure)
{
    table_t *table = self;
    if (sitting_awaits_machine(table->sitting))
        return failure_set(failure, FAILURE_INPUT, "it is a machine's turn; Space lets it move");
    if (!tui_work(table->tui, "Checking", play_job, &(errand_t){table, typed, NULL}, failure))
        return false;
    show_present(table);
    return true;
}

void table_play(table_t *table, const char *typed)
{
    failure_t failure = {0};
    if (board_line_is_over(&table->sitting->record.line)) {
        tui_say(table->tui, "The game is over", GAME_OVER_ADVICE);
    } else if (table->shown < table->sitting->record.line.count) {
        show_present(table);
        tui_say(table->tui, "Back to the game", "This is the present position. Move again.");
    } else if (accept_move(table, typed, &failure)) {
        table_reply(table);
    } else {
        tui_complain(table->tui, &failure);
    }
}

void table_play_cursor(table_t *table)
{
    text_t typed = {0};
    if (board_line_must_pass(&table->sitting->record.line))
        text_add(&typed, "pass");
    else if (table->game->discs_fall)
        text_format(&typed, "%u", table->column + 1);
    else
        text_format(&typed, "%c%u", 'a' + (int)table->column, table->row + 1);
    table_play(table, typed.bytes);
    text_free(&typed);
}

void table_ask_move(void *self)
{
    table_t *table = self;
    show_present(table);
    if (dialog_ask(table->tui,
                   (prompt_t){.title = "Move",
                              .intro = table->game->discs_fall ? "Type a column's number."
                                                               : "Type a square, as in f5.",
                              .accept = accept_move,
                              .context = table}))
        table_reply(table);
}

void table_next(void *self)
{
    table_t *table = self;
    table->paused = true;
    if (!sitting_awaits_machine(table->sitting))
        table_play_cursor(table);
    else if (think(table, step_job))
        table_reply(table);
}

void table_pause(void *self)
{
    table_t *table = self;
    table->paused = !table->paused;
}

static void travel(table_t *table, bool (*go)(sitting_t *), const char *word)
{
    if (!go(table->sitting))
        tui_say(table->tui, "Nothing has changed", "There is nothing to %s.", word);
    table->paused = true;
    show_present(table);
}

void table_undo(void *self)
{
    travel(self, sitting_undo, "undo");
}

void table_redo(void *self)
{
    travel(self, sitting_redo, "redo");
}

bool table_start(table_t *table, const board_record_t *record, failure_t *failure)
{
    if (!tui_work(table->tui, "Checking", start_job, &(errand_t){table, NULL, record}, failure))
        return false;
    table->paused = false;
    show_present(table);
    return true;
}

void table_restart(void *self)
{
    table_t *table = self;
    board_record_t record = table->sitting->record;
    failure_t failure = {0};
    record.line = board_line_start(table->game);
    if (!table_start(table, &record, &failure)) {
        tui_complain(table->tui, &failure);
        return;
    }
    /* Another seed, or the machines would play the last game over again. */
    table->sitting->seed += BOARD_PLIES_MAX;
    table_reply(table);
}

void table_hint(void *self)
{
    table_t *table = self;
    table_show(table, table->shown);
    table->paused = true;
    table->hinting = tui_attempt(table->tui, "Thinking", hint_job, table);
    if (!table->hinting)
        return;
    const board_line_t line = board_line_prefix(&table->sitting->record.line, table->shown);
    put_cursor(table, table->game->target(&line.board, table->hint.move));
}

void table_rethink(void *self)
{
    table_t *table = self;
    table->paused = true;
    if (think(table, rethink_job))
        table_reply(table);
}

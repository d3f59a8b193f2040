/* The view as the screen sees it: its table of actions, and which pane gets what. */
#include "open.h"
#include "table.h"

#include "resolvent/asp/clingo.h"
#include "resolvent/base/memory.h"
#include "resolvent/tui/board.h"

enum { MILLISECONDS_A_MOVE = 700 };

static bool has_human(const void *self)
{
    return !table_is_automatic(self);
}

static bool has_columns(const void *self)
{
    return ((const table_t *)self)->game->discs_fall;
}

static bool picks_squares(const void *self)
{
    return has_human(self) && !has_columns(self);
}

/* Up and Down are the cursor's only if there is a square to pick. */
static bool has_free_arrows(const void *self)
{
    return !picks_squares(self);
}

static bool is_running(const void *self)
{
    return table_is_automatic(self) && !((const table_t *)self)->paused;
}

static bool is_paused(const void *self)
{
    return table_is_automatic(self) && !is_running(self);
}

static bool has_reasons(const void *self)
{
    return why_decision(self);
}

static bool has_remarks(const void *self)
{
    return has_reasons(self) && why_decision(self)->remarks.count > 0;
}

static void next_remark(void *self)
{
    table_t *table = self;
    table->paused = true;
    table->entry =
        LARGER(table->entry + 1, why_decision(table)->alternatives.count) % why_entries(table);
}

static void browse_reasons(void *self)
{
    table_t *table = self;
    text_t text = {0};
    table->paused = true;
    decision_write(why_decision(table), table->game, &text);
    dialog_browse(table->tui, "All the reasons", &text);
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Move at the cursor", "move", table_next, has_human},
    {' ', MENU_GAME, "One move, then pause", "step", table_next, table_is_automatic},
    {'j', MENU_GAME, "Jump to the next legal square", "jump", table_jump, picks_squares},
    {'f', MENU_GAME, "Type a move...", "type", table_ask_move, has_human},
    {'p', MENU_GAME, "Pause", "pause", table_pause, is_running},
    {'p', MENU_GAME, "Play on", "play", table_pause, is_paused},
    {'u', MENU_GAME, "Undo", "undo", table_undo, NULL},
    {'r', MENU_GAME, "Redo", "redo", table_redo, NULL},
    {'n', MENU_GAME, "New game, same players", "new", table_restart, NULL},
    {'g', MENU_GAME, "Choose the players...", "players", table_choose_players, NULL},
    {'s', MENU_GAME, "Save...", "save", table_save, NULL},
    {'l', MENU_GAME, "Load...", "load", table_load, NULL},
    {'e', MENU_GAME, "Edit a program...", "edit", table_edit, NULL},
    {'R', MENU_GAME, "Read the programs, and move again", NULL, table_rethink, NULL},
    {'h', MENU_QUERY, "Hint", "hint", table_hint, NULL},
    {'k', MENU_VIEW, "All the reasons, as text", "all", browse_reasons, has_reasons},
    {'v', MENU_VIEW, "Mark the next thing that it sees", "marks", next_remark, has_remarks},
    {PRESS_RIGHT, MENU_NONE, "Move the cursor", NULL, NULL, has_human},
    {PRESS_DOWN, MENU_NONE, "Go through the reasons, or in Moves through the game", "why", NULL,
     has_free_arrows},
    {PRESS_DOWN, MENU_NONE, "In Board move the cursor, in Why go through the reasons", NULL, NULL,
     picks_squares},
};

/* A wider screen has room for more. */
static const keypress_t COLUMNS_BAR[] = {' ', 'p', PRESS_DOWN, 'k', 'h', 'u', 'g', PRESS_TAB,
                                         'n', 'e', 's',        'l', 'm', '?', 'q', PRESS_NONE};
static const keypress_t SQUARES_BAR[] = {' ', 'p', 'j', PRESS_DOWN, 'v',       PRESS_TAB, 'h',
                                         'u', 'g', 'f', 'k',        'n',       'e',       's',
                                         'l', 'm', '?', 'q',        PRESS_NONE};

static const char ABOUT[] =
    "The machine is an Answer Set Program: it guesses a move, checks it, and charges it for what "
    "it does. The cheapest move is made. A cost on a higher level (@9) outweighs all costs on "
    "lower ones, and a negative cost is a reward.\n\n"
    "Why lists each move's costs and the rule that decided it, then what the program sees on the "
    "board; the selected one is marked there. Moves goes back to any earlier decision. "
    "Edit a program, here or elsewhere, and the next move follows it.";

static void measure(const void *self, uint32_t columns, uint32_t widths[2])
{
    widths[PANE_LEFT] = columns >= 100 ? 21 : 15;
    widths[PANE_MIDDLE] = grid_width(((const table_t *)self)->game, columns);
}

static void compose(const void *self, frame_t *frame)
{
    const table_t *table = self;
    const board_line_t *line = &table->sitting->record.line;
    text_format(&frame->heading, "%s · ", table->game->title);
    board_line_write_state(line, &frame->heading);
    text_add(&frame->heading, is_paused(table) && !board_line_is_over(line) ? " · paused" : "");
    moves_compose(table, &frame->panes[PANE_LEFT].page);
    grid_compose(table, &frame->panes[PANE_MIDDLE].page);
    why_compose(table, &frame->panes[PANE_RIGHT].page);
    why_compose_strip(table, &frame->strip);
}

/* Looking at something stops the machines, which would take it away. */
static void browse(table_t *table, pane_id_t focus, keypress_t key)
{
    uint32_t shown = table->shown;
    if (focus == PANE_MIDDLE && picks_squares(table)) {
        press_moves(key, table->game->rows, &table->row);
    } else if (focus != PANE_LEFT) {
        table->paused = press_moves(key, why_entries(table), &table->entry) || table->paused;
    } else if (press_moves(key, table->sitting->record.line.count + 1, &shown)) {
        table->paused = true;
        table_show(table, shown);
    }
}

static void press(void *self, pane_id_t focus, keypress_t key)
{
    table_t *table = self;
    const uint32_t columns = table->game->columns;
    if (key == PRESS_TICK) {
        if (is_running(table) && sitting_awaits_machine(table->sitting))
            table_advance(table);
    } else if (table->game->discs_fall && key >= '0' && key <= '9') {
        table->column = key - '1' < columns ? key - '1' : table->column;
        table_play(table, (const char[]){(char)key, '\0'});
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, columns, &table->column);
    } else if (key == PRESS_ENTER && focus == PANE_MIDDLE) {
        table_next(table);
    } else if (key == PRESS_ENTER && focus == PANE_LEFT) {
        tui_focus(table->tui, PANE_RIGHT);
    } else if (key == PRESS_ENTER && has_reasons(table)) {
        browse_reasons(table);
    } else if (key == PRESS_ESCAPE || key == PRESS_BACKSPACE) {
        table_show(table, table->sitting->record.line.count);
    } else {
        browse(table, focus, key);
    }
}

static bool select_item(void *self, pane_id_t pane, uint32_t item)
{
    table_t *table = self;
    table->paused = true;
    if (pane == PANE_LEFT) {
        table_show(table, item);
    } else if (pane == PANE_RIGHT) {
        table->entry = item;
    } else {
        table->column = item / BOARD_SIDE;
        table->row = item % BOARD_SIDE;
    }
    return pane == PANE_MIDDLE;
}

static uint32_t pace(const void *self)
{
    const table_t *table = self;
    return is_running(table) && sitting_awaits_machine(table->sitting) ? MILLISECONDS_A_MOVE : 0;
}

static bool begin(void *self, failure_t *failure)
{
    table_t *table = self;
    tui_focus(table->tui, PANE_MIDDLE);
    const board_record_t record = table->sitting->record;
    if (!table_start(table, &record, failure))
        return false;
    table_reply(table);
    return true;
}

static bool run(tui_t *tui, sitting_t *sitting, failure_t *failure)
{
    const board_game_t *game = sitting->lineup->game;
    table_t table = {.tui = tui,
                     .sitting = sitting,
                     .game = game,
                     .column = game->columns / 2,
                     .row = game->rows / 2};
    text_t about = {0};
    text_format(&about, "%s\n\n%s\n\n%s", game->about, ABOUT, game->legend);
    const view_t view = {.self = &table,
                         .first_menu = "Game",
                         .about = about.bytes,
                         .pane_titles = {"Moves", "Board", "Why"},
                         .tables = {{ACTIONS, LENGTH_OF(ACTIONS), &table}},
                         .bar = game->discs_fall ? COLUMNS_BAR : SQUARES_BAR,
                         .measure = measure,
                         .compose = compose,
                         .press = press,
                         .select = select_item,
                         .pace = pace,
                         .begin = begin};
    const bool good = tui_run(tui, &view, failure);
    decision_free(&table.hint);
    text_free(&table.path);
    text_free(&about);
    return good;
}

void board_view_open(tui_t *tui, lineup_t lineup, uint64_t seed)
{
    lineup.seconds = CLINGO_SECONDS;
    sitting_t sitting = {.lineup = &lineup, .seed = seed, .record = board_record_new(lineup.game)};
    failure_t failure = {0};
    if (!run(tui, &sitting, &failure))
        tui_complain(tui, &failure);
    sitting_free(&sitting);
}

bool tui_board(tui_options_t options, sitting_t *sitting, failure_t *failure)
{
    tui_t *tui = tui_open(options, failure);
    if (!tui)
        return false;
    const bool good = run(tui, sitting, failure);
    tui_close(tui);
    return good;
}

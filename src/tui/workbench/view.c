/* The view as the screen sees it: its actions and its panes. */
#include "open.h"
#include "workbench.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

/* How often the file is looked at, in milliseconds. */
enum { WATCH_PACE = 400 };

/* How long each move stays on the board while a puzzle is played through. */
enum { PLAYING_PACE = 700 };

static bool shows_rules(const void *self)
{
    return !bench_shows_board(self);
}

static bool hides_board(const void *self)
{
    return shows_rules(self) && puzzle_is_open(&((const workbench_t *)self)->board.puzzle);
}

static bool is_not_solving(const void *self)
{
    return !bench_is_solving(self);
}

static bool is_watching(const void *self)
{
    return bench_shows_board(self) && is_not_solving(self);
}

static bool is_playing(const void *self)
{
    return is_watching(self) && ((const workbench_t *)self)->board.is_playing;
}

static bool is_paused(const void *self)
{
    return is_watching(self) && !is_playing(self);
}

static bool has_odds(const void *self)
{
    const solutions_t solutions = ((const workbench_t *)self)->board.puzzle.survey.solutions;
    return is_watching(self) && solutions != SOLUTIONS_ONE && solutions != SOLUTIONS_NONE;
}

static bool has_picture(const void *self)
{
    return is_watching(self) && ((const workbench_t *)self)->workspace->program->pictured.rows;
}

static bool has_moves_left(const void *self)
{
    return is_watching(self) && !puzzle_is_at_end(&((const workbench_t *)self)->board.puzzle);
}

static bool has_cells_to_solve(const void *self)
{
    return bench_is_solving(self) &&
           !worksheet_is_solved(((const workbench_t *)self)->board.worksheet);
}

static bool has_unsaved_puzzle(const void *self)
{
    return is_watching(self) && ((const workbench_t *)self)->has_unsaved_picture;
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Make the next move", "move", watching_next, has_moves_left},
    {'u', MENU_GAME, "Take the move back (also Backspace)", "undo", watching_back, is_watching},
    {'r', MENU_GAME, "Make the move again", NULL, watching_next, is_watching},
    {'b', MENU_GAME, "Back or forward to any move...", NULL, watching_choose_move, is_watching},
    {'p', MENU_GAME, "Play it through", "play", watching_toggle_playing, is_paused},
    {'p', MENU_GAME, "Pause", "pause", watching_toggle_playing, is_playing},
    {'y', MENU_GAME, "Solve it yourself", "yourself", solving_toggle, is_watching},
    {'g', MENU_GAME, "Type in a puzzle of your own...", "own puzzle", bench_enter_puzzle,
     has_picture},
    {'s', MENU_GAME, "Save your puzzle...", "save", bench_save_puzzle, has_unsaved_puzzle},
    {'!', MENU_QUERY, "Check the clues: one solution? any to spare?", "clues", watching_check_clues,
     is_watching},
    {'%', MENU_QUERY, "The odds of what is still open", "odds", watching_toggle_odds, has_odds},
    {'E', MENU_QUERY, "Explain why not another value here...", NULL, bench_ask_why_not,
     bench_shows_board},
    {'y', MENU_GAME, "Watch it being solved", "watch", solving_toggle, bench_is_solving},
    {'f', MENU_GAME, "Enter a value (or type its digit)...", NULL, solving_choose,
     bench_is_solving},
    {'x', MENU_GAME, "Rule a value out...", NULL, solving_rule_out, bench_is_solving},
    {'+', MENU_NONE, "As f: enter a yes", NULL, solving_choose, bench_is_solving},
    {'-', MENU_NONE, "As x: enter a no", NULL, solving_rule_out, bench_is_solving},
    {'.', MENU_GAME, "Pencil or pen", "pencil", solving_toggle_pencil, bench_is_solving},
    {'M', MENU_VIEW, "Mark all the candidates, or only your own", NULL, solving_toggle_marks,
     bench_is_solving},
    {'h', MENU_QUERY, "A hint: where, then what, then why", "hint", solving_hint,
     has_cells_to_solve},
    {'!', MENU_QUERY, "Check your entries", "check", solving_check, bench_is_solving},
    {' ', MENU_QUERY, "Make the next move for you", NULL, solving_next, bench_is_solving},
    {'v', MENU_VIEW, "The rules and the clauses", "rules", bench_toggle_view, bench_shows_board},
    {'v', MENU_VIEW, "The board", "board", bench_toggle_view, hides_board},
    {'e', MENU_GAME, "Edit the file in $EDITOR", "edit", bench_edit, is_not_solving},
    {'R', MENU_GAME, "Read the file again", NULL, bench_reload, is_not_solving},
    {'f', MENU_GAME, "Assert a fact...", "assert", bench_assert, is_not_solving},
    {'x', MENU_GAME, "Retract a fact, or set a rule aside...", "retract", bench_retract,
     is_not_solving},
    {' ', MENU_QUERY, "Ask the file's next query", "ask", bench_next_query, shows_rules},
    {'/', MENU_QUERY, "Ask anything...", "query", bench_query, NULL},
    {'k', MENU_VIEW, "Browse the models", "models", bench_models, is_not_solving},
    {'c', MENU_VIEW, "A rule's rewriting, stage by stage", "stages", bench_stages, shows_rules},
};

static const keypress_t BAR[] = {
    ' ', 'h',       '.', 'u', 'p', 'y', 's',        'g',         '%', 'v', '/', 'f',       'k',
    'e', PRESS_TAB, 'x', '!', 'c', 'Z', PRESS_DOWN, PRESS_ENTER, 'm', '?', 'q', PRESS_NONE};

static const char ABOUT[] =
    "A puzzle opens on its board. Space makes the next move, Enter on a cell asks why, and y lets "
    "you solve it yourself. With g you type in one of your own, and s saves it. v goes between the "
    "board and the rules.\n\n"
    "The workbench shows a rule file, the clauses it gives, and proofs from those. Save the file "
    "in any editor and the screen follows; if the new version is broken, the last good one "
    "stays.\n\n"
    "In Rules, Enter shows how a rule is rewritten, or asks a query. Asserting and retracting "
    "never change the file.";

static void write_heading(const void *self, text_t *heading)
{
    const workbench_t *bench = self;
    text_format(heading, "Workbench · %s", file_base_name(bench->workspace->path));
    text_add(heading, bench->has_unsaved_picture ? " · not saved" : "");
    if (bench_is_solving(bench))
        controls_write_place(&bench->board.controls, heading);
}

static void warn(const void *self, page_t *strip)
{
    const workbench_t *bench = self;
    if (bench->broken.kind != FAILURE_NONE) {
        text_add(&strip->title, "The file is broken; the last good version is still in use");
        page_failure(strip, &bench->broken);
    } else if (bench->unheard.kind != FAILURE_NONE) {
        text_add(&strip->title, "The announcements could not be made");
        page_failure(strip, &bench->unheard);
    }
}

static uint32_t pace(const void *self)
{
    return is_playing(self) ? PLAYING_PACE : WATCH_PACE;
}

static void tick(void *self)
{
    workbench_t *bench = self;
    if (workspace_is_stale(bench->workspace))
        bench_reload(bench);
    else if (is_playing(bench))
        watching_play_on(bench);
}

static bool begin(void *self, failure_t *failure)
{
    workbench_t *bench = self;
    if (!workbench_change(bench, (change_t){.kind = CHANGE_NOTHING}, failure))
        return false;
    if (bench_shows_board(bench))
        tui_focus(bench->tui, PANE_LEFT);
    bench_offer_picture(bench);
    return true;
}

/* The first picture is drawn before the models have been counted. */
static bool is_ready(const void *self)
{
    return ((const workbench_t *)self)->models != NULL;
}

static void end(void *self)
{
    workbench_t *bench = self;
    stepper_close(&bench->stepper);
    bench_close_board(bench);
    VECTOR_FREE(bench->board.game_actions);
    queries_free(&bench->queries);
    explanation_free(&bench->conflict);
    counting_free(bench->models);
    situation_free(bench->situation);
    free(bench->situation);
    VECTOR_FREE(bench->statements);
    arena_free(&bench->arena);
    recovery_leave(&bench->spare_copy, LEFT_KEPT);
    arena_free(&bench->pictures);
    VECTOR_FREE(bench->typed);
    text_free(&bench->name);
    free(bench);
}

text_t workbench_name(const char *path)
{
    text_t name = {0};
    text_format(&name, "%s%s", strchr(path, '/') ? "" : "./", path);
    return name;
}

view_t workbench_view(tui_t *tui, workspace_t *workspace, engine_t engine)
{
    workbench_t *bench = memory_new(1, sizeof *bench);
    *bench = (workbench_t){
        .situation = memory_new(1, sizeof *bench->situation),
        .tui = tui,
        .workspace = workspace,
        .name = workbench_name(workspace->path),
        .engine = engine,
        .board = {.is_shown = true},
        .stepper = {.tui = tui, .engine = &bench->engine},
        .queries = {&bench->stepper, bench, bench_make_question, bench_explain_options, {0}}};
    bench->situation->base = workspace->theory;
    return (view_t){.self = bench,
                    .name = bench->name.bytes,
                    .first_menu = "File",
                    .about = ABOUT,
                    .panes = {rules_pane(bench), clauses_pane(bench), queries_pane(bench),
                              bench_board_pane(bench), bench_moves_pane(bench),
                              bench_why_pane(bench), stepper_pane(&bench->stepper)},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), bench},
                               stepper_actions(&bench->stepper),
                               solving_game_actions(bench)},
                    .bar = BAR,
                    .first_focus = PANE_RIGHT,
                    .write_heading = write_heading,
                    .begin = begin,
                    .end = end,
                    .is_ready = is_ready,
                    .explain = warn,
                    .pace = pace,
                    .tick = tick,
                    .may_quit = bench_may_quit};
}

/* The view as the screen sees it, and its actions. */
#include "../dialog.h"
#include "ruled.h"

#include "resolvent/base/memory.h"

enum { WATCH_DELAY = 250 };

static bool is_ready(const void *self)
{
    return ((const ruled_view_t *)self)->game.position;
}

static bool is_going(const void *self)
{
    return is_ready(self) && ((const ruled_view_t *)self)->game.result == RULED_GOING;
}

static bool has_secret(const void *self)
{
    return is_going(self) && ((const ruled_view_t *)self)->game.record.mode != RULED_ASSIST;
}

static bool is_running(const void *self)
{
    return ((const ruled_view_t *)self)->running;
}

static bool may_run(const void *self)
{
    return has_secret(self) && !is_running(self);
}

static bool has_board(const void *self)
{
    return is_going(self) && ruled_board_rule(((const ruled_view_t *)self)->game.ruleset);
}

static bool picks_move(const void *self)
{
    const ruled_view_t *view = self;
    return is_going(self) && !stepper_is_open(&view->stepper) && !view->controls.review.is_open &&
           tui_focused(view->tui) != PANE_LEFT;
}

static void select_move(ruled_view_t *view, move_id_t move)
{
    const ruleset_t *ruleset = view->game.ruleset;
    if (ruleset->moves.items[move].rule == ruled_board_rule(ruleset))
        view->cell = move - ruled_cell_move(ruleset, 0);
    for (uint32_t i = 0; i < view->moves.count; i++)
        view->entry = view->moves.items[i] == move ? i : view->entry;
}

static bool choose(void *self, budget_t *budget, failure_t *failure)
{
    ruled_view_t *view = self;
    ruled_choice_t choice;
    const bool good = ruled_choose(view->game.position, budget, &choice, failure);
    view->advice = good ? choice : view->advice;
    return good;
}

static bool advise(ruled_view_t *view)
{
    return view->advice.move != NO_RULED_MOVE ||
           (tui_attempt(view->tui, "Thinking", choose, view) && view->advice.move != NO_RULED_MOVE);
}

static void hint(void *self)
{
    ruled_view_t *view = self;
    if (advise(view))
        select_move(view, view->advice.move);
}

static void list_moves(ruled_view_t *view)
{
    const double *risks = view->game.position->risks;
    indices_t *moves = &view->moves;
    moves->count = 0;
    if (is_going(view))
        ruled_list_allowed(view->game.position, NO_RULED_MOVE, moves, &(failure_t){0});
    for (uint32_t i = 1; ruled_view_deduces(view) && i < moves->count; i++) {
        const move_id_t move = moves->items[i];
        uint32_t place = i;
        for (; place > 0 && risks[moves->items[place - 1]] > risks[move]; place--)
            moves->items[place] = moves->items[place - 1];
        moves->items[place] = move;
    }
    view->entry = 0;
}

static void after_change(void *self, request_t request, bool is_other_game)
{
    ruled_view_t *view = self;
    const ruled_game_t *game = &view->game;
    const bool has_grid = ruled_board_rule(game->ruleset);
    view->advice = (ruled_choice_t){.move = NO_RULED_MOVE};
    view->turn = LARGER(game->turn_starts.count, 1) - 1;
    view->running = view->running && request.kind == REQUEST_PLAY && is_going(view);
    if (is_other_game || request.kind == REQUEST_RELOAD || !has_grid)
        view->cell = 0;
    list_moves(view);
    if (is_other_game || request.kind == REQUEST_RELOAD) {
        text_free(&view->about);
        rule_file_write_about(game->record.path, &view->about);
    }
    if (is_other_game)
        tui_focus(view->tui, has_grid ? PANE_MIDDLE : PANE_RIGHT);
    if (is_going(view) && game->record.mode != RULED_PLAY && advise(view) &&
        game->record.mode == RULED_WATCH)
        select_move(view, view->advice.move);
}

static void before_change(void *self)
{
    stepper_close(&((ruled_view_t *)self)->stepper);
}

static void step(void *self)
{
    ruled_view_t *view = self;
    const move_id_t move = advise(view) ? view->advice.move : NO_RULED_MOVE;
    const bool good = move != NO_RULED_MOVE && ruled_view_enter(view, move, "");
    view->running = view->running && good;
    /* In watch mode the cursor is on the next move already. */
    if (good && view->game.record.mode == RULED_PLAY)
        select_move(view, move);
}

static void toggle_running(void *self)
{
    ruled_view_t *view = self;
    view->running = !view->running;
}

static void toggle_odds(void *self)
{
    ruled_view_t *view = self;
    view->shows_odds = !view->shows_odds;
    list_moves(view);
}

static bool accept_board(void *self, const char *picture, failure_t *failure)
{
    ruled_view_t *view = self;
    ruled_record_t record = view->game.record;
    return ruled_enter_board(&view->game, picture, &record, failure) &&
           controls_do(&view->controls, (request_t){REQUEST_CORRECT, .record = &record}, failure);
}

static bool press(void *self, keypress_t key)
{
    ruled_view_t *view = self;
    failure_t failure = {0};
    if (key == PRESS_PASTE && !accept_board(view, tui_pasted(view->tui), &failure))
        tui_complain(view->tui, &failure);
    return key == PRESS_PASTE;
}

static bool accept_constants(void *self, const char *answer, failure_t *failure)
{
    ruled_view_t *view = self;
    ruled_record_t record = view->game.record;
    view->controls.session.history.operations->renew(&view->game, &record);
    char *words = memory_string(answer);
    char *rest = NULL;
    bool good = true;
    for (char *word = strtok_r(words, " ,", &rest); good && word;
         word = strtok_r(NULL, " ,", &rest))
        good = strchr(word, '=') ? ruled_record_set_constant(&record, word, failure)
                                 : ruled_record_set_mode(&record, word, failure);
    free(words);
    return good &&
           controls_do(&view->controls, (request_t){REQUEST_START, .record = &record}, failure);
}

static void change_constants(ruled_view_t *view)
{
    const program_t *program = view->game.ruleset->program;
    text_t now = {0};
    text_add(&now, "Type those to change, as NAME=N with spaces between. They are now:");
    for (uint32_t i = 0; i < program->constants.count; i++) {
        text_format(&now, " %s=", program->constant_names.names.items[i]);
        program_write_value(program, program->constants.items[i], &now);
    }
    dialog_ask(view->tui, (prompt_t){.title = "The constants of the rule file",
                                     .intro = now.bytes,
                                     .accept = accept_constants,
                                     .context = view});
    text_free(&now);
}

static void settings(void *self)
{
    ruled_view_t *view = self;
    failure_t failure = {0};
    chooser_t chooser = {.title = "New game", .selected = view->game.record.mode};
    chooser_add(&chooser, "you make the moves", "Play");
    chooser_add(&chooser, "the program does", "Watch");
    chooser_add(&chooser, "help in a game elsewhere", "Assist");
    if (view->game.ruleset->program->constants.count > 0)
        chooser_add(&chooser, "the rule file's constants", "Size...");
    if (!dialog_choose(view->tui, &chooser))
        return;
    if (chooser.selected == RULED_MODE_COUNT)
        change_constants(view);
    else if (!accept_constants(view, RULED_MODE_NAMES[chooser.selected], &failure))
        tui_complain(view->tui, &failure);
}

static void reload(void *self)
{
    controls_try(&((ruled_view_t *)self)->controls, (request_t){.kind = REQUEST_RELOAD});
}

static const action_t ACTIONS[] = {
    {PRESS_ENTER, MENU_NONE, "Make the selected move", "play", NULL, picks_move},
    {' ', MENU_GAME, "Let the program move", "step", step, has_secret},
    {'p', MENU_GAME, "Let the program play on", "auto", toggle_running, may_run},
    {'p', MENU_GAME, "Pause", "pause", toggle_running, is_running},
    {'f', MENU_GAME, "Flag the square, or unflag it", "flag", ruled_view_flag, has_board},
    {'g', MENU_GAME, "Play, watch, assist, or another size...", "settings", settings, is_ready},
    {'R', MENU_GAME, "Read the rule file again", NULL, reload, NULL},
    {'h', MENU_QUERY, "Hint: the program's move", "hint", hint, is_going},
    {'E', MENU_QUERY, "Explain why this move is safe, or not", "explain", ruled_view_why, is_ready},
    {'/', MENU_QUERY, "Ask what is known...", "query", ruled_view_query, is_ready},
    {'%', MENU_VIEW, "Show or hide the odds", "odds", toggle_odds, is_going},
};

static const keypress_t BAR[] = {REVIEW_KEYS, PRESS_ENTER, 'f',       'h', 'E', '%',
                                 ' ',         'p',         'u',       'n', 'g', '/',
                                 'Z',         'm',         PRESS_TAB, '?', 'q', PRESS_NONE};

static const char ABOUT[] =
    "This game is a rule file, and the program knows nothing else about it. Each safe move has a "
    "proof, and each risk exact odds.\n\n"
    "Enter or a click makes a move, and f or a right click sets a flag; the mouse needs --mouse. "
    "On a number that has all its flags, Enter opens the other squares around it. A "
    "tick marks a square that is proved safe. With the odds on, a square shows its chance in "
    "percent.\n\n"
    "For help in a game elsewhere, press g and choose Assist. Then type each number on its square, "
    "or paste the whole board, with 0 for an open blank and . for a closed square.";

static void write_heading(const void *self, text_t *heading)
{
    const ruled_view_t *view = self;
    ruled_write_title(&view->game.record, heading);
    text_format(heading, " · %s", RULED_MODE_NAMES[view->game.record.mode]);
    if (is_ready(view))
        controls_write_place(&view->controls, heading);
}

static uint32_t pace(const void *self)
{
    return is_running(self) ? WATCH_DELAY : 0;
}

static bool begin(void *self, failure_t *failure)
{
    return controls_begin(&((ruled_view_t *)self)->controls, failure) &&
           (is_ready(self) || failure_set(failure, FAILURE_CANCELLED, "cancelled"));
}

static void end(void *self)
{
    ruled_view_t *view = self;
    stepper_close(&view->stepper);
    queries_free(&view->queries);
    controls_end(&view->controls);
    ruled_game_free(&view->game);
    VECTOR_FREE(view->moves);
    text_free(&view->name);
    text_free(&view->about);
    free(view);
}

view_t ruled_view(tui_t *tui, const char *name, const ruled_record_t *record, bool offer_back)
{
    ruled_view_t *view = memory_new(1, sizeof *view);
    view->tui = tui;
    view->game.record = *record;
    view->advice.move = NO_RULED_MOVE;
    view->stepper = (stepper_t){.tui = tui, .engine = &view->engine};
    view->queries = (queries_t){.stepper = &view->stepper,
                                .self = view,
                                .make = ruled_view_make_question,
                                .options = ruled_view_explain_options};
    view->controls = (game_controls_t){.tui = tui,
                                       .session = ruled_session(&view->game),
                                       .offer_back = offer_back,
                                       .file_name = "game",
                                       .self = view,
                                       .before = before_change,
                                       .after = after_change};
    text_add(&view->name, name);
    return (view_t){.self = view,
                    .name = view->name.bytes,
                    .first_menu = "Game",
                    .about = ABOUT,
                    .panes = {ruled_history_pane(view), ruled_knowledge_pane(view),
                              ruled_moves_pane(view), controls_review_pane(&view->controls),
                              stepper_pane(&view->stepper)},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view},
                               controls_actions(&view->controls),
                               stepper_actions(&view->stepper)},
                    .bar = BAR,
                    .first_focus = PANE_MIDDLE,
                    .write_heading = write_heading,
                    .begin = begin,
                    .end = end,
                    .is_ready = is_ready,
                    .press = press,
                    .pace = pace,
                    .tick = step};
}

bool ruled_open(tui_t *tui, const char *path, failure_t *failure)
{
    ruled_record_t record = {.seed = tui_options(tui)->seed};
    return ruled_record_set_path(&record, path, failure) &&
           tui_show(tui, ruled_view(tui, path, &record, true), failure);
}

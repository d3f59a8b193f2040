/* The view as the screen sees it: its actions and its panes. */
#include "bulls.h"

#include "../workbench/open.h"
#include "open.h"

#include "resolvent/base/memory.h"

static play_mode_t mode_of(const void *self)
{
    return ((const bulls_t *)self)->game->record.mode;
}

static bool is_over(const void *self)
{
    const game_t *game = ((const bulls_t *)self)->game;
    return game->rulebook && game_is_over(game);
}

static bool is_watching(const void *self)
{
    return mode_of(self) == MODE_WATCH;
}

static bool is_assisting(const void *self)
{
    return mode_of(self) == MODE_ASSIST;
}

static bool is_guessing(const void *self)
{
    return mode_of(self) == MODE_PLAY || mode_of(self) == MODE_DUEL;
}

static bool awaits_program(const void *self)
{
    return is_watching(self) && !is_over(self);
}

static bool awaits_turn(const void *self)
{
    return is_assisting(self) && !is_over(self);
}

static bool awaits_guess(const void *self)
{
    return is_guessing(self) && !is_over(self);
}

static bool is_duelling(const void *self)
{
    return mode_of(self) == MODE_DUEL;
}

static bool has_other_side(const void *self)
{
    return is_duelling(self) && !bulls_is_reviewing(self);
}

static bool may_pencil(const void *self)
{
    return bulls_conceals(self) && !bulls_is_reviewing(self);
}

static bool has_words(const void *self)
{
    return bulls_variant(self)->lexicon;
}

static bool has_codes(const void *self)
{
    return !has_words(self);
}

static void show_all(void *self)
{
    bulls_t *bulls = self;
    bulls->showing_all = !bulls->showing_all;
    bulls->entry = 0;
}

static void other_side(void *self)
{
    bulls_t *bulls = self;
    stepper_close(&bulls->stepper);
    bulls->side = bulls->side == SIDE_USER ? SIDE_PROGRAM : SIDE_USER;
    bulls->turn = bulls_position(bulls)->turns.count;
    bulls->entry = 0;
}

static void open_rules(void *self)
{
    const bulls_t *bulls = self;
    workbench_choose_file(bulls->tui, bulls->game->rulebook->program->sources.items[0]->name);
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Let it guess", "next", act_next, awaits_program},
    {' ', MENU_GAME, "Enter a turn...", "turn", act_next, awaits_turn},
    {' ', MENU_GAME, "Make a guess...", "guess", act_next, awaits_guess},
    {' ', MENU_NONE, "Say what can be done now that the game is over", NULL, act_next, is_over},
    {'f', MENU_GAME, "Force a guess...", "force", act_guess, awaits_program},
    {'f', MENU_NONE, "The same as Space", NULL, act_guess, NULL},
    {'e', MENU_GAME, "Edit a turn...", "edit", act_edit, NULL},
    {'x', MENU_GAME, "Remove a turn...", "remove", act_remove, NULL},
    {'g', MENU_GAME, "New Game: mode, variant...", "modes", act_new_game, NULL},
    {'S', MENU_GAME, "Change the strategy...", NULL, act_strategy, NULL},
    {'R', MENU_GAME, "Read the rule files again", NULL, act_reload, NULL},
    {'W', MENU_VIEW, "The rule file, in the workbench...", NULL, open_rules, NULL},
    {'/', MENU_QUERY, "Ask what is known...", "query", act_query, NULL},
    {'h', MENU_QUERY, "Hint", "hint", act_hint, awaits_guess},
    {'.', MENU_QUERY, "Pencil in the grid: no, yes, or clear", "pencil", act_pencil, may_pencil},
    {'-', MENU_NONE, "Pencil a no", NULL, act_pencil_no, may_pencil},
    {'+', MENU_NONE, "Pencil a yes", NULL, act_pencil_yes, may_pencil},
    {'c', MENU_VIEW, "Clauses, by rule or turn...", "clauses", act_clauses, NULL},
    {'k', MENU_VIEW, "The remaining words", "words", act_codes, has_words},
    {'k', MENU_VIEW, "The remaining codes", "codes", act_codes, has_codes},
    {'=', MENU_VIEW, "Compare the strategies", "compare", act_compare, NULL},
    {'v', MENU_VIEW, "Show or hide all that is known", NULL, show_all, is_guessing},
    {'o', MENU_VIEW, "The other side's knowledge", "other", other_side, has_other_side},
};

/* A wider screen has room for more. */
static const keypress_t BAR[] = {REVIEW_KEYS, ' ', 'f', 'h',         '.', '/',       PRESS_DOWN,
                                 PRESS_TAB,   'u', 'o', PRESS_ENTER, 'Z', 'e',       'c',
                                 '=',         'g', 'm', '?',         'q', PRESS_NONE};

static const char ABOUT[] =
    "A bull is a right digit in the right place, and a cow a right digit in the wrong place. "
    "The guesser knows only its rule file and the replies.\n\n"
    "History lists the guesses; select one to see why it was made. Knowledge shows what the "
    "clauses "
    "prove; Enter on a cell asks why. Proof lists what has been proved, and "
    "says why the selected fact holds; stars mark what that rests on. Enter opens the proof, "
    "and Left and Right change its depth.\n\n"
    "In a game of words, letters type while the empty row is selected. Esc makes them commands, "
    "and Space goes back to typing.";

static bool is_ready(const void *self)
{
    return ((const bulls_t *)self)->game->rulebook;
}

static void write_heading(const void *self, text_t *heading)
{
    const game_t *game = ((const bulls_t *)self)->game;
    text_add(heading, narrate_title(&game->record.variant));
    if (!is_ready(self))
        return;
    text_format(heading, " · %s · ", MODE_NAMES[game->record.mode]);
    side_t winner = SIDE_PROGRAM;
    record_winner(&game->record, &winner);
    if (!game_is_over(game))
        text_format(heading, "turn %u", bulls_position(self)->turns.count + 1);
    else if (is_duelling(self))
        text_format(heading, "you %s in %u", winner == SIDE_USER ? "won" : "lost",
                    game->record.turns[winner].count);
    else
        text_format(heading, "solved in %u", game->record.turns[winner].count);
    controls_write_place(&((const bulls_t *)self)->controls, heading);
}

/* Pasted turns and typed guesses go to the game, wherever the focus is. */
static bool press(void *self, keypress_t key)
{
    bulls_t *bulls = self;
    const bool starts_turn = ((key >= '0' && key <= '9') || key == '(') && !is_watching(bulls) &&
                             !game_is_over(bulls->game);
    failure_t failure = {0};
    if (starts_turn)
        bulls_ask_for_turn(bulls, key);
    else if (key == PRESS_PASTE && !bulls_paste(bulls, tui_pasted(bulls->tui), &failure))
        tui_complain(bulls->tui, &failure);
    return starts_turn || key == PRESS_PASTE;
}

static void before_change(void *self)
{
    bulls_t *bulls = self;
    stepper_close(&bulls->stepper);
    preview_clear(bulls->preview);
}

static void after_change(void *self, request_t request, bool is_other_game)
{
    bulls_t *bulls = self;
    const record_t *record = &bulls->game->record;
    if (bulls->is_marking)
        return;
    if (is_other_game) {
        bulls->hints = (hints_t){0};
        bulls->showing_all = false;
    }
    if (is_other_game || !record_has_side(record, bulls->side))
        bulls->side = record_has_side(record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM;
    bulls->hints.grade = HINT_NONE;
    bulls->turn = record->turns[bulls->side].count;
    bulls->cell = bulls->cell < bulls->game->rulebook->cell_count ? bulls->cell : 0;
    bulls->entry = 0;
    text_free(&bulls->typed);
    const bool types_on = (request.kind == REQUEST_PLAY || request_starts_game(request)) &&
                          bulls_awaits_word(bulls) &&
                          !candidates_none(&bulls_position(bulls)->candidates);
    tui_focus(bulls->tui, types_on ? PANE_LEFT : PANE_RIGHT);
}

static void explain_typing(const void *self, page_t *strip)
{
    if (bulls_is_typing(self))
        bulls_explain_turn(self, strip);
}

static void look(void *self, uint32_t turns)
{
    bulls_t *bulls = self;
    bulls->side = record_has_side(&bulls->game->record, SIDE_USER) ? SIDE_USER : SIDE_PROGRAM;
    bulls->turn = SMALLER(turns, bulls_position(bulls)->turns.count);
}

static void carry_on(void *self)
{
    bulls_ensure_secret(self);
}

static bool begin(void *self, failure_t *failure)
{
    return controls_begin(&((bulls_t *)self)->controls, failure);
}

static void end(void *self)
{
    bulls_t *bulls = self;
    controls_end(&bulls->controls);
    stepper_close(&bulls->stepper);
    preview_clear(bulls->preview);
    free(bulls->preview);
    text_free(&bulls->typed);
    queries_free(&bulls->queries);
    free(bulls);
}

view_t bulls_view(tui_t *tui, game_t *game, bool offer_back)
{
    bulls_t *bulls = memory_new(1, sizeof *bulls);
    *bulls = (bulls_t){
        .tui = tui,
        .game = game,
        .stepper = {.tui = tui, .engine = &bulls->engine},
        .preview = memory_new(1, sizeof(preview_t)),
        .engine = game->engine,
        .queries = {&bulls->stepper, bulls, bulls_make_question, bulls_view_explain_options, {0}},
        .controls = {.tui = tui,
                     .session = bulls_session(game),
                     .offer_back = offer_back,
                     .file_name = "game",
                     .self = bulls,
                     .before = before_change,
                     .after = after_change,
                     .look = look,
                     .carry_on = carry_on}};
    return (view_t){.self = bulls,
                    .name = BULLS_TITLE,
                    .first_menu = "Game",
                    .about = ABOUT,
                    .panes = {history_pane(bulls), knowledge_pane(bulls), findings_pane(bulls),
                              controls_review_pane(&bulls->controls),
                              stepper_pane(&bulls->stepper)},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), bulls},
                               controls_actions(&bulls->controls),
                               stepper_actions(&bulls->stepper)},
                    .bar = BAR,
                    .first_focus = PANE_RIGHT,
                    .write_heading = write_heading,
                    .begin = begin,
                    .end = end,
                    .is_ready = is_ready,
                    .explain = explain_typing,
                    .intercept = bulls_type,
                    .typing_keys = bulls_typing_keys,
                    .press = press};
}

/* The view as the screen sees it: its actions and its panes. */
#include "code777.h"
#include "open.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

static bool is_running(const void *self)
{
    return ((const code777_view_t *)self)->running;
}

static bool is_paused(const void *self)
{
    return !is_running(self);
}

static void next_seat(void *self)
{
    code777_view_t *view = self;
    const seat_t next = (view->seat + 1) % view->game.edition->deck.seats;
    if (code777_view_reveals(view, next))
        code777_view_select_seat(view, next);
    else
        tui_say(view->tui, "Hidden", "What the others think would give your rack away.");
}

static void toggle_opponents(void *self)
{
    code777_view_t *view = self;
    stepper_close(&view->stepper);
    view->shows_opponents = !view->shows_opponents;
    view->controls.review.is_open = false;
}

static bool is_watching(const void *self)
{
    return !code777_view_is_deducing(self);
}

static bool awaits_human(const void *self)
{
    const card_table_t *table = ((const code777_view_t *)self)->game.table;
    return table && table_awaits_human(table);
}

static bool is_over(const void *self)
{
    const card_table_t *table = ((const code777_view_t *)self)->game.table;
    return table && table->over;
}

static bool awaits_agent(const void *self)
{
    return !awaits_human(self) && !is_over(self);
}

static bool may_start(const void *self)
{
    const card_table_t *table = ((const code777_view_t *)self)->game.table;
    return is_paused(self) && (!table || table_claimant(table) == NO_SEAT);
}

static bool has_choice(const void *self)
{
    const code777_game_t *game = &((const code777_view_t *)self)->game;
    return game->table && !game->table->over && !game->record.lineup.drawer_answers;
}

static void reload(void *self)
{
    controls_try(&((code777_view_t *)self)->controls, (request_t){.kind = REQUEST_RELOAD});
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Step: one question", "next", code777_view_step, awaits_agent},
    {' ', MENU_GAME, "Choose who answers...", "ask", code777_view_step, awaits_human},
    {' ', MENU_GAME, "Deal again", "deal", code777_view_step, is_over},
    {'!', MENU_GAME, "Claim your rack...", "claim", code777_view_claim, code777_view_is_deducing},
    {'+', MENU_GAME, "Mark the tile with a yes", "yes", code777_view_mark_yes,
     code777_view_is_deducing},
    {'-', MENU_GAME, "Mark the tile with a no", "no", code777_view_mark_no,
     code777_view_is_deducing},
    {'x', MENU_NONE, "Rule the tile out, as - does", NULL, code777_view_mark_no,
     code777_view_is_deducing},
    {'f', MENU_GAME, "Force who answers...", "force", code777_view_force, has_choice},
    {'p', MENU_GAME, "Start", "start", code777_view_toggle, may_start},
    {'p', MENU_GAME, "Pause", "pause", code777_view_toggle, is_running},
    {'g', MENU_GAME, "Settings: seats, delay, games...", "settings", code777_view_settings, NULL},
    {'R', MENU_GAME, "Read the rule files again", NULL, reload, NULL},
    {'h', MENU_QUERY, "Hint; again for more", "hint", code777_view_hint, code777_view_is_deducing},
    {'k', MENU_QUERY, "Advice on whom to ask", "advice", code777_view_advise, awaits_human},
    {'E', MENU_QUERY, "Explain a tile or a rack...", "explain", code777_view_why, NULL},
    {'/', MENU_QUERY, "Ask who knows what...", "query", code777_view_query, NULL},
    {'o', MENU_VIEW, "The next seat's sheet and racks", "seat", next_seat, is_watching},
    {'t', MENU_VIEW, "Racks left, or opponents and wins", "opponents", toggle_opponents,
     is_watching},
};

static const keypress_t BAR[] = {' ',         REVIEW_KEYS, '+', '-', '!', 'h', 'k',       'p',
                                 'u',         'g',         'o', 't', '/', 'E', 'n',       PRESS_TAB,
                                 PRESS_ENTER, PRESS_DOWN,  'Z', 'm', '?', 'q', PRESS_NONE};

static const char ABOUT[] =
    "Each player sees every rack but their own, and wins by working out their own. In turn, a "
    "player draws a question and chooses who answers it, about the racks that the answerer sees. "
    "3R is a red 3; K is black and N brown.\n\n"
    "Table shows the racks and the answers. The sheet shows the deck, with a dot for each tile "
    "that is in sight, and says yes, no or maybe to each. Racks left shows what each player can "
    "still have. Enter on a tile or a rack opens its proof.\n\n"
    "To play, press g and make a seat human. The sheet is then yours to fill in, and you win by "
    "claiming your rack. A wrong claim loses. An agent that knows its rack declares as soon as "
    "you go on, so claim first. In an assisted seat the program deduces and claims for you.";

static bool is_ready(const void *self)
{
    return ((const code777_view_t *)self)->game.edition;
}

static void write_heading(const void *self, text_t *heading)
{
    const code777_view_t *view = self;
    text_add(heading, CODE777_TITLE);
    if (!is_ready(view))
        return;
    const uint64_t game =
        view->game.tournament.played + !tournament_has_counted(&view->game.tournament);
    text_format(heading, " · game %" PRIu64 " of %" PRIu64, game, LARGER(game, view->games));
    if (!code777_view_is_deducing(view))
        text_add(heading, view->running            ? " · running"
                          : view->game.table->over ? " · over"
                                                   : " · paused");
    controls_write_place(&view->controls, heading);
}

static uint32_t pace(const void *self)
{
    const code777_view_t *view = self;
    return view->running && !table_awaits_human(view->game.table) ? (uint32_t)LARGER(view->delay, 1)
                                                                  : 0;
}

/* As the review would, but with the tiles in colour. */
static void explain_review(const void *self, page_t *strip)
{
    const code777_view_t *view = self;
    if (!view->controls.review.is_open || stepper_is_open(&view->stepper) ||
        tui_focused(view->tui) != PANE_RIGHT)
        return;
    review_pane_explain(&view->controls.review, strip);
    colour_tiles(&view->game.edition->deck, strip);
}

/* Table follows the question that the review has selected. */
static void look(void *self, uint32_t moves)
{
    code777_view_t *view = self;
    const uint32_t rounds = view->game.table->rounds.count;
    view->running = false;
    view->row = view->game.edition->deck.seats + SMALLER(moves + 1, rounds) - 1;
}

static void before_change(void *self)
{
    stepper_close(&((code777_view_t *)self)->stepper);
}

static bool begin(void *self, failure_t *failure)
{
    code777_view_t *view = self;
    const bool good = controls_begin(&view->controls, failure);
    if (good && code777_view_is_deducing(view))
        tui_focus(view->tui, PANE_MIDDLE);
    return good;
}

static void end(void *self)
{
    code777_view_t *view = self;
    stepper_close(&view->stepper);
    queries_free(&view->queries);
    controls_end(&view->controls);
    code777_game_free(&view->game);
    code777_view_forget_coaching(view);
    free(view->layout);
    free(view);
}

view_t code777_view(tui_t *tui, code777_setup_t setup)
{
    code777_view_t *view = memory_new(1, sizeof *view);
    *view = (code777_view_t){
        .tui = tui,
        .game = setup.game,
        .controls = {.tui = tui,
                     .session = code777_session(&view->game),
                     .offer_back = setup.offer_back,
                     .self = view,
                     .before = before_change,
                     .after = code777_view_follow,
                     .look = look},
        .games = setup.games,
        .delay = setup.delay,
        .layout = memory_new(1, sizeof *view->layout),
        .shows_opponents = setup.games > 1,
        .stepper = {.tui = tui, .engine = &view->engine},
        .queries = {
            &view->stepper, view, code777_view_make_question, code777_explain_options, {0}}};
    return (view_t){.self = view,
                    .name = CODE777_TITLE,
                    .first_menu = "Game",
                    .about = ABOUT,
                    .panes = {table_pane(view), sheet_pane(view), racks_pane(view),
                              opponents_pane(view), hints_pane(view),
                              controls_review_pane(&view->controls), stepper_pane(&view->stepper)},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view},
                               controls_actions(&view->controls),
                               stepper_actions(&view->stepper)},
                    .bar = BAR,
                    .first_focus = PANE_LEFT,
                    .write_heading = write_heading,
                    .begin = begin,
                    .end = end,
                    .is_ready = is_ready,
                    .explain = explain_review,
                    .pace = pace,
                    .tick = code777_view_tick};
}

bool code777_open(tui_t *tui, failure_t *failure)
{
    const tui_options_t *options = tui_options(tui);
    const code777_setup_t setup = {.game = {.rules_folder = options->rules_folder,
                                            .record = code777_record_new(options->seed)},
                                   .games = 1,
                                   .delay = DEFAULT_DELAY,
                                   .offer_back = true};
    return tui_show(tui, code777_view(tui, setup), failure);
}

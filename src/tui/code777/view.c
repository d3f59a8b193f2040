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
    const uint32_t seats = view->game.edition->deck.seats;
    if (code777_view_human(view) != NO_SEAT) {
        tui_say(view->tui, "Hidden", "What the others think would give your rack away.");
        return;
    }
    view->seat = (view->seat + 1) % seats;
    view->pair = view->seat * (seats - 1);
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
    {' ', MENU_GAME, "Step: one question", "next", code777_view_step, NULL},
    {'f', MENU_GAME, "Force who answers...", "force", code777_view_force, has_choice},
    {'p', MENU_GAME, "Start", "start", code777_view_toggle, is_paused},
    {'p', MENU_GAME, "Pause", "pause", code777_view_toggle, is_running},
    {'g', MENU_GAME, "Settings: agents, delay, games...", "settings", code777_view_settings, NULL},
    {'R', MENU_GAME, "Read the rule files again", NULL, reload, NULL},
    {'/', MENU_QUERY, "Ask who knows what...", "query", code777_view_query, NULL},
    {'o', MENU_VIEW, "The next seat's possibilities", "seat", next_seat, NULL},
};

static const keypress_t BAR[] = {' ',         'p',        'u', 'n', 'g', '/', PRESS_TAB, 'o',
                                 PRESS_ENTER, PRESS_DOWN, 'Z', 'm', '?', 'q', PRESS_NONE};

static const char ABOUT[] = "Each player sees every rack but their own, and wins by working out "
                            "their own. In turn, a player draws a "
                            "question and chooses who answers it, about the racks that the "
                            "answerer sees. 3R is a red 3.\n\n"
                            "Table shows the racks and the answers, which are common knowledge. "
                            "Own possibilities shows what each player "
                            "can still have; Enter on a rack that is ruled out opens the proof. "
                            "Attributed shows what each player thinks "
                            "an opponent may be considering, and over many games the wins.";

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
    text_format(heading, " · game %" PRIu64 " of %" PRIu64 " · %s", game, LARGER(game, view->games),
                view->running            ? "running"
                : view->game.table->over ? "over"
                                         : "paused");
    controls_write_place(&view->controls, heading);
}

static uint32_t pace(const void *self)
{
    const code777_view_t *view = self;
    return view->running && !table_awaits_human(view->game.table) ? (uint32_t)LARGER(view->delay, 1)
                                                                  : 0;
}

static void before_change(void *self)
{
    stepper_close(&((code777_view_t *)self)->stepper);
}

static bool begin(void *self, failure_t *failure)
{
    return controls_begin(&((code777_view_t *)self)->controls, failure);
}

static void end(void *self)
{
    code777_view_t *view = self;
    stepper_close(&view->stepper);
    queries_free(&view->queries);
    controls_end(&view->controls);
    code777_game_free(&view->game);
    free(view->columns);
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
                     .after = code777_view_follow},
        .games = setup.games,
        .delay = setup.delay,
        .columns = memory_new(1, sizeof *view->columns),
        .stepper = {.tui = tui, .engine = &view->engine},
        .queries = {
            &view->stepper, view, code777_view_make_question, code777_explain_options, {0}}};
    return (view_t){.self = view,
                    .name = CODE777_TITLE,
                    .first_menu = "Game",
                    .about = ABOUT,
                    .panes = {table_pane(view), racks_pane(view), attributed_pane(view),
                              stepper_pane(&view->stepper)},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view},
                               controls_actions(&view->controls),
                               stepper_actions(&view->stepper)},
                    .bar = BAR,
                    .first_focus = PANE_LEFT,
                    .write_heading = write_heading,
                    .begin = begin,
                    .end = end,
                    .is_ready = is_ready,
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

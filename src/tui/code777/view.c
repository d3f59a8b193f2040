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
    const uint32_t seats = view->edition->deck.seats;
    if (code777_view_human(view) != NO_SEAT) {
        tui_say(view->tui, "Hidden", "What the others think would give your rack away.");
        return;
    }
    view->seat = (view->seat + 1) % seats;
    view->pair = view->seat * (seats - 1);
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Step: one question", "next", code777_view_step, NULL},
    {'p', MENU_GAME, "Start", "start", code777_view_toggle, is_paused},
    {'p', MENU_GAME, "Pause", "pause", code777_view_toggle, is_running},
    {'n', MENU_GAME, "Reset: new deals, same settings", "reset", code777_view_reset, NULL},
    {'g', MENU_GAME, "Settings: agents, delay, games...", "settings", code777_view_settings, NULL},
    {'R', MENU_GAME, "Read the rule files again", NULL, code777_view_reload, NULL},
    {'/', MENU_QUERY, "Ask who knows what...", "query", code777_view_query, NULL},
    {'o', MENU_VIEW, "The next seat's possibilities", "seat", next_seat, NULL},
};

static const keypress_t BAR[] = {' ',         'p',        'n', 'g', '/', PRESS_TAB, 'o',
                                 PRESS_ENTER, PRESS_DOWN, 'Z', 'm', '?', 'q',       PRESS_NONE};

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
    return ((const code777_view_t *)self)->edition;
}

static void write_heading(const void *self, text_t *heading)
{
    const code777_view_t *view = self;
    text_add(heading, "Code 777");
    if (!is_ready(view))
        return;
    const uint64_t game = view->tournament.played + !view->table.over;
    text_format(heading, " · game %" PRIu64 " of %" PRIu64 " · %s", game,
                LARGER(game, view->setup.games),
                view->running      ? "running"
                : view->table.over ? "over"
                                   : "paused");
}

static uint32_t pace(const void *self)
{
    const code777_view_t *view = self;
    return view->running && !table_awaits_human(&view->table)
               ? (uint32_t)LARGER(view->setup.delay, 1)
               : 0;
}

static bool begin(void *self, failure_t *failure)
{
    code777_view_t *view = self;
    return code777_view_load(view, view->setup, failure);
}

static void end(void *self)
{
    code777_view_t *view = self;
    stepper_close(&view->stepper);
    queries_free(&view->queries);
    table_clear(&view->table);
    edition_free(view->edition);
    free(view->columns);
    free(view);
}

static view_t code777_view(tui_t *tui, code777_setup_t setup)
{
    code777_view_t *view = memory_new(1, sizeof *view);
    *view = (code777_view_t){
        .tui = tui,
        .setup = setup,
        .tournament.seed = setup.seed,
        .columns = memory_new(1, sizeof *view->columns),
        .stepper = {.tui = tui, .engine = &view->engine},
        .queries = {&view->stepper, view, code777_view_make_question, code777_view_manner, {0}}};
    return (view_t){
        .self = view,
        .first_menu = "Game",
        .about = ABOUT,
        .panes = {table_pane(view), racks_pane(view), attributed_pane(view),
                  stepper_pane(&view->stepper)},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), view}, stepper_actions(&view->stepper)},
        .bar = BAR,
        .first_focus = PANE_LEFT,
        .write_heading = write_heading,
        .begin = begin,
        .end = end,
        .is_ready = is_ready,
        .pace = pace,
        .tick = code777_view_tick};
}

bool tui_code777(tui_options_t options, code777_setup_t setup, failure_t *failure)
{
    tui_t *tui = tui_open(options, failure);
    if (!tui)
        return false;
    const bool good = tui_run(tui, code777_view(tui, setup), failure);
    tui_close(tui);
    return good;
}

void code777_open(tui_t *tui, const char *rules_folder)
{
    const code777_setup_t setup = {.rules_folder = rules_folder,
                                   .games = 1,
                                   .delay = DEFAULT_DELAY,
                                   .seed = random_fresh_seed()};
    failure_t failure = {0};
    if (!tui_run(tui, code777_view(tui, setup), &failure))
        tui_complain(tui, &failure);
}

/* The view as the screen sees it: its table of actions, and which pane gets what. */
#include "open.h"
#include "parlour.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

static bool is_running(const void *self)
{
    return ((const parlour_t *)self)->running;
}

static bool is_paused(const void *self)
{
    return !is_running(self);
}

static void next_seat(void *self)
{
    parlour_t *parlour = self;
    const uint32_t seats = parlour->edition->deck.seats;
    if (parlour_human(parlour) != NO_SEAT) {
        tui_say(parlour->tui, "Hidden", "What the others think would give your rack away.");
        return;
    }
    parlour->seat = (parlour->seat + 1) % seats;
    parlour->pair = parlour->seat * (seats - 1);
}

static const action_t ACTIONS[] = {
    {' ', MENU_GAME, "Step: one question", "next", parlour_step, NULL},
    {'p', MENU_GAME, "Start", "start", parlour_toggle, is_paused},
    {'p', MENU_GAME, "Pause", "pause", parlour_toggle, is_running},
    {'n', MENU_GAME, "Reset: new deals, same settings", "reset", parlour_reset, NULL},
    {'g', MENU_GAME, "Settings: agents, delay, games...", "settings", parlour_settings, NULL},
    {'R', MENU_GAME, "Read the rule files again", NULL, parlour_reload, NULL},
    {'/', MENU_QUERY, "Ask who knows what...", "query", parlour_query, NULL},
    {'o', MENU_VIEW, "The next seat's possibilities", "seat", next_seat, NULL},
};

static const keypress_t BAR[] = {' ',         'p',        'n', 'g', '/', PRESS_TAB, 'o',
                                 PRESS_ENTER, PRESS_DOWN, 'm', '?', 'q', PRESS_NONE};

static const char ABOUT[] = "Each player sees every rack but their own, and wins by working out "
                            "their own. In turn, a player draws a "
                            "question and chooses who answers it, about the racks that the "
                            "answerer sees. 3R is a red 3.\n\n"
                            "Table shows the racks and the answers, which are common knowledge. "
                            "Own possibilities shows what each player "
                            "can still have; Enter on a rack that is ruled out opens the proof. "
                            "Attributed shows what each player thinks "
                            "an opponent may be considering, and over many games the wins.";

static void measure(const void *self, uint32_t columns, uint32_t widths[2])
{
    (void)self;
    widths[PANE_LEFT] = columns < 100 ? 26 : columns * 3 / 10;
    widths[PANE_MIDDLE] = columns < 100 ? 22 : columns * 3 / 10 + 2;
}

static void compose(const void *self, frame_t *frame)
{
    const parlour_t *parlour = self;
    text_add(&frame->heading, "Code 777");
    if (!parlour->edition)
        return;
    const uint64_t game = parlour->tournament.played + !parlour->table.over;
    text_format(&frame->heading, " · game %" PRIu64 " of %" PRIu64 " · %s", game,
                LARGER(game, parlour->setup.games),
                parlour->running      ? "running"
                : parlour->table.over ? "over"
                                      : "paused");
    pane_t *strips[PANE_COUNT] = {0};
    strips[frame->focus] = &frame->strip;
    compose_table(parlour, &frame->panes[PANE_LEFT].page);
    compose_own(parlour, &frame->panes[PANE_MIDDLE].page, strips[PANE_MIDDLE]);
    if (parlour->stepper.shown || parlour_has_chart(parlour)) {
        text_free(&frame->panes[PANE_RIGHT].title);
        text_add(&frame->panes[PANE_RIGHT].title, parlour->stepper.shown ? "Proof" : "Wins in ");
    }
    if (parlour->stepper.shown)
        stepper_compose(&parlour->stepper, &frame->panes[PANE_RIGHT]);
    else
        compose_attributed(parlour, &frame->panes[PANE_RIGHT].page, strips[PANE_RIGHT]);
    if (!parlour->stepper.shown && parlour_has_chart(parlour))
        text_add_count(&frame->panes[PANE_RIGHT].title, parlour->tournament.played, "game");
    if (parlour->stepper.shown && strips[PANE_RIGHT])
        stepper_compose_strip(&parlour->stepper, &frame->strip);
    if (strips[PANE_LEFT])
        compose_turn(parlour, &frame->strip);
}

static void racks_press(parlour_t *parlour, keypress_t key)
{
    const uint32_t count = parlour->edition->deck.rack_count;
    const uint32_t columns = *parlour->columns;
    uint32_t row = parlour->place / columns;
    if (key == PRESS_ENTER)
        parlour_why(parlour);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, count, &parlour->place);
    else if (press_moves(key, (count + columns - 1) / columns, &row))
        parlour->place = SMALLER(row * columns + parlour->place % columns, count - 1);
}

static void pairs_press(parlour_t *parlour, keypress_t key)
{
    const uint32_t opponents = parlour->edition->deck.seats - 1;
    const seat_t human = parlour_human(parlour);
    const uint32_t first = human == NO_SEAT ? 0 : human * opponents;
    uint32_t place = parlour->pair - first;
    press_moves(key, human == NO_SEAT ? opponents * (opponents + 1) : opponents, &place);
    parlour->pair = first + place;
    parlour->seat = parlour->pair / opponents;
}

static void table_press(parlour_t *parlour, keypress_t key)
{
    const uint32_t seats = parlour->edition->deck.seats;
    press_moves(key, seats + parlour->table.rounds.count, &parlour->row);
    if (parlour->row < seats && parlour_reveals(parlour, parlour->row)) {
        parlour->seat = parlour->row;
        parlour->pair = parlour->seat * (seats - 1);
    }
    if (key == PRESS_ENTER)
        tui_focus(parlour->tui, PANE_MIDDLE);
}

static void press(void *self, pane_id_t focus, keypress_t key)
{
    parlour_t *parlour = self;
    if (parlour->stepper.shown &&
        (focus == PANE_RIGHT || key == PRESS_TICK || key == PRESS_ESCAPE)) {
        stepper_press(&parlour->stepper, key);
        if (!parlour->stepper.shown)
            tui_focus(parlour->tui, PANE_MIDDLE);
    } else if (key == PRESS_TICK) {
        parlour_tick(parlour);
    } else {
        (focus == PANE_LEFT     ? table_press
         : focus == PANE_MIDDLE ? racks_press
                                : pairs_press)(parlour, key);
    }
}

static bool select_item(void *self, pane_id_t pane, uint32_t item)
{
    parlour_t *parlour = self;
    if (pane == PANE_RIGHT && parlour->stepper.shown)
        return stepper_select(&parlour->stepper, item);
    uint32_t *const selections[PANE_COUNT] = {&parlour->row, &parlour->place, &parlour->pair};
    const bool already = *selections[pane] == item;
    *selections[pane] = item;
    press(parlour, pane, PRESS_NONE);
    return already;
}

static uint32_t pace(const void *self)
{
    const parlour_t *parlour = self;
    if (parlour->stepper.shown)
        return stepper_pace(&parlour->stepper);
    return parlour->running && !table_awaits_human(&parlour->table)
               ? (uint32_t)LARGER(parlour->setup.delay, 1)
               : 0;
}

static bool begin(void *self, failure_t *failure)
{
    parlour_t *parlour = self;
    tui_focus(parlour->tui, PANE_LEFT);
    return parlour_load(parlour, parlour->setup, failure);
}

static bool run(tui_t *tui, code777_setup_t setup, failure_t *failure)
{
    uint32_t columns = 1;
    parlour_t parlour = {
        .tui = tui,
        .setup = setup,
        .tournament.seed = setup.seed,
        .columns = &columns,
        .stepper = {.tui = tui, .engine = &parlour.engine},
        .queries = {&parlour.stepper, &parlour, parlour_make_question, parlour_manner, {0}}};
    const view_t view = {
        .self = &parlour,
        .first_menu = "Game",
        .about = ABOUT,
        .pane_titles = {"Table", "Own possibilities", "Attributed"},
        .tables = {{ACTIONS, LENGTH_OF(ACTIONS), &parlour}, stepper_actions(&parlour.stepper)},
        .bar = BAR,
        .measure = measure,
        .compose = compose,
        .press = press,
        .select = select_item,
        .pace = pace,
        .begin = begin};
    const bool good = tui_run(tui, &view, failure);
    stepper_close(&parlour.stepper);
    queries_free(&parlour.queries);
    table_clear(&parlour.table);
    edition_free(parlour.edition);
    return good;
}

bool tui_code777(tui_options_t options, code777_setup_t setup, failure_t *failure)
{
    tui_t *tui = tui_open(options, failure);
    if (!tui)
        return false;
    const bool good = run(tui, setup, failure);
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
    if (!run(tui, setup, &failure))
        tui_complain(tui, &failure);
}

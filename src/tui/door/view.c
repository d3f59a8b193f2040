/* The front door's three columns. Under what is on offer, each lists what is open and has no row of
 * its own, so that every open view can be reached from here. */
#include "door.h"

#include "../bulls/open.h"
#include "../dialog.h"
#include "../screen.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

enum { LABEL_COLUMN = 2, ABOUT_COLUMN = 23, ABOUT_WIDTH_MIN = 30 };

typedef struct door door_t;

typedef struct {
    door_t *door;
    pane_place_t place;
    uint32_t selected;
} column_t;

struct door {
    tui_t *tui;
    offers_t offers;
    column_t columns[PANE_COUNT];
};

typedef VECTOR(offer_t) rows_t;

static bool is_offered(const door_t *door, const view_t *view)
{
    for (uint32_t i = 0; i < door->offers.list.count; i++) {
        const char *name = door->offers.list.items[i].view;
        if (name && tui_find(door->tui, name) == view)
            return true;
    }
    return view == door->tui->door;
}

static rows_t rows_of(const column_t *column)
{
    const door_t *door = column->door;
    const tui_t *tui = door->tui;
    rows_t rows = {0};
    for (uint32_t i = 0; i < door->offers.list.count; i++)
        if (door->offers.list.items[i].place == column->place)
            VECTOR_PUSH(rows, door->offers.list.items[i]);
    for (uint32_t i = 0; i < tui->views.count; i++) {
        const view_t *view = &tui->views.items[i]->view;
        const bool is_bulls = view == tui_find(tui, BULLS_TITLE);
        if (is_bulls && column->place == PANE_LEFT && !bulls_is_untouched(tui))
            VECTOR_PUSH(rows, (offer_t){.label = "Your game",
                                        .summary = "",
                                        .about = "The game of Bulls and Cows that you left.",
                                        .view = view->name});
        else if (!is_bulls && column->place == PANE_RIGHT && !is_offered(door, view))
            VECTOR_PUSH(rows, (offer_t){.label = file_base_name(view->name),
                                        .about = view->name,
                                        .view = view->name});
    }
    return rows;
}

static const view_t *open_view_of(const door_t *door, const offer_t *offer)
{
    return offer->view ? tui_find(door->tui, offer->view) : NULL;
}

/* A game that is open has its state in place of its summary: its heading, less its name. */
static void put_summary(page_t *page, const offer_t *offer, const view_t *open)
{
    static const char separator[] = " · ";
    text_t heading = {0};
    if (open)
        open->write_heading(open->self, &heading);
    const char *state = strstr(text_string(&heading), separator);
    page_pad(page, LABEL_COLUMN);
    page_put(page, state ? STYLE_GOOD : STYLE_FAINT,
             state ? state + strlen(separator) : offer->summary);
    page_break(page);
    text_free(&heading);
}

static bool has_about_beside(const offer_t *offer, const page_t *page)
{
    return offer->folder && page->width >= ABOUT_COLUMN + ABOUT_WIDTH_MIN;
}

static void put_row(const column_t *column, const offer_t *offer, uint32_t index, page_t *page)
{
    const view_t *open = open_view_of(column->door, offer);
    const bool selected = page->focus && index == column->selected;
    if (offer->heading) {
        page_format(page, STYLE_FAINT, "─ %s ", offer->heading);
        while (page->column < page->width)
            page_put(page, STYLE_FAINT, "─");
        page_break(page);
    }
    const uint32_t start = page->glyphs.count;
    page_begin_entry(page, selected, false);
    page_format(page, offer->summary ? STYLE_STRONG : STYLE_PLAIN, " %s", offer->label);
    page_put(page, STYLE_GOOD, open ? " ▶" : "");
    if (has_about_beside(offer, page)) {
        page_pad(page, LARGER(ABOUT_COLUMN, page->column + 1));
        page_put(page, STYLE_FAINT, offer->about);
    }
    if (offer->key != PRESS_NONE)
        page_put_right(page, STYLE_ACCENT, (const char[]){(char)offer->key, ' ', '\0'});
    page_end_entry(page, index, selected);
    if (offer->summary)
        put_summary(page, offer, open);
    VECTOR_PUSH(page->spots, (spot_t){start, page->glyphs.count, index});
}

static void explain_offer(const door_t *door, const offer_t *offer, page_t *strip)
{
    text_add(&strip->title, offer->takes_secret ? "Your secret" : offer->label);
    page_paragraph(strip, STYLE_PLAIN, offer->about);
    if (offer->takes_secret) {
        if (page_rows(strip) + 1 < strip->height)
            page_break(strip);
        page_put(strip, STYLE_ACCENT, "> ");
        page_paragraph(strip, STYLE_FAINT, "____");
    } else if (open_view_of(door, offer)) {
        page_paragraph(strip, STYLE_GOOD, "This is open. Enter goes on where you left it.");
    }
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const column_t *column = self;
    rows_t rows = rows_of(column);
    uint32_t needed = 1;
    for (uint32_t i = 0; i < rows.count; i++)
        needed += rows.items[i].summary ? 3 : 2;
    for (uint32_t i = 0; i < rows.count; i++) {
        if (needed <= page->height || (i == 0 && needed - rows.count <= page->height))
            page_break(page);
        put_row(column, &rows.items[i], i, page);
    }
    if (strip && column->selected < rows.count)
        explain_offer(column->door, &rows.items[column->selected], strip);
    VECTOR_FREE(rows);
}

static void take_up(tui_t *tui, const offer_t *offer)
{
    failure_t failure = {0};
    if (!(offer->view && tui_resume(tui, offer->view)) && !offer->open(tui, offer, &failure))
        tui_complain(tui, &failure);
}

static void press_in_column(void *self, keypress_t key)
{
    column_t *column = self;
    rows_t rows = rows_of(column);
    press_moves(key, rows.count, &column->selected);
    if (key == PRESS_ENTER && column->selected < rows.count)
        take_up(column->door->tui, &rows.items[column->selected]);
    VECTOR_FREE(rows);
}

/* One click opens, as in a menu. */
static bool click(void *self, uint32_t item)
{
    column_t *column = self;
    column->selected = item;
    press_in_column(column, PRESS_ENTER);
    return false;
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    return LARGER(((const column_t *)self)->place == PANE_LEFT ? 28 : 24, columns / 5);
}

static pane_t column_pane(door_t *door, pane_place_t place, const char *title)
{
    door->columns[place] = (column_t){.door = door, .place = place};
    return (pane_t){.self = &door->columns[place],
                    .place = place,
                    .title = title,
                    .compose = compose,
                    .press = press_in_column,
                    .click = click,
                    .width = wanted_width};
}

static bool accept_secret(void *tui, const char *answer, failure_t *failure)
{
    return bulls_open(tui, MODE_WATCH, &PRESETS[0], answer, failure);
}

/* The first offer is the one that takes a secret. */
static void ask_for_secret(door_t *door, keypress_t first_key)
{
    door->columns[PANE_LEFT].selected = 0;
    tui_focus(door->tui, PANE_LEFT);
    dialog_ask(door->tui, (prompt_t){.title = "Your secret",
                                     .intro = door->offers.list.items[0].about,
                                     .first_key = first_key,
                                     .accept = accept_secret,
                                     .context = door->tui});
}

static bool press(void *self, keypress_t key)
{
    door_t *door = self;
    for (uint32_t i = 0; i < door->offers.list.count; i++) {
        if (door->offers.list.items[i].key == key) {
            take_up(door->tui, &door->offers.list.items[i]);
            return true;
        }
    }
    uint32_t place = tui_focused(door->tui);
    if ((key >= '0' && key <= '9') || key == PRESS_PASTE) {
        ask_for_secret(door, key);
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, PANE_COUNT, &place);
        tui_focus(door->tui, (pane_place_t)place);
    } else {
        return false;
    }
    return true;
}

static void go_back(void *self)
{
    tui_t *tui = ((door_t *)self)->tui;
    tui_resume(tui, tui->previous->name);
}

static bool has_way_back(const void *self)
{
    const tui_t *tui = ((const door_t *)self)->tui;
    return tui->previous &&
           !(tui->previous == tui_find(tui, BULLS_TITLE) && bulls_is_untouched(tui));
}

static bool has_no_way_back(const void *self)
{
    return !has_way_back(self);
}

static const action_t ACTIONS[] = {
    {PRESS_DOWN, MENU_NONE, "Choose in a column", "choose", NULL, NULL},
    {PRESS_RIGHT, MENU_NONE, "Another column", "column", NULL, NULL},
    {PRESS_ESCAPE, MENU_GAME, "Back to where you were", "back", go_back, has_way_back},
    {PRESS_ESCAPE, MENU_NONE, "Bulls and Cows, without giving a secret yet", NULL, go_back,
     has_no_way_back},
};

static const keypress_t BAR[] = {PRESS_DOWN, PRESS_RIGHT, PRESS_ENTER, PRESS_ESCAPE,
                                 'm',        '?',         'q',         PRESS_NONE};

static const char ABOUT[] = "Choose a game or a puzzle with the arrows and press Enter, or just "
                            "type a secret for Bulls and Cows.\n\n"
                            "G comes back here from any screen. What you leave stays as it is "
                            "until you quit, and is marked ▶. "
                            "The capital beside a game opens it from any screen.";

static void write_heading(const void *self, text_t *heading)
{
    (void)self;
    text_add(heading, "resolvent · watch logic play games");
}

static void end(void *self)
{
    door_t *door = self;
    offers_free(&door->offers);
    free(door);
}

view_t door_view(tui_t *tui)
{
    door_t *door = memory_new(1, sizeof *door);
    door->tui = tui;
    door->offers = offers_list(tui_options(tui)->rules_folder);
    return (view_t){.self = door,
                    .name = "All games",
                    .first_menu = "Game",
                    .about = ABOUT,
                    .panes = {column_pane(door, PANE_LEFT, BULLS_TITLE),
                              column_pane(door, PANE_MIDDLE, "More games"),
                              column_pane(door, PANE_RIGHT, "Puzzles, proofs")},
                    .tables = {{ACTIONS, LENGTH_OF(ACTIONS), door}},
                    .bar = BAR,
                    .first_focus = PANE_LEFT,
                    .write_heading = write_heading,
                    .end = end,
                    .press = press};
}

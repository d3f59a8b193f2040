/* The actions that every view has, and where each key and click goes. */
#include "dialog.h"
#include "screen.h"

#include "resolvent/base/memory.h"

/* Goes round the panes by `step` places, past a middle one that wants no room. */
static void move_focus(tui_t *tui, uint32_t step)
{
    const pane_t *middle = frame_pane(tui, PANE_MIDDLE);
    tui->focus = (pane_place_t)((tui->focus + step) % PANE_COUNT);
    if (tui->focus == PANE_MIDDLE && middle->width(middle->self, (uint32_t)COLS) == 0)
        tui->focus = (pane_place_t)((tui->focus + step) % PANE_COUNT);
}

static void next_pane(void *self)
{
    move_focus(self, 1);
}

static void toggle_zoom(void *self)
{
    tui_t *tui = self;
    tui->zoomed = !tui->zoomed;
}

static bool is_zoomed(const void *self)
{
    return ((const tui_t *)self)->zoomed;
}

static bool is_unzoomed(const void *self)
{
    return !is_zoomed(self);
}

static void open_menu(void *self)
{
    actions_press(self, menus_choose(self, MENU_GAME));
}

static void show_help(void *self)
{
    menus_show_help(self);
}

static bool may_quit(tui_t *tui, const open_view_t *open)
{
    if (open->is_at_risk &&
        !dialog_confirm(tui, open->view.name,
                        "This game could not be stored, and will be lost unless "
                        "you save it elsewhere. Quit anyway?",
                        "quit", "stay", false))
        return false;
    return !open->view.may_quit || open->view.may_quit(open->view.self);
}

static void leave(void *self)
{
    tui_t *tui = self;
    bool agreed = true;
    for (uint32_t i = 0; i < tui->views.count && agreed; i++)
        agreed = may_quit(tui, tui->views.items[i]);
    tui->leaving = agreed;
}

static bool is_at_home(const void *self)
{
    const tui_t *tui = self;
    return tui->view == tui->home;
}

static bool is_away(const void *self)
{
    return !is_at_home(self);
}

static void go_home(void *self)
{
    tui_t *tui = self;
    tui_resume(tui, tui->home->name);
}

static void open_door(void *self)
{
    tui_t *tui = self;
    tui_resume(tui, tui->door->name);
}

static const action_t COMMON[] = {
    {PRESS_DOWN, MENU_NONE, "Move in a list, or step through a proof (also PgUp, PgDn, Home, End)",
     "step", NULL, NULL},
    {PRESS_ENTER, MENU_NONE, "Open what is selected", "open", NULL, NULL},
    {PRESS_BACKSPACE, MENU_NONE, "Go back from there (Esc closes it)", "back", NULL, NULL},
    {PRESS_TAB, MENU_VIEW, "Next pane", "pane", next_pane, NULL},
    {'Z', MENU_VIEW, "Zoom out: all the panes again", "unzoom", toggle_zoom, is_zoomed},
    {'Z', MENU_VIEW, "Zoom: this pane on the whole screen", "zoom", toggle_zoom, is_unzoomed},
    {'m', MENU_NONE, "Open the menus (also F10)", "menu", open_menu, NULL},
    {'?', MENU_HELP, "Keys and help", "help", show_help, NULL},
    {'G', MENU_GAME, "All games and puzzles", "games", open_door, NULL},
    {'q', MENU_GAME, "Back; this stays as it is", "back", go_home, is_away},
    {'q', MENU_GAME, "Quit", "quit", leave, is_at_home},
};

actions_t actions_common(tui_t *tui)
{
    return (actions_t){COMMON, LENGTH_OF(COMMON), tui};
}

/* Esc ends a zoom, or else closes a pane that covers another. Returns whether it did either. */
static bool escape(tui_t *tui)
{
    if (tui->zoomed) {
        tui->zoomed = false;
        return true;
    }
    for (pane_place_t place = PANE_COUNT; place-- > PANE_LEFT;) {
        const pane_t *pane = frame_pane(tui, place);
        if (pane->close) {
            pane->close(pane->self);
            return true;
        }
    }
    return false;
}

static void route(tui_t *tui, keypress_t key)
{
    const view_t *view = tui->view;
    if ((key == PRESS_ESCAPE && escape(tui)) || (view->press && view->press(view->self, key)))
        return;
    /* The front door's capital letters work on every screen that has no use for them. */
    if (key >= 'A' && key <= 'Z' && tui->door->press(tui->door->self, key))
        return;
    const pane_t *pane = frame_pane(tui, tui->focus);
    pane->press(pane->self, key);
}

void actions_press(tui_t *tui, keypress_t key)
{
    if (key == PRESS_F1 || key == PRESS_F10)
        key = key == PRESS_F1 ? '?' : 'm';
    if (key == PRESS_BACK_TAB) {
        move_focus(tui, PANE_COUNT - 1);
        return;
    }
    const command_t command = commands_find(tui, key);
    if (command.action && command.action->run)
        command.action->run(command.self);
    else if (key != PRESS_NONE)
        route(tui, key);
}

/* Returns whether the click counts as Enter. */
static bool click_item(const pane_t *pane, uint32_t item)
{
    if (pane->click)
        return pane->click(pane->self, item);
    const bool again = *pane->selection == item;
    *pane->selection = item;
    pane->press(pane->self, PRESS_NONE);
    return again;
}

void actions_click(tui_t *tui)
{
    pane_place_t place = PANE_LEFT;
    uint32_t item = UINT32_MAX;
    const bool is_in_pane = frame_find_click(tui, &place, &item);
    if (tui->terminal.is_right_click) {
        const pane_t *pane = is_in_pane ? frame_pane(tui, place) : NULL;
        if (pane && item != UINT32_MAX && pane->mark) {
            tui->focus = place;
            pane->mark(pane->self, item);
        }
        return;
    }
    if (!is_in_pane) {
        actions_press(tui, menus_choose(tui, bars_clicked_menu(tui)));
        return;
    }
    const bool had_focus = tui->focus == place;
    tui->focus = place;
    if (item != UINT32_MAX && click_item(frame_pane(tui, place), item) && had_focus)
        actions_press(tui, PRESS_ENTER);
}

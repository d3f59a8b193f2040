#include "popup.h"

#include "resolvent/base/memory.h"

/* A border and a space on either side. */
enum { SIDES = 4 };

int popup_width(tui_t *tui, popup_place_t place, int wanted)
{
    while (frame_too_small()) {
        frame_draw(tui);
        refresh();
        tui_next_key(tui, WAIT_FOREVER);
    }
    if (place != POPUP_RIGHT)
        return place == POPUP_DOCKED ? COLS - SIDES : SMALLER(wanted, COLS - SIDES);
    /* The popup's border lies on the pane's. A pane that is alone on the screen is not covered. */
    frame_compose(tui);
    const page_t *pages = tui->frame.pages;
    return pages[PANE_LEFT].width > 0 ? LARGER((int)pages[PANE_RIGHT].width + 2 - SIDES, 0) : 0;
}

/* The popup's window, which is to hold `rows` inside its border. It draws the view. */
static area_t make_room(tui_t *tui, popup_plan_t plan, int rows)
{
    if (plan.place == POPUP_DOCKED)
        tui->docked_rows = rows = LARGER(rows, frame_strip_rows());
    tui->dialog_keys = plan.keys;
    frame_compose(tui);
    frame_draw(tui);
    area_t area = {.row = 1, .height = rows + 2, .width = plan.width + SIDES};
    if (plan.place == POPUP_DOCKED) {
        area.row = LINES - 1 - area.height;
    } else if (plan.place == POPUP_RIGHT) {
        area.column = COLS - area.width;
        area.height = LARGER(rows, tui->areas[PANE_RIGHT].height) + 2;
    } else if (plan.place == POPUP_MENU) {
        const int column = bars_draw_menus(tui, plan.menu);
        area.column = SMALLER(column, COLS - area.width);
    } else {
        area.row = (LINES - area.height) / 2;
        area.column = (COLS - area.width) / 2;
    }
    return area;
}

popup_t popup_open(tui_t *tui, popup_plan_t plan)
{
    const int room = plan.place == POPUP_DOCKED ? frame_dock_limit() : LINES - 4;
    const int above =
        SMALLER(plan.intro ? (int)page_rows(plan.intro) : 0, room - SMALLER(plan.height, 3));
    const int height = SMALLER(plan.height, room - above);
    const area_t area = make_room(tui, plan, above + height);
    const bool spaced = plan.place == POPUP_DOCKED && above > 0 && above + height + 2 < area.height;
    const int top = 1 + above + spaced;
    popup_t popup = {.window = newwin(area.height, area.width, area.row, area.column),
                     .area = {area.row + top, area.column + 2, height, plan.width}};
    if (!popup.window || !(popup.inside = derwin(popup.window, height, plan.width, top, 2)) ||
        !(popup.panel = new_panel(popup.window)))
        memory_exhausted();
    paint_box(&tui->terminal, popup.window, plan.title);
    if (above > 0)
        paint_page(&tui->terminal, popup.window, plan.intro, (area_t){1, 2, above, plan.width + 1},
                   false);
    return popup;
}

keypress_t popup_next_key(tui_t *tui, const popup_t *popup)
{
    /* Reading a key refreshes stdscr if its cursor has moved, so the cursor is set there too. */
    move(popup->area.row + getcury(popup->inside), popup->area.column + getcurx(popup->inside));
    wcursyncup(popup->inside);
    touchwin(popup->window);
    update_panels();
    doupdate();
    return tui_next_key(tui, WAIT_FOREVER);
}

void popup_close(tui_t *tui, popup_t *popup)
{
    del_panel(popup->panel);
    delwin(popup->inside);
    delwin(popup->window);
    tui->dialog_keys = NULL;
    tui->docked_rows = 0;
}

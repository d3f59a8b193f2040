#include "popup.h"

#include "resolvent/base/memory.h"

/* A border and a space on either side. */
enum { SIDES = 4 };

int popup_width(tui_t *tui, int wanted)
{
    while (frame_too_small()) {
        frame_draw(tui);
        refresh();
        tui_next_key(tui, WAIT_FOREVER);
    }
    return SMALLER(wanted, COLS - SIDES);
}

popup_t popup_open(tui_t *tui, popup_plan_t plan)
{
    const int room = LINES - 4;
    const int above =
        SMALLER(plan.intro ? (int)page_rows(plan.intro) : 0, room - SMALLER(plan.height, 3));
    const int height = SMALLER(plan.height, room - above);
    tui->dialog_keys = plan.keys;
    frame_compose(tui);
    frame_draw(tui);
    int row = 1 + (room - above - height) / 2;
    int column = (COLS - plan.width - SIDES) / 2;
    if (plan.menu != MENU_NONE) {
        row = 1;
        column = bars_draw_menus(tui, plan.menu);
        column = SMALLER(column, COLS - plan.width - SIDES);
    }
    popup_t popup = {.window = newwin(above + height + 2, plan.width + SIDES, row, column),
                     .area = {row + 1 + above, column + 2, height, plan.width}};
    if (!popup.window || !(popup.inside = derwin(popup.window, height, plan.width, 1 + above, 2)) ||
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
}

/* The menu bar and the key bar. */
#include "screen.h"

#include "resolvent/base/memory.h"

static const char *menu_name(const tui_t *tui, menu_id_t menu)
{
    static const char *const names[MENU_COUNT] = {NULL, "Query", "View", "Help"};
    return names[menu] ? names[menu] : tui->view->first_menu;
}

static int menu_column(const tui_t *tui, menu_id_t menu)
{
    int column = 0;
    for (menu_id_t before = MENU_GAME; before < menu; before++)
        column += commands_have_menu(tui, before) ? (int)strlen(menu_name(tui, before)) + 2 : 0;
    return column;
}

static const char *typing_keys(const tui_t *tui)
{
    return tui->view->typing_keys ? tui->view->typing_keys(tui->view->self) : NULL;
}

/* Says how the menus and the front door are opened, as far as there is room. */
static const char *hint_for(const tui_t *tui, int room)
{
    static const char both[] = " (m: menus, G: games)";
    if (COLS < SIDE_BY_SIDE_COLUMNS || tui->view == tui->door || typing_keys(tui))
        return "";
    return (int)strlen(both) <= room ? both : " (G: games)";
}

int bars_draw_menus(const tui_t *tui, menu_id_t open)
{
    const terminal_t *terminal = &tui->terminal;
    const char *heading = text_string(&tui->frame.heading);
    move(0, 0);
    paint_repeat(terminal, stdscr, ' ', A_REVERSE, COLS);
    for (menu_id_t menu = MENU_GAME; menu < MENU_COUNT; menu++) {
        attrset(menu == open ? A_BOLD : A_REVERSE);
        if (commands_have_menu(tui, menu))
            mvprintw(0, menu_column(tui, menu), " %s ", menu_name(tui, menu));
    }
    attrset(A_NORMAL);
    const int length = (int)utf8_length(heading, strlen(heading));
    paint_text(terminal, stdscr, A_REVERSE, COLS,
               hint_for(tui, COLS - getcurx(stdscr) - 2 - length));
    const int width = SMALLER(length, COLS - getcurx(stdscr) - 2);
    move(0, COLS - 1 - width);
    paint_text(terminal, stdscr, A_REVERSE, width, heading);
    return open < MENU_COUNT ? menu_column(tui, open) : 0;
}

static void put_typing_keys(const char *keys, page_t *page)
{
    while (*keys) {
        const char *end = strstr(keys, "  ") ? strstr(keys, "  ") : keys + strlen(keys);
        const int name = (int)strcspn(keys, " ");
        page_format(page, STYLE_ACCENT, " %.*s", name, keys);
        page_format(page, STYLE_PLAIN, "%.*s ", (int)(end - keys) - name, keys + name);
        keys = end + strspn(end, " ");
    }
    page_break(page);
}

/* On a narrow screen the keys before the last two make way, so that help and quit are always there.
 */
page_t bars_compose_keys(const tui_t *tui)
{
    page_t page = {.width = (uint32_t)COLS - 1};
    if (typing_keys(tui)) {
        put_typing_keys(typing_keys(tui), &page);
        return page;
    }
    for (const keypress_t *key = tui->view->bar; *key != PRESS_NONE; key++) {
        const action_t *action = commands_find(tui, *key).action;
        if (!action || !action->word)
            continue;
        text_t name = {0};
        key_write_name(*key, &name);
        const char *word = action->word;
        const size_t reserved = *key == '?' || *key == 'q' ? 0 : sizeof "  ? help  q quit" - 1;
        if (page.column + 3 + name.length + strlen(word) + reserved <= page.width) {
            page_put(&page, STYLE_PLAIN, page.column > 0 ? "  " : " ");
            page_begin_item(&page);
            page_put(&page, STYLE_ACCENT, name.bytes);
            page_format(&page, STYLE_PLAIN, " %s", word);
            page_end_item(&page, *key, false);
        }
        text_free(&name);
    }
    page_break(&page);
    return page;
}

void bars_draw_keys(const tui_t *tui)
{
    if (tui->dialog_keys) {
        move(LINES - 1, 1);
        paint_text(&tui->terminal, stdscr, paint_attributes(&tui->terminal, STYLE_ACCENT), COLS - 2,
                   tui->dialog_keys);
    } else {
        paint_page(&tui->terminal, stdscr, &tui->frame.keys, (area_t){LINES - 1, 0, 1, COLS - 1},
                   false);
    }
}

menu_id_t bars_clicked_menu(const tui_t *tui)
{
    for (menu_id_t menu = MENU_GAME; tui->terminal.click_row == 0 && menu < MENU_COUNT; menu++)
        if (tui->terminal.click_column < menu_column(tui, menu + 1))
            return menu;
    return MENU_NONE;
}

keypress_t bars_clicked_key(const tui_t *tui)
{
    uint32_t key = PRESS_NONE;
    if (tui->terminal.click_row == LINES - 1)
        page_find_item(&tui->frame.keys, 0, (uint32_t)tui->terminal.click_column, &key);
    return key;
}

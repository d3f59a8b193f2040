/* The menu bar and the key bar. */
#include "dialog.h"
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
        column += (int)strlen(menu_name(tui, before)) + 2;
    return column;
}

int bars_draw_menus(const tui_t *tui, menu_id_t open)
{
    const terminal_t *terminal = &tui->terminal;
    const char *heading = text_string(&tui->frame.heading);
    move(0, 0);
    paint_repeat(terminal, stdscr, ' ', A_REVERSE, COLS);
    for (menu_id_t menu = MENU_GAME; menu < MENU_COUNT; menu++) {
        attrset(menu == open ? A_BOLD : A_REVERSE);
        mvprintw(0, menu_column(tui, menu), " %s ", menu_name(tui, menu));
    }
    attrset(A_NORMAL);
    paint_text(terminal, stdscr, A_REVERSE, 12, COLS >= SIDE_BY_SIDE_COLUMNS ? " (m: menus)" : "");
    const int room = COLS - getcurx(stdscr) - 2;
    const int width = SMALLER((int)utf8_length(heading, strlen(heading)), room);
    move(0, COLS - 1 - width);
    paint_text(terminal, stdscr, A_REVERSE, width, heading);
    return open < MENU_COUNT ? menu_column(tui, open) : 0;
}

/* Lays the key bar out, with each key as an item. On a narrow screen the keys before the last two
 * make way, so that help and quit are always there. */
static page_t compose_keys(tui_t *tui)
{
    commands_t commands = actions_available(tui);
    page_t page = {.width = (uint32_t)COLS - 1};
    for (const keypress_t *key = tui->view->bar; *key != PRESS_NONE; key++) {
        uint32_t i = 0;
        while (i < commands.count && commands.items[i].action->key != *key)
            i++;
        if (i == commands.count || !commands.items[i].action->word)
            continue;
        text_t name = {0};
        key_write_name(*key, &name);
        const char *word = commands.items[i].action->word;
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
    VECTOR_FREE(commands);
    return page;
}

void bars_draw_keys(tui_t *tui)
{
    if (tui->dialog_keys) {
        move(LINES - 1, 1);
        paint_text(&tui->terminal, stdscr, paint_attributes(&tui->terminal, STYLE_ACCENT), COLS - 2,
                   tui->dialog_keys);
    } else {
        paint_page(&tui->terminal, stdscr, &tui->keys, (area_t){LINES - 1, 0, 1, COLS - 1}, false);
    }
}

void bars_compose_keys(tui_t *tui)
{
    page_free(&tui->keys);
    tui->keys = compose_keys(tui);
}

/* Shows one menu. Returns the key of the action chosen, an arrow to another menu, or PRESS_NONE. */
static keypress_t drop_down(tui_t *tui, menu_id_t menu)
{
    commands_t commands = actions_available(tui);
    chooser_t chooser = {.title = "", .menu = menu + 1, .hands_back_keys = true};
    indices_t keys = {0};
    for (uint32_t i = 0; i < commands.count; i++) {
        const action_t *action = commands.items[i].action;
        text_t name = {0};
        key_write_name(action->key, &name);
        if (action->menu == menu) {
            chooser_add(&chooser, name.bytes, "%s", action->label);
            VECTOR_PUSH(keys, action->key);
        }
        text_free(&name);
    }
    const keypress_t key = dialog_choose(tui, &chooser) && chooser.selected < keys.count
                               ? keys.items[chooser.selected]
                               : chooser.key;
    VECTOR_FREE(keys);
    VECTOR_FREE(commands);
    return key;
}

void bars_open_menu(tui_t *tui, menu_id_t menu)
{
    keypress_t key = drop_down(tui, menu);
    while (key == PRESS_LEFT || key == PRESS_RIGHT) {
        menu = (menu_id_t)((menu + (key == PRESS_RIGHT ? 1 : MENU_COUNT - 1)) % MENU_COUNT);
        key = drop_down(tui, menu);
    }
    if (key == PRESS_CLICK)
        bars_click(tui);
    else if (key != PRESS_NONE && key != 'm')
        actions_press(tui, key);
}

bool bars_click(tui_t *tui)
{
    const int row = tui->terminal.click_row;
    const int column = tui->terminal.click_column;
    keypress_t key = PRESS_NONE;
    for (uint32_t i = 0; row == LINES - 1 && i < tui->keys.spots.count; i++)
        if (column >= (int)tui->keys.spots.items[i].from &&
            column < (int)tui->keys.spots.items[i].to)
            key = tui->keys.spots.items[i].item;
    if (key != PRESS_NONE)
        actions_press(tui, key);
    menu_id_t menu = MENU_GAME;
    while (row == 0 && menu < MENU_COUNT && column >= menu_column(tui, menu + 1))
        menu++;
    if (row == 0 && menu < MENU_COUNT)
        bars_open_menu(tui, menu);
    return row == 0 || key != PRESS_NONE;
}

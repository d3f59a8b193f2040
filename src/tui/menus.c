/* The menus and the help, which are both made from the tables of actions. */
#include "dialog.h"
#include "screen.h"

static const char *const MENU_TOPICS[MENU_COUNT] = {NULL, "Queries and proofs", "Looking around",
                                                    "Help"};

/* Shows one menu. Returns the key of the action chosen, an arrow to another menu, or PRESS_NONE. */
static keypress_t drop_down(tui_t *tui, menu_id_t menu)
{
    commands_t commands = commands_available(tui);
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

static menu_id_t neighbour(const tui_t *tui, menu_id_t menu, uint32_t stride)
{
    do
        menu = (menu_id_t)((menu + stride) % MENU_COUNT);
    while (!commands_have_menu(tui, menu));
    return menu;
}

keypress_t menus_choose(tui_t *tui, menu_id_t menu)
{
    while (menu != MENU_NONE) {
        const keypress_t key = drop_down(tui, menu);
        if (key == PRESS_LEFT || key == PRESS_RIGHT)
            menu = neighbour(tui, menu, key == PRESS_RIGHT ? 1 : MENU_COUNT - 1);
        else if (key == PRESS_CLICK)
            menu = bars_clicked_menu(tui);
        else
            return key == 'm' ? PRESS_NONE : key;
    }
    return bars_clicked_key(tui);
}

/* Keys without a menu are for looking around. One that an earlier action has taken is left out. */
static void write_keys(const tui_t *tui, menu_id_t menu, text_t *out)
{
    commands_t commands = commands_available(tui);
    for (uint32_t i = 0; i < commands.count; i++) {
        const action_t *action = commands.items[i].action;
        if ((action->menu == MENU_NONE ? MENU_VIEW : action->menu) != menu ||
            commands_find(tui, action->key).action != action)
            continue;
        const size_t start = out->length;
        text_add(out, "  ");
        key_write_name(action->key, out);
        text_format(out, "%*s%s\n", (int)(10 - (out->length - start)), "", action->label);
    }
    VECTOR_FREE(commands);
}

void menus_show_help(tui_t *tui)
{
    text_t help = {0};
    text_format(&help, "%s\n", tui->view->about);
    for (menu_id_t menu = MENU_GAME; menu < MENU_COUNT; menu++) {
        text_t keys = {0};
        write_keys(tui, menu, &keys);
        if (keys.length > 0)
            text_format(&help, "\n# %s\n%s",
                        MENU_TOPICS[menu] ? MENU_TOPICS[menu] : tui->view->first_menu, keys.bytes);
        text_free(&keys);
    }
    dialog_browse(tui, "Help", &help);
}

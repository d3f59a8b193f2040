/* The actions that every view has, and the help that is made from all of them. */
#include "dialog.h"
#include "screen.h"

#include "resolvent/base/memory.h"

static const char *const MENU_TOPICS[MENU_COUNT] = {NULL, "Queries and proofs", "Looking around",
                                                    "Help"};

void key_write_name(keypress_t key, text_t *out)
{
    static const struct {
        keypress_t key;
        const char *name;
    } names[] = {{' ', "Space"},        {PRESS_TAB, "Tab"},    {PRESS_ENTER, "Enter"},
                 {PRESS_ESCAPE, "Esc"}, {PRESS_DOWN, "Up/Dn"}, {PRESS_BACKSPACE, "Bksp"},
                 {PRESS_RIGHT, "Lt/Rt"}};
    for (size_t i = 0; i < LENGTH_OF(names); i++) {
        if (names[i].key == key) {
            text_add(out, names[i].name);
            return;
        }
    }
    utf8_add(out, key);
}

static void next_pane(void *self)
{
    tui_t *tui = self;
    tui->focus = (pane_id_t)((tui->focus + 1) % PANE_COUNT);
}

static void open_menu(void *self)
{
    bars_open_menu(self, MENU_GAME);
}

static void leave(void *self)
{
    ((tui_t *)self)->leaving = true;
}

static void show_help(void *self)
{
    tui_t *tui = self;
    commands_t commands = actions_available(tui);
    text_t help = {0};
    text_format(&help, "%s\n", tui->view->about);
    for (menu_id_t menu = MENU_GAME; menu < MENU_COUNT; menu++) {
        text_format(&help, "\n# %s\n",
                    MENU_TOPICS[menu] ? MENU_TOPICS[menu] : tui->view->first_menu);
        for (uint32_t i = 0; i < commands.count; i++) {
            const action_t *action = commands.items[i].action;
            if (action->menu != menu && (action->menu != MENU_NONE || menu != MENU_VIEW))
                continue;
            const size_t start = help.length;
            text_add(&help, "  ");
            key_write_name(action->key, &help);
            text_format(&help, "%*s%s\n", (int)(10 - (help.length - start)), "", action->label);
        }
    }
    VECTOR_FREE(commands);
    dialog_browse(tui, "Help", &help);
}

static const action_t COMMON[] = {
    {PRESS_DOWN, MENU_NONE, "Move in a list, or step through a proof (also PgUp, PgDn, Home, End)",
     "step", NULL, NULL},
    {PRESS_ENTER, MENU_NONE, "Open what is selected", "open", NULL, NULL},
    {PRESS_BACKSPACE, MENU_NONE, "Go back from there (Esc closes it)", "back", NULL, NULL},
    {PRESS_TAB, MENU_VIEW, "Next pane", "pane", next_pane, NULL},
    {'m', MENU_NONE, "Open the menus (also F10)", "menu", open_menu, NULL},
    {'?', MENU_HELP, "Keys and help", "help", show_help, NULL},
    {'q', MENU_GAME, "Quit", "quit", leave, NULL},
};

commands_t actions_available(tui_t *tui)
{
    commands_t commands = {0};
    for (uint32_t i = 0; i <= VIEW_TABLES; i++) {
        const actions_t table =
            i < VIEW_TABLES ? tui->view->tables[i] : (actions_t){COMMON, LENGTH_OF(COMMON), tui};
        for (uint32_t k = 0; k < table.count; k++)
            if (!table.rows[k].applies || table.rows[k].applies(table.self))
                VECTOR_PUSH(commands, (command_t){&table.rows[k], table.self});
    }
    return commands;
}

void actions_press(tui_t *tui, keypress_t key)
{
    if (key == PRESS_F1 || key == PRESS_F10)
        key = key == PRESS_F1 ? '?' : 'm';
    if (key == PRESS_BACK_TAB) {
        next_pane(tui);
        key = PRESS_TAB;
    }
    commands_t commands = actions_available(tui);
    command_t found = {0};
    for (uint32_t i = 0; i < commands.count && !found.action; i++)
        if (commands.items[i].action->key == key)
            found = commands.items[i];
    VECTOR_FREE(commands);
    if (found.action && found.action->run)
        found.action->run(found.self);
    else
        tui->view->press(tui->view->self, tui->focus, key);
}

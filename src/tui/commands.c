/* Finding the actions that apply at the moment. */
#include "screen.h"

#include "resolvent/base/memory.h"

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

/* After the view's own tables comes the one that every view has. */
static actions_t table_at(const tui_t *tui, uint32_t index)
{
    return index < VIEW_TABLES ? tui->view->tables[index] : tui->common;
}

commands_t commands_available(const tui_t *tui)
{
    commands_t commands = {0};
    for (uint32_t i = 0; i <= VIEW_TABLES; i++) {
        const actions_t table = table_at(tui, i);
        for (uint32_t k = 0; k < table.count; k++)
            if (!table.rows[k].applies || table.rows[k].applies(table.self))
                VECTOR_PUSH(commands, (command_t){&table.rows[k], table.self});
    }
    return commands;
}

command_t commands_find(const tui_t *tui, keypress_t key)
{
    commands_t commands = commands_available(tui);
    command_t found = {0};
    for (uint32_t i = 0; i < commands.count && !found.action; i++)
        if (commands.items[i].action->key == key)
            found = commands.items[i];
    VECTOR_FREE(commands);
    return found;
}

bool commands_have_menu(const tui_t *tui, menu_id_t menu)
{
    for (uint32_t i = 0; i <= VIEW_TABLES; i++)
        for (uint32_t k = 0; k < table_at(tui, i).count; k++)
            if (table_at(tui, i).rows[k].menu == menu)
                return true;
    return false;
}

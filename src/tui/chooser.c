/* The dialog that offers a list. */
#include "dialog.h"
#include "popup.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"

#include <menu.h>

enum { MARK_WIDTH = 2, MENU_MARGIN = 3, NOTE_GAP = 12, SHORT_LIST = 3, LABEL_BYTES = 160 };

typedef enum { STILL_CHOOSING, CHOSEN, ABANDONED } choosing_t;

void chooser_add(chooser_t *chooser, const char *note, const char *format, ...)
{
    text_t label = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&label, format, arguments);
    va_end(arguments);
    text_shorten(&label, LABEL_BYTES);
    VECTOR_PUSH(chooser->entries,
                (choice_entry_t){arena_take_text(&chooser->arena, &label),
                                 arena_string(&chooser->arena, note, strlen(note))});
}

static int wanted_width(const chooser_t *chooser)
{
    size_t widest = strlen(chooser->title) + 2;
    for (uint32_t i = 0; i < chooser->entries.count; i++) {
        const choice_entry_t *entry = &chooser->entries.items[i];
        const size_t note = glyphs_width(entry->note);
        const size_t label = glyphs_width(entry->label);
        widest = LARGER(widest, MARK_WIDTH + LARGER(label, note) + (note > 0 ? note + 1 : 0));
    }
    return (int)widest;
}

/* A short list fits in the strip as it is. A longer one goes to the right pane, if it fits there.
 */
static popup_place_t place_of(tui_t *tui, const chooser_t *chooser)
{
    if (chooser->menu > 0)
        return POPUP_MENU;
    const bool fits_right = wanted_width(chooser) <= popup_width(tui, POPUP_RIGHT, 0);
    return fits_right && chooser->entries.count > SHORT_LIST ? POPUP_RIGHT : POPUP_DOCKED;
}

/* The library shows names as they are, so each is laid out to the full width first. */
static ITEM **make_items(const tui_t *tui, chooser_t *chooser, int width)
{
    ITEM **items = arena_new(&chooser->arena, chooser->entries.count + 1, sizeof(ITEM *));
    width = SMALLER(width, wanted_width(chooser) + NOTE_GAP);
    for (uint32_t i = 0; i < chooser->entries.count; i++) {
        page_t page = {.width = (uint32_t)width - MARK_WIDTH};
        page_put(&page, STYLE_PLAIN, chooser->entries.items[i].label);
        if (chooser->entries.items[i].note[0])
            page_put_right(&page, STYLE_PLAIN, chooser->entries.items[i].note);
        page_pad(&page, page.width);
        page_break(&page);
        text_t line = page_row_text(&page, 0);
        text_t plain = paint_plain(&tui->terminal, line.bytes);
        items[i] = new_item(arena_string(&chooser->arena, plain.bytes, plain.length), "");
        items[i] = items[i] ? items[i] : new_item("?", "");
        text_free(&plain);
        text_free(&line);
        page_free(&page);
    }
    return items;
}

static choosing_t jump_to_initial(chooser_t *chooser, keypress_t key)
{
    const uint32_t count = chooser->entries.count;
    const uint32_t from = chooser->selected;
    uint32_t matches = 0;
    for (uint32_t step = count; step > 0; step--) {
        const uint32_t index = (from + step) % count;
        if (((keypress_t)chooser->entries.items[index].label[0] | 0x20) == (key | 0x20)) {
            chooser->selected = index;
            matches++;
        }
    }
    return matches == 1 ? CHOSEN : STILL_CHOOSING;
}

static choosing_t take_click(const tui_t *tui, chooser_t *chooser, area_t area, int top)
{
    const int row = tui->terminal.click_row - area.row;
    const int column = tui->terminal.click_column - area.column;
    if (row >= 0 && row < area.height && column >= 0 && column < area.width) {
        chooser->selected = (uint32_t)(top + row);
        return CHOSEN;
    }
    chooser->key = chooser->menu > 0 ? PRESS_CLICK : PRESS_NONE;
    return ABANDONED;
}

static choosing_t take_key(chooser_t *chooser, keypress_t key)
{
    if (key == PRESS_ENTER || key == PRESS_ESCAPE || key == PRESS_F10)
        return key == PRESS_ENTER ? CHOSEN : ABANDONED;
    if (chooser->hands_back_keys &&
        (press_is_text(key) || key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_PASTE)) {
        chooser->key = key;
        return ABANDONED;
    }
    press_moves(key == PRESS_TAB ? PRESS_DOWN : key, chooser->entries.count, &chooser->selected);
    return press_is_text(key) ? jump_to_initial(chooser, key) : STILL_CHOOSING;
}

/* Runs a posted menu until there is an answer, or the window changes. */
static choosing_t run_menu(tui_t *tui, chooser_t *chooser, const popup_t *popup, MENU *menu)
{
    choosing_t state = STILL_CHOOSING;
    for (keypress_t key = PRESS_NONE; state == STILL_CHOOSING && key != PRESS_REDRAW;) {
        const int last_top = (int)chooser->entries.count - popup->area.height;
        const int top = (int)chooser->selected - popup->area.height / 2;
        set_top_row(menu, LARGER(SMALLER(top, last_top), 0));
        set_current_item(menu, menu_items(menu)[chooser->selected]);
        wmove(popup->window, getmaxy(popup->window) - 2, getmaxx(popup->window) - 1);
        paint_repeat(&tui->terminal, popup->window, top_row(menu) < last_top ? U'▼' : U'│',
                     paint_attributes(&tui->terminal, STYLE_ACCENT), 1);
        pos_menu_cursor(menu);
        key = popup_next_key(tui, popup);
        state = key == PRESS_CLICK ? take_click(tui, chooser, popup->area, top_row(menu))
                                   : take_key(chooser, key);
    }
    return state;
}

static choosing_t show_menu(tui_t *tui, chooser_t *chooser)
{
    const popup_place_t place = place_of(tui, chooser);
    const int width = popup_width(tui, place, wanted_width(chooser) + MENU_MARGIN);
    page_t intro = {.width = (uint32_t)width};
    if (chooser->intro)
        page_paragraph(&intro, STYLE_PLAIN, chooser->intro);
    if (chooser->intro && place == POPUP_RIGHT)
        page_break(&intro);
    popup_t popup = popup_open(
        tui,
        (popup_plan_t){.title = chooser->title,
                       .keys = place == POPUP_MENU ? "Arrows move  Enter choose  Esc close"
                                                   : "Up/Dn move  Enter choose  Esc cancel",
                       .intro = &intro,
                       .height = (int)chooser->entries.count,
                       .width = width,
                       .place = place,
                       .menu = place == POPUP_MENU ? (menu_id_t)(chooser->menu - 1) : MENU_NONE});
    ITEM **items = make_items(tui, chooser, width);
    MENU *menu = new_menu(items);
    menu_opts_off(menu, O_SHOWDESC);
    set_menu_win(menu, popup.window);
    set_menu_sub(menu, popup.inside);
    set_menu_format(menu, popup.area.height, 1);
    set_menu_mark(menu, "> ");
    post_menu(menu);
    const choosing_t state = run_menu(tui, chooser, &popup, menu);
    unpost_menu(menu);
    free_menu(menu);
    for (uint32_t i = 0; i < chooser->entries.count; i++)
        free_item(items[i]);
    popup_close(tui, &popup);
    page_free(&intro);
    return state;
}

bool dialog_choose(tui_t *tui, chooser_t *chooser)
{
    choosing_t state = chooser->entries.count > 0 ? STILL_CHOOSING : ABANDONED;
    chooser->key = PRESS_NONE;
    chooser->selected = chooser->selected < chooser->entries.count ? chooser->selected : 0;
    while (state == STILL_CHOOSING)
        state = show_menu(tui, chooser);
    VECTOR_FREE(chooser->entries);
    arena_free(&chooser->arena);
    return state == CHOSEN;
}

bool dialog_confirm(tui_t *tui, const char *title, const char *question, const char *yes,
                    const char *no, bool safe)
{
    chooser_t chooser = {.title = title, .intro = question, .selected = !safe};
    chooser_add(&chooser, "y", "Yes, %s", yes);
    chooser_add(&chooser, "n", "No, %s", no);
    return dialog_choose(tui, &chooser) && chooser.selected == 0;
}

bool dialog_may_write(tui_t *tui, const char *path)
{
    text_t question = {0};
    text_format(&question, "%s exists already. Overwrite it?", path);
    const bool may = !file_exists(path) || dialog_confirm(tui, "Overwrite", question.bytes,
                                                          "overwrite it", "keep it", false);
    text_free(&question);
    return may;
}

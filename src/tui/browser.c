/* The dialog that shows a long text. */
#include "dialog.h"
#include "popup.h"

#include "resolvent/base/memory.h"

enum { BROWSER_WIDTH = 120 };

typedef VECTOR(const char *) lines_t;

static bool is_heading(const char *line)
{
    return strncmp(line, "# ", 2) == 0;
}

static void add_line(page_t *page, const char *line)
{
    if (is_heading(line))
        page_flow(page, STYLE_ACCENT, 0, line + 2);
    else
        page_flow(page, STYLE_PLAIN, (uint32_t)strspn(line, " "), line);
    page_break(page);
}

/* Lays out lines from `top` on until the page is full. Returns how many fit whole, at least one. */
static uint32_t fill(page_t *page, const lines_t *lines, uint32_t top)
{
    uint32_t whole = 0;
    for (uint32_t i = top; i < lines->count && page_rows(page) < page->height; i++) {
        add_line(page, lines->items[i]);
        whole += page_rows(page) <= page->height;
    }
    page->more_above = top > 0;
    page->more_below = top + whole < lines->count;
    return LARGER(whole, 1);
}

/* The top line from which the last one is in view. */
static uint32_t last_top(const lines_t *lines, page_t size)
{
    uint32_t top = lines->count;
    while (top > 0 && page_rows(&size) <= size.height)
        add_line(&size, lines->items[--top]);
    top += page_rows(&size) > size.height && top + 1 < lines->count;
    page_free(&size);
    return top;
}

static uint32_t neighbouring_heading(const lines_t *lines, uint32_t top, bool forward)
{
    for (uint32_t i = forward ? top + 1 : top - 1; i < lines->count; i = forward ? i + 1 : i - 1)
        if (is_heading(lines->items[i]))
            return i;
    return forward ? top : 0;
}

/* Shows one screenful, and moves `*top` as the next key says. Returns false to close. */
static bool browse_once(tui_t *tui, const char *title, const lines_t *lines, uint32_t *top)
{
    const int width = popup_width(tui, POPUP_CENTRE, BROWSER_WIDTH);
    page_t page = {.width = (uint32_t)width, .height = (uint32_t)LINES - 4};
    const uint32_t last = last_top(lines, page);
    *top = SMALLER(*top, last);
    const uint32_t shown = fill(&page, lines, *top);
    const int height = last > 0 ? (int)page.height : (int)LARGER(page_rows(&page), 1);
    popup_t popup =
        popup_open(tui, (popup_plan_t){title, "Up/Dn scroll  Space page  Lt/Rt section  Esc close",
                                       NULL, height, width, POPUP_CENTRE, MENU_NONE});
    paint_page(&tui->terminal, popup.window, &page, (area_t){1, 2, popup.area.height, width + 1},
               false);
    const keypress_t key = popup_next_key(tui, &popup);
    popup_close(tui, &popup);
    page_free(&page);
    if (key == ' ' || key == PRESS_PAGE_DOWN)
        *top += shown;
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        *top = neighbouring_heading(lines, *top, key == PRESS_RIGHT);
    else
        press_moves(key, last + 1, top);
    return key != PRESS_ESCAPE && key != PRESS_ENTER && key != 'q' && key != '?' &&
           key != PRESS_CLICK;
}

void dialog_browse(tui_t *tui, const char *title, text_t *text)
{
    lines_t lines = {0};
    for (char *line = text->bytes, *end = NULL; line && *line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n')))
            *end = '\0';
        if (*line || lines.count > 0)
            VECTOR_PUSH(lines, line);
    }
    for (uint32_t top = 0; browse_once(tui, title, &lines, &top);)
        continue;
    VECTOR_FREE(lines);
    text_free(text);
}

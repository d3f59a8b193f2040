/* The dialog that shows a long text. */
#include "dialog.h"
#include "popup.h"

#include "resolvent/base/memory.h"

enum { BROWSER_WIDTH = 120 };

/* A line of the text, or a part of one that had to be wrapped. */
typedef struct {
    const char *text;
    uint32_t line;
    bool is_heading;
} text_row_t;

/* It scrolls by rows, so that a line taller than the window can be read to its end. */
typedef struct {
    VECTOR(const char *) lines;
    VECTOR(text_row_t) rows;
    arena_t arena;  /* of the parts */
    uint32_t width; /* that the rows are wrapped to */
    uint32_t top;   /* the first row in view */
} browser_t;

static void add_rows(browser_t *browser, text_row_t row)
{
    if (glyphs_width(row.text) <= browser->width) {
        VECTOR_PUSH(browser->rows, row);
        return;
    }
    page_t page = {.width = browser->width};
    page_flow(&page, STYLE_PLAIN, (uint32_t)strspn(row.text, " "), row.text);
    page_break(&page);
    for (uint32_t i = 0; i < page_rows(&page); i++) {
        text_t part = page_row_text(&page, i);
        row.text = arena_string(&browser->arena, text_string(&part), part.length);
        VECTOR_PUSH(browser->rows, row);
        text_free(&part);
    }
    page_free(&page);
}

/* The line at the top stays there. */
static void wrap(browser_t *browser, uint32_t width)
{
    const uint32_t top_line = browser->rows.count > 0 ? browser->rows.items[browser->top].line : 0;
    browser->width = width;
    browser->rows.count = 0;
    arena_free(&browser->arena);
    for (uint32_t i = 0; i < browser->lines.count; i++) {
        const char *line = browser->lines.items[i];
        const bool is_heading = strncmp(line, "# ", 2) == 0;
        if (i == top_line)
            browser->top = browser->rows.count;
        add_rows(browser, (text_row_t){.text = is_heading ? line + 2 : line,
                                       .line = i,
                                       .is_heading = is_heading});
    }
}

static uint32_t neighbouring_heading(const browser_t *browser, bool forward)
{
    const text_row_t *rows = browser->rows.items;
    for (uint32_t i = forward ? browser->top + 1 : browser->top - 1; i < browser->rows.count;
         i = forward ? i + 1 : i - 1)
        if (rows[i].is_heading && (i == 0 || rows[i - 1].line != rows[i].line))
            return i;
    return forward ? browser->top : 0;
}

/* Shows the rows from the top on, and returns the next key. */
static keypress_t show_rows(tui_t *tui, const char *title, const browser_t *browser, uint32_t count)
{
    page_t page = {.width = browser->width,
                   .more_above = browser->top > 0,
                   .more_below = browser->top + count < browser->rows.count};
    for (uint32_t i = browser->top; i < browser->top + count; i++) {
        const text_row_t *row = &browser->rows.items[i];
        page_put(&page, row->is_heading ? STYLE_ACCENT : STYLE_PLAIN, row->text);
        page_break(&page);
    }
    popup_t popup =
        popup_open(tui, (popup_plan_t){.title = title,
                                       .keys = "Up/Dn scroll  Space page  Lt/Rt section  Esc close",
                                       .height = (int)LARGER(count, 1),
                                       .width = (int)page.width,
                                       .place = POPUP_CENTRE});
    paint_page(&tui->terminal, popup.window, &page,
               (area_t){1, 2, popup.area.height, popup.area.width + 1}, false);
    const keypress_t key = popup_next_key(tui, &popup);
    popup_close(tui, &popup);
    page_free(&page);
    return key;
}

/* Shows one screenful, and scrolls as the next key says. Returns false to close. */
static bool browse_once(tui_t *tui, const char *title, browser_t *browser)
{
    const uint32_t width = (uint32_t)popup_width(tui, POPUP_CENTRE, BROWSER_WIDTH);
    if (width != browser->width)
        wrap(browser, width);
    const uint32_t shown = SMALLER(browser->rows.count, (uint32_t)LINES - 4);
    const uint32_t last_top = browser->rows.count - shown;
    browser->top = SMALLER(browser->top, last_top);
    const keypress_t key = show_rows(tui, title, browser, shown);
    if (key == ' ' || key == PRESS_PAGE_DOWN)
        browser->top = SMALLER(browser->top + shown, last_top);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        browser->top = neighbouring_heading(browser, key == PRESS_RIGHT);
    else
        press_moves(key, last_top + 1, &browser->top);
    return key != PRESS_ESCAPE && key != PRESS_ENTER && key != 'q' && key != '?' &&
           key != PRESS_CLICK;
}

void dialog_browse(tui_t *tui, const char *title, text_t *text)
{
    browser_t browser = {0};
    for (char *line = text->bytes, *end = NULL; line && *line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n')))
            *end = '\0';
        if (*line || browser.lines.count > 0)
            VECTOR_PUSH(browser.lines, line);
    }
    while (browse_once(tui, title, &browser))
        continue;
    VECTOR_FREE(browser.lines);
    VECTOR_FREE(browser.rows);
    arena_free(&browser.arena);
    text_free(text);
}

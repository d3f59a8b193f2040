/* A page: styled text laid out for one pane. Views compose pages and never touch curses. Whatever
 * is put on a page is escaped first, so a user's text cannot reach the terminal as a command. */
#ifndef RESOLVENT_TUI_PAGE_H
#define RESOLVENT_TUI_PAGE_H

#include "resolvent/base/failure.h"
#include "resolvent/base/utf8.h"
#include "resolvent/base/vector.h"

/* Every colour goes with a glyph or a word that says the same. */
typedef enum {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_ACCENT,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_MARK, /* what the current step touches */
    /* The tiles of Code 777, each on a ground of its colour. */
    STYLE_TILE_GREEN,
    STYLE_TILE_YELLOW,
    STYLE_TILE_BLACK,
    STYLE_TILE_BROWN,
    STYLE_TILE_RED,
    STYLE_TILE_PINK,
    STYLE_TILE_BLUE,
    STYLE_TILE_ORANGE,
    STYLE_TILE_PURPLE,
    STYLE_TILE_WHITE,
    STYLE_TILE_GREY,
    STYLE_TILE_CYAN,
    STYLE_TILE_MAGENTA,
    STYLE_TILE_VIOLET,
    STYLE_TILE_TEAL,
    STYLE_TILE_TURQUOISE,
    /* On the blue of a Connect Four board. */
    STYLE_RACK,
    STYLE_RACK_BLACK,
    STYLE_RACK_WHITE,
    STYLE_RACK_MARK,
    /* On the green of a Reversi board. */
    STYLE_BOARD,
    STYLE_BOARD_BLACK,
    STYLE_BOARD_WHITE,
    STYLE_BOARD_MARK,
    STYLE_COUNT
} style_t;

typedef struct {
    codepoint_t character;
    style_t style;
    bool selected;
} glyph_t;

/* A stretch of glyphs that stands for an item of the view's. */
typedef struct {
    uint32_t from, to, item;
} spot_t;

/* Start with `page_t page = {.width = ..., .height = ...};`. A page may be taller than its pane,
 * which then scrolls to keep the selection in view. */
typedef struct {
    text_t title;
    uint32_t width, height;
    bool focus; /* its pane has the focus */
    VECTOR(glyph_t) glyphs;
    indices_t row_ends;
    uint32_t column; /* of the next glyph */
    uint32_t pinned; /* rows at the top that never scroll */
    VECTOR(spot_t) spots;
    uint32_t item_start;
    bool has_selection;
    uint32_t selection_row, selection_rows, selection_column;
    bool more_above, more_below; /* a list on the page has been cut */
} page_t;

/* The columns that a character takes up. */
uint32_t glyph_width(codepoint_t character);

/* The columns that a text takes up on a page. */
uint32_t glyphs_width(const char *text);

/* Appends text to the current row. What does not fit is cut off with an ellipsis. */
void page_put(page_t *page, style_t style, const char *text);

/* Like page_put(), with a format. */
FORMAT(3, 4) void page_format(page_t *page, style_t style, const char *format, ...);

/* Appends spaces up to a column. */
void page_pad(page_t *page, uint32_t column);

/* Appends text at the right end of the row, cutting what is there if it must. */
void page_put_right(page_t *page, style_t style, const char *text);

/* Appends text that goes on in new rows, indented, when it does not fit. The last row stays open.
 */
void page_flow(page_t *page, style_t style, uint32_t indent, const char *text);

/* Appends text at the right end of the row, or of a new row if this one has no room for it. */
void page_flow_right(page_t *page, style_t style, const char *text);

/* Ends the current row. */
void page_break(page_t *page);

/* Appends a whole paragraph. */
void page_paragraph(page_t *page, style_t style, const char *text);

/* Appends a text as a paragraph, unless it is empty, and releases it. */
void page_take(page_t *page, style_t style, text_t *text);

/* Appends a failure to a page, with the offending line and a caret if it has them. */
void page_failure(page_t *page, const failure_t *failure);

/* Appends a bar of `width` columns, filled in the ratio of `part` to `whole`. */
void page_bar(page_t *page, style_t style, uint32_t width, double part, double whole);

/* Keeps the rows so far in view. */
void page_pin(page_t *page);

/* Starts an item: something that can be selected or clicked. */
void page_begin_item(page_t *page);

/* Starts an item that is a row of a list, with a marker if it is selected or `touched`. */
void page_begin_entry(page_t *page, bool selected, bool touched);

/* Ends an item. */
void page_end_item(page_t *page, uint32_t item, bool selected);

/* Keeps the open row in view, with the cursor on it, as if it were selected. */
void page_follow(page_t *page);

/* Ends an item that page_begin_entry() started, and its row. */
void page_end_entry(page_t *page, uint32_t item, bool selected);

/* The part of a long list that is enough to fill the rest of the page. */
typedef struct {
    uint32_t first, end;
} window_t;

/* Chooses that part so that entry `selected` of `count` is in it. */
window_t page_window(page_t *page, uint32_t count, uint32_t selected);

/* Returns the characters of a finished row. */
text_t page_row_text(const page_t *page, uint32_t row);

/* Finds the item at a row and a column. `item` is left alone if there is none. */
void page_find_item(const page_t *page, uint32_t row, uint32_t column, uint32_t *item);

/* The rows that are finished. */
static inline uint32_t page_rows(const page_t *page)
{
    return page->row_ends.count;
}

/* Releases the page and leaves it empty. */
void page_free(page_t *page);

#endif

/* Putting pages and lines into curses windows, in the glyphs and colours that the terminal has. */
#ifndef RESOLVENT_TUI_PAINT_H
#define RESOLVENT_TUI_PAINT_H

#include "page.h"
#include "terminal.h"

/* A rectangle of a window. */
typedef struct {
    int row, column, height, width;
} area_t;

/* Sets up the colours of the styles. */
void paint_prepare(const terminal_t *terminal);

/* The attributes of a style, its colour included. */
attr_t paint_attributes(const terminal_t *terminal, style_t style);

/* Draws a character `count` times from the window's cursor on. */
void paint_repeat(const terminal_t *terminal, WINDOW *window, codepoint_t character,
                  attr_t attributes, int count);

/* Draws at most `width` columns of text from the window's cursor on, escaped. */
void paint_text(const terminal_t *terminal, WINDOW *window, attr_t attributes, int width,
                const char *text);

/* Returns text as the terminal can show it, for a library that draws it itself. */
text_t paint_plain(const terminal_t *terminal, const char *text);

/* Draws a box around a whole window, with a title. */
void paint_box(const terminal_t *terminal, WINDOW *window, const char *title);

/* Which of a page's rows is drawn in row `row` of an area `height` high. */
uint32_t paint_row_shown(const page_t *page, int height, int row);

/* Draws a page, and arrows on the border to its right if there is more. If it has the `focus`, its
 * selection is in reverse video and the cursor is left there. */
void paint_page(const terminal_t *terminal, WINDOW *window, const page_t *page, area_t area,
                bool focus);

#endif

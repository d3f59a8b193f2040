#include "grid_widget.h"

#include "screen.h"

#include "resolvent/base/memory.h"

static const style_t STYLES[] = {
    [TONE_PLAIN] = STYLE_PLAIN,   [TONE_FAINT] = STYLE_FAINT, [TONE_STRONG] = STYLE_STRONG,
    [TONE_ACCENT] = STYLE_ACCENT, [TONE_GOOD] = STYLE_GOOD,   [TONE_BAD] = STYLE_BAD,
    [TONE_MARK] = STYLE_MARK,     [TONE_HIDDEN] = STYLE_PLAIN};

/* The first column of the canvas to show, which puts the cursor as near the middle as it can be. */
static uint32_t first_shown(const canvas_t *canvas, uint32_t room, uint32_t cursor)
{
    for (uint32_t i = 0; canvas->width > room && i < canvas->width * canvas->height; i++)
        if (canvas->points[i].cell == cursor)
            return SMALLER(LARGER(i % canvas->width, room / 2) - room / 2, canvas->width - room);
    return 0;
}

/* Appends points that belong to one cell, or to none. */
static void put_run(page_t *page, const grid_point_t *points, uint32_t count, uint32_t cursor)
{
    text_t text = {0};
    page_begin_item(page);
    for (uint32_t i = 0; i < count; i++) {
        if (points[i].character)
            utf8_add(&text, points[i].character);
        if (i + 1 == count || points[i + 1].tone != points[i].tone) {
            page_put(page, STYLES[points[i].tone], text_string(&text));
            text_truncate(&text, 0);
        }
    }
    if (points->cell != NO_GRID_CELL)
        page_end_item(page, points->cell, points->cell == cursor);
    text_free(&text);
}

void canvas_put_row(page_t *page, const canvas_t *canvas, uint32_t y, uint32_t first,
                    uint32_t cursor)
{
    const grid_point_t *points = canvas->points + (size_t)y * canvas->width;
    const uint32_t end =
        SMALLER(canvas->width, first + page->width - SMALLER(page->column, page->width));
    for (uint32_t from = first, to = first; from < end; from = to) {
        while (to < end && points[to].cell == points[from].cell)
            to++;
        put_run(page, points + from, to - from, cursor);
    }
    page_break(page);
    if (y == 0)
        page_pin(page);
}

void grid_put(page_t *page, const grid_t *grid, grid_scale_t scale, uint32_t indent,
              uint32_t cursor)
{
    canvas_t canvas = grid_draw(grid, scale);
    const uint32_t first = first_shown(&canvas, page->width - SMALLER(indent, page->width), cursor);
    for (uint32_t y = 0; y < canvas.height; y++) {
        page_pad(page, indent);
        canvas_put_row(page, &canvas, y, first, cursor);
    }
    free(canvas.points);
}

uint32_t grid_usual_height(void)
{
    return (uint32_t)frame_pane_rows();
}

bool grid_press(keypress_t key, uint32_t rows, uint32_t columns, uint32_t *cursor)
{
    uint32_t row = *cursor / columns;
    uint32_t column = *cursor % columns;
    const bool moves =
        key == PRESS_LEFT || key == PRESS_RIGHT
            ? press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, columns, &column)
            : press_moves(key, rows, &row);
    *cursor = row * columns + column;
    return moves;
}

/* A grid on a page, with a cursor. Each cell is an item of the page, so a click selects it. */
#ifndef RESOLVENT_TUI_GRID_WIDGET_H
#define RESOLVENT_TUI_GRID_WIDGET_H

#include "keys.h"
#include "page.h"

#include "resolvent/diagram/grid.h"

/* Appends a grid, `indent` columns from the left. One that is too wide is cut so that the cell
 * `cursor`, which may be NO_GRID_CELL, stays in view. */
void grid_put(page_t *page, const grid_t *grid, grid_scale_t scale, uint32_t indent,
              uint32_t cursor);

/* Ends the page's current row with row `y` of a drawing, from its column `first` on: for a caller
 * that heads the rows itself. Row 0, which names the columns, never scrolls. */
void canvas_put_row(page_t *page, const canvas_t *canvas, uint32_t y, uint32_t first,
                    uint32_t cursor);

/* The rows of a pane while the strip has its usual size. A grid that is fitted to these does not
 * change its scale with every message. */
uint32_t grid_usual_height(void);

/* Moves a cursor, if the key is one that does. Returns whether it is. */
bool grid_press(keypress_t key, uint32_t rows, uint32_t columns, uint32_t *cursor);

#endif

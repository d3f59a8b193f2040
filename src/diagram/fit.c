/* Chooses how large to draw a grid, by measuring it at one scale after another. */
#include "resolvent/diagram/grid.h"

#include "resolvent/base/memory.h"

enum { MARK_LINES_MOST = 5, MARKS_MOST = 36 };

/* Tries a scale as it is, and then with its names in the frame. */
static bool fits(const grid_t *grid, grid_scale_t *scale, canvas_t room)
{
    const canvas_t size = grid_measure(grid, *scale);
    scale->names_in_frame = size.height > room.height;
    return size.width <= room.width && size.height - scale->names_in_frame <= room.height;
}

/* Whole names are better than cut ones, and then more lines are better than fewer. Marks of one
 * character are best in a square, as on paper. */
static bool fit_marks(const grid_t *grid, canvas_t room, grid_scale_t *scale)
{
    uint32_t count = 0;
    uint32_t longest = 0;
    for (const grid_cell_t *cell = grid->cells; cell < grid->cells + grid->rows * grid->columns;
         cell++) {
        const uint32_t width = labels_widest(cell->marks, cell->mark_count);
        count = LARGER(count, cell->mark_count);
        longest = LARGER(longest, width);
    }
    uint32_t lines = longest > 2 ? SMALLER(count, MARK_LINES_MOST) : 1;
    while (lines * lines < count)
        lines++;
    lines = SMALLER(lines, (room.height - SMALLER(room.height, 1)) / grid->rows - 1);
    /* A number that is cut short would be another number. */
    const uint32_t shortest = longest > 2 ? 1 : LARGER(longest, 1);
    for (uint32_t width = longest; width >= shortest && count <= MARKS_MOST; width--) {
        for (uint32_t height = lines; height >= 1 && room.height > 2 * grid->rows; height--) {
            const grid_scale_t roomy = {
                .lines = LINES_CELLS, .height = height, .mark_width = width, .spaced_marks = true};
            grid_scale_t scales[] = {roomy, roomy, roomy};
            scales[1].spaced_marks = scales[2].spaced_marks = width > 1;
            scales[2].tight = true;
            for (size_t i = 0; i < LENGTH_OF(scales); i++) {
                *scale = scales[i];
                if (fits(grid, scale, room))
                    return true;
            }
        }
    }
    return false;
}

grid_scale_t grid_fit(const grid_t *grid, uint32_t width, uint32_t height)
{
    static const grid_scale_t scales[] = {
        {.lines = LINES_CELLS, .height = 3, .least_width = 5},
        {.lines = LINES_CELLS, .height = 1, .least_width = 1},
        {.lines = LINES_REGIONS, .height = 1, .least_width = 1},
        {.lines = LINES_REGIONS, .height = 1, .least_width = 1, .tight = true}};
    const canvas_t room = {.width = width, .height = height};
    grid_scale_t scale = {0};
    if (fit_marks(grid, room, &scale))
        return scale;
    for (size_t i = 0; i < LENGTH_OF(scales); i++) {
        scale = scales[i];
        if (fits(grid, &scale, room))
            break;
    }
    return scale;
}

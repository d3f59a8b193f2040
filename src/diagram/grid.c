/* Before each row and each column, and after the last, there is a gap of one character if a line or
 * a sign needs it. Drawing starts by working out where the cells begin. */
#include "resolvent/diagram/grid.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <wchar.h>

enum { WIDTH_MOST = 24 };

typedef enum { LINE_NONE, LINE_LIGHT, LINE_HEAVY } line_t;

/* Where the cells lie along one axis. The entry after the last is for the closing gap. */
typedef struct {
    uint32_t start[BOARD_SIDE_LIMIT + 1], size[BOARD_SIDE_LIMIT];
    bool has_gap[BOARD_SIDE_LIMIT + 1];
} axis_t;

typedef struct {
    const grid_t *grid;
    grid_scale_t scale;
    axis_t across, down;
    uint32_t names_width, edge_widths[EDGE_COUNT];
    canvas_t canvas;
} plan_t;

grid_t grid_new(uint32_t rows, uint32_t columns)
{
    assert(rows > 0 && rows <= BOARD_SIDE_LIMIT && columns > 0 && columns <= BOARD_SIDE_LIMIT);
    grid_t grid = {.rows = rows, .columns = columns};
    grid.cells = arena_new(&grid.arena, (size_t)rows * columns, sizeof *grid.cells);
    grid.row_names = arena_new(&grid.arena, rows, sizeof *grid.row_names);
    grid.column_names = arena_new(&grid.arena, columns, sizeof *grid.column_names);
    return grid;
}

void grid_free(grid_t *grid)
{
    arena_free(&grid->arena);
    *grid = (grid_t){0};
}

static uint32_t character_width(codepoint_t character)
{
    return character >= 0x1100 && wcwidth((wchar_t)character) == 2 ? 2 : 1;
}

static uint32_t label_width(label_t label)
{
    uint32_t width = 0;
    for (const char *cursor = label.text; cursor && *cursor && width < WIDTH_MOST;)
        width += character_width(utf8_next(&cursor));
    return width;
}

uint32_t labels_widest(const label_t *labels, uint32_t count)
{
    uint32_t width = 0;
    for (uint32_t i = 0; labels && i < count; i++)
        width = LARGER(width, label_width(labels[i]));
    return width;
}

/* NULL outside the grid; the row or the column before the first wraps round to a large number. */
static const grid_cell_t *cell_at(const grid_t *grid, uint32_t row, uint32_t column)
{
    return row < grid->rows && column < grid->columns ? &grid->cells[row * grid->columns + column]
                                                      : NULL;
}

static line_t line_between(const plan_t *plan, const grid_cell_t *a, const grid_cell_t *b)
{
    if ((!a && !b) || plan->scale.lines == LINES_NONE)
        return LINE_NONE;
    if (a && b && a->region == b->region)
        return plan->scale.lines == LINES_CELLS ? LINE_LIGHT : LINE_NONE;
    return plan->scale.lines == LINES_CELLS ? LINE_HEAVY : LINE_LIGHT;
}

static line_t line_above(const plan_t *plan, uint32_t row, uint32_t column)
{
    return line_between(plan, cell_at(plan->grid, row - 1, column),
                        cell_at(plan->grid, row, column));
}

static line_t line_before(const plan_t *plan, uint32_t row, uint32_t column)
{
    return line_between(plan, cell_at(plan->grid, row, column - 1),
                        cell_at(plan->grid, row, column));
}

static uint32_t marks_across(const grid_cell_t *cell, grid_scale_t scale)
{
    uint32_t across = (cell->mark_count + scale.height - 1) / scale.height;
    while (scale.mark_width == 1 && across * across < cell->mark_count)
        across++;
    return across;
}

/* From the start of one mark to the start of the next. */
static uint32_t mark_pitch(const grid_cell_t *cell, grid_scale_t scale)
{
    const uint32_t longest = labels_widest(cell->marks, cell->mark_count);
    return SMALLER(longest, scale.mark_width) + scale.spaced_marks;
}

static uint32_t marks_width(const grid_cell_t *cell, grid_scale_t scale)
{
    return scale.mark_width == 0 || cell->mark_count == 0
               ? 0
               : marks_across(cell, scale) * mark_pitch(cell, scale) - scale.spaced_marks;
}

/* A mark counts at its full length too, so that a column does not grow as it is filled in. */
static uint32_t column_width(const plan_t *plan, uint32_t column)
{
    const grid_t *grid = plan->grid;
    uint32_t width = LARGER(plan->scale.least_width, label_width(grid->column_names[column]));
    for (uint32_t row = 0; row < grid->rows; row++) {
        const grid_cell_t *cell = cell_at(grid, row, column);
        const uint32_t widths[] = {label_width(cell->content), marks_width(cell, plan->scale),
                                   labels_widest(cell->marks, cell->mark_count)};
        for (size_t i = 0; i < LENGTH_OF(widths); i++)
            width = LARGER(width, widths[i]);
    }
    return width;
}

static void find_gaps(plan_t *plan)
{
    for (uint32_t row = 0; row <= plan->grid->rows; row++) {
        for (uint32_t column = 0; column <= plan->grid->columns; column++) {
            const grid_cell_t *left = cell_at(plan->grid, row, column - 1);
            const grid_cell_t *upper = cell_at(plan->grid, row - 1, column);
            if (line_before(plan, row, column) != LINE_NONE || (left && left->right.text))
                plan->across.has_gap[column] = true;
            if (line_above(plan, row, column) != LINE_NONE || (upper && upper->below.text))
                plan->down.has_gap[row] = true;
        }
    }
}

/* Whether a space follows the inside of a column's cells. */
static bool is_padded(const plan_t *plan, uint32_t column)
{
    if (plan->scale.lines == LINES_REGIONS && plan->across.has_gap[column + 1])
        return true;
    return plan->scale.lines != LINES_NONE && !plan->scale.tight;
}

/* In a bare table, a column with a word for its name holds words, and they start at its left. */
static bool holds_words(const plan_t *plan, uint32_t column)
{
    return plan->scale.lines == LINES_NONE && label_width(plan->grid->column_names[column]) > 2;
}

/* The spaces before the inside of a column's cells. In a bare table they are part of its width. */
static uint32_t lead_of(const plan_t *plan, uint32_t column)
{
    if (plan->scale.lines == LINES_NONE)
        return holds_words(plan, column) ? 2 : 0;
    return 1;
}

/* Returns where the axis ends. */
static uint32_t place_cells(axis_t *axis, uint32_t count, uint32_t from)
{
    for (uint32_t i = 0; i <= count; i++) {
        axis->start[i] = from + axis->has_gap[i];
        from = axis->start[i] + (i < count ? axis->size[i] : 0);
    }
    return from;
}

static plan_t plan_of(const grid_t *grid, grid_scale_t scale)
{
    plan_t plan = {
        .grid = grid, .scale = scale, .names_width = labels_widest(grid->row_names, grid->rows)};
    find_gaps(&plan);
    /* Names that are all numbers look best over columns that are all as wide. */
    uint32_t common = 0;
    for (uint32_t column = 0; column < grid->columns; column++) {
        plan.across.size[column] = column_width(&plan, column);
        common = LARGER(common, plan.across.size[column]);
    }
    const bool uniform =
        scale.lines != LINES_NONE && labels_widest(grid->column_names, grid->columns) <= 2;
    /* One character has a middle only in an odd width. */
    common += common == 2 && !scale.tight && scale.lines == LINES_CELLS;
    for (uint32_t column = 0; column < grid->columns; column++)
        plan.across.size[column] = lead_of(&plan, column) +
                                   (uniform ? common : plan.across.size[column]) +
                                   is_padded(&plan, column);
    for (uint32_t row = 0; row < grid->rows; row++)
        plan.down.size[row] = scale.height;
    for (layer_place_t edge = LAYER_LEFT; edge <= LAYER_RIGHT; edge++)
        plan.edge_widths[edge] =
            grid->edges[edge] ? labels_widest(grid->edges[edge], grid->rows) + 2 : 0;
    const uint32_t left =
        plan.names_width + (scale.lines != LINES_NONE) + plan.edge_widths[LAYER_LEFT];
    const uint32_t top = (scale.names_in_frame ? 0U : 1U) + (grid->edges[LAYER_ABOVE] != NULL);
    plan.canvas.width =
        place_cells(&plan.across, grid->columns, left) + plan.edge_widths[LAYER_RIGHT];
    plan.canvas.height =
        place_cells(&plan.down, grid->rows, top) + (grid->edges[LAYER_BELOW] != NULL);
    return plan;
}

canvas_t grid_measure(const grid_t *grid, grid_scale_t scale)
{
    return plan_of(grid, scale).canvas;
}

static grid_point_t *point_at(const plan_t *plan, uint32_t y, uint32_t x)
{
    assert(y < plan->canvas.height && x < plan->canvas.width);
    return &plan->canvas.points[(size_t)y * plan->canvas.width + x];
}

static void put(const plan_t *plan, uint32_t y, uint32_t x, codepoint_t character, tone_t tone)
{
    point_at(plan, y, x)->character = character;
    point_at(plan, y, x)->tone = tone;
}

/* Writes as much of a label as fits into `room`. */
static void put_label(const plan_t *plan, uint32_t y, uint32_t x, uint32_t room, label_t label)
{
    const uint32_t end = x + room;
    if (label.tone == TONE_GAP)
        label = (label_t){"·", TONE_MARK};
    for (const char *cursor = label.text; cursor && *cursor && label.tone != TONE_HIDDEN;) {
        const codepoint_t character = utf8_next(&cursor);
        const uint32_t width = character_width(character);
        if (x + width > end)
            return;
        const bool is_safe = character != UTF8_INVALID && !utf8_is_control(character);
        put(plan, y, x, is_safe ? character : '?', label.tone);
        if (width == 2)
            put(plan, y, x + 1, 0, label.tone);
        x += width;
    }
}

static uint32_t inside_width(const plan_t *plan, uint32_t column)
{
    return plan->across.size[column] - lead_of(plan, column) - is_padded(plan, column);
}

/* Writes a label in the middle of a column, or at its right in a bare table. Returns its start. */
static uint32_t put_in_column(const plan_t *plan, uint32_t y, uint32_t column, label_t label)
{
    const uint32_t room = inside_width(plan, column);
    const uint32_t spare = room - SMALLER(room, label_width(label));
    uint32_t indent = (spare + 1) / 2;
    if (plan->scale.lines == LINES_NONE)
        indent = holds_words(plan, column) ? 0 : spare;
    const uint32_t x = plan->across.start[column] + lead_of(plan, column) + indent;
    put_label(plan, y, x, room - indent, label);
    return x;
}

static void draw_marks(const plan_t *plan, uint32_t row, uint32_t column)
{
    const grid_cell_t *cell = cell_at(plan->grid, row, column);
    const uint32_t across = marks_across(cell, plan->scale);
    const uint32_t pitch = mark_pitch(cell, plan->scale);
    const uint32_t left = plan->across.start[column] + 1 +
                          (inside_width(plan, column) - marks_width(cell, plan->scale)) / 2;
    for (uint32_t i = 0; i < cell->mark_count; i++) {
        const uint32_t y = plan->down.start[row] + i / across;
        const uint32_t x = left + i % across * pitch;
        put_label(plan, y, x, pitch - plan->scale.spaced_marks, cell->marks[i]);
        /* One that is being struck out has a sign before it, or else before its line. */
        if (cell->marks[i].tone == TONE_BAD)
            put(plan, y, (plan->scale.spaced_marks ? x : left) - 1, '-', TONE_BAD);
    }
}

static void draw_content(const plan_t *plan, uint32_t row, uint32_t column)
{
    const grid_cell_t *cell = cell_at(plan->grid, row, column);
    const uint32_t y = plan->down.start[row] + (plan->scale.height - 1) / 2;
    label_t label = cell->content.text ? cell->content : cell->filler;
    if (!label.text && !cell->solid && plan->scale.lines != LINES_CELLS)
        label = (label_t){"·", TONE_FAINT};
    const uint32_t x = put_in_column(plan, y, column, label);
    const uint32_t after = x + label_width(label);
    const bool is_roomy = cell->solid && label.text && plan->scale.height > 1;
    for (uint32_t i = x; i < after && plan->scale.lines == LINES_NONE; i++)
        point_at(plan, y, i)->cell = row * plan->grid->columns + column;
    if ((cell->flags[0] || is_roomy) && x > plan->across.start[column])
        put(plan, y, x - 1, cell->flags[0] ? (codepoint_t)cell->flags[0] : ' ', label.tone);
    if ((cell->flags[1] || is_roomy) &&
        after < plan->across.start[column] + plan->across.size[column])
        put(plan, y, after, cell->flags[1] ? (codepoint_t)cell->flags[1] : ' ', label.tone);
}

static void draw_cell(const plan_t *plan, uint32_t row, uint32_t column)
{
    const grid_cell_t *cell = cell_at(plan->grid, row, column);
    const uint32_t top = plan->down.start[row];
    const uint32_t left = plan->across.start[column];
    /* With no lines to show where a cell ends, it is only as large as its content. */
    for (uint32_t y = top; y < top + plan->scale.height && plan->scale.lines != LINES_NONE; y++)
        for (uint32_t x = left; x < left + plan->across.size[column]; x++)
            *point_at(plan, y, x) = (grid_point_t){.character = cell->solid ? U'█' : U' ',
                                                   .tone = TONE_FAINT,
                                                   .cell = row * plan->grid->columns + column};
    if (!cell->content.text && marks_width(cell, plan->scale) > 0)
        draw_marks(plan, row, column);
    else
        draw_content(plan, row, column);
    if (column + 1 < plan->grid->columns)
        put_label(plan, top + (plan->scale.height - 1) / 2, left + plan->across.size[column], 1,
                  cell->right);
    if (row + 1 < plan->grid->rows && cell->below.text)
        put_in_column(plan, top + plan->scale.height, column, cell->below);
}

static tone_t tone_of_line(const plan_t *plan, line_t line)
{
    return line == LINE_LIGHT && plan->scale.lines == LINES_CELLS ? TONE_FAINT : TONE_PLAIN;
}

/* The character where lines meet at the top left of a cell. */
static void draw_corner(const plan_t *plan, uint32_t row, uint32_t column)
{
    enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8 };
    static const codepoint_t light[] = U" │││─┘┐┤─└┌├─┴┬┼";
    static const codepoint_t heavy[] = U" ┃┃┃━┛┓┫━┗┏┣━┻┳╋";
    const line_t arms[] = {line_before(plan, row - 1, column), line_before(plan, row, column),
                           line_above(plan, row, column - 1), line_above(plan, row, column)};
    uint32_t masks[] = {[LINE_NONE] = 0, [LINE_LIGHT] = 0, [LINE_HEAVY] = 0};
    for (uint32_t i = 0; i < LENGTH_OF(arms); i++)
        masks[arms[i]] |= 1U << i;
    codepoint_t character = masks[LINE_HEAVY] ? heavy[masks[LINE_HEAVY]] : light[masks[LINE_LIGHT]];
    if (masks[LINE_HEAVY] == (LEFT | RIGHT))
        character = U"━┷┯┿"[masks[LINE_LIGHT]];
    else if (masks[LINE_HEAVY] == (UP | DOWN))
        character = U"┃┨┠╂"[masks[LINE_LIGHT] / LEFT];
    put(plan, plan->down.start[row] - 1, plan->across.start[column] - 1, character,
        tone_of_line(plan, masks[LINE_HEAVY] ? LINE_HEAVY : LINE_LIGHT));
}

/* The lines above a cell and to its left. */
static void draw_lines(const plan_t *plan, uint32_t row, uint32_t column)
{
    const uint32_t top = plan->down.start[row];
    const uint32_t left = plan->across.start[column];
    const line_t above = line_above(plan, row, column);
    const line_t before = line_before(plan, row, column);
    for (uint32_t i = 0; above != LINE_NONE && i < plan->across.size[column]; i++)
        put(plan, top - 1, left + i, U" ─━"[above], tone_of_line(plan, above));
    for (uint32_t i = 0; before != LINE_NONE && i < plan->down.size[row]; i++)
        put(plan, top + i, left - 1, U" │┃"[before], tone_of_line(plan, before));
    if (plan->down.has_gap[row] && plan->across.has_gap[column])
        draw_corner(plan, row, column);
}

/* A clue on the edge has no cell to carry its flag, so its tone gives it one. */
static void flag_clue(const plan_t *plan, uint32_t y, uint32_t x, label_t clue)
{
    if (clue.text && (clue.tone == TONE_MARK || clue.tone == TONE_BAD))
        put(plan, y, x - 1, clue.tone == TONE_BAD ? '!' : '*', clue.tone);
}

static void draw_edge(const plan_t *plan, layer_place_t edge)
{
    const grid_t *grid = plan->grid;
    const bool is_across = edge < LAYER_LEFT;
    for (uint32_t i = 0; grid->edges[edge] && i < (is_across ? grid->columns : grid->rows); i++) {
        const label_t clue = grid->edges[edge][i];
        if (is_across) {
            const uint32_t y =
                edge == LAYER_ABOVE ? plan->down.start[0] - 2 : plan->canvas.height - 1;
            flag_clue(plan, y, put_in_column(plan, y, i, clue), clue);
        } else {
            const uint32_t y = plan->down.start[i] + (plan->scale.height - 1) / 2;
            const uint32_t x =
                edge == LAYER_LEFT ? plan->names_width + 2 : plan->across.start[grid->columns] + 1;
            put_label(plan, y, x, plan->edge_widths[edge] - 2, clue);
            flag_clue(plan, y, x, clue);
        }
    }
}

static void draw_margins(const plan_t *plan)
{
    const grid_t *grid = plan->grid;
    const uint32_t top = plan->scale.names_in_frame ? plan->down.start[0] - 1 : 0;
    for (uint32_t column = 0; column < grid->columns; column++)
        put_in_column(plan, top, column, grid->column_names[column]);
    for (uint32_t row = 0; row < grid->rows; row++) {
        const uint32_t width = label_width(grid->row_names[row]);
        put_label(plan, plan->down.start[row] + (plan->scale.height - 1) / 2,
                  plan->names_width - width, width, grid->row_names[row]);
    }
    for (layer_place_t edge = LAYER_ABOVE; edge < LAYER_BETWEEN; edge++)
        draw_edge(plan, edge);
}

canvas_t grid_draw(const grid_t *grid, grid_scale_t scale)
{
    plan_t plan = plan_of(grid, scale);
    const size_t size = (size_t)plan.canvas.width * plan.canvas.height;
    plan.canvas.points = memory_new(size, sizeof *plan.canvas.points);
    for (size_t i = 0; i < size; i++)
        plan.canvas.points[i] = (grid_point_t){.character = ' ', .cell = NO_GRID_CELL};
    for (uint32_t row = 0; row <= grid->rows; row++)
        for (uint32_t column = 0; column <= grid->columns; column++)
            draw_lines(&plan, row, column);
    for (uint32_t row = 0; row < grid->rows; row++)
        for (uint32_t column = 0; column < grid->columns; column++)
            draw_cell(&plan, row, column);
    draw_margins(&plan);
    return plan.canvas;
}

static codepoint_t plain_form(codepoint_t character)
{
    static const codepoint_t forms[] = U"─-│|━=┃#█#·.×x●@○?★*✱*⚑F■#✓-";
    for (size_t i = 0; forms[i]; i += 2)
        if (forms[i] == character)
            return forms[i + 1];
    return character >= U'─' && character <= U'╋' ? '+' : character;
}

void canvas_write(const canvas_t *canvas, text_t *out)
{
    for (uint32_t y = 0; y < canvas->height; y++) {
        const grid_point_t *points = canvas->points + (size_t)y * canvas->width;
        uint32_t end = canvas->width;
        while (end > 0 && points[end - 1].character == ' ')
            end--;
        for (uint32_t x = 0; x < end; x++)
            if (points[x].character)
                utf8_add(out, plain_form(points[x].character));
        text_add(out, "\n");
    }
}

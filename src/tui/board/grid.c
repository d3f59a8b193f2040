/* The Board pane, in the largest of three sizes that fits. */
#include "table.h"

#include "resolvent/base/memory.h"

enum { LABEL_WIDTH = 2, WIDE_SCREEN = 120 };

typedef struct {
    uint32_t width, height; /* inside a cell */
    bool ruled;             /* lines run between the rows */
} cell_size_t;

static const cell_size_t LARGE = {7, 3, true};
static const cell_size_t SMALL = {3, 1, true};
static const cell_size_t CRAMPED = {3, 1, false};

/* The two discs differ in shape as well as in colour. */
static const struct {
    style_t style;
    const char *small, *top, *middle, *bottom;
} DISCS[] = {{STYLE_WHITE_DISC, "●", "▄███▄", "█████", "▀███▀"},
             {STYLE_BLACK_DISC, "○", "▄▀▀▀▄", "█   █", "▀▄▄▄▀"}};

typedef struct {
    const table_t *table;
    page_t *page;
    board_line_t line;
    board_marks_t marks;
    square_t last; /* filled by the last move */
    cell_size_t size;
    uint32_t margin;
    bool has_cursor;
} drawing_t;

static uint32_t look_of(const board_game_t *game, disc_t colour)
{
    return strcmp(game->colours[colour], "white") != 0;
}

void grid_put_disc(page_t *page, const board_game_t *game, disc_t colour)
{
    page_put(page, DISCS[look_of(game, colour)].style, DISCS[look_of(game, colour)].small);
}

static uint32_t width_of(const board_game_t *game, cell_size_t size)
{
    return LABEL_WIDTH + game->columns * (size.width + 1) + 1;
}

static uint32_t height_of(const board_game_t *game, cell_size_t size)
{
    return game->rows * (size.height + size.ruled) + 2 - size.ruled;
}

uint32_t grid_width(const board_game_t *game, uint32_t columns)
{
    return width_of(game, columns >= WIDE_SCREEN ? LARGE : SMALL) + 1;
}

static void put_repeated(page_t *page, style_t style, const char *text, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        page_put(page, style, text);
}

/* A line across. `first_label` is the label of its first column, or 0 for none. */
static void draw_rule(const drawing_t *drawing, const char *const joints[3], char first_label)
{
    page_t *page = drawing->page;
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < drawing->table->game->columns; column++) {
        const bool is_cursor = drawing->has_cursor && column == drawing->table->column;
        const uint32_t start = page->glyphs.count;
        page_put(page, STYLE_GRID, joints[column > 0]);
        put_repeated(page, STYLE_GRID, "─", drawing->size.width / 2);
        page_begin_item(page);
        if (first_label)
            page_format(page, first_label == '1' ? STYLE_STRONG : STYLE_FAINT, "%c",
                        first_label + (int)column);
        else
            page_put(page, STYLE_GRID, "─");
        if (first_label == '1')
            page_end_item(page, board_square(column, 0), is_cursor);
        put_repeated(page, STYLE_GRID, "─", drawing->size.width / 2);
        /* Where discs fall, a click anywhere in the column will do. */
        if (drawing->table->game->discs_fall)
            VECTOR_PUSH(page->spots, (spot_t){start, page->glyphs.count, board_square(column, 0)});
    }
    page_put(page, STYLE_GRID, joints[2]);
    page_break(page);
}

static style_t mark_style(char mark)
{
    if (mark == '+' || mark == '*')
        return STYLE_GOOD;
    return mark >= 'a' && mark < 'x' ? STYLE_FAINT : STYLE_MARK;
}

static void draw_centre(const drawing_t *drawing, square_t square, disc_t disc)
{
    page_t *page = drawing->page;
    const char mark = drawing->marks.at[square];
    const uint32_t look = disc == DISC_NONE ? 0 : look_of(drawing->table->game, disc);
    if (disc == DISC_NONE) {
        page_format(page, mark_style(mark), "%*s%c%*s", (int)drawing->size.width / 2 - 1, "",
                    mark ? mark : ' ', (int)drawing->size.width / 2 - 1, "");
    } else if (drawing->size.height == 1) {
        page_put(page, DISCS[look].style, DISCS[look].small);
    } else {
        page_put(page, DISCS[look].style, DISCS[look].middle);
    }
}

/* A disc has its mark on either side, and the last one played has brackets. */
static void draw_cell(const drawing_t *drawing, square_t square, uint32_t part)
{
    page_t *page = drawing->page;
    const disc_t disc = board_at(&drawing->line.board, square);
    const uint32_t end = page->column + drawing->size.width;
    const char mark = (char)(disc == DISC_NONE ? 0 : drawing->marks.at[square]);
    const char *sides = square == drawing->last ? "[]" : "  ";
    if (part == drawing->size.height / 2) {
        const style_t style = mark ? mark_style(mark) : STYLE_STRONG;
        page_format(page, style, "%c", mark ? mark : sides[0]);
        draw_centre(drawing, square, disc);
        page_format(page, style, "%c", mark ? mark : sides[1]);
    } else if (disc != DISC_NONE) {
        const uint32_t look = look_of(drawing->table->game, disc);
        page_format(page, DISCS[look].style, " %s",
                    part == 0 ? DISCS[look].top : DISCS[look].bottom);
    }
    page_pad(page, end);
}

static void draw_row(const drawing_t *drawing, uint32_t row, uint32_t part)
{
    const table_t *table = drawing->table;
    page_t *page = drawing->page;
    const bool is_middle = part == drawing->size.height / 2;
    page_pad(page, drawing->margin);
    if (is_middle)
        page_format(page, STYLE_FAINT, "%u", row + 1);
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < table->game->columns; column++) {
        page_put(page, STYLE_GRID, "│");
        page_begin_item(page);
        draw_cell(drawing, board_square(column, row), part);
        page_end_item(page, board_square(column, row),
                      drawing->has_cursor && is_middle && !table->game->discs_fall &&
                          column == table->column && row == table->row);
    }
    page_put(page, STYLE_GRID, "│");
    page_break(page);
}

static void draw_grid(const drawing_t *drawing)
{
    const board_game_t *game = drawing->table->game;
    draw_rule(drawing, (const char *const[]){"╭", "┬", "╮"}, game->discs_fall ? '1' : 'a');
    for (uint32_t i = 0; i < game->rows; i++) {
        if (i > 0 && drawing->size.ruled)
            draw_rule(drawing, (const char *const[]){"├", "┼", "┤"}, 0);
        for (uint32_t part = 0; part < drawing->size.height; part++)
            draw_row(drawing, game->discs_fall ? game->rows - 1 - i : i, part);
    }
    draw_rule(drawing, (const char *const[]){"╰", "┴", "╯"}, 'a');
}

/* The disc that is about to be dropped. */
static void draw_hand(const drawing_t *drawing)
{
    const table_t *table = drawing->table;
    page_pad(drawing->page, drawing->margin + LABEL_WIDTH +
                                table->column * (drawing->size.width + 1) +
                                drawing->size.width / 2 + 1);
    if (drawing->has_cursor && table->game->discs_fall)
        grid_put_disc(drawing->page, table->game, drawing->line.board.turn);
    page_break(drawing->page);
}

static void draw_state(const drawing_t *drawing)
{
    const table_t *table = drawing->table;
    const board_line_t *line = &drawing->line;
    const bool over = board_line_is_over(line);
    text_t state = {0};
    if (line->count < table->sitting->record.line.count)
        text_format(&state, "Looking back at ply %u", line->count);
    else
        board_line_write_state(line, &state);
    if (drawing->has_cursor && table->game->discs_fall)
        text_format(&state, ": press 1-%u", table->game->columns);
    else if (!over && line->count == table->sitting->record.line.count)
        text_add(&state, table_is_automatic(table) && !table->paused ? "" : ": press Space");
    const uint32_t room = drawing->page->width + LABEL_WIDTH;
    page_pad(drawing->page, room > state.length ? (room - (uint32_t)state.length) / 2 : 0);
    page_put(drawing->page, over ? STYLE_GOOD : STYLE_STRONG, state.bytes);
    page_break(drawing->page);
    text_free(&state);
}

static bool fits(const board_game_t *game, cell_size_t size, const page_t *page)
{
    return width_of(game, size) <= page->width && height_of(game, size) <= page->height;
}

void grid_compose(const table_t *table, page_t *page)
{
    const board_game_t *game = table->game;
    const board_line_t *whole = &table->sitting->record.line;
    drawing_t drawing = {.table = table,
                         .page = page,
                         .line = board_line_prefix(whole, table->shown),
                         .marks = why_marks(table),
                         .last = BOARD_SQUARES,
                         .size = fits(game, SMALL, page) ? SMALL : CRAMPED,
                         .has_cursor =
                             table->shown == whole->count && sitting_awaits_human(table->sitting)};
    drawing.size = fits(game, LARGE, page) ? LARGE : drawing.size;
    drawing.margin = (page->width - SMALLER(page->width, width_of(game, drawing.size))) / 2;
    if (table->shown > 0) {
        const board_line_t before = board_line_prefix(whole, table->shown - 1);
        drawing.last = game->target(&before.board, whole->moves[table->shown - 1]);
    }
    const uint32_t spare = page->height - SMALLER(page->height, height_of(game, drawing.size));
    for (uint32_t i = 2; i + 2 < spare && i < 6; i += 2)
        page_break(page);
    if (spare >= 2)
        draw_hand(&drawing);
    draw_grid(&drawing);
    if (spare >= 3)
        page_break(page);
    if (spare >= 1)
        draw_state(&drawing);
}

/* An upright board for discs that fall. */
#include "drawing.h"

static const cell_size_t LARGE = {7, 3, true};
static const cell_size_t SMALL = {3, 1, true};
static const cell_size_t CRAMPED = {3, 1, false};

/* What lies in a cell: in a small one, and in the three rows of a large one. */
typedef struct {
    const char *small, *large[3];
} shape_t;

static const shape_t SOLID = {"●", {"▄███▄", "█████", "▀███▀"}};
static const shape_t RING = {"○", {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}};

static uint32_t width_of(const board_game_t *game, cell_size_t size)
{
    return LABEL_WIDTH + game->columns * (size.width + 1) + 1;
}

static uint32_t height_of(const board_game_t *game, cell_size_t size)
{
    return game->rows * (size.height + size.ruled) + 2 - size.ruled;
}

static uint32_t wanted_width(const board_game_t *game, uint32_t columns)
{
    return width_of(game, columns >= WIDE_SCREEN ? LARGE : SMALL);
}

/* A line across. The one at the top has the columns' numbers. */
static void draw_rule(const drawing_t *drawing, const char *const joints[3], bool is_top)
{
    page_t *page = drawing->page;
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < drawing->view->game->columns; column++) {
        const bool is_cursor = drawing->has_cursor && column == drawing->view->column;
        const uint32_t start = page->glyphs.count;
        page_put(page, STYLE_RACK, joints[column > 0]);
        drawing_repeat(page, STYLE_RACK, "─", drawing->size.width / 2);
        if (is_top) {
            page_begin_item(page);
            page_format(page, STYLE_RACK_MARK, "%u", column + 1);
            page_end_item(page, board_square(column, 0), is_cursor);
        } else {
            page_put(page, STYLE_RACK, "─");
        }
        drawing_repeat(page, STYLE_RACK, "─", drawing->size.width / 2);
        /* A click anywhere in the column will do. */
        VECTOR_PUSH(page->spots, (spot_t){start, page->glyphs.count, board_square(column, 0)});
    }
    page_put(page, STYLE_RACK, joints[2]);
    page_break(page);
}

static void draw_empty(const drawing_t *drawing, square_t square, bool is_middle)
{
    const char mark[] = {drawing->marks.at[square], '\0'};
    const char *sign = square == drawing->proposed ? "◆" : mark;
    drawing_repeat(drawing->page, STYLE_RACK, " ", drawing->size.width / 2);
    page_put(drawing->page, STYLE_RACK_MARK, is_middle && *sign ? sign : " ");
    drawing_repeat(drawing->page, STYLE_RACK, " ", drawing->size.width / 2);
}

/* A disc has its mark on either side, and the last one played has brackets. */
static void draw_cell(const drawing_t *drawing, square_t square, uint32_t part)
{
    const disc_t disc = board_at(&drawing->line.board, square);
    const bool is_middle = part == drawing->size.height / 2;
    if (disc == DISC_NONE) {
        draw_empty(drawing, square, is_middle);
        return;
    }
    const disc_look_t look = drawing_look(drawing->view, disc);
    const shape_t *shape = look.is_solid ? &SOLID : &RING;
    const char marks[] = {drawing->marks.at[square], drawing->marks.at[square]};
    const char *sides = square == drawing->last ? "[]" : "  ";
    sides = !is_middle ? "  " : marks[0] ? marks : sides;
    page_format(drawing->page, STYLE_RACK_MARK, "%c", sides[0]);
    page_put(drawing->page, UPRIGHT_BOARD.disc_styles[look.shade],
             drawing->size.height == 1 ? shape->small : shape->large[part]);
    page_format(drawing->page, STYLE_RACK_MARK, "%c", sides[1]);
}

static void draw_row(const drawing_t *drawing, uint32_t row, uint32_t part)
{
    const board_view_t *view = drawing->view;
    page_t *page = drawing->page;
    const bool is_middle = part == drawing->size.height / 2;
    page_pad(page, drawing->margin);
    if (is_middle)
        page_format(page, STYLE_FAINT, "%u", row + 1);
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < view->game->columns; column++) {
        page_put(page, STYLE_RACK, "│");
        page_begin_item(page);
        draw_cell(drawing, board_square(column, row), part);
        page_end_item(page, board_square(column, row), false);
    }
    page_put(page, STYLE_RACK, "│");
    page_break(page);
}

static void draw_grid(const drawing_t *drawing)
{
    const board_game_t *game = drawing->view->game;
    draw_rule(drawing, (const char *const[]){"╭", "┬", "╮"}, true);
    for (uint32_t i = 0; i < game->rows; i++) {
        if (i > 0 && drawing->size.ruled)
            draw_rule(drawing, (const char *const[]){"├", "┼", "┤"}, false);
        for (uint32_t part = 0; part < drawing->size.height; part++)
            draw_row(drawing, game->rows - 1 - i, part);
    }
    draw_rule(drawing, (const char *const[]){"╰", "┴", "╯"}, false);
}

/* The disc that is about to be dropped. */
static void draw_next_disc(const drawing_t *drawing)
{
    const board_view_t *view = drawing->view;
    page_pad(drawing->page, drawing->margin + LABEL_WIDTH +
                                view->column * (drawing->size.width + 1) + drawing->size.width / 2 +
                                1);
    if (drawing->has_cursor)
        board_put_disc(drawing->page, view, drawing->line.board.turn);
    page_break(drawing->page);
}

/* Under each column, what a disc there leads to: in two rows of words, or else in brief. */
static void draw_values(const drawing_t *drawing, uint32_t rows)
{
    const board_game_t *game = drawing->view->game;
    for (uint32_t part = 0; part < rows; part++) {
        page_pad(drawing->page, drawing->margin + LABEL_WIDTH);
        for (uint32_t column = 0; column < game->columns; column++) {
            const square_value_t *value = &drawing->values[board_square(column, 0)];
            for (uint32_t row = 1; row < game->rows && !*value->brief; row++)
                value++;
            page_put(drawing->page, STYLE_PLAIN, " ");
            drawing_put_centred(drawing->page, value->is_best ? STYLE_GOOD : STYLE_PLAIN,
                                rows > 1 ? value->words[part] : value->brief, drawing->size.width);
        }
        page_break(drawing->page);
    }
}

static void draw_reviewed(const drawing_t *drawing, uint32_t spare)
{
    const uint32_t rows = drawing->size.height > 1 && spare >= 2 ? 2 : 1;
    for (uint32_t i = rows + 2; i < spare && i < 8; i += 2)
        page_break(drawing->page);
    draw_grid(drawing);
    draw_values(drawing, rows);
    if (spare > rows)
        drawing_put_state(drawing);
}

static void draw(const drawing_t *drawing, uint32_t spare)
{
    if (drawing->is_reviewed) {
        draw_reviewed(drawing, spare);
        return;
    }
    for (uint32_t i = 2; i + 2 < spare && i < 6; i += 2)
        page_break(drawing->page);
    if (spare >= 2)
        draw_next_disc(drawing);
    draw_grid(drawing);
    if (spare >= 3)
        page_break(drawing->page);
    if (spare >= 1)
        drawing_put_state(drawing);
}

const board_style_t UPRIGHT_BOARD = {
    {&LARGE, &SMALL, &CRAMPED},          width_of, height_of, wanted_width, draw,
    {STYLE_RACK_BLACK, STYLE_RACK_WHITE}};

/* An upright board for discs that fall. */
#include "drawing.h"

static const cell_size_t LARGE = {7, 3, true};
static const cell_size_t SMALL = {3, 1, true};
static const cell_size_t CRAMPED = {3, 1, false};

/* The two discs differ in shape as well as in colour. */
static const struct {
    style_t style;
    const char *small, *top, *middle, *bottom;
} DISCS[] = {{STYLE_WHITE_DISC, "●", "▄███▄", "█████", "▀███▀"},
             {STYLE_BLACK_DISC, "○", "▄▀▀▀▄", "█   █", "▀▄▄▄▀"}};

static uint32_t look_of(const board_game_t *game, disc_t colour)
{
    return strcmp(game->colours[colour], "white") != 0;
}

static void put_disc(page_t *page, const board_game_t *game, disc_t colour)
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

static uint32_t wanted_width(const board_game_t *game, uint32_t columns)
{
    return width_of(game, columns >= WIDE_SCREEN ? LARGE : SMALL);
}

/* A line across. `first_label` is the label of its first column, or 0 for none. */
static void draw_rule(const drawing_t *drawing, const char *const joints[3], char first_label)
{
    page_t *page = drawing->page;
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < drawing->view->game->columns; column++) {
        const bool is_cursor = drawing->has_cursor && column == drawing->view->column;
        const uint32_t start = page->glyphs.count;
        page_put(page, STYLE_GRID, joints[column > 0]);
        drawing_repeat(page, STYLE_GRID, "─", drawing->size.width / 2);
        page_begin_item(page);
        if (first_label)
            page_format(page, first_label == '1' ? STYLE_STRONG : STYLE_FAINT, "%c",
                        first_label + (int)column);
        else
            page_put(page, STYLE_GRID, "─");
        if (first_label == '1')
            page_end_item(page, board_square(column, 0), is_cursor);
        drawing_repeat(page, STYLE_GRID, "─", drawing->size.width / 2);
        /* A click anywhere in the column will do. */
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
    const uint32_t look = disc == DISC_NONE ? 0 : look_of(drawing->view->game, disc);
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
        const uint32_t look = look_of(drawing->view->game, disc);
        page_format(page, DISCS[look].style, " %s",
                    part == 0 ? DISCS[look].top : DISCS[look].bottom);
    }
    page_pad(page, end);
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
        page_put(page, STYLE_GRID, "│");
        page_begin_item(page);
        draw_cell(drawing, board_square(column, row), part);
        page_end_item(page, board_square(column, row), false);
    }
    page_put(page, STYLE_GRID, "│");
    page_break(page);
}

static void draw_grid(const drawing_t *drawing)
{
    const board_game_t *game = drawing->view->game;
    draw_rule(drawing, (const char *const[]){"╭", "┬", "╮"}, '1');
    for (uint32_t i = 0; i < game->rows; i++) {
        if (i > 0 && drawing->size.ruled)
            draw_rule(drawing, (const char *const[]){"├", "┼", "┤"}, 0);
        for (uint32_t part = 0; part < drawing->size.height; part++)
            draw_row(drawing, game->rows - 1 - i, part);
    }
    draw_rule(drawing, (const char *const[]){"╰", "┴", "╯"}, 'a');
}

/* The disc that is about to be dropped. */
static void draw_next_disc(const drawing_t *drawing)
{
    const board_view_t *view = drawing->view;
    page_pad(drawing->page, drawing->margin + LABEL_WIDTH +
                                view->column * (drawing->size.width + 1) + drawing->size.width / 2 +
                                1);
    if (drawing->has_cursor)
        put_disc(drawing->page, view->game, drawing->line.board.turn);
    page_break(drawing->page);
}

static void draw(const drawing_t *drawing, uint32_t spare)
{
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
    {&LARGE, &SMALL, &CRAMPED}, width_of, height_of, wanted_width, draw, put_disc};

/* A flat green board, with the count above it. */
#include "drawing.h"

enum { ROOMY_SCREEN = 100, LEGAL = '+', SCORE_WIDTH = sizeof "x Black 12    34 White o" - 1 };

static const cell_size_t LARGE = {6, 2, true};
static const cell_size_t SMALL = {3, 1, true};
static const cell_size_t CRAMPED = {3, 1, false};

/* What lies on a square: in a small cell, and in the two rows of a large one. */
typedef struct {
    const char *small, *large[2];
} shape_t;

static const shape_t SOLID = {"●", {"▟██▙", "▜██▛"}};
static const shape_t RING = {"○", {"▞▀▀▚", "▚▄▄▞"}};
static const shape_t LEGAL_MOVE = {"+", {" ▗▖ ", " ▝▘ "}};
static const shape_t PROPOSED_MOVE = {"◆", {" ◆◆ ", " ◆◆ "}};

static style_t disc_style(const board_view_t *view, disc_t disc)
{
    return FLAT_BOARD.disc_styles[drawing_look(view, disc).shade];
}

static void draw_shape(const drawing_t *drawing, style_t style, const shape_t *shape, uint32_t part)
{
    page_put(drawing->page, style, drawing->size.height == 1 ? shape->small : shape->large[part]);
}

static uint32_t width_of(const board_game_t *game, cell_size_t size)
{
    return LABEL_WIDTH + game->columns * (size.width + size.ruled) + size.ruled;
}

/* With the count and the letters above it, and the state below. */
static uint32_t height_of(const board_game_t *game, cell_size_t size)
{
    return 3 + game->rows * (size.height + size.ruled) + size.ruled;
}

/* The narrowest is as wide as the longest line under it. */
static uint32_t wanted_width(const board_game_t *game, uint32_t columns)
{
    if (columns < ROOMY_SCREEN)
        return width_of(game, CRAMPED) + LABEL_WIDTH + 1;
    return width_of(game, columns >= WIDE_SCREEN ? LARGE : SMALL) + 1;
}

static void draw_letters(const drawing_t *drawing)
{
    const cell_size_t size = drawing->size;
    for (uint32_t column = 0; column < drawing->view->game->columns; column++) {
        const char letter = (char)('a' + column);
        const bool is_cursor = drawing->view->letter
                                   ? letter == drawing->view->letter
                                   : drawing->has_cursor && column == drawing->view->column;
        page_pad(drawing->page, drawing->margin + LABEL_WIDTH + size.ruled +
                                    column * (size.width + size.ruled) + size.width / 2);
        page_format(drawing->page, is_cursor ? STYLE_STRONG : STYLE_FAINT, "%c", letter);
    }
    page_break(drawing->page);
}

static void draw_rule(const drawing_t *drawing, const char *const joints[3])
{
    if (!drawing->size.ruled)
        return;
    page_pad(drawing->page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < drawing->view->game->columns; column++) {
        page_put(drawing->page, STYLE_BOARD, joints[column > 0]);
        drawing_repeat(drawing->page, STYLE_BOARD, "─", drawing->size.width);
    }
    page_put(drawing->page, STYLE_BOARD, joints[2]);
    page_break(drawing->page);
}

/* All of a cell but its two sides. Where no lines part the squares, a dot shows an empty one. */
static void draw_centre(const drawing_t *drawing, square_t square, uint32_t part, bool is_cursor)
{
    const disc_t disc = board_at(&drawing->line.board, square);
    const char mark = drawing->marks.at[square];
    const int width = (int)drawing->size.width - 2;
    if (disc != DISC_NONE) {
        draw_shape(drawing, disc_style(drawing->view, disc),
                   drawing_look(drawing->view, disc).is_solid ? &SOLID : &RING, part);
    } else if (square == drawing->proposed || mark == LEGAL) {
        draw_shape(drawing, STYLE_BOARD_MARK,
                   square == drawing->proposed ? &PROPOSED_MOVE : &LEGAL_MOVE, part);
    } else if (mark) {
        page_format(drawing->page, STYLE_BOARD_MARK, "%*c%*s", width - width / 4, mark, width / 4,
                    "");
    } else {
        drawing_repeat(drawing->page, is_cursor ? STYLE_BOARD_MARK : STYLE_BOARD,
                       drawing->size.ruled ? " " : "·", (uint32_t)width);
    }
}

/* A legal move in a review. The best are the brightest, and a large cell also marks the one made.
 */
static void draw_value(const drawing_t *drawing, square_t square, uint32_t part)
{
    const square_value_t *value = &drawing->values[square];
    const char *below = square == drawing->proposed ? "played" : value->is_best ? "best" : "";
    const style_t style = square == drawing->proposed ? STYLE_BOARD_WHITE : STYLE_BOARD;
    drawing_put_centred(drawing->page, value->is_best ? STYLE_BOARD_MARK : style,
                        part == 0 ? value->brief : below, drawing->size.width);
}

/* The cursor and the last move have brackets, and a disc has its mark on the right. */
static void draw_cell(const drawing_t *drawing, square_t square, uint32_t part)
{
    const board_view_t *view = drawing->view;
    const bool is_cursor = drawing->has_cursor && square == board_square(view->column, view->row);
    const disc_t disc = board_at(&drawing->line.board, square);
    const bool shows_mark =
        drawing->marks.at[square] && part + 1 == drawing->size.height && disc != DISC_NONE;
    /* Marks that nobody has selected are quieter. */
    const style_t style =
        shows_mark && view->entry == 0 ? disc_style(view, disc) : STYLE_BOARD_MARK;
    const char *sides = square == drawing->last ? "[]" : "  ";
    sides = is_cursor ? "><" : sides;
    page_begin_item(drawing->page);
    page_format(drawing->page, STYLE_BOARD_MARK, "%c", sides[0]);
    draw_centre(drawing, square, part, is_cursor);
    page_format(drawing->page, style, "%c", shows_mark ? drawing->marks.at[square] : sides[1]);
    page_end_item(drawing->page, square, is_cursor);
}

static void draw_row(const drawing_t *drawing, uint32_t row, uint32_t part)
{
    page_t *page = drawing->page;
    const bool is_cursor = drawing->has_cursor && row == drawing->view->row;
    page_pad(page, drawing->margin);
    if (part == 0)
        page_format(page, is_cursor ? STYLE_STRONG : STYLE_FAINT, "%u", row + 1);
    page_pad(page, drawing->margin + LABEL_WIDTH);
    for (uint32_t column = 0; column < drawing->view->game->columns; column++) {
        drawing_repeat(page, STYLE_BOARD, "│", drawing->size.ruled);
        const square_t square = board_square(column, row);
        (*drawing->values[square].brief ? draw_value : draw_cell)(drawing, square, part);
    }
    drawing_repeat(page, STYLE_BOARD, "│", drawing->size.ruled);
    page_break(page);
}

static void draw_grid(const drawing_t *drawing)
{
    draw_letters(drawing);
    draw_rule(drawing, (const char *const[]){"┌", "┬", "┐"});
    for (uint32_t row = 0; row < drawing->view->game->rows; row++) {
        if (row > 0)
            draw_rule(drawing, (const char *const[]){"├", "┼", "┤"});
        for (uint32_t part = 0; part < drawing->size.height; part++)
            draw_row(drawing, row, part);
    }
    draw_rule(drawing, (const char *const[]){"└", "┴", "┘"});
}

static void draw_count(const drawing_t *drawing)
{
    const board_game_t *game = drawing->view->game;
    const board_t *board = &drawing->line.board;
    text_t words = {0};
    text_add(&words, " ");
    board_write_colour(game, DISC_FIRST, &words);
    text_format(&words, " %-2u    %2u ", board_count(board, DISC_FIRST),
                board_count(board, DISC_SECOND));
    board_write_colour(game, DISC_SECOND, &words);
    text_add(&words, " ");
    drawing_centre(drawing->page, SCORE_WIDTH);
    board_put_disc(drawing->page, drawing->view, DISC_FIRST);
    page_put(drawing->page, STYLE_STRONG, words.bytes);
    board_put_disc(drawing->page, drawing->view, DISC_SECOND);
    page_break(drawing->page);
    text_free(&words);
}

static void draw(const drawing_t *drawing, uint32_t spare)
{
    drawing_t marked = *drawing;
    board_line_mark_moves(&marked.line, LEGAL, marked.marks.at);
    if (spare >= 3)
        page_break(drawing->page);
    draw_count(drawing);
    if (spare >= 2)
        page_break(drawing->page);
    draw_grid(&marked);
    if (spare >= 1)
        page_break(drawing->page);
    drawing_put_state(drawing);
}

const board_style_t FLAT_BOARD = {{&LARGE, &SMALL, &CRAMPED},
                                  width_of,
                                  height_of,
                                  wanted_width,
                                  draw,
                                  {STYLE_BOARD_BLACK, STYLE_BOARD_WHITE}};

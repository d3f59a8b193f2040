/* The Board pane. */
#include "drawing.h"

#include "resolvent/base/memory.h"

bool board_view_picks_squares(const void *self)
{
    return !board_view_is_automatic(self) && !((const board_view_t *)self)->game->discs_fall;
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    const board_game_t *game = ((const board_view_t *)self)->game;
    return drawing_style(game)->wanted_width(game, columns) + 1;
}

static void fit_and_draw(drawing_t *drawing)
{
    const board_game_t *game = drawing->view->game;
    const board_style_t *style = drawing_style(game);
    const page_t *page = drawing->page;
    uint32_t width = 0;
    uint32_t height = 0;
    for (size_t i = 0; i < LENGTH_OF(style->sizes); i++) {
        drawing->size = *style->sizes[i];
        width = style->width_of(game, drawing->size);
        height = style->height_of(game, drawing->size);
        if (width <= page->width && height <= page->height)
            break;
    }
    drawing->margin = (page->width - SMALLER(page->width, width)) / 2;
    style->draw(drawing, page->height - SMALLER(page->height, height));
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    (void)strip;
    const board_view_t *view = self;
    const board_line_t *whole = &view->state->record.line;
    drawing_t drawing = {.view = view,
                         .page = page,
                         .line = board_line_prefix(whole, view->shown),
                         .marks = why_marks(view),
                         .last = BOARD_SQUARES,
                         .proposed = why_square(view),
                         .has_cursor = view->shown == whole->count &&
                                       session_awaits(&view->controls.session) == AWAITS_USER};
    if (why_looks_ahead(view)) {
        drawing.last = view->game->target(&drawing.line.board, view->hint.move);
        drawing.has_cursor = false;
        board_line_play(&drawing.line, view->hint.move);
    } else if (view->shown > 0) {
        const board_line_t before = board_line_prefix(whole, view->shown - 1);
        drawing.last = view->game->target(&before.board, whole->moves[view->shown - 1]);
    }
    const assessment_t *reviewed = review_pane_selection(&view->controls.review);
    if (reviewed && view->controls.review.selected == drawing.line.count && !view->hinting)
        drawing_take_values(&drawing, reviewed);
    fit_and_draw(&drawing);
}

static void press(void *self, keypress_t key)
{
    board_view_t *view = self;
    if (key == PRESS_ENTER)
        board_view_next(view);
    else if (board_view_picks_squares(view))
        press_moves(key, view->game->rows, &view->row);
    else
        why_move(view, key);
}

static bool click(void *self, uint32_t square)
{
    board_view_t *view = self;
    view->paused = true;
    view->column = square / BOARD_SIDE;
    view->row = square % BOARD_SIDE;
    return true;
}

pane_t board_pane(board_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_MIDDLE,
                    .title = "Board",
                    .compose = compose,
                    .press = press,
                    .click = click,
                    .width = wanted_width};
}

#include "drawing.h"

#include "resolvent/base/memory.h"

void drawing_repeat(page_t *page, style_t style, const char *text, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        page_put(page, style, text);
}

void drawing_centre(page_t *page, size_t length)
{
    const uint32_t spare = page->width - (uint32_t)SMALLER(length, page->width);
    page_pad(page, (spare + (spare > LABEL_WIDTH ? LABEL_WIDTH : 0)) / 2);
}

/* With one ink, the discs of the ink's shade are solid, and the others let the ground show. */
disc_look_t drawing_look(const board_view_t *view, disc_t colour)
{
    const shade_t shade = colour == view->game->white ? SHADE_WHITE : SHADE_BLACK;
    const ink_t ink = tui_ink(view->tui);
    return (disc_look_t){.shade = shade,
                         .is_solid =
                             ink == INK_COLOURS || (ink == INK_LIGHT) == (shade == SHADE_WHITE)};
}

static void write_state(const drawing_t *drawing, text_t *state)
{
    const board_view_t *view = drawing->view;
    const board_line_t *line = &drawing->line;
    if (why_looks_ahead(view)) {
        text_add(state, "If the hint is played");
        return;
    }
    if (drawing->is_reviewed) {
        board_write_colour(view->game, line->board.turn, state);
        text_add(state, view->game->discs_fall ? " played ◆" : " played ");
        if (!view->game->discs_fall)
            view->game->write_move(view->state->record.line.moves[line->count], state);
        return;
    }
    if (line->count < view->state->record.line.count) {
        if (line->count > 0)
            text_format(state, "Looking back at move %u", line->count);
        else
            text_add(state, "Looking back at the start");
        return;
    }
    board_line_write_state(line, state);
    const bool is_running = view->thinking || (board_view_is_automatic(view) && !view->paused);
    if (drawing->has_cursor && view->game->discs_fall)
        text_format(state, ": press 1-%u", view->game->columns);
    else if (drawing->has_cursor && !board_line_must_pass(line))
        text_add(state, ": type a square");
    else if (!board_line_is_over(line) && !is_running)
        text_add(state, ": press Space");
}

void drawing_put_state(const drawing_t *drawing)
{
    text_t state = {0};
    write_state(drawing, &state);
    drawing_centre(drawing->page, glyphs_width(state.bytes));
    page_take(drawing->page, board_line_is_over(&drawing->line) ? STYLE_GOOD : STYLE_STRONG,
              &state);
}

const board_style_t *drawing_style(const board_game_t *game)
{
    return game->discs_fall ? &UPRIGHT_BOARD : &FLAT_BOARD;
}

void board_put_disc(page_t *page, const board_view_t *view, disc_t colour)
{
    const disc_look_t look = drawing_look(view, colour);
    page_put(page, drawing_style(view->game)->disc_styles[look.shade], look.is_solid ? "●" : "○");
}

void board_put_move(page_t *page, style_t style, const board_game_t *game, board_move_t move)
{
    text_t text = {0};
    game->write_move(move, &text);
    page_put(page, style, text.bytes);
    text_free(&text);
}

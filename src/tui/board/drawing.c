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

void drawing_put_state(const drawing_t *drawing)
{
    const board_view_t *view = drawing->view;
    const board_line_t *line = &drawing->line;
    const bool over = board_line_is_over(line);
    text_t state = {0};
    if (line->count < view->state->record.line.count)
        text_format(&state, "Looking back at ply %u", line->count);
    else
        board_line_write_state(line, &state);
    if (drawing->has_cursor && view->game->discs_fall)
        text_format(&state, ": press 1-%u", view->game->columns);
    else if (drawing->has_cursor && !board_line_must_pass(line))
        text_add(&state, ": arrows, Space");
    else if (!over && line->count == view->state->record.line.count)
        text_add(&state, view->thinking || (board_view_is_automatic(view) && !view->paused)
                             ? ""
                             : ": press Space");
    drawing_centre(drawing->page, state.length);
    page_put(drawing->page, over ? STYLE_GOOD : STYLE_STRONG, state.bytes);
    page_break(drawing->page);
    text_free(&state);
}

/* The Board pane. */
#include "drawing.h"

#include "resolvent/base/memory.h"

static const furniture_t *furniture_of(const board_game_t *game)
{
    return game->discs_fall ? &RACK : &FELT;
}

void grid_put_disc(page_t *page, const board_game_t *game, disc_t colour)
{
    furniture_of(game)->put_disc(page, game, colour);
}

uint32_t grid_width(const board_game_t *game, uint32_t columns)
{
    return furniture_of(game)->wanted_width(game, columns) + 1;
}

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
    else if (drawing->has_cursor && !board_line_must_pass(line))
        text_add(&state, ": arrows, Space");
    else if (!over && line->count == table->sitting->record.line.count)
        text_add(&state, table->thinking || (table_is_automatic(table) && !table->paused)
                             ? ""
                             : ": press Space");
    drawing_centre(drawing->page, state.length);
    page_put(drawing->page, over ? STYLE_GOOD : STYLE_STRONG, state.bytes);
    page_break(drawing->page);
    text_free(&state);
}

static void fit_and_draw(drawing_t *drawing)
{
    const board_game_t *game = drawing->table->game;
    const furniture_t *furniture = furniture_of(game);
    const page_t *page = drawing->page;
    uint32_t width = 0;
    uint32_t height = 0;
    for (size_t i = 0; i < LENGTH_OF(furniture->sizes); i++) {
        drawing->size = *furniture->sizes[i];
        width = furniture->width_of(game, drawing->size);
        height = furniture->height_of(game, drawing->size);
        if (width <= page->width && height <= page->height)
            break;
    }
    drawing->margin = (page->width - SMALLER(page->width, width)) / 2;
    furniture->draw(drawing, page->height - SMALLER(page->height, height));
}

void grid_compose(const table_t *table, page_t *page)
{
    const board_line_t *whole = &table->sitting->record.line;
    drawing_t drawing = {.table = table,
                         .page = page,
                         .line = board_line_prefix(whole, table->shown),
                         .marks = why_marks(table),
                         .last = BOARD_SQUARES,
                         .has_cursor =
                             table->shown == whole->count && sitting_awaits_human(table->sitting)};
    if (table->shown > 0) {
        const board_line_t before = board_line_prefix(whole, table->shown - 1);
        drawing.last = table->game->target(&before.board, whole->moves[table->shown - 1]);
    }
    fit_and_draw(&drawing);
}

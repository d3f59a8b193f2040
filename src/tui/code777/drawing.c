/* What several panes draw alike. */
#include "code777.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"

#include <ctype.h>
#include <inttypes.h>
#include <strings.h>

void put_divider(page_t *page, const char *title)
{
    page_put(page, STYLE_FAINT, "─ ");
    page_put(page, STYLE_STRONG, title);
    for (const char *mark = " "; page->column < page->width; mark = "─")
        page_put(page, STYLE_FAINT, mark);
    page_break(page);
}

void put_seat(page_t *page, style_t style, const deck_t *deck, seat_t seat)
{
    text_t name = {0};
    deck_write_seat(deck, seat, &name);
    page_put(page, style, name.bytes);
    text_free(&name);
}

/* It must not depend on whether the game is decided, which is a secret. */
static void put_prospect(const code777_view_t *view, page_t *strip)
{
    const card_table_t *table = view->game.table;
    const char *card = view->game.edition->cards.items[table->card].text;
    text_t text = {0};
    if (table_awaits_human(table)) {
        text_format(&text, "You draw: %s Space chooses who answers.", card);
    } else {
        text_add(&text, "Next, ");
        commentary_subject(table, table_asker(table), "draw", &text);
        text_format(&text, ": %s", card);
    }
    page_take(strip, table_awaits_human(table) ? STYLE_GOOD : STYLE_FAINT, &text);
}

static void put_result(const code777_view_t *view, page_t *strip)
{
    const card_table_t *table = view->game.table;
    const seat_t human = code777_view_human(view);
    text_t text = {0};
    commentary_outcome(table, &text);
    if (code777_view_in_series(view))
        text_format(&text, " Space starts game %" PRIu64 ".", view->game.tournament.played + 1);
    else
        text_add(&text, " Space deals again.");
    text_add(&text, human != NO_SEAT ? " Press i for the review." : "");
    page_take(strip, human == NO_SEAT || table_share(table, human) > 0 ? STYLE_GOOD : STYLE_MARK,
              &text);
}

void put_status(const code777_view_t *view, page_t *strip)
{
    const card_table_t *table = view->game.table;
    text_t text = {0};
    if (table->rounds.count > 0) {
        text_format(&strip->title, "Question %u", table->rounds.count);
        commentary_round(table, &VECTOR_LAST(table->rounds), &text);
        page_take(strip, STYLE_STRONG, &text);
    } else {
        text_add(&strip->title, "A new deal");
        if (code777_view_human(view) == NO_SEAT)
            page_paragraph(strip, STYLE_PLAIN,
                           "Everyone sees all racks but their own, and the first to work theirs "
                           "out wins. Whoever answers learns nothing. To play, press g.");
    }
    if (table->over)
        put_result(view, strip);
    else
        put_prospect(view, strip);
}

/* A rule file may name other colours, which then have only their letters. */
static style_t style_of(const deck_t *deck, tile_t tile)
{
    static const char *const NAMES[] = {"green", "yellow", "black", "brown", "red", "pink", "blue"};
    style_t style = STYLE_STRONG;
    text_t name = {0};
    program_write_value(deck->program, deck->kinds[tile].colour, &name);
    for (size_t i = 0; i < LENGTH_OF(NAMES); i++)
        if (strcasecmp(name.bytes, NAMES[i]) == 0)
            style = (style_t)(STYLE_TILE_GREEN + i);
    text_free(&name);
    return style;
}

void put_rack(page_t *page, const deck_t *deck, rack_t rack)
{
    for (uint32_t slot = 0; slot < deck->slots; slot++) {
        text_t name = {0};
        deck_write_tile(deck, deck->racks[rack].kinds[slot], &name);
        page_put(page, style_of(deck, deck->racks[rack].kinds[slot]), name.bytes);
        text_free(&name);
    }
}

static bool is_in_word(glyph_t glyph)
{
    return glyph.character < 0x80 && isalnum((int)glyph.character);
}

static void colour_word(glyph_t *glyphs, uint32_t length, const char *name, style_t style)
{
    if (strlen(name) != length)
        return;
    for (uint32_t i = 0; i < length; i++)
        if (glyphs[i].character != (unsigned char)name[i])
            return;
    /* Reverse video would hide the colour, and the rest of the item shows the selection. */
    for (uint32_t i = 0; i < length; i++)
        glyphs[i] = (glyph_t){.character = glyphs[i].character, .style = style};
}

void colour_tiles(const deck_t *deck, page_t *page)
{
    for (tile_t tile = 0; page && tile < deck->kind_count; tile++) {
        const style_t style = style_of(deck, tile);
        text_t name = {0};
        deck_write_tile(deck, tile, &name);
        for (uint32_t row = 0, start = 0; row < page_rows(page); row++) {
            const uint32_t row_end = page->row_ends.items[row];
            while (start < row_end) {
                uint32_t end = start;
                while (end < row_end && is_in_word(page->glyphs.items[end]))
                    end++;
                colour_word(page->glyphs.items + start, end - start, name.bytes, style);
                start = LARGER(end, start + 1);
            }
        }
        text_free(&name);
    }
}

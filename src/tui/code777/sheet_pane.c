/* The deck, with yes, no or maybe for each tile: a human's own notes, or else all that follows for
 * the selected seat. */
#include "code777.h"

#include "resolvent/base/memory.h"

enum { COPIES_COLUMN = 5, WIDE = 28 };

static deal_t seen_by(const code777_view_t *view)
{
    return view->game.table->viewpoints[view->seat].seen;
}

static sheet_t shown_sheet(const code777_view_t *view)
{
    const deck_t *deck = &view->game.edition->deck;
    if (!code777_view_is_deducing(view))
        return sheet_of_racks(deck, &view->game.table->suspects[view->seat]);
    /* Crossing off what is all in sight is no deduction. */
    sheet_t sheet = view->game.record.notes;
    for (tile_t tile = 0; tile < deck->kind_count; tile++)
        if (deck_unseen(deck, seen_by(view), tile) == 0 && !sheet.yes[tile])
            sheet_mark(&sheet, tile, 0, true);
    return sheet;
}

/* The chance that the seat holds a tile, if every shuffle that fits is as likely as another. */
static double chance_of(const code777_view_t *view, tile_t tile)
{
    const deck_t *deck = &view->game.edition->deck;
    const rackset_t *all = &view->game.table->suspects[view->seat];
    rackset_t with = *all;
    for (rack_t rack = 0; rack < deck->rack_count; rack++)
        if (deck->racks[rack].held[tile] == 0)
            bitset_remove(with.words, rack);
    return (double)deck_physical(deck, seen_by(view), &with) /
           (double)deck_physical(deck, seen_by(view), all);
}

static uint32_t mark_column(const deck_t *deck)
{
    uint32_t most = 4;
    for (tile_t tile = 0; tile < deck->kind_count; tile++)
        most = LARGER(most, deck->kinds[tile].copies);
    return COPIES_COLUMN + most + 1;
}

static void put_tile(const code777_view_t *view, const sheet_t *sheet, tile_t tile, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const uint32_t unseen = deck_unseen(deck, seen_by(view), tile);
    const bool is_open = !sheet->yes[tile] && !sheet->no[tile];
    const bool is_deducing = code777_view_is_deducing(view);
    text_t text = {0};
    deck_write_tile(deck, tile, &text);
    page_begin_entry(page, (page->focus || is_deducing) && tile == view->tile, false);
    page_format(page, STYLE_PLAIN, " %s", text.bytes);
    page_pad(page, COPIES_COLUMN);
    for (uint32_t copy = 0; copy < deck->kinds[tile].copies; copy++)
        page_put(page, copy < unseen ? STYLE_PLAIN : STYLE_FAINT, copy < unseen ? "●" : "·");
    page_pad(page, mark_column(deck));
    text_free(&text);
    text_add(&text, is_open ? "" : sheet->no[tile] ? "✗ " : "✓ ");
    sheet_write_mark(sheet, tile, &text);
    page_put(page, is_open ? STYLE_PLAIN : sheet->no[tile] ? STYLE_FAINT : STYLE_GOOD, text.bytes);
    if (is_open && !is_deducing) {
        const double chance = chance_of(view, tile);
        page_format(page, STYLE_FAINT, " %2.0f%%", SMALLER(LARGER(100 * chance, 1), 99));
        if (page->width >= WIDE) {
            page_put(page, STYLE_PLAIN, " ");
            page_bar(page, STYLE_ACCENT, page->width - SMALLER(page->width, page->column + 1),
                     chance, 1);
        }
    }
    page_end_entry(page, tile, tile == view->tile);
    text_free(&text);
}

static void explain_tile(const code777_view_t *view, const sheet_t *sheet, page_t *strip)
{
    const card_table_t *table = view->game.table;
    const deck_t *deck = table_deck(table);
    const card_kind_t *kind = &deck->kinds[view->tile];
    const sheet_t provable = sheet_of_racks(deck, &table->viewpoints[view->seat].own);
    text_t text = {0};
    put_status(view, strip);
    if (code777_view_is_deducing(view)) {
        deck_write_tile(deck, view->tile, &text);
        text_add(&text, " is the ");
        program_write_value(deck->program, kind->colour, &text);
        text_add(&text, " ");
        program_write_value(deck->program, kind->number, &text);
        text_format(&text, ". The deck has %u, and you see %u.", kind->copies,
                    kind->copies - deck_unseen(deck, seen_by(view), view->tile));
    } else if (sheet->yes[view->tile] != provable.yes[view->tile] ||
               sheet->no[view->tile] != provable.no[view->tile]) {
        text_add(&text, "The answers alone do not say so much. The expert has also read the "
                        "others' silence and choices.");
    } else {
        evidence_write_tile(table, view->seat, view->tile, &(sheet_t){0}, &text);
    }
    page_take(strip, STYLE_PLAIN, &text);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    const sheet_t sheet = shown_sheet(view);
    text_free(&page->title);
    if (view->seat != code777_view_human(view)) {
        deck_write_seat(deck, view->seat, &page->title);
        text_add(&page->title, "'s sheet");
    } else {
        text_add(&page->title, view->game.table->over ? "What followed" : "Your sheet");
    }
    page_put(page, STYLE_FAINT, "  deck");
    page_pad(page, mark_column(deck));
    page_put(page, STYLE_FAINT, "on rack?");
    page_break(page);
    page_pin(page);
    for (tile_t tile = 0; tile < deck->kind_count; tile++)
        put_tile(view, &sheet, tile, page);
    if (page_rows(page) + 2 <= page->height) {
        page_break(page);
        page_paragraph(page, STYLE_FAINT, " ● unseen  · seen");
    }
    if (strip)
        explain_tile(view, &sheet, strip);
    colour_tiles(deck, page);
    colour_tiles(deck, strip);
}

/* A note is part of the record, so it is saved, recovered and undone like a move. */
static void mark(code777_view_t *view, uint32_t copies, bool no)
{
    const deck_t *deck = &view->game.edition->deck;
    tui_focus(view->tui, PANE_MIDDLE);
    if (deck_unseen(deck, seen_by(view), view->tile) == 0 &&
        !view->game.record.notes.yes[view->tile]) {
        text_t text = {0};
        evidence_write_tile(view->game.table, view->seat, view->tile, &(sheet_t){0}, &text);
        code777_view_tell(view, &text);
        return;
    }
    code777_record_t record = view->game.record;
    sheet_mark(&record.notes, view->tile, copies, no);
    controls_try(&view->controls, (request_t){REQUEST_CORRECT, .record = &record});
}

/* One more copy, or none after the most that there can be. */
void code777_view_mark_yes(void *self)
{
    code777_view_t *view = self;
    const uint32_t copies = view->game.record.notes.yes[view->tile];
    const uint32_t most = deck_most_held(&view->game.edition->deck, seen_by(view), view->tile);
    mark(view, copies < most ? copies + 1 : 0, false);
}

void code777_view_mark_no(void *self)
{
    code777_view_t *view = self;
    mark(view, 0, !view->game.record.notes.no[view->tile]);
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const sheet_t *notes = &view->game.record.notes;
    press_moves(key, view->game.edition->deck.kind_count, &view->tile);
    if (key != PRESS_ENTER)
        return;
    if (!code777_view_is_deducing(view))
        code777_view_ask_tile(view, view->tile);
    else if (notes->no[view->tile] || notes->yes[view->tile])
        code777_view_mark_yes(view);
    else
        code777_view_mark_no(view);
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns < 120 ? 20 : 30;
}

pane_t sheet_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_MIDDLE,
                    .title = "Sheet",
                    .compose = compose,
                    .press = press,
                    .selection = &view->tile,
                    .width = wanted_width};
}

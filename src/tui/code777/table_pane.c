/* What everyone can see: the racks, the questions and the answers. */
#include "code777.h"

#include "resolvent/games/code777/commentary.h"

static void put_player(const code777_view_t *view, seat_t seat, page_t *page)
{
    const card_table_t *table = view->game.table;
    const deck_t *deck = &view->game.edition->deck;
    const bool is_own = seat == code777_view_human(view);
    const bool won = table->winners & bitset_bit(seat);
    const bool failed = is_own && table_claim_failed(table);
    const bool next = !table->over && table_asker(table) == seat;
    text_t rack = {0};
    deck_write_rack(deck, is_own && !table->over ? NO_RACK : table->deal.racks[seat], &rack);
    page_begin_entry(page, page->focus && view->row == seat, false);
    page_put(page,
             won      ? STYLE_GOOD
             : failed ? STYLE_BAD
                      : STYLE_MARK,
             won      ? "✓"
             : failed ? "✗"
             : next   ? "▶"
                      : " ");
    put_seat(page, won ? STYLE_GOOD : STYLE_STRONG, deck, seat);
    page_pad(page, 7);
    page_format(page, STYLE_STRONG, " %s ", rack.bytes);
    page_put(page, STYLE_PLAIN, is_own ? "you" : agent_name(table->common.lineup.agents[seat]));
    const char *result = won ? "won" : "lost";
    if ((won || failed) && page->column + strlen(result) < page->width)
        page_put_right(page, won ? STYLE_GOOD : STYLE_BAD, result);
    page_end_entry(page, seat, page->focus && view->row == seat);
    text_free(&rack);
}

static void put_round(const code777_view_t *view, uint32_t index, page_t *page)
{
    enum { INDENT = 4 };
    const edition_t *edition = view->game.edition;
    const card_table_t *table = view->game.table;
    const round_t *round = &table->rounds.items[index];
    const uint32_t row = edition->deck.seats + index;
    text_t who = {0};
    text_t answer = {0};
    commentary_asking(table, round, &who);
    commentary_answer(edition, round, &answer);
    page_begin_entry(page, page->focus && view->row == row,
                     view->controls.review.is_open && view->row == row);
    page_format(page, STYLE_FAINT, "%2u ", index + 1);
    page_flow(page, STYLE_FAINT, INDENT, who.bytes);
    page_flow(page, STYLE_PLAIN, INDENT, edition->cards.items[round->card].text);
    page_flow(page, STYLE_PLAIN, INDENT, " ");
    page_flow(page, STYLE_GOOD, INDENT, answer.bytes);
    page_flow(page, STYLE_FAINT, INDENT, round->silences > 0 ? " + silence" : "");
    page_end_entry(page, row, view->row == row);
    text_free(&who);
    text_free(&answer);
}

/* What the strip does not say anyway of the selected question. */
static void explain_round(const code777_view_t *view, page_t *strip)
{
    const card_table_t *table = view->game.table;
    const uint32_t seats = view->game.edition->deck.seats;
    if (table->rounds.count == 0)
        return;
    const uint32_t index = view->row >= seats ? view->row - seats : table->rounds.count - 1;
    const round_t *round = &table->rounds.items[index];
    text_t text = {0};
    if (index + 1 < table->rounds.count) {
        text_format(&text, "Question %u: ", index + 1);
        commentary_round(table, round, &text);
        page_take(strip, STYLE_ACCENT, &text);
    }
    if (code777_view_reveals(view, round->asker))
        commentary_reason(table, round, &text);
    page_take(strip, STYLE_PLAIN, &text);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    const card_table_t *table = view->game.table;
    const edition_t *edition = view->game.edition;
    for (seat_t seat = 0; seat < edition->deck.seats; seat++)
        put_player(view, seat, page);
    put_divider(page, "Questions");
    if (edition->worlds && code777_view_human(view) == NO_SEAT) {
        page_format(page, STYLE_FAINT, " %u of %u deals fit",
                    worlds_count(edition->worlds, table->common.remaining), edition->worlds->count);
        page_break(page);
    }
    page_pin(page);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        put_round(view, i, page);
    if (table->rounds.count == 0)
        page_paragraph(page, STYLE_FAINT, " None yet.");
    colour_tiles(&edition->deck, page);
    /* Left alone, the list shows its end. */
    if (!page->focus && !view->controls.review.is_open) {
        page->has_selection = true;
        page->selection_row = page_rows(page) - 1;
    }
    if (!strip)
        return;
    put_status(view, strip);
    explain_round(view, strip);
    colour_tiles(&edition->deck, strip);
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const uint32_t seats = view->game.edition->deck.seats;
    press_moves(key, seats + view->game.table->rounds.count, &view->row);
    if (view->row < seats && code777_view_reveals(view, view->row))
        code777_view_select_seat(view, view->row);
    if (key == PRESS_ENTER)
        tui_focus(view->tui, PANE_MIDDLE);
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns < 100 ? 28 : columns * 3 / 8;
}

pane_t table_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_LEFT,
                    .title = "Table",
                    .compose = compose,
                    .press = press,
                    .selection = &view->row,
                    .width = wanted_width};
}

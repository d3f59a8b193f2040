/* What everyone can see: the racks, the questions and the answers. */
#include "code777.h"

#include "resolvent/games/code777/commentary.h"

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

static void put_player(const code777_view_t *view, seat_t seat, page_t *page)
{
    const card_table_t *table = view->game.table;
    const deck_t *deck = &view->game.edition->deck;
    const bool won = table->winners & bitset_bit(seat);
    const bool next = !table->over && table_asker(table) == seat;
    text_t rack = {0};
    deck_write_rack(deck,
                    seat == code777_view_human(view) &&
                            deck_count(deck, table->suspects[seat].words) > 1
                        ? NO_RACK
                        : table->deal.racks[seat],
                    &rack);
    page_begin_entry(page, page->focus && view->row == seat, false);
    page_put(page, won ? STYLE_GOOD : STYLE_MARK, won ? "✓" : next ? "▶" : " ");
    put_seat(page, won ? STYLE_GOOD : STYLE_STRONG, deck, seat);
    page_pad(page, 7);
    page_format(page, STYLE_ACCENT, " %s ", rack.bytes);
    page_put(page, STYLE_PLAIN, agent_name(table->common.lineup.agents[seat]));
    page_end_entry(page, seat, view->row == seat);
    text_free(&rack);
}

static void put_round(const code777_view_t *view, uint32_t index, page_t *page)
{
    const edition_t *edition = view->game.edition;
    const round_t *round = &view->game.table->rounds.items[index];
    const uint32_t row = edition->deck.seats + index;
    text_t answer = {0};
    deck_write_seat(&edition->deck, round->answerer, &answer);
    text_add(&answer, ": ");
    commentary_answer(edition, round, &answer);
    page_begin_entry(page, page->focus && view->row == row, false);
    page_format(page, STYLE_FAINT, "%2u ", index + 1);
    page_flow(page, STYLE_PLAIN, 4, edition->cards.items[round->card].text);
    page_flow(page, STYLE_PLAIN, 4, " ");
    page_flow(page, STYLE_ACCENT, 4, answer.bytes);
    page_flow(page, STYLE_FAINT, 4, round->silences > 0 ? " + silence" : "");
    page_end_entry(page, row, view->row == row);
    text_free(&answer);
}

static void compose_table(const code777_view_t *view, page_t *page)
{
    const card_table_t *table = view->game.table;
    const edition_t *edition = view->game.edition;
    for (seat_t seat = 0; seat < edition->deck.seats; seat++)
        put_player(view, seat, page);
    put_divider(page, "Common knowledge");
    if (edition->worlds)
        page_format(page, STYLE_PLAIN, " Worlds %u/%u",
                    worlds_count(edition->worlds, table->common.remaining), edition->worlds->count);
    else
        page_put(page, STYLE_FAINT, " Too many worlds to list");
    page_break(page);
    page_pin(page);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        put_round(view, i, page);
    if (table->rounds.count > 0)
        return;
    page_break(page);
    for (uint32_t i = 0; i < edition->deck.colour->domains[2]->size; i++) {
        const value_t colour = domain_value(edition->deck.colour->domains[2], i);
        text_t line = {0};
        program_write_value(edition->program, colour, &line);
        page_format(page, STYLE_ACCENT, " %c ", deck_colour_letter(&edition->deck, colour));
        page_format(page, STYLE_FAINT, "%-6s", line.bytes);
        for (const card_kind_t *kind = edition->deck.kinds;
             kind < edition->deck.kinds + edition->deck.kind_count; kind++) {
            for (uint32_t copy = 0; kind->colour == colour && copy < kind->copies; copy++) {
                text_free(&line);
                program_write_value(edition->program, kind->number, &line);
                page_format(page, STYLE_PLAIN, " %s", line.bytes);
            }
        }
        page_break(page);
        text_free(&line);
    }
}

static void put_prospect(const code777_view_t *view, page_t *page)
{
    const card_table_t *table = view->game.table;
    text_t text = {0};
    if (table->over) {
        commentary_outcome(table, code777_view_human(view), &text);
        text_add(&text, " Space deals again.");
    } else if (table_awaits_human(table)) {
        text_format(&text, "You drew: %s Space chooses who answers.",
                    view->game.edition->cards.items[table->card].text);
    } else {
        text_add(&text, "Next: ");
        deck_write_seat(&view->game.edition->deck, table_asker(table), &text);
        text_format(&text, " draws \"%s\"", view->game.edition->cards.items[table->card].text);
    }
    page_take(page, table->over || table_awaits_human(table) ? STYLE_GOOD : STYLE_FAINT, &text);
}

/* The selected round, or else the state of the game. */
static void compose_turn(const code777_view_t *view, page_t *strip)
{
    const card_table_t *table = view->game.table;
    const uint32_t seats = view->game.edition->deck.seats;
    if (table->rounds.count == 0) {
        text_add(&strip->title, "A new deal");
        page_paragraph(strip, STYLE_PLAIN,
                       "Everyone sees all racks but their own, and the first to work theirs out "
                       "wins. Whoever answers a "
                       "question learns nothing, so the art is whom to ask.");
    } else {
        const uint32_t index = view->row >= seats ? view->row - seats : table->rounds.count - 1;
        const round_t *round = &table->rounds.items[index];
        text_t text = {0};
        text_format(&strip->title, "Question %u", index + 1);
        commentary_round(table, round, &text);
        page_take(strip, STYLE_STRONG, &text);
        if (code777_view_reveals(view, round->asker))
            commentary_reason(table, round, &text);
        page_take(strip, STYLE_PLAIN, &text);
    }
    put_prospect(view, strip);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    compose_table(self, page);
    if (strip)
        compose_turn(self, strip);
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const uint32_t seats = view->game.edition->deck.seats;
    press_moves(key, seats + view->game.table->rounds.count, &view->row);
    if (view->row < seats && code777_view_reveals(view, view->row)) {
        view->seat = view->row;
        view->pair = view->seat * (seats - 1);
    }
    if (key == PRESS_ENTER)
        tui_focus(view->tui, PANE_MIDDLE);
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns < 100 ? 26 : columns * 3 / 10;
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

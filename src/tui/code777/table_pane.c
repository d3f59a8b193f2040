/* What everyone can see: the racks, the questions and the answers. */
#include "parlour.h"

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

static void put_player(const parlour_t *parlour, seat_t seat, page_t *page)
{
    const table_t *table = &parlour->table;
    const deck_t *deck = &parlour->edition->deck;
    const bool won = table->winners & bitset_bit(seat);
    const bool next = !table->over && table_asker(table) == seat;
    text_t rack = {0};
    deck_write_rack(deck,
                    seat == parlour_human(parlour) &&
                            deck_count(deck, table->suspects[seat].words) > 1
                        ? NO_RACK
                        : table->deal.racks[seat],
                    &rack);
    page_begin_entry(page, page->focus && parlour->row == seat, false);
    page_put(page, won ? STYLE_GOOD : STYLE_MARK, won ? "✓" : next ? "▶" : " ");
    put_seat(page, won ? STYLE_GOOD : STYLE_STRONG, deck, seat);
    page_pad(page, 7);
    page_format(page, STYLE_ACCENT, " %s ", rack.bytes);
    page_put(page, STYLE_PLAIN, agent_name(table->common.lineup.agents[seat]));
    page_end_entry(page, seat, parlour->row == seat);
    text_free(&rack);
}

static void put_round(const parlour_t *parlour, uint32_t index, page_t *page)
{
    const edition_t *edition = parlour->edition;
    const round_t *round = &parlour->table.rounds.items[index];
    const uint32_t row = edition->deck.seats + index;
    text_t answer = {0};
    deck_write_seat(&edition->deck, round->answerer, &answer);
    text_add(&answer, ": ");
    commentary_answer(edition, round, &answer);
    page_begin_entry(page, page->focus && parlour->row == row, false);
    page_format(page, STYLE_FAINT, "%2u ", index + 1);
    page_flow(page, STYLE_PLAIN, 4, edition->cards.items[round->card].text);
    page_flow(page, STYLE_PLAIN, 4, " ");
    page_flow(page, STYLE_ACCENT, 4, answer.bytes);
    page_flow(page, STYLE_FAINT, 4, round->silences > 0 ? " + silence" : "");
    page_end_entry(page, row, parlour->row == row);
    text_free(&answer);
}

void compose_table(const parlour_t *parlour, page_t *page)
{
    const table_t *table = &parlour->table;
    const edition_t *edition = parlour->edition;
    for (seat_t seat = 0; seat < edition->deck.seats; seat++)
        put_player(parlour, seat, page);
    put_divider(page, "Common knowledge");
    if (edition->worlds)
        page_format(page, STYLE_PLAIN, " Worlds %u/%u",
                    worlds_count(edition->worlds, table->common.remaining), edition->worlds->count);
    else
        page_put(page, STYLE_FAINT, " Too many worlds to list");
    page_break(page);
    page_pin(page);
    for (uint32_t i = 0; i < table->rounds.count; i++)
        put_round(parlour, i, page);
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

static void put_prospect(const parlour_t *parlour, page_t *page)
{
    const table_t *table = &parlour->table;
    text_t text = {0};
    if (table->over) {
        commentary_outcome(table, parlour_human(parlour), &text);
        text_add(&text, " Space deals again.");
    } else if (table_awaits_human(table)) {
        text_format(&text, "You drew: %s Space chooses who answers.",
                    parlour->edition->cards.items[table->card].text);
    } else {
        text_add(&text, "Next: ");
        deck_write_seat(&parlour->edition->deck, table_asker(table), &text);
        text_format(&text, " draws \"%s\"", parlour->edition->cards.items[table->card].text);
    }
    page_take(page, table->over || table_awaits_human(table) ? STYLE_GOOD : STYLE_FAINT, &text);
}

void compose_turn(const parlour_t *parlour, pane_t *strip)
{
    const table_t *table = &parlour->table;
    const uint32_t seats = parlour->edition->deck.seats;
    if (table->rounds.count == 0) {
        text_add(&strip->title, "A new deal");
        page_paragraph(&strip->page, STYLE_PLAIN,
                       "Everyone sees all racks but their own, and the first to work theirs out "
                       "wins. Whoever answers a "
                       "question learns nothing, so the art is whom to ask.");
    } else {
        const uint32_t index =
            parlour->row >= seats ? parlour->row - seats : table->rounds.count - 1;
        const round_t *round = &table->rounds.items[index];
        text_t text = {0};
        text_format(&strip->title, "Question %u", index + 1);
        commentary_round(table, round, &text);
        page_take(&strip->page, STYLE_STRONG, &text);
        if (parlour_reveals(parlour, round->asker))
            commentary_reason(table, round, &text);
        page_take(&strip->page, STYLE_PLAIN, &text);
    }
    put_prospect(parlour, &strip->page);
}

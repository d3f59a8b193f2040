/* What the players think, and how often each has won. */
#include "parlour.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

typedef enum { POSSIBLE, OUT_IN_PRIVATE, OUT_BY_ANSWER, OUT_BY_SIGHT, STANDING_COUNT } standing_t;

static const struct {
    const char *mark;
    style_t style;
    const char *meaning;
} STANDINGS[STANDING_COUNT] = {
    {"●", STYLE_GOOD, "Still possible: the unseen cards can make it in "},
    {"○", STYLE_MARK,
     "The answers allow it, but the expert has ruled it out in private: with this rack in view, an "
     "opponent would have won already, or would have asked someone else"},
    {"✗", STYLE_BAD, "Ruled out by what has been announced. Enter opens the proof"},
    {"·", STYLE_FAINT, "Ruled out by the cards in sight. Enter opens the proof"}};

static void put_counts(const parlour_t *parlour, seat_t seat, page_t *page)
{
    const deck_t *deck = &parlour->edition->deck;
    const rackset_t *racks = &parlour->table.suspects[seat];
    page_put(page, STYLE_MARK, seat == parlour->seat ? "▼" : " ");
    put_seat(page, seat == parlour->seat ? STYLE_STRONG : STYLE_PLAIN, deck, seat);
    page_pad(page, 7);
    if (parlour_reveals(parlour, seat)) {
        page_format(page, STYLE_STRONG, "%5u", deck_count(deck, racks->words));
        page_format(page, STYLE_PLAIN, "%9" PRIu64,
                    deck_physical(deck, parlour->table.viewpoints[seat].seen, racks));
    } else {
        page_put(page, STYLE_FAINT, "   hidden");
    }
    page_break(page);
}

static standing_t standing_of(const parlour_t *parlour, rack_t rack)
{
    const viewpoint_t *viewpoint = &parlour->table.viewpoints[parlour->seat];
    if (bitset_has(viewpoint->own.words, rack))
        return bitset_has(parlour->table.suspects[parlour->seat].words, rack) ? POSSIBLE
                                                                              : OUT_IN_PRIVATE;
    return deck_ways(&parlour->edition->deck, viewpoint->seen, rack) > 0 ? OUT_BY_ANSWER
                                                                         : OUT_BY_SIGHT;
}

static void sort_racks(const parlour_t *parlour, rack_t *order)
{
    for (standing_t standing = POSSIBLE; standing < STANDING_COUNT; standing++)
        for (rack_t rack = 0; rack < parlour->edition->deck.rack_count; rack++)
            if (standing_of(parlour, rack) == standing)
                *order++ = rack;
}

rack_t parlour_rack(const parlour_t *parlour)
{
    rack_t order[RACK_LIMIT] = {0};
    sort_racks(parlour, order);
    return order[parlour->place];
}

static void explain_rack(const parlour_t *parlour, rack_t rack, pane_t *strip)
{
    const deck_t *deck = &parlour->edition->deck;
    const standing_t standing = standing_of(parlour, rack);
    text_t text = {0};
    deck_write_seat(deck, parlour->seat, &strip->title);
    text_add(&strip->title, " on holding ");
    deck_write_rack(deck, rack, &strip->title);
    text_add(&text, STANDINGS[standing].meaning);
    if (standing == POSSIBLE)
        text_add_count(&text, deck_ways(deck, parlour->table.viewpoints[parlour->seat].seen, rack),
                       "way");
    text_add(&text, ".");
    page_take(&strip->page, STYLE_PLAIN, &text);
    page_paragraph(&strip->page, STYLE_FAINT,
                   "● possible  ○ ruled out in private  ✗ by an answer  · by sight  o next seat");
}

void compose_own(const parlour_t *parlour, page_t *page, pane_t *strip)
{
    const deck_t *deck = &parlour->edition->deck;
    page_put(page, STYLE_FAINT, "       racks physical");
    page_break(page);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        put_counts(parlour, seat, page);
    page_pin(page);
    const uint32_t width = 3 * deck->slots + 1;
    const uint32_t columns = *parlour->columns = LARGER(page->width / width, 1);
    rack_t order[RACK_LIMIT] = {0};
    sort_racks(parlour, order);
    for (uint32_t place = 0; place < deck->rack_count; place++) {
        const standing_t standing = standing_of(parlour, order[place]);
        text_t text = {0};
        deck_write_rack(deck, order[place], &text);
        page_pad(page, place % columns * width);
        page_put(page, STYLE_ACCENT, strip && place == parlour->place ? ">" : " ");
        page_begin_item(page);
        page_format(page, STANDINGS[standing].style, "%s%s", STANDINGS[standing].mark, text.bytes);
        page_end_item(page, place, place == parlour->place);
        if (place % columns + 1 == columns || place + 1 == deck->rack_count)
            page_break(page);
        text_free(&text);
    }
    if (strip)
        explain_rack(parlour, order[parlour->place], strip);
}

/* The bar is solid up to the interval's low end, and shaded across the interval. */
static void put_share(const parlour_t *parlour, uint32_t entrant, double scale, page_t *page)
{
    const win_share_t share = tournament_share(&parlour->tournament, entrant);
    page_format(page, STYLE_PLAIN, " %-8s", agent_name(parlour->tournament.lineup.agents[entrant]));
    page_format(page, STYLE_STRONG, "%5.1f%%", 100 * share.share);
    page_format(page, STYLE_FAINT, " %.0f-%.0f", 100 * share.low, 100 * share.high);
    if (page->width < 36)
        page_break(page);
    page_pad(page, page->width < 36 ? 1 : 23);
    const uint32_t start = page->column;
    const uint32_t width = page->width - SMALLER(page->width, start + 1);
    for (uint32_t i = 0; i < width && (i + 0.5) * scale < share.high * width; i++) {
        const bool sure = (i + 0.5) * scale < share.low * width;
        page_put(page, STYLE_GOOD, sure ? "█" : "░");
    }
    page_break(page);
}

static void compose_chart(const parlour_t *parlour, page_t *page)
{
    const tournament_t *tournament = &parlour->tournament;
    double scale = 0;
    for (uint32_t i = 0; i < parlour->edition->deck.seats; i++)
        scale = LARGER(scale, tournament_share(tournament, i).high);
    for (uint32_t i = 0; i < parlour->edition->deck.seats; i++)
        put_share(parlour, i, scale, page);
    page_format(page, STYLE_FAINT, " ░ 95%% interval, %" PRIu64 " drawn", tournament->draws);
    page_break(page);
}

static void put_pair(const parlour_t *parlour, uint32_t pair, page_t *page)
{
    const deck_t *deck = &parlour->edition->deck;
    const viewpoint_t *viewpoint = &parlour->table.viewpoints[pair / opponent_count(deck)];
    const seat_t opponent = pair_opponent(deck, pair);
    const rackset_t racks = viewpoint_attributed(viewpoint, opponent);
    page_begin_entry(page, page->focus && pair == parlour->pair, false);
    put_seat(page, STYLE_PLAIN, deck, viewpoint->seat);
    page_pad(page, 6);
    page_put(page, STYLE_FAINT, "→");
    put_seat(page, STYLE_PLAIN, deck, opponent);
    page_pad(page, 12);
    page_format(page, STYLE_STRONG, "%4u", deck_count(deck, racks.words));
    page_format(page, STYLE_PLAIN, "%9" PRIu64, viewpoint_attributed_physical(viewpoint, opponent));
    if (page->column + 4 < page->width) {
        page_put(page, STYLE_PLAIN, " ");
        page_bar(page, STYLE_ACCENT, page->width - page->column - 1, deck_count(deck, racks.words),
                 deck->rack_count);
    }
    /* Out of focus, a selection would scroll the chart away. */
    page_end_entry(page, pair, page->focus && pair == parlour->pair);
}

static void list_attributed(const parlour_t *parlour, page_t *page)
{
    const deck_t *deck = &parlour->edition->deck;
    const viewpoint_t *viewpoint = &parlour->table.viewpoints[parlour->pair / opponent_count(deck)];
    const seat_t opponent = pair_opponent(deck, parlour->pair);
    const rackset_t racks = viewpoint_attributed(viewpoint, opponent);
    const uint32_t width = 3 * deck->slots + 1;
    text_t text = {0};
    deck_write_seat(deck, opponent, &text);
    text_add(&text, " may consider");
    put_divider(page, text.bytes);
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        if (!bitset_has(racks.words, rack))
            continue;
        if (page->column + width > page->width)
            page_break(page);
        text_free(&text);
        deck_write_rack(deck, rack, &text);
        page_format(page, STYLE_PLAIN, "%s%s", page->column > 0 ? "  " : " ", text.bytes);
    }
    page_break(page);
    text_free(&text);
}

void compose_attributed(const parlour_t *parlour, page_t *page, pane_t *strip)
{
    const deck_t *deck = &parlour->edition->deck;
    if (parlour_has_chart(parlour)) {
        compose_chart(parlour, page);
        put_divider(page, "Attributed");
    }
    page_put(page, STYLE_FAINT, "           racks physical");
    page_break(page);
    for (uint32_t pair = 0; pair < deck->seats * opponent_count(deck); pair++)
        if (parlour_reveals(parlour, pair / opponent_count(deck)))
            put_pair(parlour, pair, page);
    list_attributed(parlour, page);
    if (!strip)
        return;
    text_add(&strip->title, "What ");
    deck_write_seat(deck, parlour->pair / opponent_count(deck), &strip->title);
    text_add(&strip->title, " attributes to ");
    deck_write_seat(deck, pair_opponent(deck, parlour->pair), &strip->title);
    page_paragraph(&strip->page, STYLE_PLAIN,
                   "The racks that the second may still be considering, over all the racks that "
                   "the first could hold. "
                   "The physical count tells identical cards apart.");
}

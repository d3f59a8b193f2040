/* What the players think of each other, and how often each has won. */
#include "code777.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/code777/commentary.h"

#include <inttypes.h>

/* The bar is solid up to the interval's low end, and shaded across the interval. */
static void put_share(const code777_view_t *view, uint32_t entrant, double scale, page_t *page)
{
    const win_share_t share = tournament_share(&view->game.tournament, entrant);
    page_format(page, STYLE_PLAIN, " %-8s",
                agent_name(view->game.tournament.lineup.agents[entrant]));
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

static void compose_chart(const code777_view_t *view, page_t *page)
{
    const tournament_t *tournament = &view->game.tournament;
    double scale = 0;
    for (uint32_t i = 0; i < view->game.edition->deck.seats; i++)
        scale = LARGER(scale, tournament_share(tournament, i).high);
    for (uint32_t i = 0; i < view->game.edition->deck.seats; i++)
        put_share(view, i, scale, page);
    page_format(page, STYLE_FAINT, " ░ 95%% interval, %" PRIu64 " drawn", tournament->draws);
    page_break(page);
}

static void put_pair(const code777_view_t *view, uint32_t pair, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const viewpoint_t *viewpoint = &view->game.table->viewpoints[pair / opponent_count(deck)];
    const seat_t opponent = pair_opponent(deck, pair);
    const rackset_t racks = viewpoint_attributed(viewpoint, opponent);
    page_begin_entry(page, page->focus && pair == view->pair, false);
    put_seat(page, STYLE_PLAIN, deck, viewpoint->seat);
    page_pad(page, 6);
    page_put(page, STYLE_FAINT, " on ");
    put_seat(page, STYLE_PLAIN, deck, opponent);
    page_pad(page, 15);
    page_format(page, STYLE_STRONG, "%4u", deck_count(deck, racks.words));
    if (page->column + 4 < page->width) {
        page_put(page, STYLE_PLAIN, " ");
        page_bar(page, STYLE_ACCENT, page->width - page->column - 1, deck_count(deck, racks.words),
                 deck->rack_count);
    }
    /* Out of focus, a selection would scroll the chart away. */
    page_end_entry(page, pair, page->focus && pair == view->pair);
}

static void list_racks(const code777_view_t *view, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const viewpoint_t *viewpoint = &view->game.table->viewpoints[view->pair / opponent_count(deck)];
    const seat_t opponent = pair_opponent(deck, view->pair);
    const rackset_t racks = viewpoint_attributed(viewpoint, opponent);
    text_t title = {0};
    deck_write_seat(deck, opponent, &title);
    text_add(&title, " may consider");
    put_divider(page, title.bytes);
    text_free(&title);
    if (deck_count(deck, racks.words) > LISTED_RACKS) {
        page_paragraph(page, STYLE_FAINT, " Too many racks to list");
        return;
    }
    for (rack_t rack = 0; rack < deck->rack_count; rack++) {
        if (!bitset_has(racks.words, rack))
            continue;
        if (page->column + rack_width(deck) > page->width)
            page_break(page);
        page_put(page, STYLE_PLAIN, page->column > 0 ? "   " : "  ");
        put_rack(page, deck, rack);
    }
    page_break(page);
}

static void explain_pair(const code777_view_t *view, page_t *strip)
{
    const deck_t *deck = &view->game.edition->deck;
    const seat_t seat = view->pair / opponent_count(deck);
    const seat_t opponent = pair_opponent(deck, view->pair);
    const rackset_t racks = viewpoint_attributed(&view->game.table->viewpoints[seat], opponent);
    text_t text = {0};
    text_add(&text, "For all that ");
    commentary_subject(view->game.table, seat, "know", &text);
    text_add(&text, ", ");
    commentary_seat(view->game.table, opponent, &text);
    text_add(&text, " may still be considering ");
    text_add_count(&text, deck_count(deck, racks.words), "rack");
    text_add(&text, ".");
    put_status(view, strip);
    page_take(strip, STYLE_PLAIN, &text);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    if (code777_view_has_chart(view)) {
        text_free(&page->title);
        text_add(&page->title, "Wins in ");
        text_add_count(&page->title, view->game.tournament.played, "game");
        compose_chart(view, page);
        put_divider(page, "Opponents");
    }
    page_put(page, STYLE_FAINT, " racks left, at most");
    page_break(page);
    for (uint32_t pair = 0; pair < deck->seats * opponent_count(deck); pair++)
        if (code777_view_reveals(view, pair / opponent_count(deck)))
            put_pair(view, pair, page);
    list_racks(view, page);
    if (strip)
        explain_pair(view, strip);
    colour_tiles(deck, strip);
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const uint32_t opponents = view->game.edition->deck.seats - 1;
    const seat_t human = view->game.table->over ? NO_SEAT : code777_view_human(view);
    const uint32_t first = human == NO_SEAT ? 0 : human * opponents;
    uint32_t place = view->pair - first;
    press_moves(key, human == NO_SEAT ? opponents * (opponents + 1) : opponents, &place);
    view->pair = first + place;
    view->seat = view->pair / opponents;
}

static bool is_open(const void *self)
{
    return ((const code777_view_t *)self)->shows_opponents;
}

pane_t opponents_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "Opponents",
                    .is_open = is_open,
                    .compose = compose,
                    .press = press,
                    .selection = &view->pair};
}

/* The racks that each player has left, and why the others are out. */
#include "code777.h"

#include "resolvent/base/memory.h"

typedef enum { POSSIBLE, OUT_IN_PRIVATE, OUT_BY_ANSWER, OUT_BY_SIGHT, STANDING_COUNT } standing_t;

/* The colours belong to the tiles, so a rack's standing is told by its mark and its heading. */
static const struct {
    const char *mark, *heading;
} STANDINGS[STANDING_COUNT] = {[POSSIBLE] = {" ", "Possible"},
                               [OUT_IN_PRIVATE] = {"○", "Out, the expert infers"},
                               [OUT_BY_ANSWER] = {"✗", "Out by an answer"},
                               [OUT_BY_SIGHT] = {"·", "Out by tiles in sight"}};

/* The racks that are listed, in order. */
typedef struct {
    rack_t racks[LISTED_RACKS];
    uint32_t count;
} listing_t;

static void put_count(const code777_view_t *view, seat_t seat, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const uint32_t count = deck_count(deck, view->game.table->suspects[seat].words);
    page_put(page, STYLE_MARK, seat == view->seat ? "▼" : " ");
    put_seat(page, seat == view->seat ? STYLE_STRONG : STYLE_PLAIN, deck, seat);
    page_pad(page, 7);
    if (code777_view_reveals(view, seat)) {
        page_format(page, STYLE_STRONG, "%3u ", count);
        page_bar(page, STYLE_ACCENT, page->width - SMALLER(page->width, page->column + 1), count,
                 deck->rack_count);
    } else {
        page_put(page, STYLE_FAINT, "hidden");
    }
    page_break(page);
}

static standing_t standing_of(const code777_view_t *view, rack_t rack)
{
    const viewpoint_t *viewpoint = &view->game.table->viewpoints[view->seat];
    if (bitset_has(viewpoint->own.words, rack))
        return bitset_has(view->game.table->suspects[view->seat].words, rack) ? POSSIBLE
                                                                              : OUT_IN_PRIVATE;
    return deck_ways(&view->game.edition->deck, viewpoint->seen, rack) > 0 ? OUT_BY_ANSWER
                                                                           : OUT_BY_SIGHT;
}

/* All racks if they are few; otherwise those that fit the answers, once they are. */
static listing_t list_racks(const code777_view_t *view)
{
    const deck_t *deck = &view->game.edition->deck;
    const standing_t end = deck->rack_count <= LISTED_RACKS ? STANDING_COUNT : OUT_BY_ANSWER;
    listing_t listing = {0};
    if (view->game.table->viewpoints[view->seat].count > LISTED_RACKS)
        return listing;
    for (standing_t standing = POSSIBLE; standing < end; standing++)
        for (rack_t rack = 0; rack < deck->rack_count; rack++)
            if (standing_of(view, rack) == standing)
                listing.racks[listing.count++] = rack;
    return listing;
}

/* The list gets shorter as the game goes on. */
static uint32_t selected_place(const code777_view_t *view, const listing_t *listing)
{
    return SMALLER(view->place, listing->count - 1);
}

static void explain_rack(const code777_view_t *view, rack_t rack, page_t *strip)
{
    text_t text = {0};
    evidence_write_rack(view->game.table, view->seat, rack, &text);
    if (standing_of(view, rack) == OUT_IN_PRIVATE)
        text_add(&text, " But with it in view, an opponent would have won already, or would have "
                        "asked someone else.");
    page_take(strip, STYLE_PLAIN, &text);
}

static void put_racks(const code777_view_t *view, const listing_t *listing, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const uint32_t width = rack_width(deck);
    standing_t previous = STANDING_COUNT;
    view->layout->rack_columns = LARGER(page->width / width, 1);
    for (uint32_t place = 0; place < listing->count; place++) {
        const standing_t standing = standing_of(view, listing->racks[place]);
        const bool selected = place == selected_place(view, listing);
        page_pad(page, (page->column + width - 1) / width * width);
        if (page->column > 0 && (standing != previous || page->column + width > page->width))
            page_break(page);
        if (standing != previous)
            put_divider(page, STANDINGS[standing].heading);
        previous = standing;
        page_begin_item(page);
        page_put(page, STYLE_ACCENT, page->focus && selected ? ">" : " ");
        page_put(page, STYLE_FAINT, STANDINGS[standing].mark);
        put_rack(page, deck, listing->racks[place]);
        page_end_item(page, place, selected);
    }
    page_break(page);
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    const listing_t listing = list_racks(view);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        put_count(view, seat, page);
    page_pin(page);
    put_racks(view, &listing, page);
    if (listing.count == 0)
        page_paragraph(page, STYLE_FAINT,
                       "Too many to list yet. The sheet sums them up, and E explains any one.");
    if (strip)
        put_status(view, strip);
    if (strip && listing.count > 0)
        explain_rack(view, listing.racks[selected_place(view, &listing)], strip);
    colour_tiles(deck, strip);
}

/* The places at which the rows start: a heading starts a new one. */
static indices_t row_starts(const code777_view_t *view, const listing_t *listing)
{
    indices_t starts = {0};
    VECTOR_PUSH(starts, 0);
    for (uint32_t place = 1; place < listing->count; place++)
        if (place - VECTOR_LAST(starts) == view->layout->rack_columns ||
            standing_of(view, listing->racks[place]) !=
                standing_of(view, listing->racks[place - 1]))
            VECTOR_PUSH(starts, place);
    VECTOR_PUSH(starts, listing->count);
    return starts;
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const listing_t listing = list_racks(view);
    if (listing.count == 0)
        return;
    view->place = selected_place(view, &listing);
    indices_t starts = row_starts(view, &listing);
    uint32_t row = 0;
    while (starts.items[row + 1] <= view->place)
        row++;
    const uint32_t column = view->place - starts.items[row];
    if (key == PRESS_ENTER)
        code777_view_ask_rack(view, listing.racks[view->place]);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, listing.count, &view->place);
    else if (press_moves(key, starts.count - 1, &row))
        view->place = SMALLER(starts.items[row] + column, starts.items[row + 1] - 1);
    VECTOR_FREE(starts);
}

pane_t racks_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_RIGHT,
                    .title = "Racks left",
                    .compose = compose,
                    .press = press,
                    .selection = &view->place};
}

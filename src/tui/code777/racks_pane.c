/* What each player thinks of their own rack. */
#include "code777.h"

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

static void put_counts(const code777_view_t *view, seat_t seat, page_t *page)
{
    const deck_t *deck = &view->game.edition->deck;
    const rackset_t *racks = &view->game.table->suspects[seat];
    page_put(page, STYLE_MARK, seat == view->seat ? "▼" : " ");
    put_seat(page, seat == view->seat ? STYLE_STRONG : STYLE_PLAIN, deck, seat);
    page_pad(page, 7);
    if (code777_view_reveals(view, seat)) {
        page_format(page, STYLE_STRONG, "%5u", deck_count(deck, racks->words));
        page_format(page, STYLE_PLAIN, "%9" PRIu64,
                    deck_physical(deck, view->game.table->viewpoints[seat].seen, racks));
    } else {
        page_put(page, STYLE_FAINT, "   hidden");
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

static void sort_racks(const code777_view_t *view, rack_t *order)
{
    for (standing_t standing = POSSIBLE; standing < STANDING_COUNT; standing++)
        for (rack_t rack = 0; rack < view->game.edition->deck.rack_count; rack++)
            if (standing_of(view, rack) == standing)
                *order++ = rack;
}

static rack_t selected_rack(const code777_view_t *view)
{
    rack_t order[RACK_LIMIT] = {0};
    sort_racks(view, order);
    return order[view->place];
}

static void explain_rack(const code777_view_t *view, rack_t rack, page_t *strip)
{
    const deck_t *deck = &view->game.edition->deck;
    const standing_t standing = standing_of(view, rack);
    text_t text = {0};
    deck_write_seat(deck, view->seat, &strip->title);
    text_add(&strip->title, " on holding ");
    deck_write_rack(deck, rack, &strip->title);
    text_add(&text, STANDINGS[standing].meaning);
    if (standing == POSSIBLE)
        text_add_count(&text, deck_ways(deck, view->game.table->viewpoints[view->seat].seen, rack),
                       "way");
    text_add(&text, ".");
    page_take(strip, STYLE_PLAIN, &text);
    page_paragraph(strip, STYLE_FAINT,
                   "● possible  ○ ruled out in private  ✗ by an answer  · by sight  o next seat");
}

static void compose(const void *self, page_t *page, page_t *strip)
{
    const code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    page_put(page, STYLE_FAINT, "       racks physical");
    page_break(page);
    for (seat_t seat = 0; seat < deck->seats; seat++)
        put_counts(view, seat, page);
    page_pin(page);
    const uint32_t width = 3 * deck->slots + 1;
    const uint32_t columns = *view->columns = LARGER(page->width / width, 1);
    rack_t order[RACK_LIMIT] = {0};
    sort_racks(view, order);
    for (uint32_t place = 0; place < deck->rack_count; place++) {
        const standing_t standing = standing_of(view, order[place]);
        text_t text = {0};
        deck_write_rack(deck, order[place], &text);
        page_pad(page, place % columns * width);
        page_put(page, STYLE_ACCENT, page->focus && place == view->place ? ">" : " ");
        page_begin_item(page);
        page_format(page, STANDINGS[standing].style, "%s%s", STANDINGS[standing].mark, text.bytes);
        page_end_item(page, place, place == view->place);
        if (place % columns + 1 == columns || place + 1 == deck->rack_count)
            page_break(page);
        text_free(&text);
    }
    if (strip)
        explain_rack(view, order[view->place], strip);
}

static void press(void *self, keypress_t key)
{
    code777_view_t *view = self;
    const uint32_t count = view->game.edition->deck.rack_count;
    const uint32_t columns = LARGER(*view->columns, 1);
    uint32_t row = view->place / columns;
    if (key == PRESS_ENTER)
        code777_view_ask_rack(view, selected_rack(view));
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        press_moves(key == PRESS_LEFT ? PRESS_UP : PRESS_DOWN, count, &view->place);
    else if (press_moves(key, (count + columns - 1) / columns, &row))
        view->place = SMALLER(row * columns + view->place % columns, count - 1);
}

static uint32_t wanted_width(const void *self, uint32_t columns)
{
    (void)self;
    return columns < 100 ? 22 : columns * 3 / 10 + 2;
}

pane_t racks_pane(code777_view_t *view)
{
    return (pane_t){.self = view,
                    .place = PANE_MIDDLE,
                    .title = "Own possibilities",
                    .compose = compose,
                    .press = press,
                    .selection = &view->place,
                    .width = wanted_width};
}

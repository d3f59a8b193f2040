/* The actions that move the games on. */
#include "code777.h"

#include "resolvent/base/memory.h"

/* With no delay: the games between two pictures, where the worlds are listed and games are quick.
 */
enum { BATCH = 30 };

static bool is_complete(const code777_view_t *view)
{
    return view->game.table->over && !code777_view_in_series(view);
}

void code777_view_select_seat(code777_view_t *view, seat_t seat)
{
    view->seat = seat;
    view->pair = seat * opponent_count(&view->game.edition->deck);
}

void code777_view_follow(void *self, request_t request, bool is_other_game)
{
    code777_view_t *view = self;
    const deck_t *deck = &view->game.edition->deck;
    const seat_t human = code777_view_human(view);
    const bool goes_on = request.kind == REQUEST_PLAY || request.keeps_rules;
    if ((is_other_game && !goes_on) || request.kind == REQUEST_RELOAD) {
        code777_view_select_seat(view, 0);
        view->tile = 0;
        view->place = 0;
    }
    view->row =
        view->game.table->rounds.count > 0 ? deck->seats + view->game.table->rounds.count - 1 : 0;
    if (human != NO_SEAT && view->seat != human)
        code777_view_select_seat(view, human);
    if (is_other_game && code777_view_is_deducing(view))
        tui_focus(view->tui, PANE_MIDDLE);
    /* There the strip has nothing to say but the result. */
    if (request.kind == REQUEST_PLAY && view->game.table->over &&
        table_claimant(view->game.table) != NO_SEAT)
        tui_focus(view->tui, PANE_LEFT);
    code777_view_forget_coaching(view);
    /* Going on is how a human passes up a claim, so the clock must not do it for them. */
    view->running =
        view->running && goes_on && !is_complete(view) && !code777_view_is_deducing(view);
}

static bool choose_answerer(code777_view_t *view)
{
    const deck_t *deck = &view->game.edition->deck;
    const card_table_t *table = view->game.table;
    const seat_t asker = table_asker(table);
    chooser_t chooser = {.title = "Who shall answer?",
                         .intro = view->game.edition->cards.items[table->card].text};
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (seat == asker)
            continue;
        const rackset_t racks = viewpoint_attributed(&table->viewpoints[asker], seat);
        text_t name = {0};
        text_t note = {0};
        deck_write_seat(deck, seat, &name);
        if (code777_view_reveals(view, asker) && !code777_view_is_deducing(view))
            text_format(&note, "has at most %u racks left", deck_count(deck, racks.words));
        chooser_add(&chooser, text_string(&note), "%s", name.bytes);
        text_free(&name);
        text_free(&note);
    }
    if (!dialog_choose(view->tui, &chooser))
        return false;
    const seat_t answerer = chooser.selected + (chooser.selected >= asker);
    const char number[] = {(char)('1' + answerer), '\0'};
    return controls_try(&view->controls, (request_t){REQUEST_PLAY, .text = number});
}

/* Goes on to the tournament's next game, or to the end of the last of `played` more. */
static bool deal(code777_view_t *view, uint64_t played)
{
    code777_record_t record = code777_game_next(&view->game, played);
    /* Only a series plays one deal in every seating. */
    if (played == 0 && !code777_view_in_series(view))
        record.number = tournament_next_deal(&view->game.tournament);
    return controls_try(&view->controls,
                        (request_t){REQUEST_START, .record = &record, .keeps_rules = true});
}

void code777_view_step(void *self)
{
    code777_view_t *view = self;
    bool good = false;
    if (view->game.table->over)
        good = deal(view, 0);
    else if (table_awaits_human(view->game.table))
        good = choose_answerer(view);
    else
        good = controls_try(&view->controls, (request_t){.kind = REQUEST_PLAY});
    view->running = view->running && good;
}

void code777_view_force(void *self)
{
    choose_answerer(self);
}

void code777_view_toggle(void *self)
{
    code777_view_t *view = self;
    if (!view->running && is_complete(view) &&
        !controls_try(&view->controls, (request_t){.kind = REQUEST_NEW}))
        return;
    view->running = !view->running;
    stepper_close(&view->stepper);
}

void code777_view_tick(void *self)
{
    code777_view_t *view = self;
    /* The user may have asked for fewer games since the last move. */
    view->running = view->running && !is_complete(view);
    /* A human needs to see the table before choosing, so the game waits for Space. */
    if (!view->running || table_awaits_human(view->game.table))
        return;
    const bool hurried = view->delay == 0 && code777_view_human(view) == NO_SEAT;
    const uint64_t batch = view->game.edition->worlds ? BATCH : 1;
    if (!hurried || !view->game.table->over)
        code777_view_step(view);
    else if (!deal(view, SMALLER(batch, view->games - view->game.tournament.played)))
        view->running = false;
}

/* The actions that move the games on. */
#include "code777.h"

#include "resolvent/games/code777/commentary.h"

/* With no delay: the games between two pictures, where the worlds are listed and games are quick.
 */
enum { BATCH = 30 };

static void follow_game(code777_view_t *view)
{
    const deck_t *deck = &view->edition->deck;
    const seat_t human = code777_view_human(view);
    stepper_close(&view->stepper);
    view->row = view->table.rounds.count > 0 ? deck->seats + view->table.rounds.count - 1 : 0;
    if (human != NO_SEAT && view->seat != human) {
        view->seat = human;
        view->pair = human * (deck->seats - 1);
    }
    if (view->table.over)
        tournament_score(&view->tournament, &view->table);
    if (view->table.over && view->tournament.played >= view->setup.games)
        view->running = false;
}

void code777_view_restart(code777_view_t *view)
{
    const tournament_t old = view->tournament;
    view->tournament =
        (tournament_t){.edition = view->edition, .lineup = old.lineup, .seed = old.seed};
    view->running = false;
    view->seat = view->place = view->pair = 0;
    tournament_deal(&view->tournament, &view->table);
    follow_game(view);
}

void code777_view_reset(void *self)
{
    code777_view_t *view = self;
    view->tournament.seed++;
    code777_view_restart(view);
}

static bool let_human_ask(code777_view_t *view)
{
    const deck_t *deck = &view->edition->deck;
    card_table_t *table = &view->table;
    const seat_t human = table_asker(table);
    chooser_t chooser = {.title = "Who shall answer?",
                         .intro = view->edition->cards.items[table->card].text};
    for (seat_t seat = 0; seat < deck->seats; seat++) {
        if (seat == human)
            continue;
        const rackset_t racks = viewpoint_attributed(&table->viewpoints[human], seat);
        text_t name = {0};
        text_t note = {0};
        deck_write_seat(deck, seat, &name);
        text_format(&note, "has at most %u left", deck_count(deck, racks.words));
        chooser_add(&chooser, note.bytes, "%s", name.bytes);
        text_free(&name);
        text_free(&note);
    }
    if (!dialog_choose(view->tui, &chooser))
        return false;
    table_ask(table, chooser.selected + (chooser.selected >= human));
    return true;
}

void code777_view_step(void *self)
{
    code777_view_t *view = self;
    if (view->table.over) {
        tournament_deal(&view->tournament, &view->table);
    } else if (!table_awaits_human(&view->table)) {
        table_step(&view->table);
    } else if (!let_human_ask(view)) {
        view->running = false;
        return;
    }
    follow_game(view);
}

void code777_view_toggle(void *self)
{
    code777_view_t *view = self;
    if (!view->running && view->table.over && view->tournament.played >= view->setup.games)
        code777_view_reset(view);
    view->running = !view->running;
    stepper_close(&view->stepper);
}

void code777_view_tick(void *self)
{
    code777_view_t *view = self;
    /* A human needs to see the table before choosing, so the game waits for Space. */
    if (!view->running || table_awaits_human(&view->table))
        return;
    const bool hurried = view->setup.delay == 0 && code777_view_human(view) == NO_SEAT;
    const uint64_t goal = view->tournament.played + (view->edition->worlds ? BATCH : 1);
    do
        code777_view_step(view);
    while (hurried && view->running && view->tournament.played < goal);
}

/* The actions that move the games on. */
#include "parlour.h"

#include "resolvent/games/code777/commentary.h"

/* With no delay: the games between two pictures, where the worlds are listed and games are quick.
 */
enum { BATCH = 30 };

static void follow_game(parlour_t *parlour)
{
    const deck_t *deck = &parlour->edition->deck;
    const seat_t human = parlour_human(parlour);
    stepper_close(&parlour->stepper);
    parlour->row =
        parlour->table.rounds.count > 0 ? deck->seats + parlour->table.rounds.count - 1 : 0;
    if (human != NO_SEAT && parlour->seat != human) {
        parlour->seat = human;
        parlour->pair = human * (deck->seats - 1);
    }
    if (parlour->table.over)
        tournament_score(&parlour->tournament, &parlour->table);
    if (parlour->table.over && parlour->tournament.played >= parlour->setup.games)
        parlour->running = false;
}

void parlour_restart(parlour_t *parlour)
{
    const tournament_t old = parlour->tournament;
    parlour->tournament =
        (tournament_t){.edition = parlour->edition, .lineup = old.lineup, .seed = old.seed};
    parlour->running = false;
    parlour->seat = parlour->place = parlour->pair = 0;
    tournament_deal(&parlour->tournament, &parlour->table);
    follow_game(parlour);
}

void parlour_reset(void *self)
{
    parlour_t *parlour = self;
    parlour->tournament.seed++;
    parlour_restart(parlour);
}

static bool let_human_ask(parlour_t *parlour)
{
    const deck_t *deck = &parlour->edition->deck;
    table_t *table = &parlour->table;
    const seat_t human = table_asker(table);
    chooser_t chooser = {.title = "Who shall answer?",
                         .intro = parlour->edition->cards.items[table->card].text};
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
    if (!dialog_choose(parlour->tui, &chooser))
        return false;
    table_ask(table, chooser.selected + (chooser.selected >= human));
    return true;
}

void parlour_step(void *self)
{
    parlour_t *parlour = self;
    if (parlour->table.over) {
        tournament_deal(&parlour->tournament, &parlour->table);
    } else if (!table_awaits_human(&parlour->table)) {
        table_step(&parlour->table);
    } else if (!let_human_ask(parlour)) {
        parlour->running = false;
        return;
    }
    follow_game(parlour);
}

void parlour_toggle(void *self)
{
    parlour_t *parlour = self;
    if (!parlour->running && parlour->table.over &&
        parlour->tournament.played >= parlour->setup.games)
        parlour_reset(parlour);
    parlour->running = !parlour->running;
    stepper_close(&parlour->stepper);
}

void parlour_tick(void *self)
{
    parlour_t *parlour = self;
    /* A human needs to see the table before choosing, so the game waits for Space. */
    if (!parlour->running || table_awaits_human(&parlour->table))
        return;
    const bool hurried = parlour->setup.delay == 0 && parlour_human(parlour) == NO_SEAT;
    const uint64_t goal = parlour->tournament.played + (parlour->edition->worlds ? BATCH : 1);
    do
        parlour_step(parlour);
    while (hurried && parlour->running && parlour->tournament.played < goal);
}

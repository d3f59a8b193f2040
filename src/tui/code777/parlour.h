/* The Code 777 view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_CODE777_PARLOUR_H
#define RESOLVENT_TUI_CODE777_PARLOUR_H

#include "../queries.h"

#include "resolvent/games/code777/tournament.h"
#include "resolvent/tui/code777.h"

#include <assert.h>

typedef struct {
    tui_t *tui;
    code777_setup_t setup; /* the line-up is the tournament's, once there is one */
    edition_t *edition;
    tournament_t tournament;
    table_t table;
    bool running;
    seat_t seat;       /* whose possibilities are listed */
    uint32_t place;    /* selected among those */
    uint32_t row;      /* selected in Table: a seat, or after the seats a round */
    uint32_t pair;     /* selected in Attributed: a seat's index times its opponents, plus one's */
    uint32_t *columns; /* of the list of racks, as it was last drawn */
    engine_t engine;
    stepper_t stepper;
    queries_t queries;
} parlour_t;

/* The seat of the human, or NO_SEAT. */
static inline seat_t parlour_human(const parlour_t *parlour)
{
    return lineup_human(&parlour->table.common.lineup, parlour->edition->deck.seats);
}

/* Whether what a seat thinks may be shown. What the others think would give a human's rack away. */
static inline bool parlour_reveals(const parlour_t *parlour, seat_t seat)
{
    return parlour_human(parlour) == NO_SEAT || parlour_human(parlour) == seat;
}

/* Whether there is more than one game to draw a chart of. */
static inline bool parlour_has_chart(const parlour_t *parlour)
{
    return parlour->setup.games > 1 || parlour->tournament.played > 1;
}

/* The opponents that each seat has. */
static inline uint32_t opponent_count(const deck_t *deck)
{
    assert(deck->seats > 1);
    return deck->seats - 1;
}

/* The opponent of a pair in Attributed. */
static inline seat_t pair_opponent(const deck_t *deck, uint32_t pair)
{
    const uint32_t index = pair % opponent_count(deck);
    return index + (index >= pair / opponent_count(deck));
}

/* play.c, settings.c, asking.c: the actions. `self` is the view. */
typedef void parlour_action_t(void *self);
parlour_action_t parlour_step, parlour_toggle, parlour_reset, parlour_tick;
parlour_action_t parlour_settings, parlour_reload;
parlour_action_t parlour_query, parlour_why;

/* play.c: starts the tournament afresh, with its line-up and its seed. */
void parlour_restart(parlour_t *parlour);

/* settings.c: loads the rule file of a setup and restarts. After a failure nothing has changed. */
bool parlour_load(parlour_t *parlour, code777_setup_t setup, failure_t *failure);

/* asking.c: how typed questions are made and explained. */
question_maker_t parlour_make_question;
manner_t parlour_manner(const void *self);

/* table_pane.c: the racks, and under them the common knowledge. */
void compose_table(const parlour_t *parlour, page_t *page);

/* table_pane.c: the selected round, or else the state of the game. */
void compose_turn(const parlour_t *parlour, pane_t *strip);

/* table_pane.c: a heading that divides a pane. */
void put_divider(page_t *page, const char *title);

/* table_pane.c: a seat's name. */
void put_seat(page_t *page, style_t style, const deck_t *deck, seat_t seat);

/* minds.c: the rack that is selected. The list has the possible ones first. */
rack_t parlour_rack(const parlour_t *parlour);

/* minds.c: what each seat thinks of its own rack. `strip` is NULL unless the pane has the focus. */
void compose_own(const parlour_t *parlour, page_t *page, pane_t *strip);

/* minds.c: what each seat attributes to each opponent, and the chart of wins. */
void compose_attributed(const parlour_t *parlour, page_t *page, pane_t *strip);

#endif

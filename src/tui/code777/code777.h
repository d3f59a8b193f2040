/* The Code 777 view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_CODE777_CODE777_H
#define RESOLVENT_TUI_CODE777_CODE777_H

#include "../game_controls.h"
#include "../queries.h"

#include "resolvent/tui/code777.h"

#include <assert.h>

typedef struct {
    tui_t *tui;
    code777_game_t game;
    game_controls_t controls;
    uint64_t games, delay; /* to play, and the milliseconds between turns */
    bool running;
    seat_t seat;       /* whose possibilities are listed */
    uint32_t place;    /* selected among those */
    uint32_t row;      /* selected in Table: a seat, or after the seats a round */
    uint32_t pair;     /* selected in Attributed: a seat's index times its opponents, plus one's */
    uint32_t *columns; /* of the list of racks; drawing it sets this, hence the pointer */
    engine_t engine;
    stepper_t stepper;
    queries_t queries;
} code777_view_t;

/* The seat of the human, or NO_SEAT. */
static inline seat_t code777_view_human(const code777_view_t *view)
{
    return table_human(view->game.table);
}

/* Whether what a seat thinks may be shown. What the others think would give a human's rack away. */
static inline bool code777_view_reveals(const code777_view_t *view, seat_t seat)
{
    return code777_view_human(view) == NO_SEAT || code777_view_human(view) == seat;
}

/* Whether there is more than one game to draw a chart of. */
static inline bool code777_view_has_chart(const code777_view_t *view)
{
    return view->games > 1 || view->game.tournament.played > 1;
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
typedef void code777_view_action_t(void *self);
code777_view_action_t code777_view_step, code777_view_toggle, code777_view_force, code777_view_tick;
code777_view_action_t code777_view_settings;
code777_view_action_t code777_view_query;

/* play.c: brings the view up to date, for its controls. */
void code777_view_follow(void *self, request_t request, bool is_other_game);

/* asking.c: how typed questions are made and explained. */
question_maker_t code777_view_make_question;
explain_options_t code777_explain_options(const void *self);

/* asking.c: asks whether the selected seat can hold a rack. */
void code777_view_ask_rack(code777_view_t *view, rack_t rack);

/* table_pane.c: the racks, and under them the common knowledge. */
pane_t table_pane(code777_view_t *view);

/* racks_pane.c: what each seat thinks of its own rack. */
pane_t racks_pane(code777_view_t *view);

/* attributed_pane.c: what each seat attributes to each opponent, and the chart of wins. */
pane_t attributed_pane(code777_view_t *view);

/* table_pane.c: a heading that divides a pane. */
void put_divider(page_t *page, const char *title);

/* table_pane.c: a seat's name. */
void put_seat(page_t *page, style_t style, const deck_t *deck, seat_t seat);

#endif

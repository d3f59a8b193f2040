/* The Code 777 view, shared by the files in this folder. */
#ifndef RESOLVENT_TUI_CODE777_CODE777_H
#define RESOLVENT_TUI_CODE777_CODE777_H

#include "../game_controls.h"
#include "../queries.h"

#include "resolvent/games/code777/hint.h"
#include "resolvent/tui/code777.h"

#include <assert.h>

/* A longer list of racks is a wall that nobody reads. */
enum { LISTED_RACKS = 40 };

/* What only drawing can tell, and the keys need. */
typedef struct {
    uint32_t rack_columns;
    uint32_t hint_overflow; /* the rows of the hint that do not fit */
} code777_layout_t;

/* What the human has asked to be told. It lasts until the game or the sheet changes. */
typedef struct {
    tile_hint_t hint;
    uint32_t grades;               /* of the hint that are shown; 0 for something else */
    text_t told[TILE_HINT_GRADES]; /* paragraphs */
    uint32_t scroll;
} coaching_t;

typedef struct {
    tui_t *tui;
    code777_game_t game;
    game_controls_t controls;
    uint64_t games, delay; /* to play, and the milliseconds between turns */
    bool running;
    bool shows_opponents; /* in place of the racks */
    seat_t seat;          /* whose sheet and racks are shown */
    uint32_t row;         /* selected in Table: a seat, or after the seats a round */
    tile_t tile;          /* selected on the sheet */
    uint32_t place;       /* selected among the racks */
    uint32_t pair; /* selected in Opponents: a seat's index times its opponents, plus one's */
    coaching_t coaching;
    code777_layout_t *layout; /* drawing sets it, hence the pointer */
    engine_t engine;
    stepper_t stepper;
    queries_t queries;
} code777_view_t;

/* The seat of the person, assisted or not, or NO_SEAT. */
static inline seat_t code777_view_human(const code777_view_t *view)
{
    return table_human(view->game.table);
}

/* Whether a human is at work on their rack, so that nothing is deduced unless they ask. */
static inline bool code777_view_is_deducing(const void *self)
{
    const card_table_t *table = ((const code777_view_t *)self)->game.table;
    return table && !table->over && table_claimant(table) != NO_SEAT;
}

/* Whether what a seat thinks may be shown. Until the end, what the others think would give a
 * person's rack away. */
static inline bool code777_view_reveals(const code777_view_t *view, seat_t seat)
{
    return view->game.table->over || code777_view_human(view) == NO_SEAT ||
           code777_view_human(view) == seat;
}

/* Whether the next game belongs to a series that was asked for. */
static inline bool code777_view_in_series(const code777_view_t *view)
{
    return view->game.tournament.played < view->games;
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

/* The opponent of a pair in Opponents. */
static inline seat_t pair_opponent(const deck_t *deck, uint32_t pair)
{
    const uint32_t index = pair % opponent_count(deck);
    return index + (index >= pair / opponent_count(deck));
}

/* play.c, settings.c, asking.c: the actions. `self` is the view. */
typedef void code777_view_action_t(void *self);
code777_view_action_t code777_view_step, code777_view_toggle, code777_view_force, code777_view_tick;
code777_view_action_t code777_view_settings;
code777_view_action_t code777_view_query, code777_view_why;

/* seat.c: a person's actions. */
code777_view_action_t code777_view_claim, code777_view_hint, code777_view_advise;

/* coaching.c: forgets what the human was told. */
void code777_view_forget_coaching(code777_view_t *view);

/* coaching.c: shows a text in place of that, and releases it. */
void code777_view_tell(code777_view_t *view, text_t *text);

/* sheet_pane.c: the human's marks on the selected tile. Each takes back a mark that is there. */
code777_view_action_t code777_view_mark_yes, code777_view_mark_no;

/* play.c: shows a seat's sheet and racks. */
void code777_view_select_seat(code777_view_t *view, seat_t seat);

/* play.c: brings the view up to date, for its controls. */
void code777_view_follow(void *self, request_t request, bool is_other_game);

/* asking.c: how typed questions are made and explained. */
question_maker_t code777_view_make_question;
explain_options_t code777_explain_options(const void *self);

/* asking.c: asks whether the selected seat can hold a rack. */
void code777_view_ask_rack(code777_view_t *view, rack_t rack);

/* asking.c: asks whether the selected seat holds a tile. */
void code777_view_ask_tile(code777_view_t *view, tile_t tile);

/* table_pane.c: the racks, and under them the questions and answers. */
pane_t table_pane(code777_view_t *view);

/* sheet_pane.c: the deck, with yes, no or maybe for each tile. */
pane_t sheet_pane(code777_view_t *view);

/* racks_pane.c: the racks that each seat has left. */
pane_t racks_pane(code777_view_t *view);

/* opponents_pane.c: what each seat can tell of the others' progress, and the chart of wins. */
pane_t opponents_pane(code777_view_t *view);

/* seat.c: the hints. It covers the two above while a human deduces. */
pane_t hints_pane(code777_view_t *view);

/* drawing.c: a heading that divides a pane. */
void put_divider(page_t *page, const char *title);

/* drawing.c: a seat's name. */
void put_seat(page_t *page, style_t style, const deck_t *deck, seat_t seat);

/* drawing.c: a rack with its tiles side by side, so that it stands apart from the next in a list.
 */
void put_rack(page_t *page, const deck_t *deck, rack_t rack);

/* The columns that such a rack takes up in a list, with its marks. */
static inline uint32_t rack_width(const deck_t *deck)
{
    return 2 * deck->slots + 3;
}

/* drawing.c: starts the strip with the latest answer, and with the result or what comes next. */
void put_status(const code777_view_t *view, page_t *strip);

/* drawing.c: gives each tile that is named on a finished page its colour. Accepts a NULL page. */
void colour_tiles(const deck_t *deck, page_t *page);

#endif

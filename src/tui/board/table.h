/* The view of a board game: what its files share. */
#ifndef RESOLVENT_TUI_BOARD_TABLE_H
#define RESOLVENT_TUI_BOARD_TABLE_H

#include "../dialog.h"

#include "resolvent/games/board/sitting.h"

#define GAME_OVER_ADVICE "n starts a new game, and u goes back."

/* The game on the table, and what the user is looking at. */
typedef struct {
    tui_t *tui;
    sitting_t *sitting;
    const board_game_t *game;
    uint32_t shown;       /* the plies on the board: fewer than were played, when looking back */
    uint32_t column, row; /* of the cursor; the row counts only where discs do not fall */
    uint32_t entry;       /* selected in the Why pane: the alternatives, then the remarks */
    bool thinking;        /* a machine is choosing its move */
    bool paused;          /* two machines wait for Space */
    bool hinting;
    decision_t hint; /* for the position shown */
    text_t path;     /* of the last file saved or loaded */
} table_t;

typedef void table_action_t(void *self);

/* grid.c: the Board pane. */
uint32_t grid_width(const board_game_t *game, uint32_t columns);
void grid_compose(const table_t *table, page_t *page);

/* grid.c: appends a colour's disc. */
void grid_put_disc(page_t *page, const board_game_t *game, disc_t colour);

/* panes.c: the Moves pane, the Why pane, and the strip that tells more of what is selected. */
void moves_compose(const table_t *table, page_t *page);
void why_compose(const table_t *table, page_t *page);
void why_compose_strip(const table_t *table, pane_t *strip);

/* panes.c: the decision that the Why pane is about, or NULL; and how many entries it has. */
const decision_t *why_decision(const table_t *table);
uint32_t why_entries(const table_t *table);

/* panes.c: the marks that the selection puts on the board. */
board_marks_t why_marks(const table_t *table);

/* play.c: shows the position after some plies. */
void table_show(table_t *table, uint32_t plies);

/* play.c: makes a typed move, or a move on the cursor, and lets a machine reply. */
void table_play(table_t *table, const char *typed);
void table_play_cursor(table_t *table);

/* play.c: lets a machine move until it is the human's turn, if a human plays at all. */
void table_reply(table_t *table);

/* play.c: lets a machine make one move. */
void table_advance(table_t *table);

/* play.c: starts from a record. */
bool table_start(table_t *table, const board_record_t *record, failure_t *failure);

/* play.c: whether two machines play. */
bool table_is_automatic(const void *self);

/* play.c: the actions that move. */
table_action_t table_next, table_ask_move, table_pause, table_undo, table_redo, table_restart,
    table_hint, table_rethink;

/* play.c: takes the cursor to the next legal square. */
table_action_t table_jump;

/* setup.c: the actions that choose players and files. */
table_action_t table_choose_players, table_save, table_load, table_edit;

#endif

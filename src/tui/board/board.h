/* The view of a board game: what its files share. */
#ifndef RESOLVENT_TUI_BOARD_BOARD_H
#define RESOLVENT_TUI_BOARD_BOARD_H

#include "../dialog.h"
#include "../game_controls.h"

#include "resolvent/games/board/state.h"

#define GAME_OVER_ADVICE "i reviews the game, n starts a new one, and u goes back."

/* The game, and what the user is looking at. */
typedef struct {
    tui_t *tui;
    board_state_t *state;
    const board_game_t *game;
    uint32_t shown;       /* the plies on the board: fewer than were played, when looking back */
    uint32_t column, row; /* of the cursor; the row counts only where discs do not fall */
    uint32_t entry;       /* selected in the Why pane: the alternatives, then the remarks */
    bool thinking;        /* a machine is choosing its move */
    bool paused;          /* two machines wait for Space */
    bool shows_costs;     /* the Why pane has the program's numbers in place of words */
    char letter;          /* of a square whose row is yet to be typed, or 0 */
    bool has_just_typed;  /* the last key completed a square */
    bool hinting;
    decision_t hint; /* for the position shown */
    text_t about;    /* for the help */
    game_controls_t controls;
} board_view_t;

typedef void board_view_action_t(void *self);

/* moves_pane.c, board_pane.c, why_pane.c: the panes. */
pane_t moves_pane(board_view_t *view);
pane_t board_pane(board_view_t *view);
pane_t why_pane(board_view_t *view);

/* drawing.c: appends a colour's disc. */
void board_put_disc(page_t *page, const board_view_t *view, disc_t colour);

/* drawing.c: appends a move's name. */
void board_put_move(page_t *page, style_t style, const board_game_t *game, board_move_t move);

/* board_pane.c: whether the cursor picks a square, and not just a column. */
bool board_view_picks_squares(const void *self);

/* costs.c: appends the alternatives as a table of costs. */
void why_compose_costs(const board_view_t *view, const decision_t *decision, page_t *page);

/* costs.c: appends the penalties of a move, a row each. */
void why_compose_penalties(const alternative_t *alternative, page_t *page);

/* strip.c: the strip, which tells more of the selected reason wherever the focus is. */
void why_compose_strip(const void *self, page_t *strip);

/* reasons.c: the decision that the Why pane is about, or NULL; and how many entries it has. */
const decision_t *why_decision(const board_view_t *view);
uint32_t why_entries(const board_view_t *view);

/* reasons.c: the position in which that decision was made. */
board_line_t why_position(const board_view_t *view);

/* reasons.c: whether the selected reason is about the position after the hint. */
bool why_looks_ahead(const board_view_t *view);

/* reasons.c: the square of the selected move if it has not been made, or else BOARD_SQUARES. */
square_t why_square(const board_view_t *view);

/* reasons.c: the marks that the selected reason puts on the board. */
board_marks_t why_marks(const board_view_t *view);

/* reasons.c: moves the selection among the reasons, if the key is one that does. */
void why_move(board_view_t *view, keypress_t key);

/* reasons.c: the action that shows all the reasons as text. */
board_view_action_t why_browse;

/* play.c: shows the position after some plies. */
void board_view_show(board_view_t *view, uint32_t plies);

/* play.c: makes a typed move, and lets a machine reply. */
void board_view_play(board_view_t *view, const char *typed);

/* play.c: lets a machine move until it is the human's turn, if a human plays at all. */
board_view_action_t board_view_reply;

/* play.c: lets a machine make one move. */
board_view_action_t board_view_advance;

/* play.c: brings the view up to date, for its controls. */
void board_view_follow(void *self, request_t request, bool is_other_game);

/* play.c: whether two machines play. */
bool board_view_is_automatic(const void *self);

/* play.c: the actions that move. */
board_view_action_t board_view_next, board_view_pause, board_view_hint, board_view_rethink;

/* play.c: takes the cursor to the next legal square. */
board_view_action_t board_view_jump;

/* typing.c: takes a key that is part of a square's name, and returns whether it is. */
bool board_view_type(void *self, keypress_t key);

/* typing.c: fills in the strip while a square's row is awaited. */
void board_view_ask_row(const board_view_t *view, page_t *strip);

/* setup.c: the actions that choose players and edit their programs. */
board_view_action_t board_view_choose_players, board_view_edit;

#endif

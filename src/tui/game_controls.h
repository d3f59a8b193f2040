/* What every game's view does in the same way and with the same keys: undo and redo, going to a
 * move or a variation, new games, files, the review, and offering an unfinished game back. */
#ifndef RESOLVENT_TUI_GAME_CONTROLS_H
#define RESOLVENT_TUI_GAME_CONTROLS_H

#include "review_pane.h"

/* Start with all but the last two. The functions are called with `self`, which is the view. */
typedef struct {
    tui_t *tui;
    session_t session;
    bool offer_back;       /* the user has named no game, so one that was left may be offered */
    const char *file_name; /* to propose for saving, without ".txt"; NULL for the game's name */
    void *self;
    /* Optional. Lets go of whatever points into the game, which is about to change. */
    void (*before)(void *self);
    /* Brings the view up to date after a request has succeeded. */
    void (*after)(void *self, request_t request, bool is_other_game);
    /* Optional. Goes on with a game that has just been started, once any dialog has closed. */
    void (*carry_on)(void *self);
    /* Optional. For the review: shows the position after some of the moves. It changes only what
     * the user is looking at. */
    void (*look)(void *self, uint32_t moves);
    text_t path; /* where the game was last saved or loaded */
    review_pane_t review;
} game_controls_t;

/* Starts the game in the session's record, unless the user would rather resume another. It does not
 * carry on. */
bool controls_begin(game_controls_t *controls, failure_t *failure);

/* Passes a request to the session on the worker thread, and shows any warning. */
bool controls_do(game_controls_t *controls, request_t request, failure_t *failure);

/* The same, but it shows a failure itself, and carries on with a game that it has started. */
bool controls_try(game_controls_t *controls, request_t request);

/* The Review pane, to be listed after the pane that it covers. REVIEW_KEYS belong at the start of
 * the key bar. */
pane_t controls_review_pane(game_controls_t *controls);
#define REVIEW_KEYS 'i', ']', '['

/* The common actions. */
actions_t controls_actions(game_controls_t *controls);

/* Appends how far the present is from the end of its line, unless it is there. */
void controls_write_place(const game_controls_t *controls, text_t *heading);

/* Closes the session. */
void controls_end(game_controls_t *controls);

#endif

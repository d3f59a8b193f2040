/* The Review pane, which any game has. It covers the right pane, and fills in while the user reads.
 */
#ifndef RESOLVENT_TUI_REVIEW_PANE_H
#define RESOLVENT_TUI_REVIEW_PANE_H

#include "view.h"

#include "resolvent/games/core/review.h"

/* Start with zeros; the game's controls fill it in. */
typedef struct {
    tui_t *tui;
    const session_t *session;
    void *self; /* what the two functions are called with */
    /* Shows the position after some moves, in which the selected one was made. */
    void (*look)(void *self, uint32_t moves);
    /* Takes the game back there. */
    void (*go_to)(void *self, uint32_t moves);
    review_t review; /* kept while the pane is closed, in case it is opened again */
    bool is_open;
    bool is_stopped; /* by the user, or by a failure */
    bool is_steered; /* the user has moved the selection, so it no longer follows the results */
    uint32_t selected;
} review_pane_t;

/* The pane. List it after the others in its place. */
pane_t review_pane(review_pane_t *pane);

/* Opens the review of the session's line, or goes on with one that was stopped. */
void review_pane_open(review_pane_t *pane);

/* Whether it is open, and has moves left to rate that it is not working on. */
bool review_pane_can_go_on(const review_pane_t *pane);

/* Selects the next fault, or with a `direction` of -1 the one before. */
void review_pane_jump(review_pane_t *pane, int direction);

/* Fills in the strip for an open pane, as it does itself when it has the focus. */
void review_pane_explain(const review_pane_t *pane, page_t *strip);

/* The selected move while the pane is open, and otherwise NULL. */
const assessment_t *review_pane_selection(const review_pane_t *pane);

#endif

/* The ways to a proof by hand. */
#ifndef RESOLVENT_TUI_PROVE_OPEN_H
#define RESOLVENT_TUI_PROVE_OPEN_H

#include "../view.h"

#include "resolvent/classroom/attempt.h"

/* The view of an attempt, which must outlive it. */
view_t prove_view(tui_t *tui, attempt_t *attempt);

/* Opens an attempt at what an explanation proves, or goes back to it if it is open. */
bool prove_open(tui_t *tui, const explanation_t *explanation, failure_t *failure);

/* Goes back to the latest exercise, or makes the first, of a few steps. */
bool prove_open_exercise(tui_t *tui, failure_t *failure);

/* Opens an exercise of so many steps that has not been open before. */
bool prove_open_fresh_exercise(tui_t *tui, uint32_t steps, failure_t *failure);

#endif

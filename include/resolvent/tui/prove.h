/* The screen of a proof by hand. */
#ifndef RESOLVENT_TUI_PROVE_H
#define RESOLVENT_TUI_PROVE_H

#include "resolvent/classroom/attempt.h"
#include "resolvent/tui/tui.h"

/* Takes over the terminal until the user quits. It fails only if it cannot start. */
bool tui_prove(tui_options_t options, attempt_t *attempt, failure_t *failure);

#endif

/* The ways into Code 777. */
#ifndef RESOLVENT_TUI_CODE777_OPEN_H
#define RESOLVENT_TUI_CODE777_OPEN_H

#include "../view.h"

#include "resolvent/tui/code777.h"

/* The name of its view. */
#define CODE777_TITLE "Code 777"

/* The view of a table that is yet to be dealt. */
view_t code777_view(tui_t *tui, code777_setup_t setup);

/* Shows Code 777 with the usual settings. */
bool code777_open(tui_t *tui, failure_t *failure);

#endif

/* Code 777, opened from another view. */
#ifndef RESOLVENT_TUI_CODE777_OPEN_H
#define RESOLVENT_TUI_CODE777_OPEN_H

#include "../view.h"

#include "resolvent/tui/code777.h"

/* Shows Code 777 with the usual settings until the user leaves it. A failure is shown. */
void code777_open(tui_t *tui, const char *rules_folder);

#endif

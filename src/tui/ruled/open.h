/* The ways into a game that is a rule file. */
#ifndef RESOLVENT_TUI_RULED_OPEN_H
#define RESOLVENT_TUI_RULED_OPEN_H

#include "../view.h"

#include "resolvent/tui/ruled.h"

/* The view of a record. It goes by `name`. */
view_t ruled_view(tui_t *tui, const char *name, const ruled_record_t *record, bool offer_back);

/* Shows the game in a rule file, for the user to play. */
bool ruled_open(tui_t *tui, const char *path, failure_t *failure);

#endif

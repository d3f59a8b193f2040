/* Code 777 on the full screen. */
#ifndef RESOLVENT_TUI_CODE777_H
#define RESOLVENT_TUI_CODE777_H

#include "resolvent/games/code777/agents.h"
#include "resolvent/tui/tui.h"

/* What the screen starts with. The user can change it there. */
typedef struct {
    const char *rules_folder;
    const char *path;   /* of the rule file; NULL for the reduced or the full edition */
    const char *agents; /* as for lineup_read() */
    bool full, silence, drawer_answers;
    uint64_t games, delay, seed; /* the delay is in milliseconds */
} code777_setup_t;

enum { DEFAULT_DELAY = 1000, DELAY_LIMIT = 60000 };

/* Takes over the terminal until the user quits. Fails only if it cannot start. */
bool tui_code777(tui_options_t options, code777_setup_t setup, failure_t *failure);

#endif

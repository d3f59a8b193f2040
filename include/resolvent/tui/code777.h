/* Code 777 on the full screen. */
#ifndef RESOLVENT_TUI_CODE777_H
#define RESOLVENT_TUI_CODE777_H

#include "resolvent/games/code777/game.h"
#include "resolvent/tui/tui.h"

/* What the screen starts with. The user can change it there. */
typedef struct {
    code777_game_t game;   /* not yet started */
    uint64_t games, delay; /* the delay is in milliseconds */
    bool offer_back;       /* a game that was left unfinished is offered first */
} code777_setup_t;

enum { DEFAULT_DELAY = 1000, DELAY_LIMIT = 60000 };

/* Takes over the terminal until the user quits. Fails only if it cannot start. */
bool tui_code777(tui_options_t options, code777_setup_t setup, failure_t *failure);

#endif

/* The full-screen interface. Each function here takes over the terminal until the user quits, and
 * fails only if it cannot start. */
#ifndef RESOLVENT_TUI_TUI_H
#define RESOLVENT_TUI_TUI_H

#include "resolvent/games/bulls/game.h"
#include "resolvent/rules/workspace.h"

typedef struct {
    bool ascii, mouse;
    uint64_t budget; /* for each piece of work */
    /* For the games and files that are opened from the front door. */
    const char *rules_folder;
    engine_t engine;
    uint64_t seed;
} tui_options_t;

/* Whether standard input and output are a terminal that can show a full screen. */
bool tui_available(void);

/* Starts `game` from its record and plays it. With `offer_back`, a game that was left unfinished is
 * offered first. */
bool tui_bulls(tui_options_t options, game_t *game, bool offer_back, failure_t *failure);

/* Opens the workbench on a workspace that has been loaded. */
bool tui_workbench(tui_options_t options, workspace_t *workspace, engine_t engine,
                   failure_t *failure);

#endif

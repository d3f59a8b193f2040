/* The full screen of the board games. */
#ifndef RESOLVENT_TUI_BOARD_H
#define RESOLVENT_TUI_BOARD_H

#include "resolvent/games/board/sitting.h"
#include "resolvent/tui/tui.h"

/* Takes over the terminal and plays a game that has been started, until the user quits. */
bool tui_board(tui_options_t options, sitting_t *sitting, failure_t *failure);

#endif

/* The way into a board game from another view. */
#ifndef RESOLVENT_TUI_BOARD_OPEN_H
#define RESOLVENT_TUI_BOARD_OPEN_H

#include "../view.h"

#include "resolvent/games/board/player.h"

/* Plays a new game, with the usual time limit, until the user leaves it; or shows why it cannot. */
void board_view_open(tui_t *tui, lineup_t lineup, uint64_t seed);

#endif

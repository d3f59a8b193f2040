/* The ways into a board game. */
#ifndef RESOLVENT_TUI_BOARD_OPEN_H
#define RESOLVENT_TUI_BOARD_OPEN_H

#include "../view.h"

#include "resolvent/games/board/state.h"

/* The view of a game, which must outlive it. Its name is the game's title. With `offer_back`, a
 * game that was left unfinished is offered first. */
view_t board_view(tui_t *tui, board_state_t *state, bool offer_back);

/* Shows a game that was left unfinished, or a new one with the usual players and time limit. */
bool board_open(tui_t *tui, lineup_t lineup, failure_t *failure);

#endif

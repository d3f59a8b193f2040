/* The full screen of the board games. */
#ifndef RESOLVENT_TUI_BOARD_H
#define RESOLVENT_TUI_BOARD_H

#include "resolvent/games/board/state.h"
#include "resolvent/tui/tui.h"

/* Takes over the terminal and plays a game from its record, until the user quits. With
 * `offer_back`, a game that was left unfinished is offered first. */
bool tui_board(tui_options_t options, board_state_t *state, bool offer_back, failure_t *failure);

#endif

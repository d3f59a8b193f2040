/* A game from a rule file on the full screen. */
#ifndef RESOLVENT_TUI_RULED_H
#define RESOLVENT_TUI_RULED_H

#include "resolvent/games/ruled/game.h"
#include "resolvent/tui/tui.h"

/* Takes over the terminal until the user quits. Fails only if it cannot start. With `offer_back`, a
 * game that was left unfinished is offered first. */
bool tui_ruled(tui_options_t options, const ruled_record_t *record, bool offer_back,
               failure_t *failure);

#endif

/* Another Reversi program as a player, spoken to in the Go Text Protocol, version 2. */
#ifndef RESOLVENT_REMOTE_GTP_PLAYER_H
#define RESOLVENT_REMOTE_GTP_PLAYER_H

#include "resolvent/games/board/player.h"

/* A lineup for Reversi, in which "gtp:COMMAND" names an engine. COMMAND is cut into words, with
 * quotes to hold one together, and never goes to a shell. An engine has the lineup's seconds for
 * each answer. One that fails is stopped, and the next move starts it anew. */
lineup_t gtp_reversi_lineup(const char *rules_folder);

#endif

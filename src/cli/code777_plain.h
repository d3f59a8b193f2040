/* Code 777 in the line mode. */
#ifndef RESOLVENT_CLI_CODE777_PLAIN_H
#define RESOLVENT_CLI_CODE777_PLAIN_H

#include "output.h"

#include "resolvent/games/code777/game.h"

/* Starts the game in its record, or with `offer_back` perhaps one left unfinished, and plays. */
exit_code_t code777_play_plain(const options_t *options, code777_game_t *game, bool offer_back);

#endif

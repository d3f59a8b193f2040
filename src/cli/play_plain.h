/* A game from a rule file in the line mode. */
#ifndef RESOLVENT_CLI_PLAY_PLAIN_H
#define RESOLVENT_CLI_PLAY_PLAIN_H

#include "output.h"

#include "resolvent/games/ruled/game.h"

/* Plays the game in the record of `game` until the input ends. */
exit_code_t ruled_play_plain(const options_t *options, ruled_game_t *game, bool offer_back);

#endif

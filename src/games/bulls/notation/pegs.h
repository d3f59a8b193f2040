/* Replies with a letter or an emoji for each peg, such as "XOO". */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_PEGS_H
#define RESOLVENT_GAMES_BULLS_NOTATION_PEGS_H

#include "reply.h"
#include "tokens.h"

/* Reads pegs that the player has all defined. */
bool pegs_read_defined(const letters_t *letters, const tokens_t *tokens, score_t *score);

/* Reads pegs that, but for those the player has defined, all belong to one known convention. */
bool pegs_read(const letters_t *letters, const tokens_t *tokens, score_t *score);

#endif

/* Replies in the English of lock riddles: "two numbers are correct but in the wrong places". */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_PROSE_H
#define RESOLVENT_GAMES_BULLS_NOTATION_PROSE_H

#include "reply.h"
#include "tokens.h"

/* Reads a sentence. It is refused if it is understood but leaves the bulls or the cows open. */
notation_t prose_read(replies_t replies, const tokens_t *tokens, score_t *score);

#endif

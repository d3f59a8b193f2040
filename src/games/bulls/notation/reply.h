/* Replies, in all the ways that people write them. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_REPLY_H
#define RESOLVENT_GAMES_BULLS_NOTATION_REPLY_H

#include "resolvent/games/bulls/code.h"

typedef enum {
    NOTATION_READ,
    NOTATION_REFUSED, /* it is a reply, but ambiguous or wrong for this game */
    NOTATION_UNKNOWN  /* it is no reply at all */
} notation_t;

/* A reply before it has been checked against the length. */
typedef struct {
    unsigned bulls, cows;
} score_t;

/* Reads the whole of `text` as one reply. Unless it is read, the failure says why. */
notation_t reply_parse(replies_t replies, const char *text, score_t *score, failure_t *failure);

#endif

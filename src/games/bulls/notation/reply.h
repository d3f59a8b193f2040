/* Replies, in all the ways that people write them: counts (reply.c), rows of pegs (pegs.c) and
 * sentences (prose.c). */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_REPLY_H
#define RESOLVENT_GAMES_BULLS_NOTATION_REPLY_H

#include "resolvent/games/bulls/code.h"

typedef enum {
    NOTATION_READ,
    NOTATION_REFUSED, /* it is a reply, but ambiguous or wrong for this game */
    NOTATION_UNKNOWN  /* it is no reply at all */
} notation_t;

/* The convention by which a reply's letters or pegs were read. See conventions.h. */
typedef enum {
    STYLE_PLAIN,       /* none was needed, or the player has defined them all */
    STYLE_A_B,         /* 1A2B: B is a cow */
    STYLE_BASEBALL,    /* 1S 2B: B is a cow, and O a miss */
    STYLE_B_C,         /* 1B2C, BWW: B is a bull */
    STYLE_ONLY_B,      /* BB */
    STYLE_X_O,         /* XOO */
    STYLE_BLACK_PEGS,  /* black is a bull, and white a cow */
    STYLE_RED_PEGS,    /* red is a bull, and white a cow */
    STYLE_SQUARES,     /* the same with squares */
    STYLE_BLANK_ROW,   /* five or more squares, all black or all white: misses */
    STYLE_GREEN_YELLOW /* green is a bull, yellow a cow, and the others are misses */
} style_t;

/* A reply before it has been checked against the length. */
typedef struct {
    unsigned bulls, cows, misses;
    unsigned tiles, tile_count; /* of a reply for each position */
    bool won;                   /* of a total, which is otherwise in `cows` */
    style_t style;
} score_t;

/* Reads the whole of `text` as one reply. Unless it is read, the failure says why. */
notation_t reply_parse(const variant_t *variant, const char *text, score_t *score,
                       failure_t *failure);

#endif

/* One player's clock in the Go Text Protocol: a main time, and after it any number of periods of
 * overtime, in each of which so many moves must be made. Times are in milliseconds. */
#ifndef RESOLVENT_REMOTE_GTP_CLOCK_H
#define RESOLVENT_REMOTE_GTP_CLOCK_H

#include "resolvent/games/board/board.h"

/* A stretch of time. A main time is for the rest of the game, and has 0 moves. */
typedef struct {
    uint32_t milliseconds, moves;
} gtp_period_t;

/* A zeroed clock sets no limit. */
typedef struct {
    bool has_limit;
    gtp_period_t left;
    gtp_period_t overtime; /* of 0 moves if there is none */
} gtp_clock_t;

/* The clock at the start of a game. As the protocol has it, an overtime of some time and no moves
 * means that there is no limit. */
gtp_clock_t gtp_clock_new(uint32_t main_milliseconds, gtp_period_t overtime);

/* The time for the next move, or 0 if there is no limit. */
uint32_t gtp_clock_share(const gtp_clock_t *clock, const board_t *board);

/* Takes a move's time off the clock. */
void gtp_clock_charge(gtp_clock_t *clock, uint32_t milliseconds);

#endif

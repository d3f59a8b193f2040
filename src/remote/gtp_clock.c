#include "resolvent/remote/gtp_clock.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/master.h"

gtp_clock_t gtp_clock_new(uint32_t main_milliseconds, gtp_period_t overtime)
{
    return (gtp_clock_t){.has_limit = overtime.moves > 0 || overtime.milliseconds == 0,
                         .left = {.milliseconds = main_milliseconds},
                         .overtime = overtime};
}

/* A quarter is kept for delays. */
static uint32_t share_of_period(gtp_period_t period)
{
    return period.moves > 0 ? period.milliseconds / period.moves / 4 * 3 : 0;
}

uint32_t gtp_clock_share(const gtp_clock_t *clock, const board_t *board)
{
    if (!clock->has_limit)
        return 0;
    if (clock->left.moves > 0)
        return LARGER(share_of_period(clock->left), 1);
    /* Overtime follows, so the main time need not last. */
    const uint32_t share = reversi_share_of_clock(board, clock->left.milliseconds);
    return LARGER(share, share_of_period(clock->overtime));
}

void gtp_clock_charge(gtp_clock_t *clock, uint32_t milliseconds)
{
    gtp_period_t *left = &clock->left;
    if (left->moves == 0 && milliseconds >= left->milliseconds && clock->overtime.moves > 0) {
        milliseconds -= left->milliseconds;
        *left = clock->overtime;
    }
    left->milliseconds -= SMALLER(milliseconds, left->milliseconds);
    if (left->moves == 1 && clock->overtime.moves > 0)
        *left = clock->overtime;
    else if (left->moves > 1)
        left->moves--;
}

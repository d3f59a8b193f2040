/* Sixty-four small counters, one for each clause in a word of the index.
 *
 * They are stored sideways: digit[k] holds bit k of all 64. Subtracting one from any set of them
 * is then the schoolbook borrow, done for the whole set at once. Propagation counts the literals
 * that are not yet false; subsumption counts the literals not yet found in another clause. */
#ifndef RESOLVENT_LOGIC_TALLY_H
#define RESOLVENT_LOGIC_TALLY_H

#include "resolvent/base/bitset.h"

enum { TALLY_DIGITS = 4, TALLY_MAX = (1 << TALLY_DIGITS) - 1 };

typedef struct {
    word_t counted; /* the clauses whose counters are in use */
    word_t digit[TALLY_DIGITS];
} tally_t;

/* Starts counting the clause whose bit is `bit` at `value`, at most TALLY_MAX. */
static inline void tally_start(tally_t *tally, word_t bit, uint32_t value)
{
    tally->counted |= bit;
    for (unsigned k = 0; k < TALLY_DIGITS; k++)
        if (value >> k & 1)
            tally->digit[k] |= bit;
}

/* Subtracts one from the counter of each of `clauses`. */
static inline void tally_decrement(tally_t *tally, word_t clauses)
{
    word_t borrow = clauses;
#pragma GCC unroll 4
    for (unsigned k = 0; k < TALLY_DIGITS; k++) {
        tally->digit[k] ^= borrow;
        borrow &= tally->digit[k];
    }
}

/* The counted clauses whose counter is 0 or 1. */
static inline word_t tally_below_two(const tally_t *tally)
{
    word_t high = 0;
#pragma GCC unroll 4
    for (unsigned k = 1; k < TALLY_DIGITS; k++)
        high |= tally->digit[k];
    return tally->counted & ~high;
}

/* The counted clauses whose counter is 0. */
static inline word_t tally_zero(const tally_t *tally)
{
    return tally_below_two(tally) & ~tally->digit[0];
}

#endif

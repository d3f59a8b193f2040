/* Logarithms in fixed point, which are the same on every machine. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_LOGARITHM_H
#define RESOLVENT_GAMES_BULLS_SEARCH_LOGARITHM_H

#include <stdint.h>

/* The logarithm of 2. */
#define LOG_UNIT (UINT64_C(1) << 30)

/* The binary logarithm of a positive number, in units of 1 / LOG_UNIT. It is the sum of the rounded
 * logarithms of its prime factors, so log ab is exactly log a + log b, and entropies that are
 * equal in mathematics are equal here. */
uint64_t logarithm(uint32_t number);

#endif

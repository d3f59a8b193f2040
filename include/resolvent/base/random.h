/* Seeded random numbers, the same on every machine (the SplitMix64 generator). */
#ifndef RESOLVENT_BASE_RANDOM_H
#define RESOLVENT_BASE_RANDOM_H

#include <stdint.h>

/* Any value is a good seed: `random_t random = {seed};`. */
typedef struct {
    uint64_t state;
} random_t;

/* Returns 64 random bits. */
uint64_t random_word(random_t *random);

/* Returns a number from 0 to `bound` - 1. `bound` is at least 1. */
uint32_t random_below(random_t *random, uint32_t bound);

/* Returns a seed that differs from run to run. */
uint64_t random_fresh_seed(void);

#endif

/* Rates a guess against 64 candidates at a time. */
#ifndef RESOLVENT_GAMES_BULLS_RATER_H
#define RESOLVENT_GAMES_BULLS_RATER_H

#include "resolvent/base/bitset.h"
#include "resolvent/games/bulls/strategy.h"

/* For each word's worth of candidates: which exist, which have each symbol in each position, and
 * which have each symbol more than k times. */
typedef struct {
    const variant_t *variant;
    uint32_t count, words, stride;
    word_t *rows;
} rater_t;

/* Indexes some candidates. */
rater_t rater_new(const variant_t *variant, const codes_t *candidates);

/* Rates a legal code, as rating_of() would. */
rating_t rater_rate(const rater_t *rater, const code_t *guess);

/* Releases the index. */
void rater_free(rater_t *rater);

#endif

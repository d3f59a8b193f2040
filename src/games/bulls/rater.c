#include "rater.h"

#include "resolvent/base/memory.h"

static uint32_t row_in_position(uint32_t length, uint32_t symbol, uint32_t position)
{
    return 1 + 2 * symbol * length + position;
}

static uint32_t row_more_than(uint32_t length, uint32_t symbol, uint32_t times)
{
    return 1 + (2 * symbol + 1) * length + times;
}

rater_t rater_new(const variant_t *variant, const codes_t *candidates)
{
    const uint32_t length = variant->length;
    rater_t rater = {variant, candidates->count, bitset_words(candidates->count),
                     row_in_position(length, variant_symbol_count(variant), 0), NULL};
    rater.rows = memory_new((size_t)rater.words * rater.stride, sizeof *rater.rows);
    for (uint32_t i = 0; i < candidates->count; i++) {
        word_t *rows = rater.rows + (size_t)(i / WORD_BITS) * rater.stride;
        uint8_t seen[SYMBOL_KINDS] = {0};
        rows[0] |= bitset_bit(i);
        for (uint32_t position = 0; position < length; position++) {
            const uint8_t symbol = candidates->items[i].symbols[position];
            if (symbol < SYMBOL_NONE) {
                rows[row_in_position(length, symbol, position)] |= bitset_bit(i);
                rows[row_more_than(length, symbol, seen[symbol]++)] |= bitset_bit(i);
            }
        }
    }
    return rater;
}

/* Sets exactly[n] to the candidates that are in exactly n of the chosen rows. */
static inline void count_rows(const word_t *rows, const uint32_t *chosen, uint32_t length,
                              word_t *exactly)
{
    exactly[0] = rows[0];
    for (uint32_t i = 0; i < length; i++) {
        const word_t row = rows[chosen[i]];
        exactly[i + 1] = exactly[i] & row;
        for (uint32_t n = i; n > 0; n--)
            exactly[n] = (exactly[n] & ~row) | (exactly[n - 1] & row);
        exactly[0] &= ~row;
    }
}

/* Adds up the size of each part, in the order (bulls, total) with bulls <= total. */
static inline __attribute__((always_inline)) void
measure_parts(const rater_t *rater, const code_t *guess, uint32_t length, uint32_t *sizes)
{
    uint32_t placed[LENGTH_MAX];
    uint32_t present[LENGTH_MAX];
    uint8_t seen[SYMBOL_KINDS] = {0};
    for (uint32_t i = 0; i < length; i++) {
        placed[i] = row_in_position(length, guess->symbols[i], i);
        present[i] = rater->variant->replies == REPLIES_BULLS_ONLY
                         ? 0
                         : row_more_than(length, guess->symbols[i], seen[guess->symbols[i]]++);
    }
    for (uint32_t word = 0; word < rater->words; word++) {
        const word_t *rows = rater->rows + (size_t)word * rater->stride;
        word_t bulls[LENGTH_MAX + 1];
        word_t total[LENGTH_MAX + 1];
        count_rows(rows, placed, length, bulls);
        count_rows(rows, present, length, total);
        uint32_t *size = sizes;
        for (uint32_t b = 0; b <= length; b++)
            for (uint32_t t = b; t <= length; t++)
                *size++ += word_count(bulls[b] & total[t]);
    }
}

COUNTS_BITS rating_t rater_rate(const rater_t *rater, const code_t *guess)
{
    const uint32_t length = rater->variant->length;
    const uint32_t replies = (length + 1) * (length + 2) / 2;
    uint32_t sizes[(LENGTH_MAX + 1) * (LENGTH_MAX + 2) / 2] = {0};
    /* With the usual length as a constant, the compiler can unroll every loop. */
    if (length == 4)
        measure_parts(rater, guess, 4, sizes);
    else
        measure_parts(rater, guess, length, sizes);
    rating_t rating = {
        .guess = *guess, .among = rater->count, .is_candidate = sizes[replies - 1] > 0};
    for (uint32_t i = 0; i < replies; i++) {
        rating.parts += sizes[i] > 0;
        rating.largest = LARGER(rating.largest, sizes[i]);
        rating.squares += (uint64_t)sizes[i] * sizes[i];
    }
    return rating;
}

void rater_free(rater_t *rater)
{
    free(rater->rows);
}

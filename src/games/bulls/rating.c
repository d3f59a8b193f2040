#include "resolvent/games/bulls/rating.h"

#include "search/logarithm.h"

#include "resolvent/base/memory.h"

static double bits_of(const variant_t *variant, const split_t *split, uint32_t among)
{
    if (among == 0)
        return 0;
    uint64_t sum = among * logarithm(among);
    const uint32_t kinds = reply_index_count(variant);
    for (uint32_t i = 0; i < kinds; i++)
        if (split->sizes[i] > 1)
            sum -= split->sizes[i] * logarithm(split->sizes[i]);
    return (double)sum / (double)(among * LOG_UNIT);
}

rating_t rating_of(const variant_t *variant, const codes_t *candidates, const code_t *guess,
                   split_t *split)
{
    rating_t rating = {.guess = *guess, .among = candidates->count};
    memset(split->sizes, 0, reply_index_count(variant) * sizeof *split->sizes);
    for (uint32_t i = 0; i < candidates->count; i++) {
        const reply_t reply = code_score(variant, &candidates->items[i], guess);
        const uint32_t size = ++split->sizes[reply_index(variant, reply)];
        rating.is_candidate = rating.is_candidate || reply.bulls == variant->length;
        rating.parts += size == 1;
        rating.largest = LARGER(rating.largest, size);
        rating.squares += 2 * (uint64_t)size - 1;
    }
    rating.bits = bits_of(variant, split, rating.among);
    return rating;
}

double rating_figure(strategy_t strategy, const rating_t *rating)
{
    switch (strategy) {
    case STRATEGY_MINIMAX:
        return rating->largest;
    case STRATEGY_ENTROPY:
        return rating->bits;
    case STRATEGY_PARTS:
        return rating->parts;
    default:
        return (double)rating->squares / LARGER(rating->among, 1);
    }
}

bool rating_wants_more(strategy_t strategy)
{
    return strategy == STRATEGY_ENTROPY || strategy == STRATEGY_PARTS;
}

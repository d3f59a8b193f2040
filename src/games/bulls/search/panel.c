#include "panel.h"

#include "resolvent/base/memory.h"

reply_number_t reply_number(const variant_t *variant, reply_t reply)
{
    const uint32_t wrong = variant->length - reply.bulls;
    if (variant->replies == REPLIES_BULLS_ONLY)
        return (reply_number_t)(wrong + (wrong > 0));
    return (reply_number_t)(wrong * (wrong + 1) / 2 + wrong - reply.cows);
}

panel_t panel_new(const variant_t *variant, const code_t *guesses, uint32_t count)
{
    const uint32_t length = variant->length;
    const size_t width = ((size_t)count + ROW_UNIT - 1) / ROW_UNIT * ROW_UNIT;
    /* The last row of `held` stays 0. It serves where a secret has no proper symbol. */
    uint8_t *placed = memory_new(length + variant_symbol_count(variant) + 1, width);
    uint8_t *held = placed + length * width;
    for (size_t column = 0; column < width; column++) {
        const uint8_t *symbols = guesses[SMALLER(column, count - 1)].symbols;
        for (uint32_t i = 0; i < length; i++) {
            placed[i * width + column] = symbols[i];
            held[symbols[i] * width + column]++;
        }
    }
    return (panel_t){.variant = variant,
                     .kernels = kernels_choose(),
                     .count = count,
                     .width = (uint32_t)width,
                     .numbers = reply_number(variant, (reply_t){0}) + 1U,
                     .placed = placed,
                     .held = held};
}

panel_t panel_of_set(const variant_t *variant, subset_t set)
{
    codes_t codes = subset_codes(set);
    const panel_t panel = panel_new(variant, codes.items, codes.count);
    VECTOR_FREE(codes);
    return panel;
}

void panel_score(const panel_t *panel, const code_t *secret, uint32_t first, uint32_t width,
                 reply_number_t *replies)
{
    const variant_t *variant = panel->variant;
    uint8_t seen[SYMBOL_KINDS] = {0};
    scoring_t scoring;
    scoring.length = variant->length;
    scoring.bulls_only = variant->replies == REPLIES_BULLS_ONLY;
    for (uint32_t i = 0; i < variant->length; i++) {
        const uint8_t symbol = secret->symbols[i];
        const size_t row = symbol < SYMBOL_NONE ? symbol : variant_symbol_count(variant);
        scoring.positions[i].placed = panel->placed + (size_t)i * panel->width + first;
        scoring.positions[i].held = panel->held + row * panel->width + first;
        scoring.positions[i].symbol = symbol;
        scoring.positions[i].earlier = seen[symbol]++;
    }
    panel->kernels->score(&scoring, width, replies);
}

void panel_free(panel_t *panel)
{
    free(panel->placed);
}

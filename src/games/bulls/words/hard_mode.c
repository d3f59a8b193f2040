/* Hard mode: whether a guess uses the hints before it. */
#include "resolvent/games/bulls/tiles.h"

static bool uses_tile(const variant_t *variant, const turn_t *turn, uint32_t position,
                      const code_t *guess, text_t *why)
{
    const uint8_t symbol = turn->guess.symbols[position];
    const tile_colour_t tile = reply_tile(turn->reply, position);
    if (tile == TILE_GREY)
        return true;
    if (tile == TILE_GREEN && guess->symbols[position] != symbol) {
        if (why)
            text_format(why, "it must have %c in position %u", variant->symbols[symbol],
                        position + 1);
        return false;
    }
    const uint32_t needed = tiles_coloured(variant->length, turn, symbol);
    uint32_t held = 0;
    for (uint32_t i = 0; i < variant->length; i++)
        held += guess->symbols[i] == symbol;
    if (held < needed && why)
        text_format(why, needed > 1 ? "it must contain %c %u times" : "it must contain %c",
                    variant->symbols[symbol], needed);
    return held >= needed;
}

bool guess_uses_hints(const variant_t *variant, const turn_t *turn, const code_t *guess,
                      text_t *why)
{
    if (variant->replies == REPLIES_EACH_POSITION) {
        for (uint32_t i = 0; i < variant->length; i++)
            if (!uses_tile(variant, turn, i, guess, why))
                return false;
        return true;
    }
    const bool fits = reply_equal(code_score(variant, guess, &turn->guess), turn->reply);
    if (!fits && why)
        text_add(why, "it cannot be the secret");
    return fits;
}

bool turns_check_hard(const variant_t *variant, const turns_t *turns, failure_t *failure)
{
    for (uint32_t later = 1; variant->hard && later < turns->count; later++) {
        const code_t *guess = &turns->items[later].guess;
        for (uint32_t i = 0; i < later; i++) {
            text_t why = {0};
            if (guess_uses_hints(variant, &turns->items[i], guess, &why))
                continue;
            failure_set(failure, FAILURE_INPUT, "the guess '%s' breaks hard mode: after %s, %s",
                        code_spell(variant, guess).string,
                        code_spell(variant, &turns->items[i].guess).string, why.bytes);
            text_free(&why);
            return false;
        }
    }
    return true;
}

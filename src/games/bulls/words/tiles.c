#include "resolvent/games/bulls/tiles.h"

const char *const TILE_NAMES[TILE_KINDS] = {"grey", "yellow", "green"};

tile_colour_t reply_tile(reply_t reply, uint32_t position)
{
    uint32_t tiles = reply.tiles;
    for (uint32_t i = 0; i < position; i++)
        tiles /= TILE_KINDS;
    return (tile_colour_t)(tiles % TILE_KINDS);
}

reply_t reply_of_tiles(uint32_t tiles)
{
    reply_t reply = {.tiles = (uint16_t)tiles};
    for (; tiles > 0; tiles /= TILE_KINDS) {
        if (tiles % TILE_KINDS == TILE_GREEN)
            reply.bulls++;
        else if (tiles % TILE_KINDS == TILE_YELLOW)
            reply.cows++;
    }
    return reply;
}

reply_t tiles_score(uint32_t length, const code_t *secret, const code_t *guess)
{
    uint8_t unmatched[SYMBOL_KINDS] = {0};
    for (uint32_t i = 0; i < length; i++)
        if (secret->symbols[i] != guess->symbols[i])
            unmatched[secret->symbols[i]]++;
    uint32_t tiles = 0;
    for (uint32_t i = 0, weight = 1; i < length; i++, weight *= TILE_KINDS) {
        if (secret->symbols[i] == guess->symbols[i]) {
            tiles += TILE_GREEN * weight;
        } else if (unmatched[guess->symbols[i]] > 0) {
            unmatched[guess->symbols[i]]--;
            tiles += TILE_YELLOW * weight;
        }
    }
    return reply_of_tiles(tiles);
}

void tiles_write(uint32_t length, reply_t reply, text_t *out)
{
    for (uint32_t i = 0; i < length; i++)
        text_add_bytes(out, &"-YG"[reply_tile(reply, i)], 1);
}

uint32_t tiles_coloured(uint32_t length, const turn_t *turn, uint8_t symbol)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < length; i++)
        count += turn->guess.symbols[i] == symbol && reply_tile(turn->reply, i) != TILE_GREY;
    return count;
}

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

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

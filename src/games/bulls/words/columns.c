/* The inner loops have a fixed length and no branches, so that the compiler makes vector code. */
#include "columns.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/lexicon.h"
#include "resolvent/games/bulls/tiles.h"

/* For each position of a block of guesses, a small number. */
typedef uint8_t block_t[LENGTH_MAX][BLOCK];

columns_t columns_new(const variant_t *variant, const code_t *guesses, uint32_t count)
{
    const size_t width = ((size_t)count + BLOCK - 1) / BLOCK * BLOCK;
    uint8_t *placed = memory_new(variant->length, width);
    for (size_t column = 0; column < width; column++)
        for (uint32_t i = 0; i < variant->length; i++)
            placed[i * width + column] = guesses[SMALLER(column, count - 1)].symbols[i];
    return (columns_t){variant, count, (uint32_t)width, placed};
}

/* A letter of the secret that is still `spare` turns a grey tile with the same letter yellow. */
static void offer_letter(uint8_t symbol, const uint8_t *restrict placed, uint8_t *restrict spare,
                         uint8_t *restrict tiles)
{
    for (uint32_t lane = 0; lane < BLOCK; lane++) {
        const uint8_t taken = spare[lane] & (placed[lane] == symbol) & (tiles[lane] == TILE_GREY);
        tiles[lane] |= taken;
        spare[lane] ^= taken;
    }
}

static void colour_block(const columns_t *columns, const code_t *secret, uint32_t first,
                         uint8_t (*restrict tiles)[BLOCK])
{
    const uint32_t length = columns->variant->length;
    const uint8_t *placed = columns->placed + first;
    const size_t width = columns->width;
    for (uint32_t i = 0; i < length; i++) {
        const uint8_t symbol = secret->symbols[i];
        const uint8_t *letters = placed + i * width;
        for (uint32_t lane = 0; lane < BLOCK; lane++)
            tiles[i][lane] = letters[lane] == symbol ? TILE_GREEN : TILE_GREY;
    }
    for (uint32_t own = 0; own < length; own++) {
        uint8_t spare[BLOCK];
        for (uint32_t lane = 0; lane < BLOCK; lane++)
            spare[lane] = tiles[own][lane] != TILE_GREEN;
        for (uint32_t i = 0; i < length; i++)
            if (i != own)
                offer_letter(secret->symbols[own], placed + i * width, spare, tiles[i]);
    }
}

void columns_score(const columns_t *columns, const code_t *secret, uint32_t first,
                   uint16_t *restrict replies)
{
    const variant_t *variant = columns->variant;
    block_t tiles;
    colour_block(columns, secret, first, tiles);
    if (variant->replies == REPLIES_EACH_POSITION) {
        memset(replies, 0, BLOCK * sizeof *replies);
        for (uint32_t i = variant->length; i-- > 0;)
            for (uint32_t lane = 0; lane < BLOCK; lane++)
                replies[lane] = (uint16_t)(replies[lane] * TILE_KINDS + tiles[i][lane]);
        return;
    }
    uint8_t bulls[BLOCK] = {0};
    uint8_t cows[BLOCK] = {0};
    for (uint32_t i = 0; i < variant->length; i++) {
        for (uint32_t lane = 0; lane < BLOCK; lane++) {
            bulls[lane] = (uint8_t)(bulls[lane] + (tiles[i][lane] == TILE_GREEN));
            cows[lane] = (uint8_t)(cows[lane] + (tiles[i][lane] == TILE_YELLOW));
        }
    }
    for (uint32_t lane = 0; lane < BLOCK; lane++)
        replies[lane] =
            (uint16_t)reply_index(variant, reply_of_counts(variant, bulls[lane], cows[lane]));
}

static uint64_t figure_after(const criterion_t *criterion, uint64_t figure, uint64_t size)
{
    if (criterion->strategy == STRATEGY_MINIMAX)
        return LARGER(figure, size);
    if (criterion->strategy == STRATEGY_PARTS)
        return figure + size - (size > 0);
    return figure + (criterion->disorder ? criterion->disorder[size] : size * size);
}

/* Reads off the ranks of a block, and clears its sizes. Where the candidates are fewer than the
 * replies, it is quicker to find the parts by way of the replies that were `given`. */
static void rank_block(const criterion_t *criterion, uint16_t (*sizes)[BLOCK], uint32_t win,
                       uint16_t (*given)[BLOCK], uint32_t rows, rank_t *ranks)
{
    uint64_t figures[BLOCK] = {0};
    for (uint32_t lane = 0; lane < BLOCK; lane++)
        ranks[lane] = sizes[win][lane] == 0;
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t lane = 0; lane < BLOCK; lane++) {
            uint16_t *size = &sizes[given ? given[row][lane] : row][lane];
            figures[lane] = figure_after(criterion, figures[lane], *size);
            *size = 0;
        }
    }
    for (uint32_t lane = 0; lane < BLOCK; lane++)
        ranks[lane] += 2 * figures[lane];
}

rank_t *columns_rank(const columns_t *columns, const criterion_t *criterion, subset_t candidates)
{
    const uint32_t kinds = reply_index_count(columns->variant);
    const bool are_few = candidates.count < kinds;
    rank_t *ranks = memory_new(columns->width, sizeof *ranks);
    uint16_t(*sizes)[BLOCK] = memory_new(kinds, sizeof *sizes);
    uint16_t(*given)[BLOCK] = memory_new(are_few ? candidates.count : 1, sizeof *given);
    for (uint32_t first = 0; first < columns->width; first += BLOCK) {
        for (uint32_t i = 0; i < candidates.count; i++) {
            uint16_t *replies = given[are_few ? i : 0];
            columns_score(columns, subset_code(candidates, i), first, replies);
            for (uint32_t lane = 0; lane < BLOCK; lane++)
                sizes[replies[lane]][lane]++;
        }
        rank_block(criterion, sizes, reply_index_of_win(columns->variant), are_few ? given : NULL,
                   are_few ? candidates.count : kinds, ranks + first);
    }
    free(sizes);
    free(given);
    return ranks;
}

void columns_free(columns_t *columns)
{
    free(columns->placed);
}

codes_t guesses_allowed(const variant_t *variant, const turns_t *turns)
{
    codes_t guesses = {0};
    if (variant->lexicon)
        VECTOR_APPEND(guesses, variant->lexicon->guesses.items, variant->lexicon->guesses.count);
    else
        guesses = codes_all(variant);
    for (uint32_t turn = 0; variant->hard && turn < turns->count; turn++) {
        const uint32_t before = guesses.count;
        guesses.count = 0;
        for (uint32_t i = 0; i < before; i++)
            if (guess_uses_hints(variant, &turns->items[turn], &guesses.items[i], NULL))
                guesses.items[guesses.count++] = guesses.items[i];
    }
    return guesses;
}

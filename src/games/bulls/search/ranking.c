#include "ranking.h"

#include "logarithm.h"

#include "resolvent/base/memory.h"

/* Replies are scored and counted a tile at a time, so that they never leave the cache. Its rows are
 * a little longer than a power of two, or they would all compete for the same cache lines. */
enum { TILE_GUESSES = 1024, TILE_SECRETS = 120, TILE_STRIDE = TILE_GUESSES + 2 * LANES };

yardstick_t yardstick_new(strategy_t strategy, uint32_t most)
{
    yardstick_t yardstick = {strategy, NULL};
    if (strategy != STRATEGY_ENTROPY)
        return yardstick;
    yardstick.disorder = memory_new(most + 1, sizeof *yardstick.disorder);
    for (uint32_t size = 1; size <= most; size++)
        yardstick.disorder[size] = size * logarithm(size);
    return yardstick;
}

void yardstick_free(yardstick_t *yardstick)
{
    free(yardstick->disorder);
}

/* Each figure is a loop of its own over the lanes, which the compiler turns into vector code. */
static void add_figures(strategy_t strategy, const uint16_t *restrict sizes,
                        uint32_t *restrict figures)
{
    if (strategy == STRATEGY_MINIMAX)
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] = LARGER(figures[lane], sizes[lane]);
    else if (strategy == STRATEGY_PARTS)
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] += sizes[lane] == 0;
    else
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] += (uint32_t)sizes[lane] * sizes[lane];
}

/* The entropy of a split of n is log n less the sum of s log s / n, so the least sum tells most. */
static void rank_by_entropy(const uint64_t *disorder, lane_sizes_t *sizes, uint32_t numbers,
                            rank_t *ranks)
{
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint64_t sum = 0;
        for (uint32_t reply = REPLY_FIRST_MISS; reply < numbers; reply++)
            sum += disorder[sizes[reply][lane]];
        ranks[lane] = 2 * sum + (sizes[REPLY_WIN][lane] == 0);
    }
}

static void rank_lanes(const yardstick_t *yardstick, lane_sizes_t *sizes, uint32_t numbers,
                       rank_t *restrict ranks)
{
    if (yardstick->disorder) {
        rank_by_entropy(yardstick->disorder, sizes, numbers, ranks);
        return;
    }
    uint32_t figures[LANES] = {0};
    for (uint32_t reply = 0; reply < numbers; reply++)
        add_figures(yardstick->strategy, sizes[reply], figures);
    for (uint32_t lane = 0; lane < LANES; lane++)
        ranks[lane] = 2 * (rank_t)figures[lane] + (sizes[REPLY_WIN][lane] == 0);
}

typedef struct {
    reply_number_t replies[TILE_SECRETS * TILE_STRIDE];
    member_t in_order[TILE_SECRETS];
    lane_sizes_t sizes[]; /* for each LANES guesses, one for each reply */
} tile_t;

static void count_tile(tile_t *tile, const panel_t *panel, subset_t candidates, uint32_t first,
                       uint32_t width)
{
    memset(tile->sizes, 0, width / LANES * panel->numbers * sizeof *tile->sizes);
    for (uint32_t start = 0; start < candidates.count; start += TILE_SECRETS) {
        const rows_t rows = {tile->replies, TILE_STRIDE, tile->in_order,
                             SMALLER(candidates.count - start, TILE_SECRETS), panel->numbers};
        for (uint32_t i = 0; i < rows.count; i++) {
            tile->in_order[i] = (member_t)i;
            panel_score(panel, subset_code(candidates, start + i), first, width,
                        tile->replies + i * TILE_STRIDE);
        }
        for (uint32_t block = 0; block < width / LANES; block++)
            panel->kernels->tally(&rows, block * LANES, tile->sizes + block * panel->numbers);
    }
}

rank_t *rank_guesses(const yardstick_t *yardstick, const panel_t *panel, subset_t candidates)
{
    rank_t *ranks = memory_resize(NULL, panel->width, sizeof *ranks);
    tile_t *tile = memory_resize(
        NULL, 1, sizeof *tile + TILE_GUESSES / LANES * panel->numbers * sizeof *tile->sizes);
    for (uint32_t first = 0; first < panel->count; first += TILE_GUESSES) {
        const uint32_t blocks = (SMALLER(panel->count - first, TILE_GUESSES) + LANES - 1) / LANES;
        count_tile(tile, panel, candidates, first, blocks * LANES);
        for (uint32_t block = 0; block < blocks; block++)
            rank_lanes(yardstick, tile->sizes + block * panel->numbers, panel->numbers,
                       ranks + first + block * LANES);
    }
    free(tile);
    return ranks;
}

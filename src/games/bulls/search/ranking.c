#include "ranking.h"

#include "logarithm.h"

#include "resolvent/base/memory.h"

/* Replies are scored and counted a tile at a time, so that they never leave the cache. Its rows are
 * a little longer than a power of two, or they would all compete for the same cache lines. */
enum { TILE_GUESSES = 1024, TILE_SECRETS = 120, TILE_STRIDE = TILE_GUESSES + 2 * LANES };

criterion_t criterion_new(strategy_t strategy, uint32_t most)
{
    criterion_t criterion = {strategy, NULL};
    if (strategy != STRATEGY_ENTROPY)
        return criterion;
    criterion.disorder = memory_new(most + 1, sizeof *criterion.disorder);
    for (uint32_t size = 1; size <= most; size++)
        criterion.disorder[size] = size * logarithm(size);
    return criterion;
}

void criterion_free(criterion_t *criterion)
{
    free(criterion->disorder);
}

/* The figures that fit in 16 bits. Each is a loop of its own, which becomes vector code. */
static void measure_narrow(strategy_t strategy, lane_sizes_t *sizes, uint32_t numbers,
                           rank_t *restrict ranks)
{
    uint16_t figures[LANES] = {0};
    for (uint32_t reply = 0; strategy == STRATEGY_MINIMAX && reply < numbers; reply++)
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] = LARGER(figures[lane], sizes[reply][lane]);
    for (uint32_t reply = 0; strategy == STRATEGY_PARTS && reply < numbers; reply++)
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] = (uint16_t)(figures[lane] + (sizes[reply][lane] == 0));
    for (uint32_t reply = 0;
         strategy != STRATEGY_MINIMAX && strategy != STRATEGY_PARTS && reply < numbers; reply++)
        for (uint32_t lane = 0; lane < LANES; lane++)
            figures[lane] = (uint16_t)(figures[lane] + sizes[reply][lane] * sizes[reply][lane]);
    for (uint32_t lane = 0; lane < LANES; lane++)
        ranks[lane] = 2U * figures[lane] + (sizes[REPLY_WIN][lane] == 0);
}

/* The entropy of a split of n is log n less the sum of s log s / n, so the least sum tells most. */
static void measure_wide(const uint64_t *disorder, lane_sizes_t *sizes, uint32_t numbers,
                         rank_t *ranks)
{
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint64_t sum = 0;
        for (uint32_t reply = 0; reply < numbers; reply++) {
            const uint64_t size = sizes[reply][lane];
            sum += disorder ? disorder[size] : size * size;
        }
        ranks[lane] = 2 * sum + (sizes[REPLY_WIN][lane] == 0);
    }
}

static void rank_lanes(const criterion_t *criterion, lane_sizes_t *sizes, uint32_t numbers,
                       uint32_t count, rank_t *ranks)
{
    const strategy_t strategy = criterion->strategy;
    if (strategy == STRATEGY_MINIMAX || strategy == STRATEGY_PARTS ||
        (!criterion->disorder && count <= UINT8_MAX))
        measure_narrow(strategy, sizes, numbers, ranks);
    else
        measure_wide(criterion->disorder, sizes, numbers, ranks);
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

static tile_t *tile_new(const panel_t *panel)
{
    return memory_resize(
        NULL, 1, sizeof(tile_t) + TILE_GUESSES / LANES * panel->numbers * sizeof(lane_sizes_t));
}

/* Ranks the guesses of the tile that starts at `first`, and returns how many it has. */
static uint32_t rank_tile(tile_t *tile, const criterion_t *criterion, const panel_t *panel,
                          subset_t candidates, uint32_t first, rank_t *ranks)
{
    const uint32_t count = SMALLER(panel->count - first, TILE_GUESSES);
    const uint32_t blocks = (count + LANES - 1) / LANES;
    count_tile(tile, panel, candidates, first, blocks * LANES);
    for (uint32_t block = 0; block < blocks; block++)
        rank_lanes(criterion, tile->sizes + block * panel->numbers, panel->numbers,
                   candidates.count, ranks + block * LANES);
    return count;
}

rank_t *rank_guesses(const criterion_t *criterion, const panel_t *panel, subset_t candidates)
{
    rank_t *ranks = memory_resize(NULL, panel->width, sizeof *ranks);
    tile_t *tile = tile_new(panel);
    for (uint32_t first = 0; first < panel->count; first += TILE_GUESSES)
        rank_tile(tile, criterion, panel, candidates, first, ranks + first);
    free(tile);
    return ranks;
}

/* The rank of a guess that is no candidate and tells them all apart, or 0 if there can be none. */
static rank_t rank_of_separator(const criterion_t *criterion, const panel_t *panel, uint32_t count)
{
    lane_sizes_t sizes[REPLY_NUMBERS_MAX];
    rank_t ranks[LANES];
    if (REPLY_FIRST_MISS + count > panel->numbers)
        return 0;
    memset(sizes, 0, panel->numbers * sizeof *sizes);
    for (uint32_t i = 0; i < count; i++)
        sizes[REPLY_FIRST_MISS + i][0] = 1;
    rank_lanes(criterion, sizes, panel->numbers, count, ranks);
    return ranks[0];
}

uint32_t rank_best(const criterion_t *criterion, const panel_t *panel, subset_t candidates)
{
    const rank_t unbeatable = rank_of_separator(criterion, panel, candidates.count);
    tile_t *tile = tile_new(panel);
    rank_t ranks[TILE_GUESSES] = {0};
    rank_t least = UINT64_MAX;
    uint32_t best = 0;
    for (uint32_t first = 0; first < panel->count && least > unbeatable; first += TILE_GUESSES) {
        const uint32_t count = rank_tile(tile, criterion, panel, candidates, first, ranks);
        for (uint32_t i = 0; i < count; i++) {
            if (__builtin_expect(ranks[i] < least, false)) {
                least = ranks[i];
                best = first + i;
            }
        }
    }
    free(tile);
    return best;
}

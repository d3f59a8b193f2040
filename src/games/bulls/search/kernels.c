/* The portable kernels. Their inner loops have a fixed length and no branches, so that a compiler
 * can use whatever vector instructions every processor of its target has. */
#include "kernels.h"

#include "resolvent/base/memory.h"

static void score_lanes(const scoring_t *scoring, uint32_t first, reply_number_t *replies)
{
    uint8_t wrong[LANES] = {0};
    uint8_t number[LANES] = {0};
    for (uint32_t i = 0; i < scoring->length; i++) {
        const uint8_t *placed = scoring->positions[i].placed + first;
        const uint8_t *held = scoring->positions[i].held + first;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            const uint8_t differs = placed[lane] != scoring->positions[i].symbol;
            const uint8_t missing = held[lane] <= scoring->positions[i].earlier;
            wrong[lane] = (uint8_t)(wrong[lane] + differs);
            number[lane] = (uint8_t)(number[lane] + (wrong[lane] & -differs) + missing);
        }
    }
    for (uint32_t lane = 0; scoring->bulls_only && lane < LANES; lane++)
        number[lane] = (uint8_t)(wrong[lane] + (wrong[lane] > 0));
    memcpy(replies, number, LANES);
}

static void score(const scoring_t *scoring, uint32_t width, reply_number_t *replies)
{
    for (uint32_t first = 0; first < width; first += LANES)
        score_lanes(scoring, first, replies + first);
}

static void tally(const rows_t *rows, uint32_t first, lane_sizes_t *sizes)
{
    for (uint32_t i = 0; i < rows->count; i++) {
        const reply_number_t *replies = rows_at(rows, i) + first;
        for (uint32_t lane = 0; lane < LANES; lane++)
            sizes[replies[lane]][lane]++;
    }
}

static uint32_t most_parts_in_lanes(const rows_t *rows, uint32_t first)
{
    uint8_t seen[REPLY_NUMBERS_MAX][LANES];
    memset(seen, 0, rows->numbers * sizeof *seen);
    for (uint32_t i = 0; i < rows->count; i++) {
        const reply_number_t *replies = rows_at(rows, i) + first;
        for (uint32_t lane = 0; lane < LANES; lane++)
            seen[replies[lane]][lane] = 1;
    }
    uint8_t parts[LANES];
    memcpy(parts, seen[REPLY_WIN], LANES);
    for (uint32_t reply = 0; reply < rows->numbers; reply++)
        for (uint32_t lane = 0; lane < LANES; lane++)
            parts[lane] = (uint8_t)(parts[lane] + seen[reply][lane]);
    uint8_t most = 0;
    for (uint32_t lane = 0; lane < LANES; lane++)
        most = LARGER(most, parts[lane]);
    return most;
}

static uint32_t most_parts(const rows_t *rows, uint32_t width, uint32_t enough)
{
    uint32_t most = 0;
    for (uint32_t first = 0; first < width && most < enough; first += LANES) {
        const uint32_t parts = most_parts_in_lanes(rows, first);
        most = LARGER(most, parts);
    }
    return SMALLER(most, enough);
}

const kernels_t KERNELS_PORTABLE = {"portable", score, tally, most_parts};

const kernels_t *kernels_choose(void)
{
    const char *portable = getenv("RESOLVENT_PORTABLE");
    const kernels_t *fast = portable && *portable ? NULL : kernels_avx2();
    return fast ? fast : &KERNELS_PORTABLE;
}

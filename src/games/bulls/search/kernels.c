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

static uint32_t weigh(lane_sizes_t *sizes, uint32_t numbers, merit_t most, merit_t *merits,
                      uint16_t *savings)
{
    uint16_t parts[LANES] = {0};
    uint16_t saved[LANES] = {0};
    for (uint32_t reply = REPLY_FIRST_MISS; reply < numbers; reply++) {
        for (uint32_t lane = 0; lane < LANES; lane++) {
            parts[lane] = (uint16_t)(parts[lane] + (sizes[reply][lane] > 0));
            saved[lane] =
                (uint16_t)(saved[lane] + SMALLER(sizes[reply][lane], (uint16_t)(most - 1)));
        }
    }
    uint16_t most_saved = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        merits[lane] = (merit_t)(parts[lane] + 2 * sizes[REPLY_WIN][lane]);
        savings[lane] = (uint16_t)(saved[lane] + parts[lane] + 3 * sizes[REPLY_WIN][lane]);
        most_saved = LARGER(most_saved, savings[lane]);
    }
    return most_saved;
}

static void count_replies(const reply_number_t *replies, uint32_t count, uint32_t numbers,
                          uint16_t *sizes)
{
    memset(sizes, 0, numbers * sizeof *sizes);
    for (uint32_t i = 0; i < count; i++)
        sizes[replies[i]]++;
}

static void select_places(const reply_number_t *replies, uint32_t count, uint32_t wanted,
                          member_t *places)
{
    for (uint32_t i = 0; i < count; i++)
        if (replies[i] == wanted)
            *places++ = (member_t)i;
}

merit_t merit_highest(const merit_t *merits, uint32_t width)
{
    merit_t most[LANES] = {0};
    for (uint32_t first = 0; first < width; first += LANES)
        for (uint32_t lane = 0; lane < LANES; lane++)
            most[lane] = LARGER(most[lane], (merits + first)[lane]);
    for (uint32_t lane = 1; lane < LANES; lane++)
        most[0] = LARGER(most[0], most[lane]);
    return most[0];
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
    return merit_highest(parts, LANES);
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

const kernels_t KERNELS_PORTABLE = {"portable",    score,         tally,     weigh,
                                    count_replies, select_places, most_parts};

const kernels_t *kernels_choose(void)
{
    const char *portable = getenv("RESOLVENT_PORTABLE");
    const kernels_t *fast = portable && *portable ? NULL : kernels_avx2();
    return fast ? fast : &KERNELS_PORTABLE;
}

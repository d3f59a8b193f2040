#include "bounds.h"

#include "logarithm.h"

#include "resolvent/base/memory.h"

/* The replies that do not win. */
static uint32_t misses_of(const problem_t *problem)
{
    return problem->panel.numbers - REPLY_FIRST_MISS;
}

/* A fit to the classic game's exact costs: n (1 + 0.37 log n). It is no bound, and only decides
 * what is tried first. */
static uint32_t likely_cost(uint32_t size)
{
    return (uint32_t)(size * (100 * LOG_UNIT + 37 * logarithm(size)) * 16 / (100 * LOG_UNIT));
}

void bounds_tabulate(problem_t *problem)
{
    const uint32_t most = problem->secrets->count;
    problem->least = memory_new(most + 1, sizeof *problem->least);
    problem->least_depth = memory_new(most + 1, sizeof *problem->least_depth);
    problem->likely = memory_new(most + 1, sizeof *problem->likely);
    uint8_t depth = 1;
    for (uint32_t size = 1, places = 1, free = 1; size <= most; size++, free--) {
        if (free == 0) {
            depth++;
            free = places *= misses_of(problem);
        }
        problem->least[size] = problem->least[size - 1] + depth;
        problem->least_depth[size] = depth;
        const uint32_t floor = 16 * problem->least[size];
        const uint32_t likely = likely_cost(size);
        problem->likely[size] = size <= 2 ? floor : LARGER(likely, floor + 2);
    }
}

/* Each member of a part costs two guesses, except that the first costs one, and those beyond the
 * reach of two guesses cost three. */
static void add_part_costs(const uint16_t *restrict sizes, int16_t reach, uint16_t *restrict costs)
{
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const int16_t size = (int16_t)sizes[lane];
        const int16_t beyond = (int16_t)(size - reach);
        costs[lane] = (uint16_t)(costs[lane] + 2 * size - (size > 0) + LARGER(beyond, 0));
    }
}

void bound_lanes(const problem_t *problem, lane_sizes_t *sizes, uint32_t count,
                 uint16_t costs[LANES])
{
    uint16_t sums[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++)
        sums[lane] = (uint16_t)count;
    for (uint32_t reply = REPLY_FIRST_MISS; reply < problem->panel.numbers; reply++)
        add_part_costs(sizes[reply], (int16_t)(1 + misses_of(problem)), sums);
    memcpy(costs, sums, sizeof sums);
}

/* The most parts that any member splits a set into. A secret and a guess can trade places without
 * changing the reply, so each member's own row holds all that is needed. */
static uint32_t most_parts_of_members(const problem_t *problem, subset_t set)
{
    const rows_t rows = problem_rows(problem, set);
    const uint32_t enough = SMALLER(set.count, 1 + misses_of(problem));
    uint16_t seen_with[REPLY_NUMBERS_MAX];
    memset(seen_with, 0, rows.numbers * sizeof *seen_with);
    uint32_t most = 0;
    for (uint32_t guess = 1; guess <= set.count && most < enough; guess++) {
        const reply_number_t *row = rows_at(&rows, guess - 1);
        uint32_t parts = 0;
        for (uint32_t i = 0; i < set.count; i++) {
            const reply_number_t reply = row[problem->column_of[set.members[i]]];
            parts += seen_with[reply] != guess;
            seen_with[reply] = (uint16_t)guess;
        }
        most = LARGER(most, parts);
    }
    return most;
}

static bool settles(uint32_t member_parts, uint32_t count, guesses_left_t left)
{
    return member_parts == count || (member_parts == count - 1 && left >= 3);
}

bool bound_by_members(const problem_t *problem, subset_t set, guesses_left_t left, cost_t *cost)
{
    const uint32_t parts = most_parts_of_members(problem, set);
    *cost = 3 * set.count - parts - 1;
    return settles(parts, set.count, left);
}

bound_t bound_by_parts(const problem_t *problem, subset_t set, guesses_left_t left,
                       worker_t *worker)
{
    const uint32_t count = set.count;
    const rows_t rows = problem_rows(problem, set);
    const cost_t by_size = bound_by_size(problem, count, left);
    /* Beyond this size the fourth guesses, which only the bound by size counts, outweigh it. */
    if (by_size >= 3 * count || by_size == COST_IMPOSSIBLE)
        return (bound_t){.cost = by_size, .exact = false};
    const bool asks_members = count <= rows.numbers || problem->candidates_only;
    const uint32_t member_parts = asks_members ? most_parts_of_members(problem, set) : 0;
    if (settles(member_parts, count, left))
        return (bound_t){.cost = 3 * count - member_parts - 1, .exact = true};
    /* No member tells all apart, so no guess has more than `count` parts, with the win twice. */
    const uint32_t parts = problem->candidates_only
                               ? member_parts + 1
                               : problem->panel.kernels->most_parts(&rows, problem->panel.width,
                                                                    SMALLER(count, rows.numbers));
    worker_spend(worker, panel_steps(&problem->panel, count));
    if (left == 2 && parts < count)
        return (bound_t){.cost = COST_IMPOSSIBLE, .exact = false};
    /* The bound is met by a code outside the set that leaves no more than one pair. */
    const bool met = asks_members && left >= 3 && parts >= count - 1 && parts > member_parts + 1;
    return (bound_t){LARGER(3 * count - parts, by_size), met};
}

#include "bounds.h"

#include "logarithm.h"

#include "resolvent/base/memory.h"

/* The replies that do not win. */
static uint32_t misses_of(const problem_t *problem)
{
    return problem->panel.numbers - REPLY_FIRST_MISS;
}

/* n (base + slope log n) in sixteenths, for a base and a slope in thousandths. Such a curve is
 * fitted to exact costs. It is no bound, and only decides what is tried first. */
static uint32_t fitted_cost(uint64_t size, uint64_t base, uint64_t slope)
{
    return (uint32_t)(size * (base * LOG_UNIT + slope * logarithm((uint32_t)size)) / 1000 * 16 /
                      LOG_UNIT);
}

void bounds_tabulate(problem_t *problem)
{
    const uint32_t most = problem->secrets->count;
    problem->least = memory_new(most + 1, sizeof *problem->least);
    problem->least_depth = memory_new(most + 1, sizeof *problem->least_depth);
    problem->likely = memory_new(most + 1, sizeof *problem->likely);
    problem->generous = memory_new(most + 1, sizeof *problem->generous);
    uint8_t depth = 1;
    for (uint32_t size = 1, places = 1, free = 1; size <= most; size++, free--) {
        if (free == 0) {
            depth++;
            free = places *= misses_of(problem);
        }
        problem->least[size] = problem->least[size - 1] + depth;
        problem->least_depth[size] = depth;
        const uint32_t floor = 16 * problem->least[size];
        const uint32_t likely = fitted_cost(size, 1050, 315);
        problem->generous[size] = fitted_cost(size, 1400, 270);
        problem->likely[size] = size <= 2 ? floor : LARGER(likely, floor + 2);
    }
}

/* The most parts that any member splits a set into. A secret and a guess can trade places without
 * changing the reply, so each member's own row holds all that is needed. */
static uint32_t most_parts_of_members(search_t search, subset_t set)
{
    const problem_t *problem = search.problem;
    const rows_t rows = matrix_rows(search_matrix(search), set);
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

bool bound_by_members(search_t search, subset_t set, guesses_left_t left, cost_t *cost)
{
    const uint32_t parts = most_parts_of_members(search, set);
    *cost = 3 * set.count - parts - 1;
    return settles(parts, set.count, left);
}

bound_t bound_by_best_guess(search_t search, subset_t set, guesses_left_t left,
                            merit_range_t *merit)
{
    const problem_t *problem = search.problem;
    const uint32_t count = set.count;
    const cost_t before = bound_by_merit(problem, count, merit->most, left);
    /* From 3n on, the fourth guesses outweigh the merit, and only the bound by size counts those.
     */
    if (before >= 3 * count || !matrix_has_room(search_matrix(search), count))
        return (bound_t){.cost = before, .exact = false};
    const bool asks_members = count <= merit->most + 1U || problem->candidates_only;
    const uint32_t member_parts = asks_members ? most_parts_of_members(search, set) : 0;
    if (settles(member_parts, count, left))
        return (bound_t){.cost = 3 * count - member_parts - 1, .exact = true};
    /* No member tells all apart, so no guess has more merit than the set has members. */
    merit->most =
        (merit_t)SMALLER(merit->most, problem->candidates_only ? member_parts + 1 : count);
    if (merit->splitters && !problem->candidates_only)
        merit_narrow(merit, count, 0, UINT32_MAX);
    /* The bound is met by a code outside the set that leaves no more than one pair. */
    const bool met = left >= 3 && merit->found == merit->most && merit->most >= count - 1 &&
                     merit->most > member_parts + 1;
    return (bound_t){bound_by_merit(problem, count, merit->most, left), met};
}

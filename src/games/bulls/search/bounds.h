/* Lower bounds on the cost of a set, from the cheapest to the dearest. The search is exact only if
 * none of them ever exceeds the true cost, so each comes with its reason. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_BOUNDS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_BOUNDS_H

#include "problem.h"
#include "workers.h"

/* Fills in a problem's tables `least`, `least_depth` and `likely`. */
void bounds_tabulate(problem_t *problem);

/* From the size alone. A guess finds at most one secret, and has k other replies. So at most 1
 * secret is found with the first guess, k with the second, k * k with the third, and so on. The
 * bound fills those places in order; if it needs more guesses than are left, so does any set. */
static inline cost_t bound_by_size(const problem_t *problem, uint32_t size, guesses_left_t left)
{
    return problem->least_depth[size] <= left ? problem->least[size] : COST_IMPOSSIBLE;
}

/* For each of LANES guesses, a bound on what a set of `count` costs if that guess is made: one
 * guess for each member, and for each part bound_by_size(), counting no more than three guesses
 * for any member. Leaving something out of a lower bound is always sound. */
void bound_lanes(const problem_t *problem, lane_sizes_t *sizes, uint32_t count,
                 uint16_t costs[LANES]);

/* Sets `*cost` and returns true if one of a set's members splits it so well that no guess can do
 * better. A member that tells all n apart costs 2n - 1, which is the bound by size. One that leaves
 * a single pair costs 2n; only a member that tells all apart could cost less, because any other
 * code finds nothing at once. */
bool bound_by_members(const problem_t *problem, subset_t set, guesses_left_t left, cost_t *cost);

/* From the best single guess. Whichever is made, it finds at most one member at once, the second
 * guess finds at most one in each other part, and all the rest take three guesses or more. So a
 * guess with p parts costs at least 3n - p, or one less if one of the parts is the win; and the
 * set costs at least what the guess with the most parts does. */
bound_t bound_by_parts(const problem_t *problem, subset_t set, guesses_left_t left,
                       worker_t *worker);

#endif

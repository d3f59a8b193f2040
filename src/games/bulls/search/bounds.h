/* Lower bounds on the cost of a set, from the cheapest to the dearest. The search is exact only if
 * none of them ever exceeds the true cost, so each comes with its reason. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_BOUNDS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_BOUNDS_H

#include "splitters.h"

/* Fills in a problem's tables `least`, `least_depth`, `likely` and `generous`. */
void bounds_tabulate(problem_t *problem);

/* From the size alone. A guess finds at most one secret, and has k other replies. So at most 1
 * secret is found with the first guess, k with the second, k * k with the third, and so on. The
 * bound fills those places in order; if it needs more guesses than are left, so does any set. */
static inline cost_t bound_by_size(const problem_t *problem, uint32_t size, guesses_left_t left)
{
    return problem->least_depth[size] <= left ? problem->least[size] : COST_IMPOSSIBLE;
}

/* From the size and the highest merit. Whichever guess is made, it finds at most one member at
 * once, the second guess finds at most one in each other part, and all the rest take three guesses
 * or more. So with a guess of merit m, n members cost at least 3n - m. */
static inline cost_t bound_by_merit(const problem_t *problem, uint32_t size, merit_t most,
                                    guesses_left_t left)
{
    const cost_t by_size = bound_by_size(problem, size, left);
    if (left == 2 && most < size)
        return COST_IMPOSSIBLE;
    return 3 * size > by_size + most ? 3 * size - most : by_size;
}

/* Sets `*cost` and returns true if one of a set's members splits it so well that no guess can do
 * better. A member that tells all n apart costs 2n - 1, which is the bound by size. One that leaves
 * a single pair costs 2n; only a member that tells all apart could cost less, because any other
 * code finds nothing at once. */
bool bound_by_members(search_t search, subset_t set, guesses_left_t left, cost_t *cost);

/* From the best single guess: bound_by_merit(), after narrowing the range as far as can be. */
bound_t bound_by_best_guess(search_t search, subset_t set, guesses_left_t left,
                            merit_range_t *merit);

#endif

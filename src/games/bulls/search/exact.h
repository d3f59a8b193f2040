/* The exact search: the least cost of a set of candidates, and the guesses that achieve it.
 *
 * A guess costs one for each member of the set, plus the costs of the parts that its replies leave.
 * The set costs what its cheapest guess does. That recursion is searched depth first, by branch and
 * bound. The results do not depend on what the table holds, nor on other threads. Workers that ask
 * the same of one set at the same time share the work. If a worker is stopped, its results mean
 * nothing. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_EXACT_H
#define RESOLVENT_GAMES_BULLS_SEARCH_EXACT_H

#include "problem.h"

#include "resolvent/games/bulls/policy.h"

/* The cost of a set if that is below `limit`, and otherwise a bound that is not. With the limit
 * COST_IMPOSSIBLE that is the cost in either case. */
bound_t exact_bound(search_t search, subset_t set, guesses_left_t left, cost_t limit);

/* Does a part of the work of exact_bound(), which only the table keeps: of the guesses that it
 * would try, number `first` and every `step`th after it. Returns how many it would try. */
uint32_t exact_prepare(search_t search, subset_t set, guesses_left_t left, cost_t limit,
                       uint32_t first, uint32_t step);

/* Returns the cost, and appends up to `most` of the guesses that achieve it: candidates first, then
 * the smallest, and none that a symmetry makes equal to an earlier one. */
cost_t exact_guesses(search_t search, subset_t set, guesses_left_t left, uint32_t most,
                     codes_t *guesses);

/* exact_guesses() for all of some candidates, with the width and the kind of guesses of a policy,
 * on the calling thread and with a table of its own. The variant must pass problem_check_variant().
 * The result counts only if the budget is still open. */
cost_t exact_search(const variant_t *variant, const codes_t *candidates, policy_t policy,
                    guesses_left_t left, uint32_t most, budget_t *budget, codes_t *guesses);

/* Whether a search's budget lasted, and nobody cancelled it. If not, the failure says so. */
bool exact_finished(const budget_t *budget, failure_t *failure);

#endif

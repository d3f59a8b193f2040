/* The exact search: the least cost of a set of candidates, and the guesses that achieve it.
 *
 * A guess costs one for each member of the set, plus the costs of the parts that its replies leave.
 * The set costs what its cheapest guess does. That recursion is searched depth first, by branch and
 * bound. The results do not depend on what the table holds, nor on other threads. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_EXACT_H
#define RESOLVENT_GAMES_BULLS_SEARCH_EXACT_H

#include "problem.h"
#include "workers.h"

/* The cost of a set, or COST_IMPOSSIBLE. If the worker is stopped the result means nothing. Workers
 * that ask this of the same set at the same time share the work. */
cost_t exact_cost(const problem_t *problem, subset_t set, guesses_left_t left, worker_t *worker);

/* Returns the cost as well, and appends up to `most` of the guesses that achieve it: candidates
 * first, then the smallest, and none that a symmetry makes equal to an earlier one. */
cost_t exact_guesses(const problem_t *problem, subset_t set, guesses_left_t left, uint32_t most,
                     worker_t *worker, codes_t *guesses);

/* exact_guesses() for all of some candidates, on the calling thread and with a table of its own.
 * They must pass problem_check_size(). The result counts only if the budget is still open. */
cost_t exact_search(const variant_t *variant, const codes_t *candidates, bool candidates_only,
                    guesses_left_t left, uint32_t most, budget_t *budget, codes_t *guesses);

/* Whether a search's budget lasted, and nobody cancelled it. If not, the failure says so. */
bool exact_finished(const budget_t *budget, failure_t *failure);

#endif

/* One whole search, from setting it up to how it ended. */
#include "exact.h"

#include <inttypes.h>

typedef struct {
    const problem_t *problem;
    subset_t set;
    guesses_left_t left;
    uint32_t most;
    codes_t *guesses;
    cost_t cost;
} request_t;

static void answer(void *context, worker_t *worker)
{
    request_t *request = context;
    request->cost = exact_guesses(request->problem, request->set, request->left, request->most,
                                  worker, request->guesses);
}

cost_t exact_search(const variant_t *variant, const codes_t *candidates, bool candidates_only,
                    guesses_left_t left, uint32_t most, budget_t *budget, codes_t *guesses)
{
    problem_t *problem = problem_new(variant, candidates, candidates_only);
    member_t *members = members_up_to(candidates->count);
    request_t request = {
        problem, {candidates->items, members, candidates->count}, left, most, guesses, 0};
    workers_run(1, answer, &request, budget);
    free(members);
    problem_free(problem);
    return request.cost;
}

bool exact_finished(const budget_t *budget, failure_t *failure)
{
    return budget_allowed(budget, failure) &&
           (budget->state == BUDGET_OPEN || failure_set(failure, FAILURE_LIMIT,
                                                        "the search was not finished after %" PRIu64
                                                        " steps; a larger --budget lets it go on",
                                                        budget->limit));
}

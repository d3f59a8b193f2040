/* One whole search, from setting it up to how it ended. */
#include "exact.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

typedef struct {
    search_t search;
    subset_t set;
    guesses_left_t left;
    uint32_t most;
    codes_t *guesses;
    cost_t cost;
} request_t;

static void answer(void *context, worker_t *worker)
{
    request_t *request = context;
    request->search.worker = worker;
    request->cost = exact_guesses(request->search, request->set, request->left, request->most,
                                  request->guesses);
}

cost_t exact_search(const variant_t *variant, const codes_t *candidates, policy_t policy,
                    guesses_left_t left, uint32_t most, budget_t *budget, codes_t *guesses)
{
    bound_table_t table = table_new(SMALLER(table_usual_size(candidates->count), MATRIX_BYTES), 0);
    problem_t *problem = problem_new(variant, candidates, policy.candidates_only, &table, 1);
    member_t *members = members_up_to(candidates->count);
    request_t request = {.search = {.problem = problem, .width = policy.width},
                         .set = {candidates->items, members, candidates->count},
                         .left = left,
                         .most = most,
                         .guesses = guesses};
    workers_run(1, answer, &request, budget);
    free(members);
    problem_free(problem);
    table_free(&table);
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

#include "plan.h"

#include "search/exact.h"

static plan_t search(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                     uint32_t *total)
{
    budget_t own = budget_part(budget, 0);
    own.limit = budget->limit / PLAN_SHARE;
    codes_t best = {0};
    *total = exact_search(outlook.variant, outlook.candidates, policy.candidates_only,
                          policy_guesses_left(policy, outlook.turns), 1, &own, &best);
    const plan_t plan = own.state != BUDGET_OPEN ? PLAN_OUT_OF_BUDGET
                        : best.count == 0        ? PLAN_IMPOSSIBLE
                                                 : PLAN_EXACT;
    if (plan == PLAN_EXACT)
        *guess = best.items[0];
    VECTOR_FREE(best);
    own.spent = 0;
    budget_absorb(budget, &own);
    return plan;
}

plan_t plan_guess(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                  uint32_t *total)
{
    failure_t refusal;
    if (!outlook.trusted)
        return PLAN_UNTRUSTED;
    if (!outlook.complete)
        return PLAN_OUT_OF_BUDGET;
    if (!problem_check_size(outlook.variant, outlook.candidates->count, &refusal))
        return PLAN_TOO_LARGE;
    if (outlook.opening && !policy.candidates_only && policy.max_guesses == 0 &&
        opening_find(outlook.opening, outlook.candidates, guess, total))
        return PLAN_EXACT;
    return search(policy, outlook, budget, guess, total);
}

#include "plan.h"

#include "search/exact.h"
#include "words/word_search.h"

#include "resolvent/base/memory.h"

/* With more candidates than this, the search of a word game would keep a player waiting. */
enum { WORDS_PLANNED_MAX = 400 };

/* Where the exact search fails, the lookahead has this width at most, and this fraction of its
 * steps. */
enum { FALLBACK_WIDTH = 27, FALLBACK_SHARE = 2, WIDENING = 3, PAIRS_IN_A_STEP = 24 };

typedef struct {
    policy_t policy;
    outlook_t outlook;
    code_t guess;
    cost_t total;
} word_plan_t;

static void plan_words(void *context, worker_t *worker)
{
    word_plan_t *plan = context;
    const codes_t *candidates = plan->outlook.candidates;
    word_search_t *words = word_search_new(plan->outlook.variant, candidates, plan->policy);
    member_t *members = members_up_to(candidates->count);
    plan->total = word_search_solve(
        words, (subset_t){candidates->items, members, candidates->count}, plan->outlook.turns,
        policy_guesses_left(plan->policy, plan->outlook.turns), worker, &plan->guess);
    free(members);
    word_search_free(words);
}

/* exact_search() for the best guess, in any variant. */
static cost_t search_any(policy_t policy, outlook_t outlook, budget_t *budget, codes_t *best)
{
    if (variant_is_plain(outlook.variant))
        return exact_search(outlook.variant, outlook.candidates, policy,
                            policy_guesses_left(policy, outlook.turns), 1, budget, best);
    word_plan_t plan = {.policy = policy, .outlook = outlook};
    workers_run(1, plan_words, &plan, budget);
    if (plan.total < COST_IMPOSSIBLE)
        VECTOR_PUSH(*best, plan.guess);
    return plan.total;
}

static bool is_in_reach(outlook_t outlook)
{
    const uint32_t count = outlook.candidates->count;
    failure_t refusal;
    return variant_is_plain(outlook.variant)
               ? problem_is_small(outlook.variant, count)
               : count <= WORDS_PLANNED_MAX && word_search_check(outlook.variant, count, &refusal);
}

/* Takes its steps out of `*allowance`. Sets the guess and the total only if it finishes. */
static plan_t search(policy_t policy, outlook_t outlook, budget_t *budget, uint64_t *allowance,
                     code_t *guess, uint32_t *total)
{
    budget_t own = budget_part(budget, 0);
    own.limit = *allowance;
    codes_t best = {0};
    const cost_t cost = search_any(policy, outlook, &own, &best);
    const plan_t plan = own.state != BUDGET_OPEN ? PLAN_OUT_OF_BUDGET
                        : best.count == 0        ? PLAN_IMPOSSIBLE
                                                 : PLAN_EXACT;
    if (plan == PLAN_EXACT) {
        *guess = best.items[0];
        *total = cost;
    }
    VECTOR_FREE(best);
    *allowance -= SMALLER(own.spent, *allowance);
    own.spent = 0;
    budget_absorb(budget, &own);
    return plan;
}

plan_t plan_guess(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                  uint32_t *total)
{
    if (!outlook.trusted)
        return PLAN_UNTRUSTED;
    if (!outlook.complete)
        return PLAN_OUT_OF_BUDGET;
    if (policy.width > 0)
        return PLAN_NARROWED;
    if (!is_in_reach(outlook))
        return PLAN_TOO_LARGE;
    if (outlook.opening && !policy.candidates_only && policy.max_guesses == 0 &&
        opening_find(outlook.opening, outlook.candidates, guess, total))
        return PLAN_EXACT;
    return search(policy, outlook, budget, &(uint64_t){budget->limit / PLAN_SHARE}, guess, total);
}

/* Even a width of 1 scores every candidate against every code, once for each guess of a game. */
static bool is_searchable(outlook_t outlook, uint64_t allowance)
{
    const variant_t *variant = outlook.variant;
    const uint32_t count = outlook.candidates->count;
    failure_t refusal;
    if (!outlook.trusted || !outlook.complete)
        return false;
    if (!variant_is_plain(variant))
        return word_search_check(variant, count, &refusal);
    return problem_check_variant(variant, &refusal) &&
           variant_size(variant) * count / PAIRS_IN_A_STEP <= (double)allowance;
}

/* Each width takes several times as long as the one before. So little is lost on the narrow ones,
 * and none is begun without that much left. */
uint32_t plan_ahead(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                    uint32_t *total)
{
    const uint32_t widest = policy.width > 0 ? policy.width : FALLBACK_WIDTH;
    uint64_t allowance = budget->limit / PLAN_SHARE / (policy.width > 0 ? 1 : FALLBACK_SHARE);
    uint32_t finished = 0;
    bool goes_on = is_searchable(outlook, allowance);
    for (uint32_t width = 1; goes_on; width *= WIDENING) {
        const uint64_t before = allowance;
        policy.width = SMALLER(width, widest);
        if (search(policy, outlook, budget, &allowance, guess, total) == PLAN_EXACT)
            finished = policy.width;
        goes_on =
            width < widest && budget->state == BUDGET_OPEN && allowance > 2 * (before - allowance);
    }
    return finished;
}

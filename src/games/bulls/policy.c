#include "resolvent/games/bulls/policy.h"

const char *const STRATEGY_NAMES[STRATEGY_COUNT] = {"expected", "minimax", "first",
                                                    "entropy",  "parts",   "optimal"};

const char *const STRATEGY_AIMS[STRATEGY_COUNT] = {
    [STRATEGY_EXPECTED] = "fewest candidates left on average",
    [STRATEGY_MINIMAX] = "fewest left at worst",
    [STRATEGY_FIRST] = "the smallest candidate",
    [STRATEGY_ENTROPY] = "most information",
    [STRATEGY_PARTS] = "most different replies",
    [STRATEGY_OPTIMAL] = "fewest guesses on average, exactly"};

bool policy_equal(policy_t a, policy_t b)
{
    return a.strategy == b.strategy && a.candidates_only == b.candidates_only &&
           a.max_guesses == b.max_guesses && a.width == b.width && a.has_opening == b.has_opening &&
           code_compare(&a.opening, &b.opening) == 0;
}

bool policy_check(policy_t policy, failure_t *failure)
{
    if (policy.width > 0 && policy.strategy != STRATEGY_OPTIMAL)
        return failure_set(failure, FAILURE_INPUT,
                           "a width narrows the search of the strategy 'optimal'; '%s' looks only "
                           "one guess ahead, so leave one of them out",
                           STRATEGY_NAMES[policy.strategy]);
    return policy.max_guesses == 0 || policy.strategy == STRATEGY_OPTIMAL ||
           failure_set(failure, FAILURE_INPUT,
                       "max-guesses needs the strategy 'optimal'; '%s' does not look far enough "
                       "ahead to keep to it",
                       STRATEGY_NAMES[policy.strategy]);
}

uint32_t policy_guesses_left(policy_t policy, const turns_t *turns)
{
    if (policy.max_guesses == 0)
        return UINT16_MAX;
    return policy.max_guesses > turns->count ? policy.max_guesses - turns->count : 0;
}

const char *policy_name(policy_t policy)
{
    return policy.width > 0 ? "lookahead" : STRATEGY_NAMES[policy.strategy];
}

void policy_describe(policy_t policy, text_t *out)
{
    text_add(out, policy_name(policy));
    if (policy.width > 0)
        text_format(out, " of width %u", policy.width);
    text_add(out, policy.candidates_only ? ", guessing only candidates" : "");
    text_add(out, policy.has_opening ? ", after the given opening" : "");
    if (policy.max_guesses > 0)
        text_format(out, ", within %u guess%s", policy.max_guesses,
                    policy.max_guesses == 1 ? "" : "es");
}

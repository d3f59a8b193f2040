/* What the guesser aims for, and what it may do. */
#ifndef RESOLVENT_GAMES_BULLS_POLICY_H
#define RESOLVENT_GAMES_BULLS_POLICY_H

#include "resolvent/games/bulls/code.h"

typedef enum {
    STRATEGY_EXPECTED,
    STRATEGY_MINIMAX,
    STRATEGY_FIRST,
    STRATEGY_ENTROPY,
    STRATEGY_PARTS,
    STRATEGY_OPTIMAL,
    STRATEGY_COUNT
} strategy_t;

/* As flags and files spell them. */
extern const char *const STRATEGY_NAMES[STRATEGY_COUNT];

/* What each picks, in a few words. */
extern const char *const STRATEGY_AIMS[STRATEGY_COUNT];

enum { WIDTH_MAX = 10000 };

typedef struct {
    strategy_t strategy;
    bool candidates_only; /* never guess a code that cannot be the secret */
    uint32_t max_guesses; /* in a whole game, or 0 for no limit; only for STRATEGY_OPTIMAL */
    /* If not 0, STRATEGY_OPTIMAL tries only so many guesses in each position, the most promising
     * ones. It is then no longer optimal, and never says that it is. */
    uint32_t width;
    bool has_opening;
    code_t opening; /* the first guess of a game, whatever the strategy thinks of it */
} policy_t;

/* Whether the policy fixes the guess that follows these turns. */
static inline bool policy_opens(policy_t policy, const turns_t *turns)
{
    return policy.has_opening && turns->count == 0;
}

/* Whether two policies are the same. */
bool policy_equal(policy_t a, policy_t b);

/* Whether the strategy can keep to the rest of the policy. If not, the failure says why. */
bool policy_check(policy_t policy, failure_t *failure);

/* The guesses that the policy still allows after some turns: UINT16_MAX if it has no limit. */
uint32_t policy_guesses_left(policy_t policy, const turns_t *turns);

/* The name of the strategy, or with a width "lookahead". */
const char *policy_name(policy_t policy);

/* Appends "optimal", or "optimal, guessing only candidates, within 6 guesses". */
void policy_describe(policy_t policy, text_t *out);

#endif

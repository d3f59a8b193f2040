/* Choosing a guess: a search over the codes, each rated by how its replies would split the
 * candidates, or for the optimal strategy by what the whole rest of the game would then cost. */
#ifndef RESOLVENT_GAMES_BULLS_STRATEGY_H
#define RESOLVENT_GAMES_BULLS_STRATEGY_H

#include "resolvent/base/budget.h"
#include "resolvent/games/bulls/opening.h"
#include "resolvent/games/bulls/rating.h"

/* What a choice was made from. */
typedef enum {
    SCOPE_ALL_CODES,
    SCOPE_CANDIDATES, /* only candidates were tried */
    SCOPE_SAMPLE      /* some candidates were tried, against a sample of the others */
} scope_t;

/* How the exact search went. Unless it succeeded, the optimal strategy looks ahead with a width,
 * and failing that chooses as `expected`. */
typedef enum {
    PLAN_NONE, /* another strategy was asked for */
    PLAN_EXACT,
    PLAN_NARROWED, /* it was not tried, since the policy has a width */
    PLAN_TOO_LARGE,
    PLAN_OUT_OF_BUDGET,
    PLAN_IMPOSSIBLE, /* nothing wins for sure within the policy's limit */
    PLAN_UNTRUSTED   /* it would have had to look ahead by scoring that the rules dispute */
} plan_t;

enum { RANKS = 4 };

/* A zeroed choice has no guess. */
typedef struct {
    /* The guess, then runners-up that each rate differently. After an exact guess come the best by
     * expected size, which may well rate better. */
    rating_t ranked[RANKS];
    uint32_t count;
    uint32_t tried, ties; /* guesses rated, and others that rate exactly as the best does */
    rating_t best_candidate;
    scope_t scope;
    plan_t plan;
    uint32_t width; /* if not 0, the guess comes from a lookahead of this width */
    uint32_t
        total; /* with that, or if exact: the guesses still needed, added up over the candidates */
} choice_t;

/* What a strategy may know. */
typedef struct {
    const variant_t *variant;
    const codes_t *candidates; /* sorted */
    bool complete;             /* they are all the candidates there are */
    bool trusted;              /* scoring agrees with the rules, so any code can be rated */
    const turns_t *turns;
    const opening_book_t *opening; /* may be NULL */
} outlook_t;

/* The exact search for one guess may take this fraction of a budget's limit, on top of it. */
enum { PLAN_SHARE = 32 };

/* Chooses a code that has not been played. Ties go to a candidate, then to the smallest. */
choice_t strategy_choose(policy_t policy, outlook_t outlook, budget_t *budget);

/* The guesses that an exact choice, or one with a width, still needs on average, with itself. */
static inline double choice_guesses_to_go(const choice_t *choice)
{
    return (double)choice->total / choice->ranked[0].among;
}

#endif

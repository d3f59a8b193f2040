/* How one guess splits the candidates. */
#ifndef RESOLVENT_GAMES_BULLS_RATING_H
#define RESOLVENT_GAMES_BULLS_RATING_H

#include "resolvent/games/bulls/policy.h"

/* How many candidates would give each reply: sizes[reply_index()]. */
typedef struct {
    uint32_t sizes[REPLY_INDEX_MAX];
} split_t;

typedef struct {
    code_t guess;
    bool is_candidate;
    uint32_t among;   /* the candidates that it was rated against */
    uint32_t parts;   /* the replies that it can get */
    uint32_t largest; /* part */
    uint64_t squares; /* the sum of the parts' squares: `among` times the expected size */
    double bits;      /* the information that its reply gives, on average */
} rating_t;

/* Rates one guess by scoring it against each candidate, and fills in `split`. */
rating_t rating_of(const variant_t *variant, const codes_t *candidates, const code_t *guess,
                   split_t *split);

/* The figure that a strategy goes by. Those that have none of their own get the expected size. */
double rating_figure(strategy_t strategy, const rating_t *rating);

/* Whether a strategy wants its figure large. */
bool rating_wants_more(strategy_t strategy);

#endif

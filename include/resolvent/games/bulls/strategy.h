/* Choosing a guess: a search over the codes, each rated by how its replies would split the
 * candidates. */
#ifndef RESOLVENT_GAMES_BULLS_STRATEGY_H
#define RESOLVENT_GAMES_BULLS_STRATEGY_H

#include "resolvent/base/budget.h"
#include "resolvent/games/bulls/code.h"

typedef enum { STRATEGY_EXPECTED, STRATEGY_MINIMAX, STRATEGY_FIRST, STRATEGY_COUNT } strategy_t;

/* As flags and files spell them. */
extern const char *const STRATEGY_NAMES[STRATEGY_COUNT];

/* How many candidates would give each reply: sizes[bulls][cows]. */
typedef struct {
    uint32_t sizes[LENGTH_MAX + 1][LENGTH_MAX + 1];
} split_t;

typedef struct {
    code_t guess;
    bool is_candidate;
    uint32_t among;   /* the candidates that it was rated against */
    uint32_t parts;   /* the replies that it can get */
    uint32_t largest; /* part */
    uint64_t squares; /* the sum of the parts' squares: `among` times the expected size */
} rating_t;

/* What a choice was made from. */
typedef enum {
    SCOPE_ALL_CODES,
    SCOPE_CANDIDATES, /* only candidates were tried */
    SCOPE_SAMPLE      /* some candidates were tried, against a sample of the others */
} scope_t;

enum { RANKS = 4 };

/* A zeroed choice has no guess. */
typedef struct {
    rating_t ranked[RANKS]; /* the guess, then runners-up that each rate differently */
    uint32_t count;
    uint32_t tried, ties; /* guesses rated, and others that rate exactly as the best does */
    rating_t best_candidate;
    scope_t scope;
} choice_t;

/* What a strategy may know. */
typedef struct {
    const variant_t *variant;
    const codes_t *candidates; /* sorted */
    bool complete;             /* they are all the candidates there are */
    bool trusted;              /* scoring agrees with the rules, so any code can be rated */
    const turns_t *turns;
} outlook_t;

/* Chooses a code that has not been played. Ties go to a candidate, then to the smallest. */
choice_t strategy_choose(strategy_t strategy, outlook_t outlook, budget_t *budget);

/* The figure that a strategy wants small: the largest part, or the expected size. */
double strategy_figure(strategy_t strategy, const rating_t *rating);

/* Rates one guess by scoring it against each candidate, and fills in `split`. */
rating_t rating_of(const variant_t *variant, const codes_t *candidates, const code_t *guess,
                   split_t *split);

#endif

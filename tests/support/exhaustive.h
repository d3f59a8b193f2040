/* The best strategy by plain exhaustive search: every guess in every set, with no symmetry, no
 * vector code and only the bound that n secrets take 2n - 1 guesses. It judges the exact search. */
#ifndef RESOLVENT_TESTS_SUPPORT_EXHAUSTIVE_H
#define RESOLVENT_TESTS_SUPPORT_EXHAUSTIVE_H

#include "games.h"

enum { EXHAUSTIVE_IMPOSSIBLE = 1000000 };

typedef struct {
    uint32_t total; /* the guesses still needed over all the candidates, or EXHAUSTIVE_IMPOSSIBLE */
    code_t guess;   /* the first that achieves it: a candidate if one does, and the smallest */
} optimum_t;

/* Searches the position after some turns, which must leave a candidate. */
optimum_t exhaustive_optimum(const variant_t *variant, const turns_t *turns, policy_t policy);

#endif

/* The guesses to go on average: after the guess that was made, and after the best. */
#ifndef RESOLVENT_GAMES_BULLS_PROSPECT_H
#define RESOLVENT_GAMES_BULLS_PROSPECT_H

#include "resolvent/games/bulls/position.h"

/* Each figure counts the guess itself, and assumes the best play after it. */
typedef struct {
    code_t best;
    double value, best_value;
    double afterwards; /* the guesses to go once the reply had come */
    bool is_exact;     /* if not, they are estimates from the sizes of the parts */
} prospect_t;

/* Values a turn made in a position that has candidates. A cancelled budget leaves estimates. */
prospect_t prospect_of(const position_t *position, const turn_t *turn, budget_t *budget);

#endif

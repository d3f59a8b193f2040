/* The strategies side by side in one position: what each would guess, and how the game would go if
 * it were followed to the end. */
#ifndef RESOLVENT_GAMES_BULLS_COMPARISON_H
#define RESOLVENT_GAMES_BULLS_COMPARISON_H

#include "resolvent/games/bulls/position.h"

typedef struct {
    strategy_t strategy;
    const char *name; /* as policy_name() gives it */
    bool has_guess;   /* false if the exact search did not succeed */
    rating_t rating;
    bool played_out; /* false if the game is too large, or the budget ran out */
    uint64_t total;  /* the guesses still needed, added up over the candidates */
    uint32_t worst;  /* the most that any of them needs */
} contender_t;

/* The simplest strategy comes first, and the optimal one last. */
typedef struct {
    contender_t contenders[STRATEGY_COUNT];
} comparison_t;

/* Compares the strategies, which all keep to candidates if the position's policy does. Each may
 * take a tenth of the budget. Fails if the work is cancelled, or there is nothing to guess. */
bool comparison_make(const position_t *position, budget_t *budget, comparison_t *comparison,
                     failure_t *failure);

/* Appends the comparison as a table with a few words on how to read it. */
void comparison_write(const position_t *position, const comparison_t *comparison, text_t *out);

#endif

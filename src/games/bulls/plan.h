/* The optimal guess in one position of a game: from the opening book, or by a search that is given
 * about as long as a player will wait. */
#ifndef RESOLVENT_GAMES_BULLS_PLAN_H
#define RESOLVENT_GAMES_BULLS_PLAN_H

#include "resolvent/games/bulls/strategy.h"

/* If the result is PLAN_EXACT, sets the guess and the guesses still needed over all candidates. The
 * budget is asked for its limit and about cancellation, but is not charged: that the search gives
 * up must not leave the prover short. */
plan_t plan_guess(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                  uint32_t *total);

/* The same by a search with a width: the policy's, or a small one where it has none. If that takes
 * too long the width is less. Returns the width that was finished, or 0 if none was. */
uint32_t plan_ahead(policy_t policy, outlook_t outlook, budget_t *budget, code_t *guess,
                    uint32_t *total);

#endif

/* The review of a game of Bulls and Cows: the user's guesses, or else the program's. A value is the
 * guesses to go on average, this one included, with the best play after it.
 *
 * What a guess adds to the best value is a matter of skill, and what its reply then takes off is
 * luck. So the guesses that a game took are its first best value, less all the skill and the luck.
 */
#ifndef RESOLVENT_GAMES_BULLS_REVIEW_H
#define RESOLVENT_GAMES_BULLS_REVIEW_H

#include "resolvent/games/core/review.h"

/* Its game is a game_t, which need not have been started. */
extern const rater_t BULLS_RATER;

#endif

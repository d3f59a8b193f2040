/* The review of a game of Reversi, by the engine. A value is a final margin in whole discs. A move
 * is graded by the discs that it gives away, and is a blunder if it is proved to change the result.
 *
 * An analyst is any player, such as a GTP engine. It names each position's best move; the values
 * are still the engine's, since a player gives none. */
#ifndef RESOLVENT_GAMES_REVERSI_REVIEW_H
#define RESOLVENT_GAMES_REVERSI_REVIEW_H

#include "resolvent/games/core/review.h"

/* Its record is a board_record_t, and its game a board_state_t. */
extern const rater_t REVERSI_RATER;

#endif

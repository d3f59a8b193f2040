/* The review of a game of Code 777: whom it was best to ask, judged from what the asker could see;
 * when the person's rack became provable; and what their claim was worth. It shows the racks, so a
 * person's game must be over. */
#ifndef RESOLVENT_GAMES_CODE777_REVIEW_H
#define RESOLVENT_GAMES_CODE777_REVIEW_H

#include "resolvent/games/core/review.h"

/* Its game is a code777_game_t that has started. A value is the racks that the person has left
 * after the move, or with no person the fewest that any seat has. */
extern const rater_t CODE777_RATER;

#endif

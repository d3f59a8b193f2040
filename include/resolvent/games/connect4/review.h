/* The review of a game of Connect Four, by the exact solver. A value is a score of solver.h. A
 * blunder changes the result for the worse; any other fault slows a win or hastens a loss. */
#ifndef RESOLVENT_GAMES_CONNECT4_REVIEW_H
#define RESOLVENT_GAMES_CONNECT4_REVIEW_H

#include "resolvent/games/connect4/connect4.h"
#include "resolvent/games/core/review.h"

/* Its record is a board_record_t. */
extern const rater_t CONNECT4_RATER;

/* In how many of the winner's moves a game ends whose score, for the side to move, is not 0. */
uint32_t connect4_moves_to_win(const board_t *board, int32_t score);

#endif

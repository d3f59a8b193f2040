/* What the level `master` knows. A program that includes lookahead.lp is told, as facts, what the
 * engine finds; that file lists the facts. */
#ifndef RESOLVENT_GAMES_REVERSI_MASTER_H
#define RESOLVENT_GAMES_REVERSI_MASTER_H

#include "resolvent/games/board/player.h"

/* The level on which `medium` and `hard` charge their rules. */
enum { REVERSI_RULES_LEVEL = 2 };

/* Decides like lineup_decide(), with those facts if the program asks for them. Every move starts
 * from empty tables and has a fixed number of steps, which the request's budget is not charged: so
 * it does not depend on the moves before. A smaller budget, or the request's time, only makes it
 * look less far. */
bool reversi_decide_informed(const lineup_t *lineup, const char *name,
                             const move_request_t *request, decision_t *decision,
                             failure_t *failure);

/* The time for one move, of a player who has `milliseconds` for the rest of the game. At least 1.
 */
uint32_t reversi_share_of_clock(const board_t *board, uint32_t milliseconds);

#endif

/* What the level `perfect` knows. A program that includes exact.lp is told, as facts, the book's
 * move or what the solver finds; that file lists the facts. */
#ifndef RESOLVENT_GAMES_CONNECT4_PERFECT_H
#define RESOLVENT_GAMES_CONNECT4_PERFECT_H

#include "resolvent/games/board/player.h"

/* Decides like lineup_decide(), with those facts if the program asks for them. Every move starts
 * from an empty table and may spend the whole of the request's budget, which is not charged: so it
 * does not depend on the moves before. If the budget ends before a move is proved, the program
 * decides without the facts, and the verdict says so. */
bool connect4_decide_informed(const lineup_t *lineup, const char *name,
                              const move_request_t *request, decision_t *decision,
                              failure_t *failure);

/* Whether the budget ended before a decision's move was proved. */
bool connect4_is_unproved(const decision_t *decision);

#endif

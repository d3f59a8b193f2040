/* Works out why one move was preferred to the others. */
#ifndef RESOLVENT_GAMES_BOARD_VERDICTS_H
#define RESOLVENT_GAMES_BOARD_VERDICTS_H

#include "resolvent/asp/clingo.h"
#include "resolvent/games/board/decision.h"

/* A legal move with its cheapest answer set, or NULL if it has none. */
typedef struct {
    board_move_t move;
    const asp_answer_t *answer;
} ranked_move_t;

/* Fills in the alternatives of a decision, from moves that are ranked best first. The first has
 * an answer. */
void alternatives_collect(const board_game_t *game, const asp_program_t *program,
                          const ranked_move_t *ranked, uint32_t count, decision_t *decision);

#endif

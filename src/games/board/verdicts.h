/* Works out why one move was preferred to the others. */
#ifndef RESOLVENT_GAMES_BOARD_VERDICTS_H
#define RESOLVENT_GAMES_BOARD_VERDICTS_H

#include "wording.h"

/* A legal move with its cheapest answer set, or NULL if it has none. */
typedef struct {
    board_move_t move;
    const asp_answer_t *answer;
} ranked_move_t;

/* Fills in the alternatives of a decision, from moves that are ranked best first. The first has
 * an answer. */
void alternatives_collect(const narrator_t *narrator, const asp_program_t *program,
                          const ranked_move_t *ranked, uint32_t count);

/* The penalty that does most to part two moves, on the highest level where they differ. */
typedef struct {
    const penalty_t *penalty; /* NULL if the penalties do not explain the order */
    const alternative_t *owner;
    int64_t gap;
} difference_t;

/* Finds that penalty. */
difference_t find_difference(const alternative_t *better, const alternative_t *worse);

/* summaries.c: gives the collected alternatives their words without costs. */
void alternatives_summarise(const narrator_t *narrator);

#endif

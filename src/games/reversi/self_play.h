/* Games of the engine against itself, to learn from. */
#ifndef RESOLVENT_GAMES_REVERSI_SELF_PLAY_H
#define RESOLVENT_GAMES_REVERSI_SELF_PLAY_H

#include "search.h"

#include "resolvent/base/random.h"

/* A position in which the side to move had a square to play. */
typedef struct {
    board_t board;
    finding_t best; /* by the search */
    bool is_random; /* the move that was played was drawn by lot instead */
} self_play_turn_t;

typedef struct {
    self_play_turn_t turns[BOARD_SQUARES];
    uint32_t count;
    board_t end;
} self_play_t;

/* Plays a game by searches of `depth` plies. The first few moves and some later ones are random, so
 * that games differ, and bad positions are met too. The engine must have a budget that never ends.
 */
void self_play(reversi_engine_t *engine, int32_t depth, random_t *random, self_play_t *game);

#endif

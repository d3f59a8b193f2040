/* The engine of the game xvier, as a player of Connect Four. */
#ifndef RESOLVENT_TESTS_BENCH_XVIER_H
#define RESOLVENT_TESTS_BENCH_XVIER_H

#include "resolvent/games/board/player.h"

/* Starts the engine at a level from 0 to 9. It cannot be given a position, so it plays only games
 * from the empty board. Returns false if it is not installed. */
bool xvier_open(uint32_t level, player_t *player);

#endif

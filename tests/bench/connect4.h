/* The benchmarks of Connect Four. */
#ifndef RESOLVENT_TESTS_BENCH_CONNECT4_H
#define RESOLVENT_TESTS_BENCH_CONNECT4_H

#include "resolvent/games/board/player.h"

/* Prints the time of a move, the solver's speed, each level's share of right moves and its score
 * against xvier, beside their targets. The environment names the program in RESOLVENT, the source
 * folder in SOURCE, and optionally Pascal Pons's solver in C4SOLVER. */
void bench_connect4(void);

/* Plays `perfect` against every level and xvier, and times its moves. */
void bench_connect4_perfect(void);

/* The shipped players. The rules folder's name is kept in `folder`, which the caller releases. */
lineup_t bench_connect4_lineup(text_t *folder);

#endif

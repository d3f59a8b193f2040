/* The benchmarks of Reversi. */
#ifndef RESOLVENT_TESTS_BENCH_REVERSI_H
#define RESOLVENT_TESTS_BENCH_REVERSI_H

/* Prints the time of each level's move, and of perft, as whole commands. */
void bench_reversi(void);

#endif

/* The benchmarks of Reversi. */
#ifndef RESOLVENT_TESTS_BENCH_REVERSI_H
#define RESOLVENT_TESTS_BENCH_REVERSI_H

/* Prints the time of each level's move, and of perft, as whole commands. */
void bench_reversi(void);

/* reversi_engine.c: the solver, on the public positions in the folder that OTHELLO names. */
void bench_reversi_endgames(void);

/* reversi_engine.c: `master` against gtp-rhino. */
void bench_reversi_master(void);

#endif

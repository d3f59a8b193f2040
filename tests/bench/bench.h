/* The benchmarks. Each prints its figures beside their targets, and checks that it and its peer got
 * the same answer. */
#ifndef RESOLVENT_TESTS_BENCH_BENCH_H
#define RESOLVENT_TESTS_BENCH_BENCH_H

#include "../support/games.h"

#include <ccadical.h>
#include <stdio.h>

typedef void benchmark_t(void);

/* arguments.c, bulls.c, exact.c, proofs.c, puzzle.c, scaling.c, screen.c, solving.c */
benchmark_t bench_arguments, bench_verdicts, bench_counting, bench_trees, bench_words, bench_turns,
    bench_scaling, bench_proofs, bench_puzzle, bench_screen, bench_sudoku, bench_sat,
    bench_grounding;

/* exact.c, for games beyond the classic one */
benchmark_t bench_larger_games, bench_widths;

/* limits.c, and its part in screen_limits.c */
benchmark_t bench_limits, bench_distant_limits, try_screen_limits;

/* classroom.c */
benchmark_t bench_classroom;

/* counter.c */
benchmark_t bench_counter;

/* rule_files.c */
benchmark_t bench_where, bench_muddy;

/* minesweeper.c */
benchmark_t bench_minesweeper, bench_minesweeper_moves;

/* moves.c */
benchmark_t bench_moves;

/* review.c */
benchmark_t bench_review;

/* Milliseconds on a clock that only goes forward. */
double now(void);

/* The processor milliseconds of this program, and of its children that have ended. Unlike the
 * clock, they leave out the time that other programs take. */
double processor_now(void);

/* Ends the run if something is not so. */
void expect(bool good, const char *what);

/* Prints a figure, and whether it is within a limit. */
void report_at_most(const char *what, double figure, const char *unit, double limit);
void report_at_least(const char *what, double figure, const char *unit, double limit);

/* Prints a figure that has no target. */
void report(const char *what, double figure, const char *unit);

typedef VECTOR(double) figures_t;

/* Sorts the figures, and returns the one that `share` of them do not exceed. */
double quantile(figures_t *figures, double share);

/* What a program cost. */
typedef struct {
    double milliseconds, megabytes;
    double processor; /* milliseconds, over all its threads */
    int exit_code;
} cost_t;

/* The path of the program under test. */
const char *program_path(void);

/* Runs a program with its output in the file "output", and returns the least times of `runs`. */
cost_t run_program(const char *const *arguments, unsigned runs);

/* Whether that file holds some text. */
bool output_has(const char *text);

/* Writes a text to a file of the scratch folder, and releases it. */
void write_scratch(const char *name, text_t *text);

/* Returns CaDiCaL, loaded with a store's clauses. */
CCaDiCaL *peer_of(const store_t *store);

#endif

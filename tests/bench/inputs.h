/* Large inputs, which shell commands make, and the program run on them in bounded memory. */
#ifndef RESOLVENT_TESTS_BENCH_INPUTS_H
#define RESOLVENT_TESTS_BENCH_INPUTS_H

#include "bench.h"

/* The start of a command that writes a rule file with agents. */
#define AGENTS "echo 'domain a = 1..2. agents a. "

/* Runs shell commands with their output in the file "in", and `size` in $n. They may write in1 and
 * so on too, and have two tools. `repeat N FORMAT` prints a format N times, with 1, 2... for each
 * of up to three %d. `fill N TEXT` prints N bytes of lines with that text. */
void make_input(const char *input, unsigned size);

/* Runs the program with 1 GiB of address space. The shell reads `command`, the arguments. An input
 * can stand in for a program that it runs. */
cost_t run_capped(const char *command, unsigned runs);

#endif

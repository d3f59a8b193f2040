/* The real program on a pseudo-terminal. */
#ifndef RESOLVENT_TESTS_BENCH_TERMINAL_H
#define RESOLVENT_TESTS_BENCH_TERMINAL_H

#include "bench.h"

#include <pty.h>
#include <sys/types.h>

/* Starts the program with two arguments, and sets `*terminal` to our end of its terminal. */
pid_t start_program(int *terminal, struct winsize size, const char *first, const char *second);

/* Sends keys, and returns the milliseconds until some words have been drawn. */
double exchange(int terminal, const char *keys, const char *words);

/* Reads until nothing more is drawn, and returns when the last of it came. */
double await_picture(int terminal);

#endif

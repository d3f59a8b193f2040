/* The speed of Code 777 and of the worlds layer. */
#ifndef RESOLVENT_TESTS_BENCH_CODE777_H
#define RESOLVENT_TESTS_BENCH_CODE777_H

/* Times whole runs of the program, loading included. */
void bench_code777(void);

#endif

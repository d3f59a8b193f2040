/* The command line: the program's whole public surface. */
#ifndef RESOLVENT_CLI_CLI_H
#define RESOLVENT_CLI_CLI_H

typedef enum {
    EXIT_DONE = 0,
    EXIT_BAD_INPUT = 1,
    EXIT_USAGE = 2,
    EXIT_INCONSISTENT = 3,
    EXIT_LIMIT = 4,
    EXIT_PROOF_FAILS = 5,
    EXIT_SATISFIABLE = 10,
    EXIT_UNSATISFIABLE = 20
} exit_code_t;

/* Runs the command that the arguments name. */
exit_code_t cli_run(int argc, char **argv);

#endif

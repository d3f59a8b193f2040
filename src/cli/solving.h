/* What `connect4 solve` and `reversi solve` share: a list of positions, taken a line at a time. */
#ifndef RESOLVENT_CLI_SOLVING_H
#define RESOLVENT_CLI_SOLVING_H

#include "output.h"

typedef struct solving solving_t;

/* Solves one position, or reports why not. */
typedef void position_taker_t(solving_t *solving, const char *text);

/* Start with the first four fields. */
struct solving {
    const options_t *options;
    void *solver;
    position_taker_t *take_moves; /* is given the value of --moves */
    position_taker_t *take_line;  /* is given a line of a file, which a line feed may end */
    const char *source;           /* the name of what is being read */
    uint32_t line;
    json_t *scores; /* NULL unless they are wanted as JSON */
    exit_code_t code;
};

/* Goes through --moves, a file or standard input, and prints any JSON at the end. */
exit_code_t solving_run(solving_t *solving);

/* The budget for one position. It has no limit unless --budget gives one. */
budget_t solving_budget(const solving_t *solving);

/* Fails because that budget ran out. Returns false. */
bool solving_ran_out(const budget_t *budget, failure_t *failure);

/* Reports a failure at `place` in the text of this line. The lines after it are still solved. */
void solving_report(solving_t *solving, failure_t *failure, const char *text, const char *place);

#endif

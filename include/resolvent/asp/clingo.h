/* Runs the program clingo, and reads its answer sets. */
#ifndef RESOLVENT_ASP_CLINGO_H
#define RESOLVENT_ASP_CLINGO_H

#include "resolvent/asp/program.h"
#include "resolvent/asp/term.h"
#include "resolvent/base/budget.h"

enum { CLINGO_SECONDS = 5, CLINGO_ANSWERS_MAX = 2000 };

typedef enum {
    CLINGO_ANY, /* one answer set, whatever it costs */
    CLINGO_ALL  /* one for each distinct set of shown atoms, with its costs */
} clingo_mode_t;

typedef struct {
    const asp_term_t *atoms; /* those that are shown, sorted by their text */
    const int64_t *costs;    /* from the highest level down; the same levels in all answers */
    uint32_t atom_count, cost_count;
} asp_answer_t;

/* A zeroed list is empty. */
typedef struct {
    VECTOR(asp_answer_t) list;
    VECTOR(const char *) doubts; /* each names a line that probably does not do what was meant */
    arena_t arena;
} asp_answers_t;

/* Solves a program with `extra` rules and facts added, and appends the answer sets, of which there
 * may be none. The environment's RESOLVENT_CLINGO names the solver, if it is not "clingo". Fails if
 * that is missing, finds an error, takes over `seconds`, or has too many answers. */
bool clingo_solve(const asp_program_t *program, const char *extra, clingo_mode_t mode,
                  uint32_t seconds, budget_t *budget, asp_answers_t *answers, failure_t *failure);

/* Releases the answers and leaves the list empty. */
void asp_answers_free(asp_answers_t *answers);

/* Walks over an answer's atoms of one predicate: returns the first after `previous`, which is NULL
 * at the start, or NULL at the end. */
const asp_term_t *asp_answer_next(const asp_answer_t *answer, const char *name, uint32_t arity,
                                  const asp_term_t *previous);

/* Orders two answers of one run by their costs, as strcmp() does: the cheaper is less. */
int asp_answer_compare(const asp_answer_t *a, const asp_answer_t *b);

#endif

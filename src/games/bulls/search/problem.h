/* What an exact search works on: its secrets, its guesses, and what it has found out so far. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_PROBLEM_H
#define RESOLVENT_GAMES_BULLS_SEARCH_PROBLEM_H

#include "matrix.h"
#include "table.h"
#include "workers.h"

/* The guesses that a set may still use for any one secret. A limit above its size never binds, as
 * every guess worth making rules a candidate out. */
typedef uint32_t guesses_left_t;

enum { NO_GUESS_LIMIT = MEMBERS_MAX };

/* The memory that one thread works in. */
typedef struct {
    matrix_t matrix;
    reply_number_t *stack, *top; /* for splitters.h */
    char padding[128];           /* so that no two threads write to one cache line */
} workspace_t;

/* Only the tables and the workspaces change once it is made. */
typedef struct {
    const variant_t *variant;
    const codes_t *secrets;
    bool candidates_only;
    codes_t guesses;     /* sorted; a guess's column in a matrix is its index here */
    uint32_t *column_of; /* each secret, as a guess */
    panel_t panel;
    cost_t *least;        /* for each size: what a set costs at the very least */
    uint8_t *least_depth; /* for each size: the guesses that some member needs at least */
    uint32_t *likely;     /* for each size: what it usually costs, in sixteenths */
    uint32_t *generous;   /* the same, but rather too much than too little */
    bound_table_t tried;  /* with several threads: the costs of sets with one given guess */
    const bound_table_t *table;
    workspace_t *workspaces; /* one for each thread */
    uint32_t threads;
} problem_t;

/* One thread's search of a problem. */
typedef struct {
    const problem_t *problem;
    worker_t *worker;
    /* If not 0, only so many guesses are tried in each set, the most promising ones. "Cost" then
     * means the least that such guesses achieve, which may be more than the optimum. */
    uint32_t width;
} search_t;

/* Whether a variant has few enough codes for the search. If not, the failure says so. */
bool problem_check_variant(const variant_t *variant, failure_t *failure);

/* Whether `count` candidates of a variant are few enough to be searched in seconds, as those of the
 * classic game are. */
bool problem_is_small(const variant_t *variant, uint32_t count);

/* The problem of some sorted legal codes, at least one, for up to `threads` threads. The variant
 * must have been checked. It, the codes and the table must outlive the problem. */
problem_t *problem_new(const variant_t *variant, const codes_t *secrets, bool candidates_only,
                       const bound_table_t *table, uint32_t threads);

/* Releases a problem. Accepts NULL. */
void problem_free(problem_t *problem);

/* The workspace of a search's own thread. */
static inline workspace_t *search_workspace(search_t search)
{
    return &search.problem->workspaces[search.worker->index];
}

/* Its matrix. */
static inline matrix_t *search_matrix(search_t search)
{
    return &search_workspace(search)->matrix;
}

#endif

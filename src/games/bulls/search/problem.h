/* What an exact search works on: its secrets, its guesses, and the reply of each to each. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_PROBLEM_H
#define RESOLVENT_GAMES_BULLS_SEARCH_PROBLEM_H

#include "panel.h"
#include "table.h"

/* The guesses that a set may still use for any one secret. A limit above its size never binds, as
 * every guess worth making rules a candidate out. */
typedef uint32_t guesses_left_t;

enum { NO_GUESS_LIMIT = MEMBERS_MAX };

/* Only the table changes once it is made. */
typedef struct {
    const variant_t *variant;
    const codes_t *secrets;
    bool candidates_only;
    codes_t guesses;     /* sorted; a guess's column in the matrix is its index here */
    uint32_t *column_of; /* each secret, as a guess */
    panel_t panel;
    reply_number_t *matrix; /* a row for each secret */
    cost_t *least;          /* for each size: what a set costs at the very least */
    uint8_t *least_depth;   /* for each size: the guesses that some member needs at least */
    uint32_t *likely;       /* for each size: what it usually costs, in sixteenths */
    bound_table_t table;
} problem_t;

/* Whether the search takes on `count` candidates of a variant. If not, the failure says why. */
bool problem_check_size(const variant_t *variant, uint32_t count, failure_t *failure);

/* Scores some sorted legal codes, at least one, against every guess. The size must have been
 * checked, and the variant and the codes must outlive the problem. */
problem_t *problem_new(const variant_t *variant, const codes_t *secrets, bool candidates_only);

/* Releases a problem. Accepts NULL. */
void problem_free(problem_t *problem);

/* The rows of the matrix that a set of the secrets has. */
static inline rows_t problem_rows(const problem_t *problem, subset_t set)
{
    return (rows_t){problem->matrix, problem->panel.width, set.members, set.count,
                    problem->panel.numbers};
}

#endif

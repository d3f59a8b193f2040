/* The guesses that are worth a closer look in a set. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_SHORTLIST_H
#define RESOLVENT_GAMES_BULLS_SEARCH_SHORTLIST_H

#include "bounds.h"

typedef struct {
    uint32_t column;
    cost_t least;    /* what the set costs at least with this guess */
    uint32_t likely; /* what it probably costs, on a scale of its own */
    bool is_candidate;
} option_t;

typedef struct {
    VECTOR(option_t) options; /* by column */
    cost_t others;            /* what the set costs at least with any guess that is not listed */
} shortlist_t;

/* Lists the guesses with which a set might cost less than `limit`, judging by the sizes of their
 * parts. It leaves out those that rule no candidate out, and those that a symmetry of the set makes
 * equal to a smaller one. */
shortlist_t shortlist_of(const problem_t *problem, subset_t set, guesses_left_t left, cost_t limit,
                         worker_t *worker);

/* Sorts the options so that the most promising come first. */
void shortlist_sort_by_promise(shortlist_t *shortlist);

/* Sorts the options as ties are broken: candidates first, and then the smallest. */
void shortlist_sort_for_ties(shortlist_t *shortlist);

#endif

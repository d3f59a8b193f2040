/* A set of candidates as one guess splits it, and the bounds on its parts that need no search. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_DIVISION_H
#define RESOLVENT_GAMES_BULLS_SEARCH_DIVISION_H

#include "shortlist.h"

/* A set, and what is known of its cost. */
typedef struct {
    subset_t set;
    guesses_left_t left;
    merit_range_t merit;
    bound_t bound;
    digest_t key; /* once the set has been looked up */
} node_t;

/* One division serves for guess after guess in the same set. Parts of one or two members have known
 * costs, and are not listed. */
typedef struct {
    node_t *parts; /* the largest first */
    uint32_t count;
    cost_t cost; /* a lower bound: the sum of the parts' bounds, and of the guess itself */

    search_t search;
    const node_t *whole;
    merit_t most_merit;
    panel_t panel; /* of the whole's members, once there has been a guess */
    reply_number_t *replies;
    member_t *places;  /* where the parts' members stand in the whole */
    member_t *members; /* room for those of all the parts */
    splitters_t splitters;
} division_t;

/* A set of which only the size is known. */
node_t node_of(const problem_t *problem, subset_t set, guesses_left_t left);

/* Prepares to divide a set that has this shortlist. Both must outlive the division. */
division_t division_new(search_t search, const node_t *whole, const shortlist_t *shortlist);

/* Divides the set by a guess, and returns whether the cost may still be below `limit`. If it may
 * not, only the cost is valid. */
bool division_make(division_t *division, const option_t *option, cost_t limit);

/* Releases a division. */
void division_free(division_t *division);

#endif

/* The guesses that are worth a closer look in a set. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_SHORTLIST_H
#define RESOLVENT_GAMES_BULLS_SEARCH_SHORTLIST_H

#include "bounds.h"

typedef struct {
    uint32_t column;
    cost_t least;    /* what the set costs at least with this guess */
    uint32_t likely; /* what it probably costs, in sixteenths */
    bool is_candidate;
} option_t;

typedef struct {
    VECTOR(option_t) options; /* the most promising first */
    cost_t others;            /* what the set costs at least with any guess that is not listed */
    merit_t *merits;          /* of every guess, by column */
    merit_t most_merit;
} shortlist_t;

/* Lists the guesses with which a set might cost less than `limit`, judging by the sizes of their
 * parts. It leaves out those that rule no candidate out, and those that a symmetry of the set makes
 * equal to a smaller one. No guess may have more than `most_merit` there. A search with a width
 * gets that many of the most promising guesses instead, whatever the limit. */
shortlist_t shortlist_of(search_t search, subset_t set, guesses_left_t left, merit_t most_merit,
                         cost_t limit);

/* Sorts the options as ties are broken: candidates first, and then the smallest. */
void shortlist_sort_for_ties(shortlist_t *shortlist);

/* Releases a shortlist. */
void shortlist_free(shortlist_t *shortlist);

#endif

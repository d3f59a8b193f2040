/* The guesses that split a set into the most parts.
 *
 * The search asks, of thousands of subsets of a set, what the highest merit of any guess is there.
 * No guess has more merit in a subset than in the set. So if the guesses are tried by their merit
 * in the set, the asking can stop as soon as one does as well in the subset as the next does in the
 * set. That is mostly after a few in a hundred. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_SPLITTERS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_SPLITTERS_H

#include "problem.h"

/* The most that the blocks of one set take, and those of all the sets that a thread is inside. */
enum { SPLITTER_BYTES = 4 << 20, SPLITTER_STACK_BYTES = 3 * SPLITTER_BYTES };

/* Its fields are this module's. Guesses are taken ROW_UNIT at a time, when they are first needed. A
 * block of them has a row of replies for each member, and a last row that starts with the most
 * merit that any later guess has. The blocks lie on the thread's stack: a set gets one only when
 * none of its subsets is being searched, so they are next to each other. */
typedef struct {
    search_t search;
    subset_t set;
    const merit_t *merits;
    merit_t next_merit;   /* the guesses with more have been taken, and those with this much */
    uint32_t next_column; /* up to here */
    reply_number_t *blocks;
    uint32_t block_count, room;
} splitters_t;

/* What is known of the highest merit in a subset: some guess has `found`, and none has more than
 * `most`. The guesses in so many `blocks` have been tried. */
typedef struct {
    splitters_t *splitters; /* of the whole set, or NULL if there is none */
    const member_t *places; /* where the subset's members stand in the whole */
    merit_t found, most;
    uint32_t blocks;
} merit_range_t;

/* The splitters of a set, in which guess number g has merits[g], and none has more than `most`. The
 * set and the merits must outlive them. */
splitters_t splitters_new(search_t search, subset_t set, const merit_t *merits, merit_t most);

/* Narrows the range of a subset of `count`, until `blocks` blocks have been tried, or its upper end
 * is down to `low_enough`. It also stops at a guess that tells all apart, as only a member can do
 * better, and bound_by_members() asks those. */
void merit_narrow(merit_range_t *range, uint32_t count, merit_t low_enough, uint32_t blocks);

/* Takes the blocks off the stack. */
void splitters_free(splitters_t *splitters);

#endif

/* What the exact search has found out about sets of candidates, filed under their fingerprints.
 * Threads share it without locks: an entry is one atomic word, and whichever write wins a race, it
 * says something true. When the table is full it forgets what is cheapest to find out again. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_TABLE_H
#define RESOLVENT_GAMES_BULLS_SEARCH_TABLE_H

#include "renaming.h"

#include <stdatomic.h>

/* The cost of a set: the guesses that it takes to find each of its members, added up. */
typedef uint32_t cost_t;

/* The cost of a set that cannot be solved with the guesses that are left. */
enum { COST_IMPOSSIBLE = (1 << 19) - 1 };

/* A set costs at least this much, or exactly this much. A zeroed bound says nothing. */
typedef struct {
    cost_t cost;
    bool exact;
} bound_t;

typedef struct {
    _Atomic uint64_t *entries;
    size_t buckets;
} bound_table_t;

/* An empty table, of a size that suits a search among `count` candidates. */
bound_table_t table_new(uint32_t count);

/* What is known about a set. */
bound_t table_find(const bound_table_t *table, digest_t key);

/* Records a bound, unless a better one is known. */
void table_store(const bound_table_t *table, digest_t key, bound_t bound);

/* Releases the entries. */
void table_free(bound_table_t *table);

#endif

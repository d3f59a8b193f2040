/* What the exact search has found out about sets of candidates, filed under their digests. When the
 * table is full it forgets what is cheapest to find out again.
 *
 * An entry keeps 104 bits of a digest. A search that looks up 10^12 sets in a table of 10^9 takes
 * one for another with a chance of 10^21 / 2^104, which is 1 in 20 billion.
 *
 * Threads share it without locks. An entry is two words, and one is stored as the exclusive or of
 * both. If two writes race and leave a word each, the entry matches no digest (Hyatt and Mann). */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_TABLE_H
#define RESOLVENT_GAMES_BULLS_SEARCH_TABLE_H

#include "digest.h"

#include <stdatomic.h>
#include <stddef.h>

/* The cost of a set: the guesses that it takes to find each of its members, added up. */
typedef uint32_t cost_t;

/* The cost of a set that cannot be solved with the guesses that are left. */
enum { COST_IMPOSSIBLE = (1 << 23) - 1 };

/* The share of a cost that falls to one weight out of a total. It is rounded up, so that any weight
 * but 0 gets something. */
static inline cost_t cost_share(cost_t cost, uint64_t weight, uint64_t total)
{
    return (cost_t)((cost * weight + total - 1) / total);
}

/* A set costs at least this much, or exactly this much. A zeroed bound says nothing. */
typedef struct {
    cost_t cost;
    bool exact;
} bound_t;

typedef struct {
    _Atomic uint64_t check, data;
} table_entry_t;

typedef struct {
    void *block;
    table_entry_t *entries; /* in the block, at the start of a cache line */
    size_t count;
    uint64_t seed; /* which every digest in this table is made with */
} bound_table_t;

/* The bytes that suit a search among `count` candidates. */
uint64_t table_usual_size(uint32_t count);

/* An empty table of about so many bytes. */
bound_table_t table_new(uint64_t bytes, uint64_t seed);

/* What is known about a set. */
bound_t table_find(const bound_table_t *table, digest_t key);

/* Records a bound, unless a better one is known. */
void table_store(const bound_table_t *table, digest_t key, bound_t bound);

/* The bound in entry number `index`, and as much of its key as is kept. */
bound_t table_entry(const bound_table_t *table, size_t index, digest_t *key);

/* Releases the entries. Accepts a zeroed table. */
void table_free(bound_table_t *table);

#endif

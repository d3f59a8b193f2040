/* Which parts of a store are to blame for its having no model? A core is a set of parts (turns of
 * a game, rules of a file) that has no model by itself. */
#ifndef RESOLVENT_LOGIC_CORES_H
#define RESOLVENT_LOGIC_CORES_H

#include "resolvent/base/budget.h"
#include "resolvent/logic/store.h"

/* Disjoint sets of a store's clauses. The clauses that are in no part are always kept. A set of
 * parts is a bitset of their indices. */
typedef struct {
    const store_t *store;
    const row_t *parts;
    uint32_t count;
} partition_t;

/* Receives a core of `size` parts, which is valid only during the call. Returns the largest size
 * that is still of interest; less than `size` ends the visits. */
typedef uint32_t core_visitor_t(void *context, const word_t *core, uint32_t size);

/* The groups of a store after group 0: part i is group i + 1. */
partition_t partition_by_group(const store_t *store);

/* Returns the mask of the clauses that are kept when only `chosen` parts are. Release it with
 * free(). */
word_t *partition_mask(partition_t partition, const word_t *chosen);

/* Shrinks a core until no part can be left out. Returns false if the budget ended first; what is
 * left is then still a core. */
bool core_minimize(partition_t partition, word_t *core, budget_t *budget);

/* Visits the cores from which no part can be left out, those with the fewest parts first. The whole
 * store must have no model. Returns false if the budget ended before the first was found. */
bool cores_enumerate(partition_t partition, core_visitor_t *visit, void *context, budget_t *budget);

#endif

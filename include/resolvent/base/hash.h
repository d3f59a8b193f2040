/* A hash table of indices. The keys stay with the caller, in an array that the indices point
 * into, so one table serves names, tuples and clauses alike. */
#ifndef RESOLVENT_BASE_HASH_H
#define RESOLVENT_BASE_HASH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed table is empty. */
typedef struct {
    struct hash_slot *slots;
    uint32_t count, capacity;
} hash_t;

/* A walk over the indices filed under one hash code. */
typedef struct {
    const hash_t *table;
    uint32_t code, slot;
} hash_probe_t;

/* The hash code of some bytes. */
uint32_t hash_bytes(const void *bytes, size_t length);

/* Files `index` under a hash code. */
void hash_insert(hash_t *table, uint32_t code, uint32_t index);

/* Starts a walk. Inserting into the table ends it. */
hash_probe_t hash_probe(const hash_t *table, uint32_t code);

/* Gives the walk's next index, or returns false. The caller still compares the keys. */
bool hash_next(hash_probe_t *probe, uint32_t *index);

/* Releases the table and leaves it empty. */
void hash_free(hash_t *table);

#endif

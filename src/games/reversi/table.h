/* The transposition table: bounds on the values of positions that have been searched, and the move
 * that did best. An entry holds its whole position, so the table never errs. */
#ifndef RESOLVENT_GAMES_REVERSI_TABLE_H
#define RESOLVENT_GAMES_REVERSI_TABLE_H

#include "bitboard.h"

#include "resolvent/base/memory.h"

/* Beyond any value. */
enum { VALUE_INFINITE = 10000 };

/* A zeroed entry is empty, since no position has no discs. */
typedef struct {
    sides_t sides;
    int16_t lower, upper;
    uint8_t depth; /* in plies, of the search that found the bounds */
    board_move_t move;
} table_entry_t;

/* One entry keeps what was costly to find, and the other what is new. It fills a cache line. */
typedef struct {
    _Alignas(64) table_entry_t costly;
    table_entry_t recent;
} table_bucket_t;

typedef struct {
    void *block; /* release it with free() */
    table_bucket_t *buckets;
    uint32_t shift; /* takes a hash to the number of its bucket */
} transposition_table_t;

/* An empty table of 2 to the power `bits` buckets. */
static inline transposition_table_t table_new(uint32_t bits)
{
    char *block = memory_new_large(((size_t)1 << bits) + 1, sizeof(table_bucket_t));
    void *aligned = block + -(uintptr_t)block % sizeof(table_bucket_t);
    return (transposition_table_t){.block = block, .buckets = aligned, .shift = 64 - bits};
}

/* The `bits` that a table was made with. */
static inline uint32_t table_bits(const transposition_table_t *table)
{
    return 64 - table->shift;
}

/* The bucket of a position. */
INLINED table_bucket_t *table_bucket(const transposition_table_t *table, sides_t sides)
{
    uint64_t hash = sides.mine * UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 32 ^ sides.theirs) * UINT64_C(0xBF58476D1CE4E5B9);
    return &table->buckets[hash >> table->shift];
}

/* Whether an entry is that of a position. */
INLINED bool table_entry_is(const table_entry_t *entry, sides_t sides)
{
    return ((entry->sides.mine ^ sides.mine) | (entry->sides.theirs ^ sides.theirs)) == 0;
}

/* The entry of a position, or NULL. It is valid until the next table_store(). */
INLINED table_entry_t *table_find(const transposition_table_t *table, sides_t sides)
{
    table_bucket_t *bucket = table_bucket(table, sides);
    if (table_entry_is(&bucket->costly, sides))
        return &bucket->costly;
    return table_entry_is(&bucket->recent, sides) ? &bucket->recent : NULL;
}

/* What a search of a position returns: the move that did best, and its value. */
typedef struct {
    int32_t value;
    board_move_t move;
} finding_t;

/* Records what a search found. A value that is not strictly between `alpha` and `beta` is only a
 * bound. */
INLINED void table_store(const transposition_table_t *table, sides_t sides, int32_t depth,
                         int32_t alpha, int32_t beta, finding_t found)
{
    table_entry_t *entry = table_find(table, sides);
    if (entry && entry->depth > depth)
        return;
    if (!entry || entry->depth < depth) {
        table_bucket_t *bucket = table_bucket(table, sides);
        if (!entry && depth >= bucket->costly.depth) {
            bucket->recent = bucket->costly;
            entry = &bucket->costly;
        }
        entry = entry ? entry : &bucket->recent;
        *entry = (table_entry_t){.sides = sides,
                                 .lower = -VALUE_INFINITE,
                                 .upper = VALUE_INFINITE,
                                 .depth = (uint8_t)depth,
                                 .move = found.move};
    }
    if (found.value < beta)
        entry->upper = (int16_t)found.value;
    if (found.value > alpha) {
        entry->lower = (int16_t)found.value;
        entry->move = found.move;
    }
}

#endif

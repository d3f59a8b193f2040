/* The transposition table: bounds on the scores of positions that have been searched. */
#ifndef RESOLVENT_GAMES_CONNECT4_TABLE_H
#define RESOLVENT_GAMES_CONNECT4_TABLE_H

#include "bitboard.h"

/* BUCKET_BITS is for the usual table. A larger one has more, and the same check still serves. */
enum { KEY_BITS = 56, BUCKET_BITS = 22, CHECK_BITS = KEY_BITS - BUCKET_BITS, SCORE_LIMIT = 32 };

/* A zeroed entry is empty: its bounds say nothing. */
typedef struct {
    uint64_t check : CHECK_BITS;
    uint64_t above_least : 8; /* the lower bound, plus SCORE_LIMIT */
    uint64_t below_most : 8;  /* SCORE_LIMIT, minus the upper bound */
    uint64_t effort : 8;      /* the logarithm of the positions searched */
} table_entry_t;

/* One entry keeps what was costly to find, and the other what is new. */
typedef struct {
    table_entry_t costly, recent;
} table_bucket_t;

typedef struct {
    table_bucket_t *buckets;
    uint32_t shift; /* takes a key to the number of its bucket */
} transposition_table_t;

typedef struct {
    int32_t lower, upper;
} score_range_t;

/* A number for a position and its mirror image, and for no other. The sum tells the discs apart
 * from the heights, and multiplying by an odd number mixes the bits without losing any. So bucket
 * and check together identify a position, and the table never errs. */
static inline uint64_t table_key(bitboard_t mine, bitboard_t filled)
{
    const bitboard_t plain = mine + filled;
    const bitboard_t mirrored = bitboard_mirror(plain);
    return ((plain < mirrored ? plain : mirrored) * UINT64_C(0x9E3779B97F4A7C15)) &
           ((UINT64_C(1) << KEY_BITS) - 1);
}

/* The bucket of a key. */
static inline table_bucket_t *table_bucket(const transposition_table_t *table, uint64_t key)
{
    return &table->buckets[key >> table->shift];
}

/* The part of a key that its bucket does not tell. */
static inline uint64_t table_check(uint64_t key)
{
    return key & ((UINT64_C(1) << CHECK_BITS) - 1);
}

/* What is known of a position's score. */
static inline score_range_t table_find(const transposition_table_t *table, uint64_t key)
{
    const table_bucket_t *bucket = table_bucket(table, key);
    const table_entry_t entry =
        bucket->costly.check == table_check(key) ? bucket->costly : bucket->recent;
    if (entry.check != table_check(key))
        return (score_range_t){-SCORE_LIMIT, SCORE_LIMIT};
    return (score_range_t){(int32_t)entry.above_least - SCORE_LIMIT,
                           SCORE_LIMIT - (int32_t)entry.below_most};
}

/* Records bounds that took `positions`, at least 1, to establish. */
static inline void table_store(const transposition_table_t *table, uint64_t key,
                               score_range_t range, uint64_t positions)
{
    table_bucket_t *bucket = table_bucket(table, key);
    const table_entry_t entry = {
        key & ((UINT64_C(1) << CHECK_BITS) - 1), (uint8_t)(range.lower + SCORE_LIMIT),
        (uint8_t)(SCORE_LIMIT - range.upper), (uint8_t)(64 - __builtin_clzll(positions))};
    if (bucket->costly.check == entry.check) {
        bucket->costly = entry;
    } else if (entry.effort >= bucket->costly.effort) {
        bucket->recent = bucket->costly;
        bucket->costly = entry;
    } else {
        bucket->recent = entry;
    }
}

#endif

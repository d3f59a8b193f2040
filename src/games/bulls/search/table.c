#include "table.h"

#include "resolvent/base/memory.h"

/* An entry is the high bits of the key, then the cost, then whether it is exact. The low bits of
 * the key choose the bucket. The largest table takes 64 MB. */
enum { VALUE_BITS = 20, BUCKET_SIZE = 8, BUCKETS_MAX = 1 << VALUE_BITS };

static uint64_t value_of(uint64_t entry)
{
    return entry & ((1U << VALUE_BITS) - 1);
}

static bool has_key(uint64_t entry, digest_t key)
{
    return (entry ^ key) >> VALUE_BITS == 0;
}

static _Atomic uint64_t *bucket_of(const bound_table_t *table, digest_t key)
{
    return table->entries + (key & (table->buckets - 1)) * BUCKET_SIZE;
}

bound_table_t table_new(uint32_t count)
{
    size_t buckets = 64;
    while (buckets < BUCKETS_MAX && buckets < (size_t)count * count / 32)
        buckets *= 2;
    return (bound_table_t){memory_new_large(buckets * BUCKET_SIZE, sizeof(uint64_t)), buckets};
}

bound_t table_find(const bound_table_t *table, digest_t key)
{
    _Atomic uint64_t *bucket = bucket_of(table, key);
    for (uint32_t i = 0; i < BUCKET_SIZE; i++) {
        const uint64_t entry = atomic_load_explicit(&bucket[i], memory_order_relaxed);
        if (entry == 0 || has_key(entry, key))
            return (bound_t){(cost_t)(value_of(entry) / 2), entry % 2 == 1};
    }
    return (bound_t){0};
}

void table_store(const bound_table_t *table, digest_t key, bound_t bound)
{
    _Atomic uint64_t *bucket = bucket_of(table, key);
    const uint64_t value = 2 * (uint64_t)bound.cost + bound.exact;
    uint32_t place = 0;
    uint64_t cheapest = UINT64_MAX;
    for (uint32_t i = 0; i < BUCKET_SIZE && cheapest > 0; i++) {
        const uint64_t entry = atomic_load_explicit(&bucket[i], memory_order_relaxed);
        if (has_key(entry, key) && value_of(entry) >= value)
            return;
        const uint64_t worth = has_key(entry, key) ? 0 : value_of(entry);
        place = worth < cheapest ? i : place;
        cheapest = SMALLER(worth, cheapest);
    }
    atomic_store_explicit(&bucket[place], key - value_of(key) + value, memory_order_relaxed);
}

void table_free(bound_table_t *table)
{
    free(table->entries);
}

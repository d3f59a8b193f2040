#include "table.h"

#include "resolvent/base/memory.h"

#include <stdlib.h>

/* An entry's data is the key's low word, but for its last bits: those hold the cost, and then
 * whether it is exact. A bucket fills one cache line. */
enum { VALUE_BITS = 24, BUCKET_SIZE = 4, BUCKET_BYTES = BUCKET_SIZE * sizeof(table_entry_t) };

static uint64_t value_of(uint64_t data)
{
    return data & ((1U << VALUE_BITS) - 1);
}

static table_entry_t *bucket_of(const bound_table_t *table, digest_t key)
{
    return table->entries + ((key.high >> 32) * (table->count / BUCKET_SIZE) >> 32) * BUCKET_SIZE;
}

/* Returns an entry's value, and sets its key. */
static uint64_t read_entry(const table_entry_t *entry, digest_t *key)
{
    const uint64_t data = atomic_load_explicit(&entry->data, memory_order_relaxed);
    key->high = atomic_load_explicit(&entry->check, memory_order_relaxed) ^ data;
    key->low = data - value_of(data);
    return value_of(data);
}

static digest_t kept_of(digest_t key)
{
    return (digest_t){key.high, key.low - value_of(key.low)};
}

static bound_t bound_of(uint64_t value)
{
    return (bound_t){.cost = (cost_t)(value / 2), .exact = value % 2 == 1};
}

uint64_t table_usual_size(uint32_t count)
{
    return (uint64_t)count * count * (8192 + count) / 16384;
}

bound_table_t table_new(uint64_t bytes, uint64_t seed)
{
    const size_t buckets = (size_t)SMALLER(LARGER(bytes / BUCKET_BYTES, 256), UINT32_MAX);
    char *block = memory_new_large(buckets + 1, BUCKET_BYTES);
    return (bound_table_t){.block = block,
                           .entries = (void *)(block + -(uintptr_t)block % BUCKET_BYTES),
                           .count = buckets * BUCKET_SIZE,
                           .seed = seed};
}

bound_t table_find(const bound_table_t *table, digest_t key)
{
    const table_entry_t *bucket = bucket_of(table, key);
    for (uint32_t i = 0; i < BUCKET_SIZE; i++) {
        digest_t found;
        const uint64_t value = read_entry(&bucket[i], &found);
        if (digest_equal(found, kept_of(key)))
            return bound_of(value);
    }
    return (bound_t){0};
}

void table_store(const bound_table_t *table, digest_t key, bound_t bound)
{
    table_entry_t *bucket = bucket_of(table, key);
    const uint64_t value = 2 * (uint64_t)SMALLER(bound.cost, COST_IMPOSSIBLE) + bound.exact;
    uint32_t place = 0;
    uint64_t cheapest = UINT64_MAX;
    for (uint32_t i = 0; i < BUCKET_SIZE && cheapest > 0; i++) {
        digest_t found;
        const uint64_t held = read_entry(&bucket[i], &found);
        const bool is_same = digest_equal(found, kept_of(key));
        if (is_same && held >= value)
            return;
        const uint64_t worth = is_same ? 0 : held;
        place = worth < cheapest ? i : place;
        cheapest = SMALLER(worth, cheapest);
    }
    const uint64_t data = kept_of(key).low + value;
    atomic_store_explicit(&bucket[place].data, data, memory_order_relaxed);
    atomic_store_explicit(&bucket[place].check, key.high ^ data, memory_order_relaxed);
}

bound_t table_entry(const bound_table_t *table, size_t index, digest_t *key)
{
    return bound_of(read_entry(&table->entries[index], key));
}

void table_free(bound_table_t *table)
{
    free(table->block);
}

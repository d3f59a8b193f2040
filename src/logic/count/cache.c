/* The counts of components, by fingerprint. A full cache is emptied, which costs only time. */
#include "internal.h"

#include "resolvent/base/memory.h"

/* What an entry takes in the index, which is between a quarter and a half full. */
enum { INDEX_BYTES = 32 };

static uint32_t code_of(fingerprint_t fingerprint)
{
    return (uint32_t)(fingerprint.halves[0] >> 32);
}

const cache_entry_t *cache_find(const cache_t *cache, fingerprint_t fingerprint)
{
    hash_probe_t probe = hash_probe(&cache->index, code_of(fingerprint));
    for (uint32_t i = 0; hash_next(&probe, &i);) {
        const cache_entry_t *entry = &cache->entries.items[i];
        if (memcmp(&entry->fingerprint, &fingerprint, sizeof fingerprint) == 0)
            return entry;
    }
    return NULL;
}

mpz_srcptr cache_count(const cache_t *cache, const cache_entry_t *entry, mpz_ptr view)
{
    return mpz_roinit_n(view, cache->limbs.items + entry->first_limb, entry->limb_count);
}

void cache_add(cache_t *cache, fingerprint_t fingerprint, mpz_srcptr count, dnnf_id_t node)
{
    const size_t bytes = cache->entries.count * (sizeof(cache_entry_t) + INDEX_BYTES) +
                         cache->limbs.count * sizeof(mp_limb_t);
    if (bytes > cache->limit)
        cache_clear(cache);
    const cache_entry_t entry = {.fingerprint = fingerprint,
                                 .first_limb = cache->limbs.count,
                                 .limb_count = (uint32_t)mpz_size(count),
                                 .node = node};
    VECTOR_APPEND(cache->limbs, mpz_limbs_read(count), entry.limb_count);
    hash_insert(&cache->index, code_of(fingerprint), cache->entries.count);
    VECTOR_PUSH(cache->entries, entry);
}

uint64_t cache_time(const cache_t *cache)
{
    return cache->dropped + cache->entries.count;
}

void cache_forget(cache_t *cache, uint64_t from, uint64_t to)
{
    for (uint64_t time = LARGER(from, cache->dropped); time < to; time++)
        cache->entries.items[time - cache->dropped].fingerprint = (fingerprint_t){0};
}

void cache_clear(cache_t *cache)
{
    cache->dropped += cache->entries.count;
    VECTOR_FREE(cache->entries);
    VECTOR_FREE(cache->limbs);
    hash_free(&cache->index);
}

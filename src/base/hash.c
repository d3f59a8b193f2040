#include "resolvent/base/hash.h"

#include "resolvent/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct hash_slot {
    uint32_t code;
    uint32_t entry; /* the index plus one, so that zero means empty */
} slot_t;

static uint64_t mix(uint64_t state, uint64_t chunk)
{
    state = (state ^ chunk) * 0x9E3779B97F4A7C15U;
    return state ^ (state >> 29);
}

uint32_t hash_bytes(const void *bytes, size_t length)
{
    const unsigned char *next = bytes;
    uint64_t state = length;
    for (; length >= sizeof(uint64_t); length -= sizeof(uint64_t), next += sizeof(uint64_t)) {
        uint64_t chunk = 0;
        memcpy(&chunk, next, sizeof chunk);
        state = mix(state, chunk);
    }
    for (; length >= sizeof(uint32_t); length -= sizeof(uint32_t), next += sizeof(uint32_t)) {
        uint32_t chunk = 0;
        memcpy(&chunk, next, sizeof chunk);
        state = mix(state, chunk);
    }
    for (; length > 0; length--)
        state = mix(state, *next++);
    return (uint32_t)(mix(state, 0) >> 32);
}

static void place(hash_t *table, slot_t slot)
{
    uint32_t at = slot.code & (table->capacity - 1);
    while (table->slots[at].entry)
        at = (at + 1) & (table->capacity - 1);
    table->slots[at] = slot;
}

static void grow(hash_t *table)
{
    const hash_t old = *table;
    if (old.capacity > UINT32_MAX / 2)
        memory_exhausted();
    table->capacity = LARGER(2 * old.capacity, FIRST_CAPACITY);
    table->slots = memory_new(table->capacity, sizeof *table->slots);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].entry)
            place(table, old.slots[i]);
    free(old.slots);
}

void hash_insert(hash_t *table, uint32_t code, uint32_t index)
{
    if (table->count >= table->capacity / 2)
        grow(table);
    place(table, (slot_t){code, index + 1});
    table->count++;
}

hash_probe_t hash_probe(const hash_t *table, uint32_t code)
{
    return (hash_probe_t){table, code, code};
}

bool hash_next(hash_probe_t *probe, uint32_t *index)
{
    const hash_t *table = probe->table;
    while (table->count > 0) {
        const slot_t slot = table->slots[probe->slot++ & (table->capacity - 1)];
        if (!slot.entry)
            break;
        if (slot.code == probe->code) {
            *index = slot.entry - 1;
            return true;
        }
    }
    return false;
}

void hash_free(hash_t *table)
{
    free(table->slots);
    *table = (hash_t){0};
}

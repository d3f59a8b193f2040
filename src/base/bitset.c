#include "resolvent/base/bitset.h"

#include "resolvent/base/memory.h"

word_t *bitset_new(uint32_t size)
{
    return memory_new(bitset_words(size), sizeof(word_t));
}

COUNTS_BITS uint32_t bitset_count(const word_t *set, uint32_t words)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < words; i++)
        count += word_count(set[i]);
    return count;
}

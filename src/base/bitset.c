#include "resolvent/base/bitset.h"

#include "resolvent/base/memory.h"

word_t *bitset_new(uint32_t size)
{
    return memory_new(bitset_words(size), sizeof(word_t));
}

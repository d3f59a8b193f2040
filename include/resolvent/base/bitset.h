/* Sets of small numbers, 64 to a machine word. The caller owns the words. */
#ifndef RESOLVENT_BASE_BITSET_H
#define RESOLVENT_BASE_BITSET_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t word_t;

enum { WORD_BITS = 64 };

/* Put before a function that counts bits in a hot loop: it is compiled with and without the
 * popcnt instruction, and the processor picks at run time. */
#ifdef HAVE_POPCNT_CLONES
#define COUNTS_BITS __attribute__((target_clones("popcnt", "default")))
#else
#define COUNTS_BITS
#endif

/* The number of words in a set of the numbers below `size`. */
static inline uint32_t bitset_words(uint32_t size)
{
    return (size + WORD_BITS - 1) / WORD_BITS;
}

/* The bit that stands for `member` inside its word. */
static inline word_t bitset_bit(uint32_t member)
{
    return (word_t)1 << (member % WORD_BITS);
}

/* Whether `member` is in the set. */
static inline bool bitset_has(const word_t *set, uint32_t member)
{
    return (set[member / WORD_BITS] & bitset_bit(member)) != 0;
}

/* Puts `member` into the set. */
static inline void bitset_add(word_t *set, uint32_t member)
{
    set[member / WORD_BITS] |= bitset_bit(member);
}

/* Takes `member` out of the set. */
static inline void bitset_remove(word_t *set, uint32_t member)
{
    set[member / WORD_BITS] &= ~bitset_bit(member);
}

/* The number of bits set in a word. */
static inline uint32_t word_count(word_t word)
{
    return (uint32_t)__builtin_popcountll(word);
}

/* Clears the lowest bit of `*word`, which is word number `index` of a set and not zero, and
 * returns the member that the bit stood for. */
static inline uint32_t word_take(word_t *word, uint32_t index)
{
    const uint32_t lowest = (uint32_t)__builtin_ctzll(*word);
    *word &= *word - 1;
    return index * WORD_BITS + lowest;
}

/* The number of members of a set of so many words. */
uint32_t bitset_count(const word_t *set, uint32_t words);

/* Returns an empty set with room for the numbers below `size`. Release it with free(). */
word_t *bitset_new(uint32_t size);

#endif

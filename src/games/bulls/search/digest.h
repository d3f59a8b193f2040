/* Hash codes of sets. A set's digest is the sum of its members' digests, so their order does not
 * matter. Sets with one digest are taken to be equal; table.h says how likely that is to mislead.
 */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_DIGEST_H
#define RESOLVENT_GAMES_BULLS_SEARCH_DIGEST_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t high, low;
} digest_t;

/* Scatters the bits of a number. */
static inline uint64_t scatter(uint64_t number)
{
    number = (number + 1) * UINT64_C(0x9E3779B97F4A7C15);
    number = (number ^ number >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return number ^ number >> 32;
}

/* The digest of a set that has been given one more member, which is a number. */
static inline digest_t digest_with(digest_t digest, uint64_t member)
{
    const uint64_t high = scatter(member);
    const uint64_t low = high * UINT64_C(0xBF58476D1CE4E5B9);
    return (digest_t){digest.high + high, digest.low + (low ^ low >> 29)};
}

/* Whether two digests are the same. */
static inline bool digest_equal(digest_t a, digest_t b)
{
    return a.high == b.high && a.low == b.low;
}

#endif

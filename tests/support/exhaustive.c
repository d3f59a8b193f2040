#include "exhaustive.h"

#include "resolvent/base/hash.h"
#include "resolvent/base/memory.h"

enum { REPLIES = (LENGTH_MAX + 1) * (LENGTH_MAX + 1) };

/* A set that has been met: its members, and then the guesses left, are at `first` in `keys`. */
typedef struct {
    uint32_t first, length, total;
    bool exact; /* if not, the total is a lower bound */
} memo_t;

typedef struct {
    codes_t guesses;
    uint16_t *replies; /* [guess][secret], both as indices into `guesses` */
    bool candidates_only;
    indices_t keys;
    VECTOR(memo_t) memos;
    hash_t index;
} plain_t;

static uint32_t best_total(plain_t *plain, indices_t set, uint32_t left, uint32_t limit);

/* The total with one guess, or some figure that is not below `limit`. */
static uint32_t total_with(plain_t *plain, indices_t set, uint32_t guess, uint32_t left,
                           uint32_t limit)
{
    const uint16_t *replies = plain->replies + (size_t)guess * plain->guesses.count;
    uint16_t sizes[REPLIES] = {0};
    uint32_t total = set.count;
    for (uint32_t i = 0; i < set.count; i++)
        if (set.items[i] != guess)
            total += sizes[replies[set.items[i]]]++ == 0 ? 1 : 2;
    for (uint32_t i = 0; i < set.count && total < limit; i++) {
        const uint16_t reply = replies[set.items[i]];
        if (sizes[reply] == 0)
            continue;
        if (sizes[reply] == set.count)
            return EXHAUSTIVE_IMPOSSIBLE;
        indices_t part = {0};
        for (uint32_t k = i; k < set.count; k++)
            if (replies[set.items[k]] == reply)
                VECTOR_PUSH(part, set.items[k]);
        total -= 2 * part.count - 1;
        total += best_total(plain, part, left - 1, limit - total);
        sizes[reply] = 0;
        VECTOR_FREE(part);
    }
    return SMALLER(total, EXHAUSTIVE_IMPOSSIBLE);
}

/* Tries the candidates, and then every code. */
static uint32_t try_all(plain_t *plain, indices_t set, uint32_t left, uint32_t limit,
                        uint32_t *best)
{
    const uint32_t count = set.count + (plain->candidates_only ? 0 : plain->guesses.count);
    for (uint32_t i = 0; i < count && left > 0; i++) {
        const uint32_t guess = i < set.count ? set.items[i] : i - set.count;
        const uint32_t total = total_with(plain, set, guess, left, limit);
        *best = total < limit ? guess : *best;
        limit = SMALLER(limit, total);
    }
    return limit;
}

static uint32_t find_memo(plain_t *plain, indices_t set, uint32_t left)
{
    const memo_t fresh = {plain->keys.count, set.count + 1, 0, false};
    VECTOR_APPEND(plain->keys, set.items, set.count);
    VECTOR_PUSH(plain->keys, left);
    const uint32_t *key = plain->keys.items + fresh.first;
    const uint32_t code = hash_bytes(key, fresh.length * sizeof *key);
    hash_probe_t probe = hash_probe(&plain->index, code);
    for (uint32_t i = 0; hash_next(&probe, &i);) {
        const memo_t *memo = &plain->memos.items[i];
        if (memo->length == fresh.length &&
            memcmp(plain->keys.items + memo->first, key, fresh.length * sizeof *key) == 0) {
            plain->keys.count = fresh.first;
            return i;
        }
    }
    hash_insert(&plain->index, code, plain->memos.count);
    VECTOR_PUSH(plain->memos, fresh);
    return plain->memos.count - 1;
}

static uint32_t best_total(plain_t *plain, indices_t set, uint32_t left, uint32_t limit)
{
    if (set.count <= 2)
        return set.count <= left ? 2 * set.count - 1 : EXHAUSTIVE_IMPOSSIBLE;
    const uint32_t index = find_memo(plain, set, SMALLER(left, set.count));
    if (!plain->memos.items[index].exact && plain->memos.items[index].total < limit) {
        uint32_t best = 0;
        const uint32_t total = try_all(plain, set, left, limit, &best);
        plain->memos.items[index].total = total;
        plain->memos.items[index].exact = total < limit;
    }
    return plain->memos.items[index].total;
}

optimum_t exhaustive_optimum(const variant_t *variant, const turns_t *turns, policy_t policy)
{
    const codes_t candidates = naive_candidates(variant, turns);
    const turns_t none = {.count = 0};
    plain_t plain = {.guesses = naive_candidates(variant, policy.candidates_only ? turns : &none),
                     .candidates_only = policy.candidates_only};
    const uint32_t count = plain.guesses.count;
    indices_t set = {0};
    plain.replies = memory_new((size_t)count * count, sizeof *plain.replies);
    for (uint32_t secret = 0; secret < count; secret++) {
        if (!codes_contain(&candidates, &plain.guesses.items[secret]))
            continue;
        VECTOR_PUSH(set, secret);
        for (uint32_t guess = 0; guess < count; guess++) {
            const reply_t reply =
                naive_score(variant, &plain.guesses.items[secret], &plain.guesses.items[guess]);
            plain.replies[(size_t)guess * count + secret] =
                (uint16_t)(reply.bulls * (LENGTH_MAX + 1) + reply.cows);
        }
    }
    uint32_t best = 0;
    const uint32_t total =
        try_all(&plain, set, policy_guesses_left(policy, turns), EXHAUSTIVE_IMPOSSIBLE, &best);
    const optimum_t optimum = {total, plain.guesses.items[best]};
    free(candidates.items);
    free(plain.replies);
    VECTOR_FREE(set);
    VECTOR_FREE(plain.guesses);
    VECTOR_FREE(plain.keys);
    VECTOR_FREE(plain.memos);
    hash_free(&plain.index);
    return optimum;
}

/* The clauses that the search keeps itself: what it learns, and the inputs that do not go through
 * the index. Learnt clauses slow propagation down, so the less useful ones are forgotten. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>

enum { FIRST_FORGETTING = 1000, FORGETTING_SLOWDOWN = 50, PRECIOUS_GLUE = 3 };

enum { HEADER_WORDS = sizeof(watched_t) / sizeof(uint32_t) };

/* Stands in `glue` for a clause that is about to be dropped. */
#define FORGOTTEN UINT32_MAX

static void watch(search_t *search, reference_t reference)
{
    const watched_t *clause = search_watched(search, reference);
    if (clause->length < 2)
        return;
    const literal_t *literals = clause->literals;
    assert(literal_atom(literals[0]) != literal_atom(literals[1]));
    VECTOR_PUSH(search->watches[literals[0]], (watch_t){literals[1], reference});
    VECTOR_PUSH(search->watches[literals[1]], (watch_t){literals[0], reference});
    if (clause->glue > PRECIOUS_GLUE)
        VECTOR_PUSH(search->learnt, reference);
}

reference_t watched_add(search_t *search, clause_t clause, label_t label, uint32_t glue)
{
    const reference_t reference = search->input_count + search->watched.count;
    const uint32_t header[HEADER_WORDS] = {clause.length, label, glue, 2};
    VECTOR_APPEND(search->watched, header, HEADER_WORDS);
    VECTOR_APPEND(search->watched, clause.literals, clause.length);
    watch(search, reference);
    return reference;
}

/* If the clause is the reason for its first literal, returns where that is noted. */
static reference_t *use_as_reason(const search_t *search, reference_t reference)
{
    const literal_t first = search_watched(search, reference)->literals[0];
    reference_t *reason = &search->assignments[literal_atom(first)].reason;
    return search->truth[first] == TRUTH_TRUE && *reason == reference ? reason : NULL;
}

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Condemns the half of the learnt clauses with the most glue, the older among equals. */
static void choose_victims(search_t *search)
{
    const uint32_t count = search->learnt.count;
    uint64_t *keys = memory_new(count, sizeof *keys);
    for (uint32_t i = 0; i < count; i++) {
        const reference_t reference = search->learnt.items[i];
        keys[i] =
            (uint64_t)(UINT32_MAX - search_watched(search, reference)->glue) << 32 | reference;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t i = 0; i < count / 2; i++) {
        const reference_t reference = (reference_t)keys[i];
        if (!use_as_reason(search, reference))
            search_watched(search, reference)->glue = FORGOTTEN;
    }
    free(keys);
}

/* Slides the surviving clauses together and watches them afresh. */
static void compact(search_t *search)
{
    for (literal_t literal = 0; literal < 2 * search->atom_count; literal++)
        search->watches[literal].count = 0;
    search->learnt.count = 0;
    const reference_t end = search->input_count + search->watched.count;
    reference_t to = search->input_count;
    for (reference_t from = to; from < end;) {
        const watched_t *clause = search_watched(search, from);
        const uint32_t words = HEADER_WORDS + clause->length;
        assert(clause->glue != FORGOTTEN || !use_as_reason(search, from));
        if (clause->glue != FORGOTTEN) {
            reference_t *reason = use_as_reason(search, from);
            if (reason)
                *reason = to;
            memmove(search_watched(search, to), clause, words * sizeof(uint32_t));
            watch(search, to);
            to += words;
        }
        from += words;
    }
    search->watched.count = to - search->input_count;
}

void watched_forget(search_t *search)
{
    if (search->conflicts < search->next_forgetting + FIRST_FORGETTING)
        return;
    assert(search->propagated == search->assigned);
    search->next_forgetting =
        search->conflicts + (uint64_t)FORGETTING_SLOWDOWN * ++search->forgettings;
    choose_victims(search);
    compact(search);
}

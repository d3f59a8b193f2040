/* Propagation for a store with very many clauses over few atoms, such as one clause for each world
 * that an announcement rules out.
 *
 * Ordinary watches move only when they must, so they drift to the atoms that are split on last and
 * stay there. Those atoms change at every conflict, and each change would pass over most of the
 * store. Here a satisfied clause is moved back to the earliest splits that settle it, where it
 * rests until the search comes near it again. A restart would wake them all, so there are none. */
#include "internal.h"

enum { CROWDED_CLAUSES = 4096, CROWDED_CLAUSES_PER_ATOM = 100 };

/* Clauses of k literals, and no more than about 2^k of them, force nothing until nearly all their
 * atoms have values. Shorter ones are best left to ordinary watches. */
bool store_is_crowded(const store_t *store)
{
    const uint32_t count = store_clause_count(store);
    if (count <= CROWDED_CLAUSES || count / CROWDED_CLAUSES_PER_ATOM < store_atom_count(store))
        return false;
    const uint32_t mean_length = store->clauses.literals.count / count;
    return mean_length >= 32 || count >> mean_length < 4;
}

/* Whether a literal can be watched while `anchor` is true: it must not be false for longer. */
static bool may_watch(const search_t *search, literal_t literal, level_t anchor)
{
    return search->truth[literal] != TRUTH_FALSE ||
           search->assignments[literal_atom(literal)].level >= anchor;
}

static level_t level_of(const search_t *search, literal_t literal)
{
    return search->truth[literal] == TRUTH_OPEN ? UINT32_MAX
                                                : search->assignments[literal_atom(literal)].level;
}

/* The place of the earliest literal that can take over the second watch, or 1 if none is earlier
 * than the one that has it. */
static uint32_t find_rest(const search_t *search, const watched_t *clause)
{
    const literal_t *literals = clause->literals;
    const level_t anchor =
        search->truth[literals[0]] == TRUTH_TRUE ? level_of(search, literals[0]) : UINT32_MAX;
    uint32_t best = 1;
    for (uint32_t i = 2; i < clause->length; i++)
        if (level_of(search, literals[i]) < level_of(search, literals[best]) &&
            may_watch(search, literals[i], anchor))
            best = i;
    return best;
}

void crowded_retire_watches(search_t *search, literal_t fallen)
{
    watch_t *watches = search->watches[fallen].items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < search->watches[fallen].count; i++) {
        watched_t *clause = search_watched(search, watches[i].clause);
        literal_t *literals = clause->literals;
        literals[0] ^= literals[1] ^ fallen;
        literals[1] = fallen;
        const uint32_t rest = find_rest(search, clause);
        if (rest == 1) {
            watches[kept++] = watches[i];
            continue;
        }
        literals[1] = literals[rest];
        literals[rest] = fallen;
        VECTOR_PUSH(search->watches[literals[1]], (watch_t){literals[0], watches[i].clause});
    }
    search->watches[fallen].count = kept;
}

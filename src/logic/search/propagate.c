/* Unit propagation: when all but one of a clause's literals are false, the last must be true. */
#include "internal.h"

/* Acts on a clause of the store that has at most one literal left. The tallies lag behind the
 * trail, so that literal may have a value by now. Returns false for a conflict. */
static bool force_last_literal(search_t *search, clause_id_t id)
{
    const clause_t clause = store_clause(search->store, id);
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        if (search->truth[literal] == TRUTH_OPEN)
            trail_assign(search, literal, id);
        if (search->truth[literal] == TRUTH_TRUE)
            return true;
    }
    return false;
}

/* Through the index: the literal's row is satisfied, and its opposite's row loses a literal. */
static reference_t propagate_indexed(search_t *search, literal_t literal)
{
    tally_t *tallies = search_tallies(search);
    const row_t satisfied = *store_row(search->store, literal);
    for (uint32_t i = 0; i < satisfied.count; i++)
        tallies[satisfied.items[i].index].counted &= ~satisfied.items[i].bits;

    const row_t shortened = *store_row(search->store, literal_negate(literal));
    for (uint32_t i = 0; i < shortened.count; i++) {
        const row_word_t word = shortened.items[i];
        tally_t *tally = &tallies[word.index];
        if (!(word.bits & tally->counted))
            continue;
        tally_decrement(tally, word.bits);
        for (word_t units = word.bits & tally_below_two(tally); units;) {
            const clause_id_t id = word_take(&units, word.index);
            if (!force_last_literal(search, id))
                return id;
        }
    }
    return NO_REFERENCE;
}

/* Tries to watch another literal in place of the second, which has become false. The literals that
 * were passed over last time are likely to be false still, so it carries on from there. */
static bool move_watch(search_t *search, watched_t *clause, watch_t watch)
{
    literal_t *literals = clause->literals;
    const int8_t *truth = search->truth;
    uint32_t i = clause->resume;
    while (i < clause->length && truth[literals[i]] == TRUTH_FALSE)
        i++;
    if (i >= clause->length) {
        for (i = 2; i < clause->resume && truth[literals[i]] == TRUTH_FALSE;)
            i++;
        if (i == clause->resume)
            return false;
    }
    const literal_t other = literals[i];
    literals[i] = literals[1];
    literals[1] = other;
    clause->resume = i;
    VECTOR_PUSH(search->watches[other], watch);
    return true;
}

/* By watches: a clause cannot force anything while two of its literals are not false, so it is
 * enough to keep an eye on two, and to look at the clause only when one of them falls. */
static reference_t propagate_watched(search_t *search, literal_t fallen)
{
    const int8_t *truth = search->truth;
    watch_t *watches = search->watches[fallen].items;
    const uint32_t count = search->watches[fallen].count;
    reference_t conflict = NO_REFERENCE;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        watch_t watch = watches[i];
        if (truth[watch.blocker] != TRUTH_TRUE && conflict == NO_REFERENCE) {
            watched_t *clause = search_watched(search, watch.clause);
            const literal_t other = clause->literals[0] ^ clause->literals[1] ^ fallen;
            clause->literals[0] = watch.blocker = other;
            clause->literals[1] = fallen;
            if (truth[other] != TRUTH_TRUE && move_watch(search, clause, watch))
                continue;
            if (truth[other] == TRUTH_OPEN)
                trail_assign(search, other, watch.clause);
            else if (truth[other] == TRUTH_FALSE)
                conflict = watch.clause;
        }
        watches[kept++] = watch;
    }
    search->watches[fallen].count = kept;
    return conflict;
}

reference_t propagate_all(search_t *search)
{
    reference_t conflict = NO_REFERENCE;
    while (conflict == NO_REFERENCE && search->propagated < search->assigned) {
        const literal_t literal = search->trail[search->propagated++];
        if (search->index_words > 0)
            conflict = propagate_indexed(search, literal);
        if (conflict == NO_REFERENCE && search->crowded)
            crowded_retire_watches(search, literal_negate(literal));
        if (conflict == NO_REFERENCE)
            conflict = propagate_watched(search, literal_negate(literal));
    }
    return conflict;
}

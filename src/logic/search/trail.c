/* The trail is the current partial assignment, in the order it was made. */
#include "internal.h"

#include <assert.h>

void trail_trace(const search_t *search)
{
    const literal_t literal = search->trail[search->assigned - 1];
    const reference_t reason = search->assignments[literal_atom(literal)].reason;
    event_t event = {.kind = EVENT_DECIDE, .number = search_level(search), .literal = literal};
    if (reason != NO_REFERENCE) {
        event.kind = EVENT_PROPAGATE;
        event.clause = search_clause(search, reason);
    }
    trace_add(search->trace, event);
}

void trail_decide(search_t *search, literal_t literal)
{
    assert(search->propagated == search->assigned && search->truth[literal] != TRUTH_FALSE);
    /* Each level works on its own copy of the tallies, so backtracking has nothing to undo. */
    const uint32_t words = search->index_words;
    assert(search->tallies.count == (search_level(search) + 1) * words);
    VECTOR_RESERVE(search->tallies, words);
    vector_copy(search_tallies(search) + words, search_tallies(search), words * sizeof(tally_t));
    search->tallies.count += words;
    VECTOR_PUSH(search->level_starts, search->assigned);
    if (search->truth[literal] == TRUTH_OPEN)
        trail_assign(search, literal, NO_REFERENCE);
}

void trail_backtrack(search_t *search, level_t level)
{
    if (level >= search_level(search))
        return;
    const uint32_t keep = search->level_starts.items[level];
    /* No level is opened before propagation is complete. */
    assert(keep <= search->propagated && search->propagated <= search->assigned);
    for (uint32_t position = keep; position < search->assigned; position++) {
        const literal_t literal = search->trail[position];
        search->truth[literal] = search->truth[literal_negate(literal)] = TRUTH_OPEN;
        /* The value was part of a consistent assignment, so it is a good one to try again. */
        search->phase[literal_atom(literal)] = literal_is_positive(literal);
        order_insert(&search->order, literal_atom(literal));
    }
    search->assigned = search->propagated = keep;
    search->level_starts.count = level;
    search->tallies.count = (level + 1) * search->index_words;
}

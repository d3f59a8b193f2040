/* While searching, only the labels of the clauses that were resolved are noted, which is cheap.
 * The resolvents themselves are worked out at the end, for the chains that the refutation needs. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static label_t label_of(const search_t *search, reference_t reference)
{
    return reference < search->input_count ? reference : search_watched(search, reference)->label;
}

/* Adds a clause to the open chain, noting which of its atoms the chain now holds. The pivot is
 * among them, and leaves. */
static void add_link(search_t *search, reference_t reference, atom_t pivot)
{
    analysis_t *analysis = &search->analysis;
    VECTOR_PUSH(search->record.links, label_of(search, reference));
    const clause_t clause = search_clause(search, reference);
    for (uint32_t i = 0; i < clause.length; i++) {
        const atom_t atom = literal_atom(clause.literals[i]);
        if (atom != pivot && !analysis->marks[atom]) {
            analysis->marks[atom] = true;
            VECTOR_PUSH(analysis->marked, atom);
        }
    }
}

/* Ends the open chain by resolving away whatever is false at level 0. */
static label_t close_chain(search_t *search)
{
    analysis_t *analysis = &search->analysis;
    record_t *record = &search->record;
    for (uint32_t i = 0; i < analysis->marked.count; i++) {
        const atom_t atom = analysis->marked.items[i];
        analysis->marks[atom] = false;
        if (search->assignments[atom].level == 0)
            VECTOR_PUSH(record->links, record->unit[atom]);
    }
    analysis->marked.count = 0;
    VECTOR_PUSH(record->chain_ends, record->links.count);
    return search->input_count + record->chain_ends.count - 1;
}

/* Derives a unit clause for each literal that has been fixed at level 0 since the last call. */
static void record_units(search_t *search)
{
    record_t *record = &search->record;
    const uint32_t fixed = search_level(search) ? search->level_starts.items[0] : search->assigned;
    for (; record->units_done < fixed; record->units_done++) {
        const atom_t atom = literal_atom(search->trail[record->units_done]);
        assert(search->assignments[atom].reason != NO_REFERENCE);
        add_link(search, search->assignments[atom].reason, atom);
        record->unit[atom] = close_chain(search);
    }
}

label_t record_chain(search_t *search, reference_t conflict, indices_t *positions)
{
    assert(search->recording && search->analysis.marked.count == 0);
    record_units(search);
    add_link(search, conflict, NO_ATOM);
    /* Latest first: a reason holds only earlier literals, so no pivot can come back. */
    VECTOR_SORT_UNIQUE(*positions);
    for (uint32_t i = positions->count; i-- > 0;) {
        const atom_t pivot = literal_atom(search->trail[positions->items[i]]);
        /* Minimising also visits literals that never enter the clause. */
        if (search->analysis.marks[pivot])
            add_link(search, search->assignments[pivot].reason, pivot);
    }
    return close_chain(search);
}

void record_refutation(search_t *search, reference_t conflict)
{
    assert(search_level(search) == 0);
    search->record.empty_clause = record_chain(search, conflict, &(indices_t){0});
}

bool record_is_full(const search_t *search)
{
    return search->record.links.count > PROOF_LITERAL_LIMIT;
}

/* The links of the chain with this label, as a range of `record.links`. */
typedef struct {
    uint32_t start, end;
} chain_t;

static chain_t chain_of(const search_t *search, label_t label)
{
    const uint32_t index = label - search->input_count;
    const uint32_t *ends = search->record.chain_ends.items;
    return (chain_t){index > 0 ? ends[index - 1] : 0, ends[index]};
}

static word_t *needed_labels(const search_t *search)
{
    const record_t *record = &search->record;
    word_t *needed = bitset_new(record->empty_clause + 1);
    bitset_add(needed, record->empty_clause);
    for (label_t label = record->empty_clause + 1; label-- > search->input_count;) {
        const chain_t chain = chain_of(search, label);
        for (uint32_t i = chain.start; i < chain.end && bitset_has(needed, label); i++)
            bitset_add(needed, record->links.items[i]);
    }
    return needed;
}

/* The unit clause of the store that makes a literal false, or NO_CLAUSE. */
static clause_id_t denying_unit(const search_t *search, literal_t literal)
{
    const assignment_t assignment = search->assignments[literal_atom(literal)];
    const bool by_input = search->truth[literal] == TRUTH_FALSE && assignment.level == 0 &&
                          assignment.reason < search->input_count;
    return by_input && store_clause(search->store, assignment.reason).length == 1
               ? assignment.reason
               : NO_CLAUSE;
}

/* An input clause enters the proof at its first use. It is resolved with the store's unit clauses
 * there and then, once, or their opposites would be dragged through every chain that uses it. */
static step_id_t input_step(const search_t *search, clause_id_t id, step_id_t *steps,
                            proof_t *proof)
{
    if (steps[id] != NO_STEP)
        return steps[id];
    const clause_t clause = store_clause(search->store, id);
    steps[id] = proof_add_input(proof, search->store, id);
    for (uint32_t i = 0; i < clause.length; i++) {
        const clause_id_t unit = denying_unit(search, clause.literals[i]);
        if (unit != NO_CLAUSE)
            steps[id] = proof_resolve(proof, steps[id], input_step(search, unit, steps, proof));
    }
    return steps[id];
}

/* Spells out one chain as binary resolutions, except those that input_step() has done already. */
static step_id_t replay_chain(const search_t *search, chain_t chain, step_id_t *steps,
                              proof_t *proof)
{
    step_id_t result = NO_STEP;
    for (uint32_t i = chain.start; i < chain.end; i++) {
        const step_id_t link = input_step(search, search->record.links.items[i], steps, proof);
        const clause_t clause = proof_clause(proof, link);
        if (result == NO_STEP)
            result = link;
        else if (clause.length != 1 ||
                 clause_contains(proof_clause(proof, result), literal_negate(clause.literals[0])))
            result = proof_resolve(proof, result, link);
    }
    return result;
}

bool search_refutation(const search_t *search, proof_t *proof)
{
    assert(search->recording && search->refuted);
    const label_t last = search->record.empty_clause;
    word_t *needed = needed_labels(search);
    step_id_t *steps = memory_new(last + 1, sizeof *steps);
    for (label_t label = 0; label <= last && !proof_too_large(proof); label++) {
        const bool wanted = label >= search->input_count && bitset_has(needed, label);
        steps[label] =
            wanted ? replay_chain(search, chain_of(search, label), steps, proof) : NO_STEP;
    }
    assert(proof_too_large(proof) || proof_clause(proof, steps[last]).length == 0);
    if (proof_too_large(proof))
        proof_free(proof);
    else
        proof_trim(proof, steps[last]);
    free(needed);
    free(steps);
    return proof_length(proof) > 0;
}

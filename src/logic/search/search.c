#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* Propagating through the index copies the tallies at every case split, which pays only while
 * they are few. Larger stores are watched instead. */
enum { INDEXED_CLAUSE_LIMIT = 4096, INDEXED_ATOM_LIMIT = 2048 };

enum { CONFLICTS_PER_RESTART = 1000 };

static void refute(search_t *search, reference_t conflict)
{
    assert(search_level(search) == 0 && !search->refuted);
    search->refuted = true;
    if (search->recording)
        record_refutation(search, conflict);
    trace_add(search->trace, (event_t){.kind = EVENT_REFUTED});
}

static void trace_conflict(const search_t *search, reference_t conflict)
{
    if (search->trace)
        trace_add(search->trace, (event_t){.kind = EVENT_CONFLICT,
                                           .number = search_level(search),
                                           .clause = search_clause(search, conflict)});
}

/* Nothing will ever touch a clause of one literal or none, so these are dealt with at once. */
static void load_short_clause(search_t *search, clause_id_t id)
{
    const clause_t clause = store_clause(search->store, id);
    if (search->refuted)
        return;
    if (clause.length == 0 || search->truth[clause.literals[0]] == TRUTH_FALSE) {
        trace_conflict(search, id);
        refute(search, id);
    } else if (search->truth[clause.literals[0]] == TRUTH_OPEN) {
        trail_assign(search, clause.literals[0], id);
    }
}

/* Watches a clause without the literals that unit clauses make false, as the facts of a game do, so
 * that propagation need not step over them again and again. */
static void load_watched_clause(search_t *search, clause_id_t id)
{
    const clause_t clause = store_clause(search->store, id);
    literals_t *kept = &search->analysis.clause;
    kept->count = 0;
    for (uint32_t i = 0; i < clause.length; i++)
        if (search->truth[clause.literals[i]] != TRUTH_FALSE)
            VECTOR_PUSH(*kept, clause.literals[i]);
    watched_add(search, kept->count >= 2 ? clause_of(kept) : clause, id, 0);
}

/* Loads the short and the indexed clauses of one word. Returns those that are left to be watched.
 */
static word_t load_word(search_t *search, uint32_t index, word_t wanted)
{
    tally_t tally = search->store->lengths.items[index];
    tally.counted &= wanted;
    word_t short_clauses = tally_below_two(&tally);
    word_t to_watch = wanted & ~short_clauses;
    if (search->index_words > 0) {
        VECTOR_PUSH(search->tallies, tally);
        to_watch &= ~tally.counted;
    }
    while (short_clauses)
        load_short_clause(search, word_take(&short_clauses, index));
    return to_watch;
}

static void load_clauses(search_t *search, const word_t *mask)
{
    const uint32_t words = bitset_words(search->input_count);
    if (search->input_count <= INDEXED_CLAUSE_LIMIT && search->atom_count <= INDEXED_ATOM_LIMIT)
        search->index_words = words;
    VECTOR_RESERVE(search->tallies, search->index_words);
    word_t *left = store_mask_all(search->store);
    for (uint32_t index = 0; index < words; index++)
        left[index] = load_word(search, index, mask ? mask[index] & left[index] : left[index]);
    for (uint32_t index = 0; index < words; index++)
        while (left[index])
            load_watched_clause(search, word_take(&left[index], index));
    free(left);
}

search_t *search_new(const store_t *store, search_options_t options)
{
    const uint32_t atoms = store_atom_count(store);
    search_t *search = memory_new(1, sizeof *search);
    *search = (search_t){
        .store = store,
        .atom_count = atoms,
        .input_count = store_clause_count(store),
        .crowded = store_is_crowded(store),
        .recording = options.record,
        .trace = options.trace,
        .truth = memory_new(2 * (size_t)atoms, sizeof *search->truth),
        .assignments = memory_new(atoms, sizeof *search->assignments),
        .phase = memory_new(atoms, sizeof *search->phase),
        .trail = memory_new(atoms, sizeof *search->trail),
        .watches = memory_new(2 * (size_t)atoms, sizeof *search->watches),
        .order = order_new(atoms),
        .analysis.marks = memory_new(atoms, sizeof *search->analysis.marks),
        .record.unit = memory_new(atoms, sizeof *search->record.unit),
        .model = bitset_new(atoms),
    };
    load_clauses(search, options.mask);
    return search;
}

void search_free(search_t *search)
{
    for (literal_t literal = 0; literal < 2 * search->atom_count; literal++)
        free(search->watches[literal].items);
    void *const blocks[] = {search->truth,
                            search->assignments,
                            search->phase,
                            search->trail,
                            search->level_starts.items,
                            search->assumptions.items,
                            search->tallies.items,
                            search->watched.items,
                            search->watches,
                            search->learnt.items,
                            search->analysis.marks,
                            search->analysis.marked.items,
                            search->analysis.resolved.items,
                            search->analysis.levels.items,
                            search->analysis.clause.items,
                            search->record.links.items,
                            search->record.chain_ends.items,
                            search->record.unit,
                            search->model};
    for (size_t i = 0; i < LENGTH_OF(blocks); i++)
        free(blocks[i]);
    order_free(&search->order);
    free(search);
}

/* Term `index` (from 1) of Luby's sequence 1 1 2 1 1 2 4 1 1 2 ..., which spaces the restarts:
 * mostly short runs, but in the end runs of any length, so the search stays complete. */
static uint64_t luby(uint64_t index)
{
    for (;;) {
        uint64_t block = 1;
        while (block < index)
            block = 2 * block + 1;
        if (block == index)
            return (block + 1) / 2;
        index -= block / 2;
    }
}

/* Gives up the free case splits but keeps what they taught, so that an unlucky early choice
 * cannot hold the search for long. */
static void restart(search_t *search)
{
    trail_backtrack(search, search->assumptions.count);
    trace_add(search->trace, (event_t){.kind = EVENT_RESTART});
}

static void split_on_a_case(search_t *search)
{
    assert(search->assigned < search->atom_count);
    atom_t atom = order_pop(&search->order);
    while (search->truth[literal_of(atom, true)] != TRUTH_OPEN)
        atom = order_pop(&search->order);
    const bool eager = search->eager && bitset_has(search->eager, atom);
    trail_decide(search, literal_of(atom, eager || search->phase[atom]));
}

/* Unless it `may_split`, it gives up where it would have to split on a case of its own. */
static outcome_t run(search_t *search, bool may_split, budget_t *budget)
{
    uint64_t restarts = 0;
    uint64_t next_restart = search->conflicts + CONFLICTS_PER_RESTART;
    while (!search->refuted) {
        const uint32_t before = search->propagated;
        const reference_t conflict = propagate_all(search);
        const bool may_go_on = budget_spend(budget, 1 + search->propagated - before);
        if (conflict != NO_REFERENCE) {
            trace_conflict(search, conflict);
            if (search_level(search) == 0)
                refute(search, conflict);
            else
                learn_from(search, conflict);
            if (!search->refuted && (!may_go_on || record_is_full(search)))
                return OUTCOME_UNKNOWN;
        } else if (!may_go_on) {
            return OUTCOME_UNKNOWN;
        } else if (search_level(search) < search->assumptions.count) {
            const literal_t assumption = search->assumptions.items[search_level(search)];
            if (search->truth[assumption] == TRUTH_FALSE)
                return OUTCOME_UNSATISFIABLE;
            trail_decide(search, assumption);
        } else if (search->assigned == search->atom_count) {
            trace_add(search->trace, (event_t){.kind = EVENT_MODEL});
            return OUTCOME_SATISFIABLE;
        } else if (!may_split) {
            watched_forget(search);
            return OUTCOME_UNKNOWN;
        } else if (search->conflicts >= next_restart && !search->crowded) {
            restart(search);
            next_restart = search->conflicts + CONFLICTS_PER_RESTART * luby(++restarts);
        } else {
            watched_forget(search);
            split_on_a_case(search);
        }
    }
    return OUTCOME_UNSATISFIABLE;
}

outcome_t search_run(search_t *search, budget_t *budget)
{
    return run(search, true, budget);
}

bool search_follow(search_t *search, budget_t *budget)
{
    return run(search, false, budget) != OUTCOME_UNSATISFIABLE;
}

outcome_t search_solve(search_t *search, clause_t assumptions, budget_t *budget)
{
    trail_backtrack(search, 0);
    search->assumptions.count = 0;
    VECTOR_APPEND(search->assumptions, assumptions.literals, assumptions.length);
    return search_run(search, budget);
}

const word_t *search_model(search_t *search)
{
    assert(search->assigned == search->atom_count && !search->refuted);
    for (uint32_t index = 0; index < bitset_words(search->atom_count); index++) {
        const atom_t first = index * WORD_BITS;
        word_t word = 0;
        for (atom_t atom = SMALLER(first + WORD_BITS, search->atom_count); atom-- > first;)
            word = word << 1 | (search->truth[literal_of(atom, true)] == TRUTH_TRUE);
        search->model[index] = word;
    }
    return search->model;
}

void search_prefer(search_t *search, literal_t literal)
{
    /* Backtracking saves each atom's value as its phase, so it has to come first. */
    trail_backtrack(search, 0);
    search->phase[literal_atom(literal)] = literal_is_positive(literal);
}

void search_shuffle(search_t *search, random_t *random)
{
    trail_backtrack(search, 0);
    for (atom_t atom = 0; atom < search->atom_count; atom++) {
        search->phase[atom] = random_below(random, 2) == 0;
        order_bump(&search->order, random_below(random, search->atom_count));
    }
}

void search_favour(search_t *search, atom_t atom)
{
    order_bump(&search->order, atom);
}

result_t search_decide(const store_t *store, trace_t *trace, budget_t *budget)
{
    search_t *search = search_new(store, (search_options_t){.record = true, .trace = trace});
    result_t result = {.outcome = search_solve(search, (clause_t){0}, budget)};
    if (result.outcome == OUTCOME_SATISFIABLE)
        result.model =
            memory_copy(search_model(search), bitset_words(search->atom_count), sizeof(word_t));
    if (result.outcome == OUTCOME_UNSATISFIABLE && !search_refutation(search, &result.refutation))
        result.outcome = OUTCOME_UNKNOWN;
    search_free(search);
    return result;
}

/* After unit propagation, the clauses that are left often fall into components that share no atom.
 * A model is then any choice of one model for each component, so their counts multiply. */
#include "internal.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/models.h"

typedef struct {
    const search_t *search; /* propagated at level 0 */
    const word_t *shown;
    word_t *atoms_seen, *clauses_seen;
    atom_t *local;   /* each atom's number in its component */
    indices_t atoms; /* of the current component */
    literals_t clause;
} splitter_t;

static literal_t localize(splitter_t *splitter, literal_t literal)
{
    const atom_t atom = literal_atom(literal);
    if (!bitset_has(splitter->atoms_seen, atom)) {
        bitset_add(splitter->atoms_seen, atom);
        splitter->local[atom] = splitter->atoms.count;
        VECTOR_PUSH(splitter->atoms, atom);
    }
    return literal_of(splitter->local[atom], literal_is_positive(literal));
}

/* Copies what is left of a clause, unless it is satisfied. Its atoms join the component. */
static void take_clause(splitter_t *splitter, clause_t clause, store_t *component)
{
    const int8_t *truth = splitter->search->truth;
    for (uint32_t i = 0; i < clause.length; i++)
        if (truth[clause.literals[i]] == TRUTH_TRUE)
            return;
    splitter->clause.count = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        if (truth[clause.literals[i]] == TRUTH_OPEN) {
            const literal_t literal = localize(splitter, clause.literals[i]);
            VECTOR_PUSH(splitter->clause, literal);
        }
    }
    store_add(component, clause_of(&splitter->clause), (clause_tag_t){0});
}

static void take_row(splitter_t *splitter, literal_t literal, store_t *component)
{
    const store_t *store = splitter->search->store;
    const row_t *row = store_row(store, literal);
    for (uint32_t i = 0; i < row->count; i++) {
        const row_word_t word = row->items[i];
        word_t fresh = word.bits & ~splitter->clauses_seen[word.index];
        splitter->clauses_seen[word.index] |= fresh;
        while (fresh)
            take_clause(splitter, store_clause(store, word_take(&fresh, word.index)), component);
    }
}

static model_count_t count_component(splitter_t *splitter, atom_t seed, budget_t *budget)
{
    store_t *component = store_new(1);
    splitter->atoms.count = 0;
    localize(splitter, literal_of(seed, true));
    for (uint32_t i = 0; i < splitter->atoms.count; i++) {
        take_row(splitter, literal_of(splitter->atoms.items[i], true), component);
        take_row(splitter, literal_of(splitter->atoms.items[i], false), component);
    }
    word_t *shown = bitset_new(splitter->atoms.count);
    for (atom_t atom = 0; atom < splitter->atoms.count; atom++)
        if (bitset_has(splitter->shown, splitter->atoms.items[atom]))
            bitset_add(shown, atom);
    model_count_t count = memo_count(component, shown, budget);
    if (!count.exact && count.count < INT64_MAX && budget->state == BUDGET_OPEN)
        count = models_enumerate(component, (enumeration_t){.shown = shown, .limit = INT64_MAX},
                                 budget);
    free(shown);
    store_free(component);
    return count;
}

/* The store has a model, so every component has one, and any partial product is a lower bound. */
static model_count_t multiply_components(const search_t *search, const word_t *shown,
                                         budget_t *budget)
{
    splitter_t splitter = {.search = search,
                           .shown = shown,
                           .atoms_seen = bitset_new(search->atom_count),
                           .clauses_seen = bitset_new(search->input_count),
                           .local = memory_new(search->atom_count, sizeof *splitter.local)};
    model_count_t total = {1, true};
    for (atom_t atom = 0; atom < search->atom_count && total.exact; atom++) {
        if (!bitset_has(shown, atom) || bitset_has(splitter.atoms_seen, atom) ||
            search->truth[literal_of(atom, true)] != TRUTH_OPEN)
            continue;
        const model_count_t part = count_component(&splitter, atom, budget);
        const uint64_t factor = LARGER(part.count, 1);
        const bool fits = total.count <= INT64_MAX / factor;
        total = (model_count_t){fits ? total.count * factor : INT64_MAX, fits && part.exact};
    }
    free(splitter.atoms_seen);
    free(splitter.clauses_seen);
    free(splitter.local);
    VECTOR_FREE(splitter.atoms);
    VECTOR_FREE(splitter.clause);
    return total;
}

model_count_t models_count(const store_t *store, const word_t *shown, budget_t *budget)
{
    search_t *search = search_new(store, (search_options_t){0});
    const outcome_t outcome = search_solve(search, (clause_t){0}, budget);
    model_count_t count = {0, outcome == OUTCOME_UNSATISFIABLE};
    if (outcome == OUTCOME_SATISFIABLE) {
        trail_backtrack(search, 0);
        count = multiply_components(search, shown, budget);
    }
    search_free(search);
    return count;
}

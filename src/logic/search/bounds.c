/* Listing models by branch and bound, for puzzles that are made of choices and counts: "each
 * position holds one digit", and "2 of these 16 digits are right".
 *
 * Resolution looks at one count at a time, and such a puzzle yields only when many are added up. So
 * give each count a weight, and each atom the weights of the counts that it is in. The true atoms
 * of a model weigh at least as much as the counts demand. If the heaviest option of every choice
 * falls short of that, there is no model, and if they have little to spare, the light options are
 * out. That holds for any weights, so they are moved a few times towards the counts that the
 * heaviest options leave unmet (Lagrangian relaxation, with subgradient steps).
 *
 * The bound only cuts cases off. Each case that remains is put to the search, with all the clauses.
 */
#include "internal.h"

#include "resolvent/base/memory.h"

enum {
    FIRST_WEIGHT = 256,
    WEIGHT_STEP = 40, /* for each atom by which a count is further from being met than the mean */
    ROUNDS = 8,       /* of weighing, in each case */
    ATOMS_PER_STEP = 24
};

typedef struct {
    search_t *search;
    enumeration_t enumeration;
    budget_t *budget;
    uint64_t start;            /* the steps that had been spent at first */
    VECTOR(clause_t) choices;  /* exactly one of each is true; together, all the shown atoms */
    VECTOR(claim_t) counts;    /* only their lower bounds are used */
    uint32_t size;             /* the literals of all those */
    int64_t *atom_weights;     /* by atom */
    bool *is_heaviest;         /* by atom: whether it is the heaviest option of its choice */
    int64_t *tops, *shortages; /* by choice, the weight of that option; and by count */
    uint64_t found;
} lister_t;

/* What a case hands on to its own cases. */
typedef struct {
    int64_t *weights; /* by count */
    bool *is_out;     /* by atom */
} bound_t;

static bool is_about(const claim_t *claim, const word_t *atoms)
{
    for (uint32_t i = 0; i < claim->literals.length; i++) {
        const literal_t literal = claim->literals.literals[i];
        if (!literal_is_positive(literal) || !bitset_has(atoms, literal_atom(literal)))
            return false;
    }
    return true;
}

static uint32_t count_true(const search_t *search, clause_t literals)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < literals.length; i++)
        count += search->truth[literals.literals[i]] == TRUTH_TRUE;
    return count;
}

/* Finds the choices and the counts. Returns whether every shown atom is in a choice. */
static bool sort_claims(lister_t *lister, const claim_list_t *claims)
{
    const word_t *shown = lister->enumeration.shown;
    const uint32_t words = bitset_words(lister->search->atom_count);
    word_t *left = memory_copy(shown, words, sizeof *left);
    for (uint32_t i = 0; i < claims->count; i++) {
        const claim_t *claim = &claims->items[i];
        if (claim->low == 0 || !is_about(claim, shown) ||
            count_true(lister->search, claim->when) < claim->when.length)
            continue;
        lister->size += claim->literals.length;
        if (claim->high > 1 || !is_about(claim, left)) {
            VECTOR_PUSH(lister->counts, *claim);
            continue;
        }
        VECTOR_PUSH(lister->choices, claim->literals);
        for (uint32_t k = 0; k < claim->literals.length; k++)
            bitset_remove(left, literal_atom(claim->literals.literals[k]));
    }
    word_t any = 0;
    for (uint32_t i = 0; i < words; i++)
        any |= left[i];
    free(left);
    return any == 0;
}

/* Gives the atoms their weights, and returns the weight that the counts demand. */
static int64_t weigh_atoms(lister_t *lister, bound_t bound)
{
    int64_t demand = 0;
    for (uint32_t i = 0; i < lister->choices.count; i++)
        for (uint32_t k = 0; k < lister->choices.items[i].length; k++)
            lister->atom_weights[literal_atom(lister->choices.items[i].literals[k])] = 0;
    for (uint32_t i = 0; i < lister->counts.count; i++) {
        const claim_t *count = &lister->counts.items[i];
        demand += bound.weights[i] * count->low;
        for (uint32_t k = 0; bound.weights[i] > 0 && k < count->literals.length; k++)
            lister->atom_weights[literal_atom(count->literals.literals[k])] += bound.weights[i];
    }
    return demand;
}

/* Marks the heaviest option that a choice has left, and returns its weight, or -1 for none. */
static int64_t mark_heaviest(lister_t *lister, bound_t bound, clause_t choice)
{
    atom_t heaviest = 0;
    int64_t top = -1;
    for (uint32_t i = 0; i < choice.length; i++) {
        const atom_t atom = literal_atom(choice.literals[i]);
        const int64_t weight = bound.is_out[atom] ? -1 : lister->atom_weights[atom];
        lister->is_heaviest[atom] = false;
        heaviest = weight > top ? atom : heaviest;
        top = LARGER(top, weight);
    }
    if (top >= 0)
        lister->is_heaviest[heaviest] = true;
    return top;
}

/* Rules out the options that are too light. Returns false if the case has no model. */
static bool apply_bound(lister_t *lister, bound_t bound)
{
    int64_t spare = -weigh_atoms(lister, bound);
    for (uint32_t i = 0; i < lister->choices.count; i++) {
        lister->tops[i] = mark_heaviest(lister, bound, lister->choices.items[i]);
        if (lister->tops[i] < 0)
            return false;
        spare += lister->tops[i];
    }
    for (uint32_t i = 0; spare >= 0 && i < lister->choices.count; i++) {
        for (uint32_t k = 0; k < lister->choices.items[i].length; k++) {
            const atom_t atom = literal_atom(lister->choices.items[i].literals[k]);
            bound.is_out[atom] |= lister->atom_weights[atom] < lister->tops[i] - spare;
        }
    }
    return spare >= 0;
}

static bool is_met(const lister_t *lister, const claim_t *count)
{
    return count_true(lister->search, count->literals) >= count->low;
}

/* Shifts weight among the `unmet` counts, to those that the heaviest options serve worst. Returns
 * false if they serve them all, since no weights can then cut the case off. */
static bool shift_weights(lister_t *lister, bound_t bound, const indices_t *unmet)
{
    int64_t sum = 0;
    bool is_short = false;
    for (uint32_t i = 0; i < unmet->count; i++) {
        const claim_t *count = &lister->counts.items[unmet->items[i]];
        int64_t shortage = count->low;
        for (uint32_t k = 0; k < count->literals.length; k++)
            shortage -= lister->is_heaviest[literal_atom(count->literals.literals[k])];
        lister->shortages[i] = shortage;
        sum += shortage;
        is_short |= shortage > 0;
    }
    for (uint32_t i = 0; is_short && i < unmet->count; i++) {
        int64_t *weight = &bound.weights[unmet->items[i]];
        *weight += WEIGHT_STEP * lister->shortages[i] - WEIGHT_STEP * sum / unmet->count;
        *weight = LARGER(*weight, 0);
    }
    return is_short;
}

/* Brings a bound up to date with the trail. Returns false if the case has no model. */
static bool tighten(lister_t *lister, bound_t bound)
{
    for (uint32_t i = 0; i < lister->choices.count; i++) {
        for (uint32_t k = 0; k < lister->choices.items[i].length; k++) {
            const literal_t option = lister->choices.items[i].literals[k];
            bound.is_out[literal_atom(option)] |= lister->search->truth[option] == TRUTH_FALSE;
        }
    }
    indices_t unmet = {0};
    for (uint32_t i = 0; i < lister->counts.count; i++) {
        if (is_met(lister, &lister->counts.items[i]))
            bound.weights[i] = 0;
        else
            VECTOR_PUSH(unmet, i);
    }
    bool possible = apply_bound(lister, bound);
    uint32_t rounds = 1;
    for (; possible && rounds <= ROUNDS && shift_weights(lister, bound, &unmet); rounds++)
        possible = apply_bound(lister, bound);
    budget_spend(lister->budget, (uint64_t)rounds * lister->size / ATOMS_PER_STEP);
    VECTOR_FREE(unmet);
    return possible;
}

/* The open choice with the fewest options, and of those the heaviest; or NULL if all are made. */
static const clause_t *next_choice(const lister_t *lister, bound_t bound)
{
    const clause_t *best = NULL;
    uint32_t fewest = UINT32_MAX;
    int64_t top = 0;
    for (uint32_t i = 0; i < lister->choices.count; i++) {
        const clause_t *choice = &lister->choices.items[i];
        if (count_true(lister->search, *choice) > 0)
            continue;
        uint32_t options = 0;
        for (uint32_t k = 0; k < choice->length; k++)
            options += !bound.is_out[literal_atom(choice->literals[k])];
        if (options < fewest || (options == fewest && lister->tops[i] > top)) {
            best = choice;
            fewest = options;
            top = lister->tops[i];
        }
    }
    return best;
}

/* Every choice is made, but hidden atoms may be open. Returns false if the listing must stop. */
static bool finish_model(lister_t *lister)
{
    const outcome_t outcome = search_run(lister->search, lister->budget);
    if (outcome != OUTCOME_SATISFIABLE)
        return outcome == OUTCOME_UNSATISFIABLE;
    if (lister->found == lister->enumeration.limit)
        return false;
    lister->found++;
    if (lister->enumeration.visit)
        lister->enumeration.visit(lister->enumeration.context, search_model(lister->search));
    return true;
}

static bool list_case(lister_t *lister, bound_t above);

static bool list_options(lister_t *lister, bound_t bound, clause_t choice)
{
    search_t *search = lister->search;
    bool whole = true;
    for (uint32_t i = 0; whole && i < choice.length; i++) {
        if (bound.is_out[literal_atom(choice.literals[i])])
            continue;
        trail_backtrack(search, search->assumptions.count);
        VECTOR_PUSH(search->assumptions, choice.literals[i]);
        whole = list_case(lister, bound);
        search->assumptions.count--;
    }
    return whole;
}

/* Lists the models in which the search's assumptions hold. Returns false if it had to stop. */
static bool list_case(lister_t *lister, bound_t above)
{
    const uint64_t spent = lister->budget->spent - lister->start;
    if (enumeration_is_over(lister->enumeration, lister->found, spent))
        return false;
    if (!search_follow(lister->search, lister->budget))
        return true;
    if (lister->budget->state != BUDGET_OPEN)
        return false;
    const bound_t bound = {
        .weights = memory_copy(above.weights, lister->counts.count, sizeof *above.weights),
        .is_out = memory_copy(above.is_out, lister->search->atom_count, sizeof *above.is_out)};
    bool whole = true;
    if (tighten(lister, bound)) {
        const clause_t *choice = next_choice(lister, bound);
        whole = choice ? list_options(lister, bound, *choice) : finish_model(lister);
    }
    free(bound.weights);
    free(bound.is_out);
    return whole;
}

static model_count_t list_all(lister_t *lister)
{
    const uint32_t atoms = lister->search->atom_count;
    const bound_t bound = {.weights = memory_new(lister->counts.count, sizeof *bound.weights),
                           .is_out = memory_new(atoms, sizeof *bound.is_out)};
    for (uint32_t i = 0; i < lister->counts.count; i++)
        bound.weights[i] = FIRST_WEIGHT;
    lister->atom_weights = memory_new(atoms, sizeof *lister->atom_weights);
    lister->is_heaviest = memory_new(atoms, sizeof *lister->is_heaviest);
    lister->tops = memory_new(lister->choices.count, sizeof *lister->tops);
    lister->shortages = memory_new(lister->counts.count, sizeof *lister->shortages);
    const bool whole = list_case(lister, bound);
    void *const blocks[] = {bound.weights,       bound.is_out, lister->atom_weights,
                            lister->is_heaviest, lister->tops, lister->shortages};
    for (size_t i = 0; i < LENGTH_OF(blocks); i++)
        free(blocks[i]);
    return (model_count_t){.count = lister->found, .exact = whole};
}

model_count_t models_enumerate_by_bounds(const store_t *store, const claim_list_t *claims,
                                         enumeration_t enumeration, budget_t *budget)
{
    lister_t lister = {.search = search_new(store, (search_options_t){0}),
                       .enumeration = enumeration,
                       .budget = budget,
                       .start = budget->spent};
    const bool suits = search_follow(lister.search, budget) && sort_claims(&lister, claims);
    const model_count_t count =
        suits ? list_all(&lister) : models_enumerate(store, enumeration, budget);
    search_free(lister.search);
    VECTOR_FREE(lister.choices);
    VECTOR_FREE(lister.counts);
    return count;
}

/* Components that are counted without splitting. Most of a tree of cases lies near its leaves, so
 * this is where most of the time is saved. */
#include "internal.h"

#include "resolvent/base/memory.h"

/* A word is the truth table of six atoms. Further atoms choose among the words. */
enum { WORD_ATOMS = 6, TABLE_ATOMS = 15, TABLE_WORDS_PER_STEP = 32 };

static const word_t COLUMNS[WORD_ATOMS] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                           0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                           0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

static const constraint_t *met_constraint(const counter_t *counter, uint32_t i)
{
    return &counter->constraints.items[counter->met.items[i]];
}

static bool all_shown(const counter_t *counter, const atom_t *atoms, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        if (!bitset_has(counter->shown, atoms[i]))
            return false;
    return true;
}

static bool all_clauses(const counter_t *counter)
{
    for (uint32_t i = 0; i < counter->met.count; i++)
        if (met_constraint(counter, i)->need != 1)
            return false;
    return true;
}

/* Clears the rows of the table in which a clause is false. */
static void strike_rows(const counter_t *counter, const constraint_t *clause, word_t *table,
                        uint32_t words)
{
    word_t kept = 0;
    uint32_t positive = 0, negative = 0; /* its further atoms, as bits of a word's number */
    const term_t *terms = terms_of(counter, clause);
    for (uint32_t i = 0; i < clause->length; i++) {
        const literal_t literal = terms[i].literal;
        if (counter->values[literal] != VALUE_OPEN)
            continue;
        const uint32_t number = counter->numbers[literal_atom(literal)];
        if (number < WORD_ATOMS)
            kept |= literal_is_positive(literal) ? COLUMNS[number] : ~COLUMNS[number];
        else if (literal_is_positive(literal))
            positive |= 1U << (number - WORD_ATOMS);
        else
            negative |= 1U << (number - WORD_ATOMS);
    }
    if (positive & negative)
        return;
    /* Goes through every subset of the other bits. */
    const uint32_t others = (words - 1) & ~(positive | negative);
    for (uint32_t subset = others; subset > 0; subset = (subset - 1) & others)
        table[negative | subset] &= kept;
    table[negative] &= kept;
}

static void count_by_table(counter_t *counter, const atom_t *atoms, uint32_t size)
{
    word_t table[1 << (TABLE_ATOMS - WORD_ATOMS)];
    const uint32_t columns = LARGER(size, WORD_ATOMS);
    const uint32_t words = 1U << (columns - WORD_ATOMS);
    memset(table, 0xFF, words * sizeof *table);
    for (uint32_t i = 0; i < size; i++)
        counter->numbers[atoms[i]] = size - 1 - i;
    for (uint32_t i = 0; i < counter->met.count; i++)
        strike_rows(counter, met_constraint(counter, i), table, words);
    mpz_set_ui(counter->factor, bitset_count(table, words) >> (columns - size));
    budget_spend(counter->budget, words * counter->met.count / TABLE_WORDS_PER_STEP);
}

/* Appends the open literals of a constraint to `scratch`. False if one is a condition. */
static bool take_open_literals(counter_t *counter, const constraint_t *constraint)
{
    const term_t *terms = terms_of(counter, constraint);
    for (uint32_t i = 0; i < constraint->length; i++) {
        if (counter->values[terms[i].literal] != VALUE_OPEN)
            continue;
        if (terms[i].weight > 1)
            return false;
        VECTOR_PUSH(counter->scratch, terms[i].literal);
    }
    return true;
}

/* Whether all that is left is one count: a lower bound on some literals, and perhaps a lower bound
 * on their negations. */
static bool find_selection(counter_t *counter, uint32_t size, selection_t *selection)
{
    const uint32_t bounds = counter->met.count;
    counter->scratch.count = 0;
    for (uint32_t i = 0; i < bounds; i++)
        if (!take_open_literals(counter, met_constraint(counter, i)) ||
            counter->scratch.count != (i + 1) * size)
            return false;
    const literal_t *literals = counter->scratch.items;
    for (uint32_t i = 0; bounds == 2 && i < size; i++)
        if (literals[size + i] != literal_negate(literals[i]))
            return false;
    *selection = (selection_t){
        .literals = {literals, size}, .low = met_constraint(counter, 0)->need, .high = size};
    if (bounds == 2)
        selection->high -= met_constraint(counter, 1)->need;
    return true;
}

/* A node of a d-DNNF has only marked literals, or no marked atom. Turns the selection round if
 * that makes it so. */
static bool fit_to_dnnf(counter_t *counter, selection_t *selection)
{
    literal_t *literals = counter->scratch.items;
    const uint32_t size = selection->literals.length;
    uint32_t marked = 0, opposed = 0;
    for (uint32_t i = 0; i < size; i++) {
        marked += dnnf_marks(counter->dnnf, literals[i]);
        opposed += dnnf_marks(counter->dnnf, literal_negate(literals[i]));
    }
    if (opposed < size)
        return marked == size || marked + opposed == 0;
    for (uint32_t i = 0; i < size; i++)
        literals[i] = literal_negate(literals[i]);
    *selection = (selection_t){selection->literals, size - selection->high, size - selection->low};
    return true;
}

bool direct_count(counter_t *counter, const atom_t *atoms, uint32_t size)
{
    const bool tabular = size <= TABLE_ATOMS && !counter->dnnf && all_clauses(counter);
    if (!(tabular || counter->met.count <= 2) || !all_shown(counter, atoms, size))
        return false;
    if (tabular) {
        count_by_table(counter, atoms, size);
        return true;
    }
    selection_t selection;
    if (!find_selection(counter, size, &selection) ||
        (counter->dnnf && !fit_to_dnnf(counter, &selection)))
        return false;
    selection_count(counter->factor, selection);
    if (counter->dnnf)
        dnnf_push_selection(counter->dnnf, selection);
    return true;
}

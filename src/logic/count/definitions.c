/* Definitions that nothing uses. "Occurs(4) iff some position holds 4" rules no code out, but it
 * links all the positions, so they never fall into components. If an atom is hidden, stands only in
 * clauses, and all its resolvents are tautologies, then whatever the other atoms are, one of its
 * values satisfies those clauses. So they can go without changing the count. */
#include "internal.h"

#include "resolvent/base/memory.h"

/* An atom with more pairs of clauses to resolve than this is left alone. */
enum { PAIR_LIMIT = 256 };

/* Lists the unsatisfied constraints that hold a literal. Returns false unless all are clauses. */
static bool find_clauses(const counter_t *counter, literal_t literal, indices_t *clauses)
{
    const uint32_t *starts = counter->occurrence_starts;
    clauses->count = 0;
    for (uint32_t i = starts[literal]; i < starts[literal + 1]; i++) {
        const uint32_t id = counter->occurrences[i].constraint;
        if (counter->constraints.items[id].need > 1)
            return false;
        if (counter->constraints.items[id].need == 1)
            VECTOR_PUSH(*clauses, id);
    }
    return true;
}

/* Whether two clauses have opposite literals of an open atom other than `pivot`. `marks` is by
 * literal, and is all false before and after. */
static bool clash(const counter_t *counter, const constraint_t *a, const constraint_t *b,
                  atom_t pivot, bool *marks)
{
    bool found = false;
    for (uint32_t i = 0; i < a->length; i++)
        marks[terms_of(counter, a)[i].literal] = true;
    for (uint32_t i = 0; i < b->length && !found; i++) {
        const literal_t literal = terms_of(counter, b)[i].literal;
        const atom_t atom = literal_atom(literal);
        found = atom != pivot && is_open(counter, atom) && marks[literal_negate(literal)];
    }
    for (uint32_t i = 0; i < a->length; i++)
        marks[terms_of(counter, a)[i].literal] = false;
    return found;
}

static bool is_unused(const counter_t *counter, atom_t atom, indices_t clauses[2], bool *marks)
{
    if (!find_clauses(counter, literal_of(atom, false), &clauses[false]) ||
        !find_clauses(counter, literal_of(atom, true), &clauses[true]) ||
        (uint64_t)clauses[false].count * clauses[true].count > PAIR_LIMIT)
        return false;
    const constraint_t *all = counter->constraints.items;
    for (uint32_t i = 0; i < clauses[false].count; i++)
        for (uint32_t k = 0; k < clauses[true].count; k++)
            if (!clash(counter, &all[clauses[false].items[i]], &all[clauses[true].items[k]], atom,
                       marks))
                return false;
    return true;
}

/* It is as if each clause had gained a true literal. */
static void satisfy(counter_t *counter, const indices_t *clauses)
{
    for (uint32_t i = 0; i < clauses->count; i++) {
        constraint_t *clause = &counter->constraints.items[clauses->items[i]];
        clause->need--;
        clause->slack++;
    }
}

/* An atom is mostly defined by earlier ones, so going backwards frees whole chains of them. */
void definitions_drop_unused(counter_t *counter)
{
    bool *marks = memory_new(2 * (size_t)counter->atom_count, sizeof *marks);
    indices_t clauses[2] = {0};
    for (atom_t atom = counter->atom_count; atom-- > 0;) {
        if (bitset_has(counter->shown, atom) || !is_open(counter, atom) ||
            !is_unused(counter, atom, clauses, marks))
            continue;
        satisfy(counter, &clauses[false]);
        satisfy(counter, &clauses[true]);
    }
    VECTOR_FREE(clauses[false]);
    VECTOR_FREE(clauses[true]);
    free(marks);
}

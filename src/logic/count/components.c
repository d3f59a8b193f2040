/* Two open atoms are in one component if a chain of unsatisfied constraints links them. A
 * breadth-first search finds each component, and on the way its fingerprint and its busiest atom.
 */
#include "internal.h"

#include "resolvent/base/memory.h"

/* The less slack a constraint has below this, the more a case of one of its atoms forces. */
enum { AMPLE_SLACK = 3 };

/* The occurrences that a search reads in about the time that propagating a literal takes, which is
 * the budget's step. */
enum { OCCURRENCES_PER_STEP = 8 };

typedef struct {
    counter_t *counter;
    uint32_t reached, size; /* the atoms in the counter's list: now, and in the end */
    uint64_t work;
    fingerprint_t fingerprint;
} finder_t;

static void add_code(fingerprint_t *sum, fingerprint_t code, uint64_t times)
{
    sum->halves[0] += code.halves[0] * times;
    sum->halves[1] += code.halves[1] * times;
}

/* The atom is written in any case, and kept if it is new: a branch here would be mispredicted half
 * of the time. */
static void reach(finder_t *finder, atom_t atom)
{
    counter_t *counter = finder->counter;
    counter->reached[finder->reached] = atom;
    finder->reached += counter->unreached[atom];
    counter->unreached[atom] = 0;
}

/* What is left of a constraint follows from the open atoms and from what it still needs. */
static void meet(finder_t *finder, uint32_t id)
{
    counter_t *counter = finder->counter;
    constraint_t *constraint = &counter->constraints.items[id];
    constraint->visit = counter->visit;
    counter->met.items[counter->met.count++] = id;
    add_code(&finder->fingerprint, counter->codes[counter->atom_count + id],
             (uint64_t)constraint->need);
    const term_t *terms = terms_of(counter, constraint);
    const uint32_t length = finder->reached < finder->size ? constraint->length : 0;
    for (uint32_t i = 0; i < length; i++)
        reach(finder, literal_atom(terms[i].literal));
}

/* Follows an atom's constraints, and returns how urgent they are. */
static float follow(finder_t *finder, atom_t atom)
{
    const counter_t *counter = finder->counter;
    const uint32_t first = counter->occurrence_starts[literal_of(atom, true)];
    const uint32_t end = counter->occurrence_starts[literal_of(atom + 1, true)];
    const occurrence_t *occurrences = counter->occurrences;
    const constraint_t *constraints = counter->constraints.items;
    const uint64_t visit = counter->visit;
    int32_t urgency = 0;
    for (uint32_t i = first; i < end; i++) {
        const uint32_t id = occurrences[i].constraint;
        const constraint_t *constraint = &constraints[id];
        if (constraint->need <= 0)
            continue;
        urgency += AMPLE_SLACK + 1 - SMALLER(constraint->slack, AMPLE_SLACK);
        if (constraint->visit != visit)
            meet(finder, id);
    }
    finder->work += 1 + end - first;
    add_code(&finder->fingerprint, counter->codes[atom], 1);
    return (float)urgency;
}

/* Shown atoms are split on first: the cases of a hidden one could share a model. */
static component_t explore(finder_t *finder, atom_t seed)
{
    counter_t *counter = finder->counter;
    component_t component = {.first = finder->reached};
    finder->fingerprint = (fingerprint_t){0};
    counter->met.count = 0;
    reach(finder, seed);
    double best = -1;
    for (uint32_t i = component.first; i < finder->reached; i++) {
        const atom_t atom = counter->reached[i];
        const float urgency = follow(finder, atom) + counter->learner.activity[atom];
        const double merit = (counter->ranks ? (double)counter->ranks[atom] : urgency) +
                             (bitset_has(counter->shown, atom) ? (double)UINT32_MAX : 0);
        if (merit > best || (merit == best && atom < component.split)) {
            best = merit;
            component.split = atom;
        }
    }
    component.size = finder->reached - component.first;
    component.fingerprint = finder->fingerprint;
    return component;
}

/* Counts a component without splitting it, if that can be done. */
static bool count_at_once(counter_t *counter, const component_t *component, case_count_t *count)
{
    if (counter->met.count == 0) {
        if (bitset_has(counter->shown, component->split))
            VECTOR_PUSH(counter->free, literal_of(component->split, true));
        return true;
    }
    if (direct_count(counter, counter->reached + component->first, component->size)) {
        mpz_mul(count->product, count->product, counter->factor);
        return true;
    }
    const cache_entry_t *entry = cache_find(&counter->cache, component->fingerprint);
    if (!entry)
        return false;
    mpz_t view;
    mpz_mul(count->product, count->product, cache_count(&counter->cache, entry, view));
    if (counter->dnnf)
        VECTOR_PUSH(counter->dnnf->stack, entry->node);
    return true;
}

static void push_largest_last(counter_t *counter, component_t component, uint32_t first)
{
    VECTOR_PUSH(counter->components, component);
    component_t *last = &VECTOR_LAST(counter->components);
    if (counter->components.count > first + 1 && last[-1].size > component.size) {
        last[0] = last[-1];
        last[-1] = component;
    }
}

void components_find(counter_t *counter, component_t whole, case_count_t *count)
{
    atom_t *atoms = counter->atoms + whole.first;
    finder_t finder = {.counter = counter, .size = whole.size};
    counter->visit++;
    counter->free.count = 0;
    for (uint32_t i = 0; i < whole.size; i++) {
        const bool open = is_open(counter, atoms[i]);
        counter->unreached[atoms[i]] = open;
        counter->reached[finder.reached] = atoms[i];
        finder.reached += !open;
    }
    const uint32_t first = counter->components.count;
    for (uint32_t i = 0; finder.reached < whole.size; i++) {
        if (!counter->unreached[atoms[i]])
            continue;
        component_t component = explore(&finder, atoms[i]);
        if (count_at_once(counter, &component, count))
            continue;
        component.first += whole.first;
        push_largest_last(counter, component, first);
    }
    vector_copy(atoms, counter->reached, whole.size * sizeof *atoms);
    budget_spend(counter->budget, 1 + finder.work / OCCURRENCES_PER_STEP);
}

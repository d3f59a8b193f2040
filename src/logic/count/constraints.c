/* Clauses and counts become one kind of constraint. "At most 2 of these 5" is "at least 3 of their
 * negations", and a condition is a literal heavy enough to satisfy the constraint by itself. */
#include "internal.h"

#include "resolvent/base/memory.h"

static void add_at_least(counter_t *counter, const claim_t *claim, uint32_t bound, bool negated)
{
    const uint32_t first = counter->terms.count;
    for (uint32_t i = 0; i < claim->when.length; i++)
        VECTOR_PUSH(counter->terms,
                    (term_t){literal_negate(claim->when.literals[i]), (int32_t)bound});
    for (uint32_t i = 0; i < claim->literals.length; i++) {
        const literal_t literal = claim->literals.literals[i];
        VECTOR_PUSH(counter->terms, (term_t){negated ? literal_negate(literal) : literal, 1});
    }
    const int64_t weight = (int64_t)claim->when.length * bound + claim->literals.length;
    VECTOR_PUSH(counter->constraints, (constraint_t){.first = first,
                                                     .length = counter->terms.count - first,
                                                     .need = (int32_t)bound,
                                                     .slack = (int32_t)(weight - bound)});
}

/* Lists, for each literal, the constraints that hold it. */
static void index_occurrences(counter_t *counter)
{
    const uint32_t literal_count = 2 * counter->atom_count;
    uint32_t *starts = memory_new(literal_count + 1, sizeof *starts);
    for (uint32_t i = 0; i < counter->terms.count; i++)
        starts[counter->terms.items[i].literal]++;
    for (literal_t literal = 0; literal < literal_count; literal++)
        starts[literal + 1] += starts[literal];
    counter->occurrences = memory_new(counter->terms.count, sizeof *counter->occurrences);
    for (uint32_t id = counter->constraints.count; id-- > 0;) {
        const constraint_t *constraint = &counter->constraints.items[id];
        const term_t *terms = terms_of(counter, constraint);
        for (uint32_t i = 0; i < constraint->length; i++)
            counter->occurrences[--starts[terms[i].literal]] = (occurrence_t){id, terms[i].weight};
    }
    counter->occurrence_starts = starts;
}

void constraints_build(counter_t *counter, const count_request_t *request, const claim_t *skipped)
{
    for (uint32_t i = 0; i < request->claim_count; i++) {
        const claim_t *claim = &request->claims[i];
        if (claim != skipped && claim->low > 0)
            add_at_least(counter, claim, claim->low, false);
        if (claim != skipped && claim->high < claim->literals.length)
            add_at_least(counter, claim, claim->literals.length - claim->high, true);
    }
    index_occurrences(counter);
}

void constraints_assign(counter_t *counter, literal_t literal, cause_t cause)
{
    const atom_t atom = literal_atom(literal);
    counter->values[literal] = VALUE_TRUE;
    counter->values[literal_negate(literal)] = VALUE_FALSE;
    counter->levels[atom] = counter->level;
    counter->places[atom] = counter->trail.count;
    counter->causes[atom] = cause;
    counter->trail.items[counter->trail.count++] = literal;
}

/* A literal that weighs more than the slack cannot be spared. */
static void force(counter_t *counter, uint32_t id)
{
    const constraint_t *constraint = &counter->constraints.items[id];
    const term_t *terms = terms_of(counter, constraint);
    for (uint32_t i = 0; i < constraint->length && terms[i].weight > constraint->slack; i++)
        if (counter->values[terms[i].literal] == VALUE_OPEN)
            constraints_assign(counter, terms[i].literal, id);
}

bool constraints_start(counter_t *counter)
{
    for (uint32_t id = 0; id < counter->constraints.count; id++) {
        if (counter->constraints.items[id].slack < 0)
            return false;
        force(counter, id);
    }
    return true;
}

/* Every constraint takes the literal in, even after one is broken, so that undoing is simple. */
cause_t constraints_take_in(counter_t *counter, literal_t literal)
{
    constraint_t *constraints = counter->constraints.items;
    const occurrence_t *occurrences = counter->occurrences;
    const uint32_t *starts = counter->occurrence_starts;
    for (uint32_t i = starts[literal]; i < starts[literal + 1]; i++)
        constraints[occurrences[i].constraint].need -= occurrences[i].weight;
    cause_t broken = NO_CAUSE;
    const literal_t opposite = literal_negate(literal);
    for (uint32_t i = starts[opposite]; i < starts[opposite + 1]; i++) {
        constraint_t *constraint = &constraints[occurrences[i].constraint];
        constraint->slack -= occurrences[i].weight;
        if (constraint->slack < 0)
            broken = occurrences[i].constraint;
        else if (constraint->need > 0)
            force(counter, occurrences[i].constraint);
    }
    return broken;
}

static void give_back(counter_t *counter, literal_t literal)
{
    constraint_t *constraints = counter->constraints.items;
    const occurrence_t *occurrences = counter->occurrences;
    const uint32_t *starts = counter->occurrence_starts;
    for (uint32_t i = starts[literal]; i < starts[literal + 1]; i++)
        constraints[occurrences[i].constraint].need += occurrences[i].weight;
    const literal_t opposite = literal_negate(literal);
    for (uint32_t i = starts[opposite]; i < starts[opposite + 1]; i++)
        constraints[occurrences[i].constraint].slack += occurrences[i].weight;
}

void constraints_undo(counter_t *counter, uint32_t length)
{
    while (counter->trail.count > length) {
        const literal_t literal = VECTOR_POP(counter->trail);
        if (counter->trail.count < counter->propagated)
            give_back(counter, literal);
        counter->values[literal] = VALUE_OPEN;
        counter->values[literal_negate(literal)] = VALUE_OPEN;
    }
    counter->propagated = SMALLER(counter->propagated, length);
}

#include "claims.h"

#include "resolvent/base/memory.h"

/* What simplify() returns for a wire that is neither a literal nor a constant. */
#define WIRE_COMPOUND UINT32_MAX

typedef struct {
    theory_t *theory;
    const circuit_t *circuit;
    literals_t when;  /* the conditions on the way down to the wire in hand */
    literals_t facts; /* and the observed atoms */
} keeper_t;

static bool keep(keeper_t *keeper, wire_t wire);

static const wire_t *inputs_of(const keeper_t *keeper, const gate_t *gate)
{
    return keeper->circuit->inputs.items + gate->first;
}

/* Notes the observed atoms of a GATE_GIVEN, and returns what it says given them. */
static wire_t take_facts(keeper_t *keeper, wire_t wire)
{
    const gate_t *gate = circuit_gate(keeper->circuit, wire);
    const wire_t *inputs = inputs_of(keeper, gate);
    for (uint32_t i = 1; i < gate->count; i++)
        VECTOR_PUSH(keeper->facts, wire_literal(inputs[i]));
    return wire_negate_if(inputs[0], wire_is_negated(wire));
}

/* The literal or constant that a wire is once the observed atoms are taken as true. */
static wire_t simplify(keeper_t *keeper, wire_t wire)
{
    if (!wire_is_gate(wire))
        return wire;
    const gate_t *gate = circuit_gate(keeper->circuit, wire);
    if (gate->kind == GATE_GIVEN)
        return simplify(keeper, take_facts(keeper, wire));
    if (gate->kind != GATE_AND)
        return WIRE_COMPOUND;
    wire_t result = WIRE_TRUE;
    for (uint32_t i = 0; i < gate->count && result != WIRE_FALSE; i++) {
        const wire_t input = simplify(keeper, inputs_of(keeper, gate)[i]);
        if (input == WIRE_FALSE || result == WIRE_TRUE)
            result = input;
        else if (input != WIRE_TRUE)
            result = WIRE_COMPOUND;
    }
    return result == WIRE_COMPOUND ? result : wire_negate_if(result, wire_is_negated(wire));
}

static clause_t copy_literals(arena_t *arena, const literals_t *literals)
{
    literal_t *copy = arena_copy(arena, literals->items, literals->count, sizeof *copy);
    return (clause_t){copy, literals->count > 1 ? indices_sort_unique(copy, literals->count)
                                                : literals->count};
}

/* A case that is counted twice, or with both signs, is more than a claim can say. */
static bool repeats_an_atom(literals_t *literals)
{
    const uint32_t count = literals->count;
    return !clause_normalize(literals) || literals->count < count;
}

static void add_count(keeper_t *keeper, const literals_t *literals, uint32_t low, uint32_t high)
{
    theory_t *theory = keeper->theory;
    arena_t *arena = &theory->vocabulary.arena;
    count_t count = {.claim = {.literals = copy_literals(arena, literals),
                               .low = low,
                               .high = high,
                               .when = copy_literals(arena, &keeper->when)},
                     .facts = copy_literals(arena, &keeper->facts),
                     .tag.origin = theory->origins.count};
    for (uint32_t i = 0; i < count.facts.length; i++) {
        const atom_t fact = literal_atom(count.facts.literals[i]);
        count.tag.group =
            LARGER(count.tag.group, vocabulary_entry(&theory->vocabulary, fact)->group);
    }
    VECTOR_PUSH(theory->counts, count);
}

/* Keeps that from `low` to `high` of the cases of a GATE_ATLEAST hold. */
static bool keep_count(keeper_t *keeper, const gate_t *gate, uint32_t low, uint32_t high)
{
    literals_t literals = {0};
    uint32_t certain = 0;
    bool simple = true;
    for (uint32_t i = 0; i < gate->count && simple; i++) {
        const wire_t input = simplify(keeper, inputs_of(keeper, gate)[i]);
        simple = input != WIRE_COMPOUND;
        certain += input == WIRE_TRUE;
        if (simple && !wire_is_gate(input))
            VECTOR_PUSH(literals, wire_literal(input));
    }
    /* A count that the facts alone break is left to its clauses. */
    simple =
        simple && high >= certain && low <= certain + literals.count && !repeats_an_atom(&literals);
    if (simple)
        add_count(keeper, &literals, low > certain ? low - certain : 0,
                  SMALLER(high - certain, literals.count));
    VECTOR_FREE(literals);
    return simple;
}

/* The gate of a wire if it is a GATE_ATLEAST, or else NULL. */
static const gate_t *count_behind(const keeper_t *keeper, wire_t wire)
{
    const gate_t *gate = wire_is_gate(wire) ? circuit_gate(keeper->circuit, wire) : NULL;
    return gate && gate->kind == GATE_ATLEAST ? gate : NULL;
}

static bool keep_conjunction(keeper_t *keeper, const gate_t *gate)
{
    const wire_t *inputs = inputs_of(keeper, gate);
    const gate_t *enough = gate->count == 2 ? count_behind(keeper, inputs[0]) : NULL;
    const gate_t *too_many = enough ? count_behind(keeper, inputs[1]) : NULL;
    /* "Exactly k" was built as two gates that share their cases. */
    if (too_many && too_many->first == enough->first)
        return keep_count(keeper, enough, enough->bound, too_many->bound - 1);
    bool whole = true;
    for (uint32_t i = 0; i < gate->count; i++)
        whole = keep(keeper, inputs[i]) && whole;
    return whole;
}

/* Takes the literals of a disjunction as conditions, and sets `*rest` to the one disjunct that is
 * more than a literal. Returns false if there is a second. */
static bool take_conditions(keeper_t *keeper, wire_t wire, wire_t *rest)
{
    const uint32_t facts = keeper->facts.count;
    const wire_t simple = simplify(keeper, wire);
    if (simple != WIRE_COMPOUND) {
        if (!wire_is_gate(simple))
            VECTOR_PUSH(keeper->when, wire_literal(wire_not(simple)));
        return simple != WIRE_TRUE;
    }
    keeper->facts.count = facts;
    const gate_t *gate = circuit_gate(keeper->circuit, wire);
    if (gate->kind != GATE_AND || !wire_is_negated(wire)) {
        const bool first = *rest == WIRE_FALSE;
        *rest = wire;
        return first;
    }
    for (uint32_t i = 0; i < gate->count; i++)
        if (!take_conditions(keeper, wire_not(inputs_of(keeper, gate)[i]), rest))
            return false;
    return true;
}

static bool keep_disjunction(keeper_t *keeper, wire_t wire)
{
    wire_t rest = WIRE_FALSE;
    return take_conditions(keeper, wire, &rest) && rest != WIRE_FALSE && keep(keeper, rest);
}

static bool keep_when(keeper_t *keeper, wire_t condition, wire_t wire)
{
    VECTOR_PUSH(keeper->when, wire_literal(condition));
    const bool whole = keep(keeper, wire);
    keeper->when.count--;
    return whole;
}

/* "L iff F" is F when L is true, and not F when it is false. */
static bool keep_equivalence(keeper_t *keeper, wire_t a, wire_t b)
{
    if (wire_is_gate(a))
        return !wire_is_gate(b) && keep_equivalence(keeper, b, a);
    const bool whole = keep_when(keeper, a, b);
    return keep_when(keeper, wire_not(a), wire_not(b)) && whole;
}

static bool keep_gate(keeper_t *keeper, wire_t wire)
{
    const gate_t *gate = circuit_gate(keeper->circuit, wire);
    const wire_t *inputs = inputs_of(keeper, gate);
    const bool negated = wire_is_negated(wire);
    switch (gate->kind) {
    case GATE_GIVEN:
        return keep(keeper, take_facts(keeper, wire));
    case GATE_ATLEAST:
        return negated ? keep_count(keeper, gate, 0, gate->bound - 1)
                       : keep_count(keeper, gate, gate->bound, gate->count);
    case GATE_IFF:
        return keep_equivalence(keeper, inputs[0], wire_negate_if(inputs[1], negated));
    default:
        return negated ? keep_disjunction(keeper, wire) : keep_conjunction(keeper, gate);
    }
}

static bool keep(keeper_t *keeper, wire_t wire)
{
    const uint32_t when = keeper->when.count;
    const uint32_t facts = keeper->facts.count;
    const bool whole = wire_is_gate(wire) && keep_gate(keeper, wire);
    keeper->when.count = when;
    keeper->facts.count = facts;
    return whole;
}

static bool has_a_count(const circuit_t *circuit)
{
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        if (circuit->gates.items[i].kind == GATE_ATLEAST)
            return true;
    return false;
}

bool claims_keep(theory_t *theory, const circuit_t *circuit, wire_t wire, const support_t *premises)
{
    if (!has_a_count(circuit))
        return false;
    keeper_t keeper = {.theory = theory, .circuit = circuit};
    for (uint32_t i = 0; i < premises->count; i++)
        VECTOR_PUSH(keeper.facts, literal_of(premises->items[i], true));
    const bool whole = keep(&keeper, wire);
    VECTOR_FREE(keeper.when);
    VECTOR_FREE(keeper.facts);
    return whole;
}

#include "clausify.h"

#include "resolvent/base/memory.h"

static bool is_ok(const clausifier_t *clausifier)
{
    return evaluator_ok(clausifier->circuit->evaluator);
}

/* Appends the disjunction of two clauses. */
static void add_joined(clausifier_t *clausifier, clause_t a, clause_t b, clause_list_t *out)
{
    evaluator_t *evaluator = clausifier->circuit->evaluator;
    if (out->literals.count + a.length + b.length > LITERAL_LIMIT)
        fail_at(evaluator->failure, FAILURE_LIMIT, clausifier->place,
                "the clauses hold more than %d literals, which is the limit", LITERAL_LIMIT);
    if (!evaluator_spend(evaluator, 4 + a.length + b.length, &clausifier->place))
        return;
    VECTOR_APPEND(out->literals, a.literals, a.length);
    VECTOR_APPEND(out->literals, b.literals, b.length);
    VECTOR_PUSH(out->ends, out->literals.count);
}

/* The distributive law: (a and b) or (c and d) has a clause for each pair. */
static void distribute(clausifier_t *clausifier, clause_list_t *product,
                       const clause_list_t *factor)
{
    clause_list_t result = {0};
    for (uint32_t i = 0; i < clause_list_count(product); i++)
        for (uint32_t j = 0; j < clause_list_count(factor) && is_ok(clausifier); j++)
            add_joined(clausifier, clause_list_get(product, i), clause_list_get(factor, j),
                       &result);
    clause_list_free(product);
    *product = result;
}

/* A disjunction in the making: each clause of `product`, with the `common` literals in front. */
typedef struct {
    literals_t common;
    clause_list_t product;
    bool multiplied; /* until then, `product` stands for one empty clause */
} disjunction_t;

static void add_disjunct(clausifier_t *clausifier, disjunction_t *disjunction, wire_t wire)
{
    if (!wire_is_gate(wire)) {
        VECTOR_PUSH(disjunction->common, wire_literal(wire));
        return;
    }
    clause_list_t factor = {0};
    clausify(clausifier, wire, &factor);
    if (clause_list_count(&factor) == 1) {
        VECTOR_APPEND(disjunction->common, factor.literals.items, factor.literals.count);
    } else if (disjunction->multiplied) {
        distribute(clausifier, &disjunction->product, &factor);
    } else {
        disjunction->multiplied = true;
        disjunction->product = factor;
        return;
    }
    clause_list_free(&factor);
}

void clausify_disjunction(clausifier_t *clausifier, const wire_t *wires, uint32_t count,
                          clause_list_t *out)
{
    const circuit_t *circuit = clausifier->circuit;
    uint32_t size = 1;
    uint32_t factors = 0;
    for (uint32_t i = 0; i < count; i++) {
        size = size_times(size, circuit_size(circuit, wires[i]));
        factors += circuit_size(circuit, wires[i]) > 1;
    }
    if (size == 0) /* One of them is simply true. */
        return;
    const uint32_t limit = clausifier->names_cases ? NAMED_CASES_LIMIT : SPELL_OUT_LIMIT;
    const bool too_large = size > limit && factors > 1;
    disjunction_t disjunction = {0};
    for (uint32_t i = 0; i < count && is_ok(clausifier); i++) {
        const bool named = too_large && circuit_size(circuit, wires[i]) > 1;
        add_disjunct(clausifier, &disjunction, named ? helper_for(clausifier, wires[i]) : wires[i]);
    }
    const clause_t common = clause_of(&disjunction.common);
    if (!disjunction.multiplied)
        add_joined(clausifier, common, (clause_t){0}, out);
    for (uint32_t i = 0; i < clause_list_count(&disjunction.product); i++)
        add_joined(clausifier, common, clause_list_get(&disjunction.product, i), out);
    VECTOR_FREE(disjunction.common);
    clause_list_free(&disjunction.product);
}

static void clausify_iff(clausifier_t *clausifier, wire_t a, wire_t b, bool too_large,
                         clause_list_t *out)
{
    if (too_large) {
        a = helper_for(clausifier, a);
        b = helper_for(clausifier, b);
    }
    clausify_disjunction(clausifier, (const wire_t[]){wire_not(a), b}, 2, out);
    clausify_disjunction(clausifier, (const wire_t[]){a, wire_not(b)}, 2, out);
}

/* Moves to the next way to choose `chosen` of `count` places. Returns false after the last. */
static bool next_choice(uint32_t *places, uint32_t chosen, uint32_t count)
{
    uint32_t i = chosen;
    while (i > 0 && places[i - 1] == count - chosen + i - 1)
        i--;
    if (i == 0)
        return false;
    for (places[i - 1]++; i < chosen; i++)
        places[i] = places[i - 1] + 1;
    return true;
}

/* At least k of n hold: among any n - k + 1, one is true. Fewer than k: among any k, one is false.
 */
static void spell_out_count(clausifier_t *clausifier, const gate_t *gate, bool negated,
                            clause_list_t *out)
{
    const wire_t *cases = clausifier->circuit->inputs.items + gate->first;
    const uint32_t chosen = negated ? gate->bound : gate->count - gate->bound + 1;
    uint32_t *places = memory_new(chosen, sizeof *places);
    wire_t *wires = memory_new(chosen, sizeof *wires);
    for (uint32_t i = 0; i < chosen; i++)
        places[i] = i;
    do {
        for (uint32_t i = 0; i < chosen; i++)
            wires[i] = wire_negate_if(cases[places[i]], negated);
        clausify_disjunction(clausifier, wires, chosen, out);
    } while (is_ok(clausifier) && next_choice(places, chosen, gate->count));
    free(places);
    free(wires);
}

/* Whether a count is really a plain "and" or "or" of its cases, which needs no counter. */
static bool is_plain(const gate_t *gate)
{
    return gate->bound == 1 || gate->bound == gate->count;
}

/* A negated "and", or a "given": some input is false, the first of a "given" excepted. */
static void clausify_denial(clausifier_t *clausifier, const gate_t *gate, bool negated,
                            clause_list_t *out)
{
    wire_t *wires =
        memory_copy(clausifier->circuit->inputs.items + gate->first, gate->count, sizeof *wires);
    for (uint32_t i = 0; i < gate->count; i++)
        wires[i] = wire_negate_if(wires[i], i > 0 || negated);
    clausify_disjunction(clausifier, wires, gate->count, out);
    free(wires);
}

void clausify(clausifier_t *clausifier, wire_t wire, clause_list_t *out)
{
    if (!wire_is_gate(wire)) {
        const literal_t literal = wire_literal(wire);
        add_joined(clausifier, (clause_t){&literal, 1}, (clause_t){0}, out);
        return;
    }
    const circuit_t *circuit = clausifier->circuit;
    const gate_t *gate = circuit_gate(circuit, wire);
    const wire_t *inputs = circuit->inputs.items + gate->first;
    const bool negated = wire_is_negated(wire);
    const bool too_large = circuit_size(circuit, wire) > SPELL_OUT_LIMIT;
    if (circuit_size(circuit, wire) == 0 ||
        !evaluator_spend(circuit->evaluator, 1 + gate->count, &clausifier->place))
        return;
    if (gate->kind == GATE_IFF)
        clausify_iff(clausifier, inputs[0], wire_negate_if(inputs[1], negated), too_large, out);
    else if (gate->kind == GATE_ATLEAST && too_large && !is_plain(gate))
        clausify(clausifier, counter_for(clausifier, wire), out);
    else if (gate->kind == GATE_ATLEAST)
        spell_out_count(clausifier, gate, negated, out);
    else if (gate->kind == GATE_GIVEN || negated)
        clausify_denial(clausifier, gate, negated, out);
    else
        for (uint32_t i = 0; i < gate->count; i++)
            clausify(clausifier, inputs[i], out);
}

void clausifier_clear(clausifier_t *clausifier)
{
    clause_list_free(&clausifier->definitions);
    VECTOR_FREE(clausifier->cells);
    hash_free(&clausifier->known_cells);
}

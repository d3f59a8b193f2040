#include "circuit.h"

#include "resolvent/base/memory.h"

enum { SIZE_CEILING = 1000000000 };

static wire_t build(circuit_t *circuit, const node_t *node);

static uint32_t size_plus(uint32_t a, uint32_t b)
{
    return SMALLER(a + b, SIZE_CEILING);
}

uint32_t size_times(uint32_t a, uint32_t b)
{
    return (uint32_t)SMALLER((uint64_t)a * b, SIZE_CEILING);
}

/* Each way to choose `chosen` of the inputs gives a disjunction of them. */
static uint32_t size_of_choices(const circuit_t *circuit, const gate_t *gate, uint32_t chosen,
                                bool negate)
{
    uint64_t ways = 1;
    for (uint32_t i = 0; i < SMALLER(chosen, gate->count - chosen) && ways < SIZE_CEILING; i++)
        ways = ways * (gate->count - i) / (i + 1);
    uint32_t largest = 1;
    for (uint32_t i = 0; i < gate->count; i++) {
        const wire_t input = wire_negate_if(circuit->inputs.items[gate->first + i], negate);
        largest = LARGER(largest, circuit_size(circuit, input));
    }
    uint32_t size = (uint32_t)SMALLER(ways, SIZE_CEILING);
    for (uint32_t i = 0; i < chosen; i++)
        size = size_times(size, largest);
    return size;
}

static uint32_t size_of(const circuit_t *circuit, const gate_t *gate, bool negated)
{
    const wire_t *inputs = circuit->inputs.items + gate->first;
    if (gate->kind == GATE_GIVEN)
        return circuit_size(circuit, wire_negate_if(inputs[0], negated));
    if (gate->kind == GATE_ATLEAST)
        return size_of_choices(circuit, gate, negated ? gate->bound : gate->count - gate->bound + 1,
                               negated);
    if (gate->kind == GATE_IFF) {
        const wire_t a = inputs[0];
        const wire_t b = wire_negate_if(inputs[1], negated);
        return size_plus(size_times(circuit_size(circuit, wire_not(a)), circuit_size(circuit, b)),
                         size_times(circuit_size(circuit, a), circuit_size(circuit, wire_not(b))));
    }
    uint32_t size = negated ? 1 : 0;
    for (uint32_t i = 0; i < gate->count; i++)
        size = negated ? size_times(size, circuit_size(circuit, wire_not(inputs[i])))
                       : size_plus(size, circuit_size(circuit, inputs[i]));
    return size;
}

static wire_t add_gate(circuit_t *circuit, gate_t gate)
{
    gate.sizes[false] = size_of(circuit, &gate, false);
    gate.sizes[true] = size_of(circuit, &gate, true);
    gate.name = WIRE_TRUE;
    VECTOR_PUSH(circuit->gates, gate);
    return (circuit->gates.count - 1) << 2 | 2;
}

/* Moves the pending wires from `start` on to the inputs of a gate that is yet to be added. */
static gate_t take_inputs(circuit_t *circuit, gate_kind_t kind, uint32_t start)
{
    const gate_t gate = {
        .kind = kind, .first = circuit->inputs.count, .count = circuit->pending.count - start};
    VECTOR_APPEND(circuit->inputs, VECTOR_FROM(circuit->pending, start), gate.count);
    circuit->pending.count = start;
    return gate;
}

/* Adds one more part to an open conjunction. Returns false once the whole is false. */
static bool conjoin(circuit_t *circuit, wire_t part)
{
    if (part != WIRE_TRUE)
        VECTOR_PUSH(circuit->pending, part);
    return part != WIRE_FALSE;
}

static wire_t finish_conjunction(circuit_t *circuit, uint32_t start)
{
    wires_t *pending = &circuit->pending;
    if (pending->count == start)
        return WIRE_TRUE;
    const wire_t last = VECTOR_LAST(*pending);
    if (pending->count > start + 1 && last != WIRE_FALSE)
        return add_gate(circuit, take_inputs(circuit, GATE_AND, start));
    pending->count = start;
    return last;
}

static wire_t given(circuit_t *circuit, wire_t wire, const support_t *support)
{
    if (support->count == 0)
        return wire;
    const uint32_t start = circuit->pending.count;
    VECTOR_PUSH(circuit->pending, wire);
    for (uint32_t i = 0; i < support->count; i++)
        VECTOR_PUSH(circuit->pending, wire_of_atom(support->items[i]));
    return add_gate(circuit, take_inputs(circuit, GATE_GIVEN, start));
}

/* "and", "or" and "implies" are all conjunctions, give or take some negations. */
static wire_t build_chain(circuit_t *circuit, const node_t *node)
{
    const bool dual = node->kind != NODE_AND;
    const uint32_t start = circuit->pending.count;
    for (uint32_t i = 0; i < node->children.count; i++) {
        const bool negate = dual && !(node->kind == NODE_IMPLIES && i == 0);
        if (!conjoin(circuit, wire_negate_if(build(circuit, node->children.items[i]), negate)))
            break;
    }
    return wire_negate_if(finish_conjunction(circuit, start), dual);
}

static bool is_constant(wire_t wire)
{
    return wire == WIRE_TRUE || wire == WIRE_FALSE;
}

static wire_t build_iff(circuit_t *circuit, const node_t *node)
{
    const wire_t a = build(circuit, node->children.items[0]);
    const wire_t b = build(circuit, node->children.items[1]);
    if (is_constant(a))
        return wire_negate_if(b, a == WIRE_FALSE);
    if (is_constant(b))
        return wire_negate_if(a, b == WIRE_FALSE);
    VECTOR_PUSH(circuit->pending, a);
    VECTOR_PUSH(circuit->pending, b);
    return add_gate(circuit, take_inputs(circuit, GATE_IFF, circuit->pending.count - 2));
}

typedef struct {
    circuit_t *circuit;
    const node_t *node;
    value_t certain; /* the cases of a count that are simply true */
} expansion_t;

static bool add_instance(void *context, const support_t *support)
{
    expansion_t *expansion = context;
    circuit_t *circuit = expansion->circuit;
    const node_t *node = expansion->node;
    const wire_t instance = given(circuit, build(circuit, node->quantifier->body), support);
    if (!node->quantifier->count)
        return conjoin(circuit, wire_negate_if(instance, node->kind == NODE_EXISTS));
    expansion->certain += instance == WIRE_TRUE;
    if (!is_constant(instance))
        VECTOR_PUSH(circuit->pending, instance);
    return true;
}

static wire_t at_least(circuit_t *circuit, gate_t cases, value_t bound)
{
    if (bound <= 0 || bound > cases.count)
        return bound <= 0 ? WIRE_TRUE : WIRE_FALSE;
    cases.bound = (uint32_t)bound;
    return add_gate(circuit, cases);
}

/* "Exactly k" is "at least k, and not at least k + 1". Both gates share their inputs. */
static wire_t build_quantified(circuit_t *circuit, const node_t *node)
{
    const uint32_t start = circuit->pending.count;
    expansion_t expansion = {circuit, node, 0};
    for_each_instance(circuit->evaluator, node->quantifier, add_instance, &expansion);
    if (!node->quantifier->count)
        return wire_negate_if(finish_conjunction(circuit, start), node->kind == NODE_EXISTS);
    const gate_t cases = take_inputs(circuit, GATE_ATLEAST, start);
    const value_t bound =
        evaluate_integer(circuit->evaluator, node->quantifier->count) - expansion.certain;
    const wire_t enough = node->kind == NODE_ATMOST ? WIRE_TRUE : at_least(circuit, cases, bound);
    if (conjoin(circuit, enough) && node->kind != NODE_ATLEAST)
        conjoin(circuit, wire_not(at_least(circuit, cases, bound + 1)));
    return finish_conjunction(circuit, start);
}

static wire_t build_atom(circuit_t *circuit, const node_t *node)
{
    value_t arguments[ARITY_LIMIT];
    evaluate_arguments(circuit->evaluator, node, arguments);
    const atom_t atom = predicate_atom(node->predicate, arguments);
    return atom == NO_ATOM ? WIRE_FALSE : wire_of_atom(atom);
}

static wire_t build_call(circuit_t *circuit, const node_t *call)
{
    const uint32_t frame = evaluator_enter(circuit->evaluator, call);
    const wire_t wire = build(circuit, call->predicate->body);
    evaluator_leave(circuit->evaluator, frame);
    return wire;
}

static wire_t build_condition(circuit_t *circuit, const node_t *condition)
{
    circuit->support.count = 0;
    const bool holds = evaluate_condition(circuit->evaluator, condition, &circuit->support);
    return given(circuit, holds ? WIRE_TRUE : WIRE_FALSE, &circuit->support);
}

static wire_t build(circuit_t *circuit, const node_t *node)
{
    if (circuit->gates.count + circuit->inputs.count + circuit->pending.count > CIRCUIT_LIMIT)
        fail_at(circuit->evaluator->failure, FAILURE_LIMIT, node->place,
                "the formula expands to more than %d parts, which is the limit", CIRCUIT_LIMIT);
    if (!evaluator_spend(circuit->evaluator, 2, &node->place))
        return WIRE_TRUE;
    if (!node->open)
        return build_condition(circuit, node);
    switch (node->kind) {
    case NODE_ATOM:
        return build_atom(circuit, node);
    case NODE_CALL:
        return build_call(circuit, node);
    case NODE_NOT:
        return wire_not(build(circuit, node->children.items[0]));
    case NODE_IFF:
        return build_iff(circuit, node);
    default:
        return node_is_quantifier(node) ? build_quantified(circuit, node)
                                        : build_chain(circuit, node);
    }
}

wire_t circuit_build(circuit_t *circuit, const node_t *formula)
{
    circuit->gates.count = circuit->inputs.count = 0;
    add_gate(circuit, take_inputs(circuit, GATE_AND, 0));
    return build(circuit, formula);
}

void circuit_free(circuit_t *circuit)
{
    VECTOR_FREE(circuit->gates);
    VECTOR_FREE(circuit->inputs);
    VECTOR_FREE(circuit->pending);
    VECTOR_FREE(circuit->support);
}

bool next_choice(uint32_t *places, uint32_t chosen, uint32_t count)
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

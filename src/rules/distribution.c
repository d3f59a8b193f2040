#include "distribution.h"

/* Parts that turn out to be true add nothing, so the work needs a bound of its own. */
enum { WORK_LIMIT = 1000000 };

typedef struct {
    const circuit_t *circuit;
    uint64_t work;
} distributor_t;

static bool conjoin(distributor_t *distributor, wire_t wire, clause_list_t *out);

static bool add(distributor_t *distributor, clause_t clause, clause_list_t *out)
{
    distributor->work += 1 + clause.length;
    clause_list_add(out, clause);
    return clause_list_count(out) <= DISTRIBUTION_LIMIT && distributor->work <= WORK_LIMIT;
}

/* The law itself: each disjunction of `a` joins each of `b`. */
static bool multiply(distributor_t *distributor, const clause_list_t *a, const clause_list_t *b,
                     clause_list_t *out)
{
    literals_t joined = {0};
    bool fits = true;
    for (uint32_t i = 0; fits && i < clause_list_count(a); i++) {
        for (uint32_t k = 0; fits && k < clause_list_count(b); k++) {
            const clause_t left = clause_list_get(a, i);
            const clause_t right = clause_list_get(b, k);
            joined.count = 0;
            VECTOR_APPEND(joined, left.literals, left.length);
            VECTOR_APPEND(joined, right.literals, right.length);
            fits = add(distributor, clause_of(&joined), out);
        }
    }
    VECTOR_FREE(joined);
    return fits;
}

/* Replaces `whole` with its disjunction with the conjunction of `count` wires. */
static bool disjoin(distributor_t *distributor, const wire_t *wires, uint32_t count,
                    clause_list_t *whole)
{
    clause_list_t part = {0};
    clause_list_t product = {0};
    bool fits = true;
    for (uint32_t i = 0; fits && i < count; i++)
        fits = conjoin(distributor, wires[i], &part);
    fits = fits && multiply(distributor, whole, &part, &product);
    clause_list_free(&part);
    clause_list_free(whole);
    *whole = product;
    return fits;
}

/* Appends a disjunction of `count` conjunctions, each of `width` wires. */
static bool conjoin_alternatives(distributor_t *distributor, const wire_t *wires, uint32_t count,
                                 uint32_t width, clause_list_t *out)
{
    clause_list_t whole = {0};
    bool fits = add(distributor, (clause_t){0}, &whole);
    for (uint32_t i = 0; fits && i < count; i++)
        fits = disjoin(distributor, wires + (size_t)i * width, width, &whole);
    for (uint32_t i = 0; fits && i < clause_list_count(&whole); i++)
        fits = add(distributor, clause_list_get(&whole, i), out);
    clause_list_free(&whole);
    return fits;
}

/* Appends that among any `size` of a gate's inputs, negated if `negate`, one holds. */
static bool conjoin_choices(distributor_t *distributor, const gate_t *gate, uint32_t size,
                            bool negate, clause_list_t *out)
{
    const wire_t *inputs = distributor->circuit->inputs.items + gate->first;
    indices_t places = {0};
    wires_t chosen = {0};
    for (uint32_t i = 0; i < size; i++)
        VECTOR_PUSH(places, i);
    bool fits = true;
    do {
        chosen.count = 0;
        for (uint32_t i = 0; i < size; i++)
            VECTOR_PUSH(chosen, wire_negate_if(inputs[places.items[i]], negate));
        fits = conjoin_alternatives(distributor, chosen.items, size, 1, out);
    } while (fits && next_choice(places.items, size, gate->count));
    VECTOR_FREE(chosen);
    VECTOR_FREE(places);
    return fits;
}

static bool conjoin_iff(distributor_t *distributor, wire_t a, wire_t b, bool negated,
                        clause_list_t *out)
{
    const wire_t implications[] = {wire_not(a), b, wire_not(b), a};
    const wire_t exceptions[] = {a, wire_not(b), b, wire_not(a)};
    if (negated)
        return conjoin_alternatives(distributor, exceptions, 2, 2, out);
    return conjoin_alternatives(distributor, implications, 2, 1, out) &&
           conjoin_alternatives(distributor, implications + 2, 2, 1, out);
}

static bool conjoin_given(distributor_t *distributor, const wire_t *inputs, uint32_t count,
                          bool negated, clause_list_t *out)
{
    wires_t alternatives = {0};
    for (uint32_t i = 1; i < count; i++)
        VECTOR_PUSH(alternatives, wire_not(inputs[i]));
    VECTOR_PUSH(alternatives, wire_negate_if(inputs[0], negated));
    const bool fits = conjoin_alternatives(distributor, alternatives.items, count, 1, out);
    VECTOR_FREE(alternatives);
    return fits;
}

static bool conjoin(distributor_t *distributor, wire_t wire, clause_list_t *out)
{
    if (!wire_is_gate(wire)) {
        const literal_t literal = wire_literal(wire);
        return add(distributor, (clause_t){&literal, 1}, out);
    }
    const gate_t *gate = circuit_gate(distributor->circuit, wire);
    const bool negated = wire_is_negated(wire);
    if (gate->count == 0)
        return !negated || add(distributor, (clause_t){0}, out);
    const wire_t *inputs = distributor->circuit->inputs.items + gate->first;
    if (gate->kind == GATE_IFF)
        return conjoin_iff(distributor, inputs[0], inputs[1], negated, out);
    if (gate->kind == GATE_GIVEN)
        return conjoin_given(distributor, inputs, gate->count, negated, out);
    /* "and" is "at least all". At least k of n hold if any n - k + 1 of them have a true one. */
    const uint32_t bound = gate->kind == GATE_AND ? gate->count : gate->bound;
    return conjoin_choices(distributor, gate, negated ? bound : gate->count - bound + 1, negated,
                           out);
}

bool distribute(const circuit_t *circuit, wire_t wire, clause_list_t *out)
{
    distributor_t distributor = {.circuit = circuit};
    return conjoin(&distributor, wire, out);
}

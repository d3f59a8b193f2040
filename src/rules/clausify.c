#include "clausify.h"

#include "resolvent/base/memory.h"

/* Appends the clauses of the disjunction of `count` wires. */
static void clausify_disjunction(clausifier_t *clausifier, const wire_t *wires, uint32_t count,
                                 clause_list_t *out);

/* A literal that is equivalent to a wire, defined on first use. */
static wire_t helper_for(clausifier_t *clausifier, wire_t wire);

/* Like helper_for(), for a GATE_ATLEAST, by counting its cases one at a time. */
static wire_t counter_for(clausifier_t *clausifier, wire_t wire);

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

static void clausify_disjunction(clausifier_t *clausifier, const wire_t *wires, uint32_t count,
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

/* Helper atoms: names for sub-formulas (after Tseitin) and counters (after Sinz). */

/* The bytes of English kept to say what a helper stands for. */
enum { ABOUT_LIMIT = 160 };

static wire_t new_helper(clausifier_t *clausifier, atom_entry_t entry)
{
    if (vocabulary_size(clausifier->vocabulary) >= ATOM_LIMIT)
        fail_at(clausifier->circuit->evaluator->failure, FAILURE_LIMIT, clausifier->place,
                "the clauses need more than %d atoms, which is the limit", ATOM_LIMIT);
    return wire_of_atom(vocabulary_add(clausifier->vocabulary, entry));
}

/* Says some wires in English, in the vocabulary's arena. */
static const char *describe(clausifier_t *clausifier, const wire_t *wires, uint32_t count)
{
    text_t about = {0};
    for (uint32_t i = 0; i < count && about.length <= ABOUT_LIMIT; i++) {
        text_add(&about, i > 0 ? "; " : "");
        circuit_write(clausifier->circuit, wires[i], clausifier->vocabulary, WORDING_ENGLISH,
                      ABOUT_LIMIT, &about);
    }
    text_shorten(&about, ABOUT_LIMIT);
    const char *kept = arena_take_text(&clausifier->vocabulary->arena, &about);
    return kept;
}

static void define(clausifier_t *clausifier, wire_t a, wire_t b, wire_t c)
{
    clausify_disjunction(clausifier, (const wire_t[]){a, b, c}, 3, &clausifier->definitions);
}

static wire_t helper_for(clausifier_t *clausifier, wire_t wire)
{
    if (!wire_is_gate(wire))
        return wire;
    gate_t *gate = circuit_gate(clausifier->circuit, wire);
    if (gate->name == WIRE_TRUE) {
        const wire_t helper = new_helper(
            clausifier, (atom_entry_t){.kind = ATOM_PART, .about = describe(clausifier, &wire, 1)});
        gate->name = wire_negate_if(helper, wire_is_negated(wire));
        define(clausifier, wire_not(helper), wire, WIRE_FALSE);
        define(clausifier, helper, wire_not(wire), WIRE_FALSE);
    }
    return wire_negate_if(gate->name, wire_is_negated(wire));
}

static uint32_t cell_code(counter_cell_t cell)
{
    const uint32_t key[] = {cell.cases, cell.among, cell.at_least};
    return hash_bytes(key, sizeof key);
}

/* Sets the cell's wire if it is a constant or has been defined, and says whether it was. */
static bool find_cell(const clausifier_t *clausifier, counter_cell_t *cell)
{
    if (cell->at_least == 0 || cell->at_least > cell->among) {
        cell->wire = cell->at_least == 0 ? WIRE_TRUE : WIRE_FALSE;
        return true;
    }
    hash_probe_t probe = hash_probe(&clausifier->known_cells, cell_code(*cell));
    for (uint32_t index = 0; hash_next(&probe, &index);) {
        const counter_cell_t known = clausifier->cells.items[index];
        if (known.cases == cell->cases && known.among == cell->among &&
            known.at_least == cell->at_least) {
            *cell = known;
            return true;
        }
    }
    return false;
}

static wire_t cell_wire(const clausifier_t *clausifier, uint32_t cases, uint32_t among,
                        uint32_t at_least)
{
    counter_cell_t cell = {cases, among, at_least, WIRE_TRUE};
    find_cell(clausifier, &cell);
    return cell.wire;
}

/* At least j of the first i hold if j held already, or j - 1 did and case i holds. */
static void define_cell(clausifier_t *clausifier, counter_cell_t cell, wire_t last_case,
                        const char *about)
{
    const wire_t already = cell_wire(clausifier, cell.cases, cell.among - 1, cell.at_least);
    const wire_t nearly = cell_wire(clausifier, cell.cases, cell.among - 1, cell.at_least - 1);
    cell.wire = new_helper(clausifier, (atom_entry_t){.kind = ATOM_COUNTER,
                                                      .about = about,
                                                      .at_least = cell.at_least,
                                                      .among = cell.among});
    hash_insert(&clausifier->known_cells, cell_code(cell), clausifier->cells.count);
    VECTOR_PUSH(clausifier->cells, cell);
    define(clausifier, cell.wire, wire_not(already), WIRE_FALSE);
    define(clausifier, cell.wire, wire_not(nearly), wire_not(last_case));
    define(clausifier, wire_not(cell.wire), already, last_case);
    define(clausifier, wire_not(cell.wire), nearly, WIRE_FALSE);
}

/* A case as a counter can use it: one clause either way, as a literal under premises is. */
static wire_t simple_case(clausifier_t *clausifier, wire_t wire)
{
    const circuit_t *circuit = clausifier->circuit;
    const bool simple =
        circuit_size(circuit, wire) <= 1 && circuit_size(circuit, wire_not(wire)) <= 1;
    return simple ? wire : helper_for(clausifier, wire);
}

static wire_t counter_for(clausifier_t *clausifier, wire_t wire)
{
    const gate_t *gate = circuit_gate(clausifier->circuit, wire);
    const wire_t *cases = clausifier->circuit->inputs.items + gate->first;
    const char *about = describe(clausifier, cases, gate->count);
    for (uint32_t i = 1; i <= gate->count && evaluator_ok(clausifier->circuit->evaluator); i++) {
        const wire_t last_case = simple_case(clausifier, cases[i - 1]);
        /* Only the cells from which the bound can still be reached. */
        const uint32_t left = gate->count - i;
        for (uint32_t j = gate->bound > left ? gate->bound - left : 1; j <= SMALLER(i, gate->bound);
             j++) {
            counter_cell_t cell = {gate->first, i, j, WIRE_TRUE};
            if (!find_cell(clausifier, &cell))
                define_cell(clausifier, cell, last_case, about);
        }
    }
    return wire_negate_if(cell_wire(clausifier, gate->first, gate->count, gate->bound),
                          wire_is_negated(wire));
}

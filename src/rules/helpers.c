/* Helper atoms: names for sub-formulas (after Tseitin) and counters (after Sinz). */
#include "clausify.h"

#include "resolvent/base/memory.h"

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
    const char *kept =
        arena_string(&clausifier->vocabulary->arena, text_string(&about), about.length);
    text_free(&about);
    return kept;
}

static void define(clausifier_t *clausifier, wire_t a, wire_t b, wire_t c)
{
    clausify_disjunction(clausifier, (const wire_t[]){a, b, c}, 3, &clausifier->definitions);
}

wire_t helper_for(clausifier_t *clausifier, wire_t wire)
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

wire_t counter_for(clausifier_t *clausifier, wire_t wire)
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

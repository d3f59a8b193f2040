/* A formula with its quantifiers expanded: gates over atoms. It is the stage between the syntax
 * tree and clauses. Each gate knows how many clauses it would give, which is what decides between
 * spelling it out and giving it a name. */
#ifndef RESOLVENT_RULES_CIRCUIT_H
#define RESOLVENT_RULES_CIRCUIT_H

#include "evaluator.h"

#include "resolvent/rules/vocabulary.h"

/* The most gates and wires that one instance of a rule may have. */
enum { CIRCUIT_LIMIT = 8000000 };

/* A literal or a gate's output. The lowest bit negates it; the next says that it is a gate. */
typedef uint32_t wire_t;

/* Gate 0 is the conjunction of nothing. */
enum { WIRE_TRUE = 2, WIRE_FALSE = 3 };

typedef VECTOR(wire_t) wires_t;

typedef enum {
    GATE_AND, /* "or" is a negated "and" of negations */
    GATE_IFF,
    GATE_ATLEAST,
    /* Its first input, given the others, which are true observed atoms. Negating it negates only
     * the first input, so the others end up as premises in its clauses either way. */
    GATE_GIVEN
} gate_kind_t;

typedef struct {
    gate_kind_t kind;
    uint32_t first, count; /* its inputs, in the circuit's `inputs` */
    uint32_t bound;        /* of GATE_ATLEAST */
    uint32_t sizes[2];     /* the most clauses that it and its negation give, up to a ceiling */
    wire_t name;           /* a helper that stands for it; WIRE_TRUE until there is one */
} gate_t;

typedef struct {
    evaluator_t *evaluator;
    VECTOR(gate_t) gates;
    wires_t inputs;
    wires_t pending; /* a stack of the inputs of gates that are not finished */
    support_t support;
} circuit_t;

/* The wire of an atom. */
static inline wire_t wire_of_atom(atom_t atom)
{
    return atom << 2;
}

/* The wire, negated if `negate` is set. */
static inline wire_t wire_negate_if(wire_t wire, bool negate)
{
    return wire ^ (wire_t)negate;
}

/* The negation of a wire. */
static inline wire_t wire_not(wire_t wire)
{
    return wire ^ 1;
}

/* Whether the wire is a negation. */
static inline bool wire_is_negated(wire_t wire)
{
    return wire & 1;
}

/* Whether the wire comes from a gate, and is not a literal. */
static inline bool wire_is_gate(wire_t wire)
{
    return wire & 2;
}

/* The literal of a wire that is not a gate. */
static inline literal_t wire_literal(wire_t wire)
{
    return literal_of(wire >> 2, !wire_is_negated(wire));
}

/* The gate behind a wire. */
static inline gate_t *circuit_gate(const circuit_t *circuit, wire_t wire)
{
    return &circuit->gates.items[wire >> 2];
}

/* The most clauses that spelling a wire out would give. */
static inline uint32_t circuit_size(const circuit_t *circuit, wire_t wire)
{
    return wire_is_gate(wire) ? circuit_gate(circuit, wire)->sizes[wire_is_negated(wire)] : 1;
}

/* The product of two sizes, up to the ceiling. */
uint32_t size_times(uint32_t a, uint32_t b);

/* Forgets all gates, and returns the wire of `formula` under the evaluator's variables. */
wire_t circuit_build(circuit_t *circuit, const node_t *formula);

/* Releases the circuit. */
void circuit_free(circuit_t *circuit);

/* How circuit_write() says a literal. */
typedef enum { WORDING_SYMBOLS, WORDING_ENGLISH } wording_t;

/* wording.c: appends a wire as a formula with its negations pushed in. It stops soon after `out`
 * is `limit` bytes long. */
void circuit_write(const circuit_t *circuit, wire_t wire, const vocabulary_t *vocabulary,
                   wording_t wording, size_t limit, text_t *out);

/* For spelling a counting gate out. Moves `chosen` increasing places below `count` on to the next
 * such choice, and says whether there is one. */
bool next_choice(uint32_t *places, uint32_t chosen, uint32_t count);

#endif

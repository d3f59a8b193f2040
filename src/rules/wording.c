#include "circuit.h"

typedef struct {
    const circuit_t *circuit;
    const vocabulary_t *vocabulary;
    wording_t wording;
    size_t limit;
    text_t *out;
} writer_t;

typedef enum { JOINT_AND, JOINT_OR, JOINT_IFF, JOINT_COMMA } joint_t;

static void write_wire(const writer_t *writer, wire_t wire, bool bracketed);

/* A negated conjunction is a disjunction. */
static joint_t joint_of(bool negated)
{
    return negated ? JOINT_OR : JOINT_AND;
}

/* Whether a wire goes on with a run of one connective, and so needs no brackets. */
static bool continues_run(const writer_t *writer, wire_t wire, joint_t joint)
{
    if (writer->wording != WORDING_SYMBOLS || !wire_is_gate(wire))
        return false;
    const gate_kind_t kind = circuit_gate(writer->circuit, wire)->kind;
    return (kind == GATE_AND || kind == GATE_IFF) && joint == joint_of(wire_is_negated(wire));
}

static void write_inputs(const writer_t *writer, const wire_t *inputs, uint32_t count, bool negate,
                         joint_t joint)
{
    static const char *const separators[] = {
        [JOINT_AND] = " and ", [JOINT_OR] = " or ", [JOINT_IFF] = " iff ", [JOINT_COMMA] = ", "};
    for (uint32_t i = 0; i < count && writer->out->length <= writer->limit; i++) {
        text_add(writer->out, i > 0 ? separators[joint] : "");
        const wire_t input = wire_negate_if(inputs[i], negate);
        write_wire(writer, input, !continues_run(writer, input, joint));
    }
}

static void write_given(const writer_t *writer, const wire_t *inputs, uint32_t count, bool negated)
{
    const wire_t body = wire_negate_if(inputs[0], negated);
    write_inputs(writer, inputs + 1, count - 1, true, JOINT_OR);
    if (body != WIRE_FALSE) {
        text_add(writer->out, " or ");
        write_wire(writer, body, true);
    }
}

/* An "iff" that the laws have removed must not come back. */
static void write_without_iff(const writer_t *writer, wire_t a, wire_t b, bool negated)
{
    const wire_t halves[] = {wire_not(a), b, wire_not(b), a};
    for (size_t half = 0; half < 2; half++) {
        text_add(writer->out, half == 0 ? "(" : negated ? " or (" : " and (");
        write_inputs(writer, halves + 2 * half, 2, negated, joint_of(!negated));
        text_add(writer->out, ")");
    }
}

static void write_gate(const writer_t *writer, const gate_t *gate, bool negated)
{
    const wire_t *inputs = writer->circuit->inputs.items + gate->first;
    if (gate->kind == GATE_AND) {
        write_inputs(writer, inputs, gate->count, negated, joint_of(negated));
    } else if (gate->kind == GATE_IFF && writer->wording == WORDING_SYMBOLS) {
        write_without_iff(writer, inputs[0], inputs[1], negated);
    } else if (gate->kind == GATE_IFF) {
        const wire_t sides[] = {inputs[0], wire_negate_if(inputs[1], negated)};
        write_inputs(writer, sides, 2, false, JOINT_IFF);
    } else if (gate->kind == GATE_GIVEN) {
        write_given(writer, inputs, gate->count, negated);
    } else {
        text_format(writer->out, "at %s %u of {", negated ? "most" : "least",
                    gate->bound - negated);
        write_inputs(writer, inputs, gate->count, false, JOINT_COMMA);
        text_add(writer->out, "}");
    }
}

static void write_wire(const writer_t *writer, wire_t wire, bool bracketed)
{
    const bool english = writer->wording == WORDING_ENGLISH;
    if (!wire_is_gate(wire)) {
        if (english)
            vocabulary_read(writer->vocabulary, wire_literal(wire), writer->out);
        else
            vocabulary_write(writer->vocabulary, wire_literal(wire), "not ", writer->out);
        return;
    }
    const gate_t *gate = circuit_gate(writer->circuit, wire);
    const bool negated = wire_is_negated(wire);
    if (gate->count == 0) {
        text_add(writer->out, negated ? "false" : "true");
    } else if (gate->kind == GATE_GIVEN && english) { /* The premises are true: leave them out. */
        write_wire(writer, wire_negate_if(writer->circuit->inputs.items[gate->first], negated),
                   bracketed);
    } else {
        bracketed = bracketed && gate->kind != GATE_ATLEAST;
        text_add(writer->out, bracketed ? "(" : "");
        write_gate(writer, gate, negated);
        text_add(writer->out, bracketed ? ")" : "");
    }
}

void circuit_write(const circuit_t *circuit, wire_t wire, const vocabulary_t *vocabulary,
                   wording_t wording, size_t limit, text_t *out)
{
    write_wire(&(writer_t){circuit, vocabulary, wording, limit, out}, wire, false);
}

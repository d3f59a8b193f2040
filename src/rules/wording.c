#include "circuit.h"

typedef struct {
    const circuit_t *circuit;
    const vocabulary_t *vocabulary;
    wording_t wording;
    size_t limit;
    text_t *out;
} writer_t;

static void write_wire(const writer_t *writer, wire_t wire, bool bracketed);

static void write_inputs(const writer_t *writer, const wire_t *inputs, uint32_t count, bool negate,
                         const char *separator)
{
    for (uint32_t i = 0; i < count && writer->out->length <= writer->limit; i++) {
        text_add(writer->out, i > 0 ? separator : "");
        write_wire(writer, wire_negate_if(inputs[i], negate), true);
    }
}

static void write_given(const writer_t *writer, const wire_t *inputs, uint32_t count, bool negated)
{
    const wire_t body = wire_negate_if(inputs[0], negated);
    write_inputs(writer, inputs + 1, count - 1, true, " or ");
    if (body != WIRE_FALSE) {
        text_add(writer->out, " or ");
        write_wire(writer, body, true);
    }
}

static void write_gate(const writer_t *writer, const gate_t *gate, bool negated)
{
    const wire_t *inputs = writer->circuit->inputs.items + gate->first;
    if (gate->kind == GATE_AND) {
        write_inputs(writer, inputs, gate->count, negated, negated ? " or " : " and ");
    } else if (gate->kind == GATE_IFF) {
        const wire_t sides[] = {inputs[0], wire_negate_if(inputs[1], negated)};
        write_inputs(writer, sides, 2, false, " iff ");
    } else if (gate->kind == GATE_GIVEN) {
        write_given(writer, inputs, gate->count, negated);
    } else {
        text_format(writer->out, "at %s %u of {", negated ? "most" : "least",
                    gate->bound - negated);
        write_inputs(writer, inputs, gate->count, false, ", ");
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

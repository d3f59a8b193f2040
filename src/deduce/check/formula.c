#include "formula.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static int compare_formulas(const void *first, const void *second)
{
    const formula_t a = *(const formula_t *)first;
    const formula_t b = *(const formula_t *)second;
    return a < b ? -1 : a > b;
}

/* Returns the node with these fields and sorted inputs, which is made if there is none. */
static formula_t intern(context_t *context, formula_node_t node, const formula_t *inputs)
{
    const size_t bytes = node.count * sizeof *inputs;
    const uint32_t code =
        hash_bytes(&node, sizeof node) ^ (bytes > 0 ? hash_bytes(inputs, bytes) : 0);
    hash_probe_t probe = hash_probe(&context->known, code);
    for (uint32_t index = 0; hash_next(&probe, &index);) {
        const formula_node_t *known = &context->nodes.items[index];
        if (known->atom == node.atom && known->low == node.low && known->high == node.high &&
            known->count == node.count &&
            (bytes == 0 || memcmp(context->inputs.items + known->first, inputs, bytes) == 0))
            return 2 * index;
    }
    node.first = context->inputs.count;
    VECTOR_APPEND(context->inputs, inputs, node.count);
    hash_insert(&context->known, code, context->nodes.count);
    VECTOR_PUSH(context->nodes, node);
    return 2 * (context->nodes.count - 1);
}

/* Takes over the list of inputs. */
static formula_t between(context_t *context, formula_list_t *inputs, uint32_t low, uint32_t high)
{
    if (inputs->count > 1)
        qsort(inputs->items, inputs->count, sizeof *inputs->items, compare_formulas);
    const formula_node_t node = {
        .atom = NO_ATOM, .low = low, .high = SMALLER(high, inputs->count), .count = inputs->count};
    const formula_t formula = intern(context, node, inputs->items);
    VECTOR_FREE(*inputs);
    return formula;
}

/* A literal as a formula. */
static formula_t formula_of_literal(context_t *context, literal_t literal)
{
    const formula_t atom = intern(context, (formula_node_t){.atom = literal_atom(literal)}, NULL);
    return literal_is_positive(literal) ? atom : formula_not(atom);
}

formula_t formula_count(context_t *context, clause_t literals, uint32_t low, uint32_t high)
{
    formula_list_t inputs = {0};
    for (uint32_t i = 0; i < literals.length; i++)
        VECTOR_PUSH(inputs, formula_of_literal(context, literals.literals[i]));
    return between(context, &inputs, low, high);
}

formula_t formula_all(context_t *context, clause_t literals)
{
    return formula_count(context, literals, literals.length, literals.length);
}

formula_t formula_any(context_t *context, const formula_t *formulas, uint32_t count)
{
    formula_list_t inputs = {0};
    VECTOR_APPEND(inputs, formulas, count);
    return between(context, &inputs, 1, count);
}

formula_t formula_if(context_t *context, formula_t condition, formula_t result)
{
    return formula_any(context, (const formula_t[]){formula_not(condition), result}, 2);
}

formula_t formula_of_part(context_t *context, const proposition_t *proposition, part_id_t id)
{
    const part_t *part = &proposition->parts.items[id];
    assert(!part->modal);
    if (part->kind == PART_ATOM)
        return formula_of_literal(context, literal_of(part->atom, true));
    if (part->kind == PART_NOT)
        return formula_not(formula_of_part(context, proposition, part_input(proposition, part, 0)));
    formula_list_t inputs = {0};
    for (uint32_t i = 0; i < part->count; i++)
        VECTOR_PUSH(inputs,
                    formula_of_part(context, proposition, part_input(proposition, part, i)));
    switch (part->kind) {
    case PART_TRUE:
    case PART_AND:
        return between(context, &inputs, part->count, part->count);
    case PART_FALSE:
    case PART_OR:
        return between(context, &inputs, 1, part->count);
    case PART_IFF:
        return formula_not(between(context, &inputs, 1, 1));
    default:
        return between(context, &inputs, part->low, part->high);
    }
}

void context_assume(context_t *context, formula_t premise)
{
    VECTOR_PUSH(context->premises, premise);
}

void context_free(context_t *context)
{
    VECTOR_FREE(context->nodes);
    VECTOR_FREE(context->inputs);
    VECTOR_FREE(context->premises);
    hash_free(&context->known);
}

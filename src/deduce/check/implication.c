/* Whether premises imply a conclusion: a search for a counterexample by trying cases.
 *
 * Counts would make that slow, as there are many ways to choose which literals are the true ones.
 * But atoms that stand in just the same places can change roles. So of such twins only the number
 * that is true matters: either the next one is true, or all that are left are false. */
#include "formula.h"

#include "resolvent/base/memory.h"

typedef enum { VALUE_UNKNOWN, VALUE_TRUE, VALUE_FALSE } truth_t;

/* A truth value for each node. */
typedef uint8_t *valuation_t;

enum { DEPTH_LIMIT = 5000 };

typedef struct {
    const context_t *context;
    indices_t *places; /* for each node, the formulas that have it as an input, negated as it is */
    uint32_t start;    /* the node to look at first */
    budget_t *budget;
} seeker_t;

static truth_t value_of(const uint8_t *values, formula_t formula)
{
    const truth_t value = values[formula / 2];
    if (value == VALUE_UNKNOWN || formula % 2 == 0)
        return value;
    return value == VALUE_TRUE ? VALUE_FALSE : VALUE_TRUE;
}

/* Makes a formula true. Returns false if it is false already. */
static bool make_true(valuation_t values, formula_t formula)
{
    if (value_of(values, formula) == VALUE_FALSE)
        return false;
    values[formula / 2] = formula % 2 == 0 ? VALUE_TRUE : VALUE_FALSE;
    return true;
}

/* The fewest and the most of a node's inputs that can still be true. */
typedef struct {
    uint32_t fewest, most;
} range_t;

static range_t range_of(const context_t *context, const uint8_t *values, const formula_node_t *node)
{
    range_t range = {0, node->count};
    for (uint32_t i = 0; i < node->count; i++) {
        const truth_t value = value_of(values, context->inputs.items[node->first + i]);
        range.fewest += value == VALUE_TRUE;
        range.most -= value == VALUE_FALSE;
    }
    return range;
}

static truth_t value_from_inputs(const formula_node_t *node, range_t range)
{
    if (range.most < node->low || range.fewest > node->high || node->low > node->high)
        return VALUE_FALSE;
    return range.fewest >= node->low && range.most <= node->high ? VALUE_TRUE : VALUE_UNKNOWN;
}

/* The value that all unknown inputs of an undecided node must take for it to have `value`. */
static truth_t value_for_inputs(const formula_node_t *node, range_t range, truth_t value)
{
    if (value == VALUE_TRUE && range.most == node->low)
        return VALUE_TRUE;
    if (value == VALUE_TRUE && range.fewest == node->high)
        return VALUE_FALSE;
    if (value == VALUE_FALSE && range.fewest >= node->low && range.most == node->high + 1)
        return VALUE_TRUE;
    if (value == VALUE_FALSE && range.most <= node->high && range.fewest + 1 == node->low)
        return VALUE_FALSE;
    return VALUE_UNKNOWN;
}

/* Passes values between a count and its inputs. Returns false for a contradiction. */
static bool settle_node(const context_t *context, valuation_t values, uint32_t index, bool *changed)
{
    const formula_node_t *node = &context->nodes.items[index];
    const range_t range = range_of(context, values, node);
    const truth_t own = value_from_inputs(node, range);
    if (own != VALUE_UNKNOWN) {
        *changed = *changed || values[index] == VALUE_UNKNOWN;
        return make_true(values, 2 * index + (own == VALUE_FALSE));
    }
    const truth_t forced = value_for_inputs(node, range, values[index]);
    for (uint32_t i = 0; forced != VALUE_UNKNOWN && i < node->count; i++) {
        const formula_t input = context->inputs.items[node->first + i];
        if (value_of(values, input) == VALUE_UNKNOWN)
            make_true(values, forced == VALUE_TRUE ? input : formula_not(input));
        *changed = true;
    }
    return true;
}

/* Sweeps down and up by turns, until nothing changes. Returns false for a contradiction. */
static bool settle(const seeker_t *seeker, valuation_t values)
{
    const context_t *context = seeker->context;
    const uint32_t count = context->nodes.count;
    bool changed = true;
    for (bool downward = true; changed; downward = !downward) {
        changed = false;
        budget_spend(seeker->budget, count + context->inputs.count);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t index = downward ? count - 1 - i : i;
            if (context->nodes.items[index].atom == NO_ATOM &&
                !settle_node(context, values, index, &changed))
                return false;
        }
    }
    return true;
}

/* Finds an unknown input of a count whose value its inputs do not yet bear out. */
static bool find_case(const seeker_t *seeker, const uint8_t *values, uint32_t *found)
{
    const context_t *context = seeker->context;
    for (uint32_t i = 0; i < context->nodes.count; i++) {
        const uint32_t index = (seeker->start + context->nodes.count - i) % context->nodes.count;
        const formula_node_t *node = &context->nodes.items[index];
        if (node->atom != NO_ATOM || values[index] == VALUE_UNKNOWN ||
            value_from_inputs(node, range_of(context, values, node)) != VALUE_UNKNOWN)
            continue;
        for (uint32_t k = 0; k < node->count; k++) {
            *found = context->inputs.items[node->first + k] / 2;
            if (values[*found] == VALUE_UNKNOWN)
                return true;
        }
    }
    return false;
}

static bool are_twins(const seeker_t *seeker, uint32_t a, uint32_t b)
{
    const formula_node_t *nodes = seeker->context->nodes.items;
    const indices_t *places = seeker->places;
    return nodes[a].atom != NO_ATOM && nodes[b].atom != NO_ATOM &&
           places[a].count == places[b].count &&
           memcmp(places[a].items, places[b].items, places[a].count * sizeof(uint32_t)) == 0;
}

/* Whether no way to complete the values is free of contradiction. The values are used up. */
static bool is_impossible(const seeker_t *seeker, valuation_t values, uint32_t depth)
{
    const uint32_t count = seeker->context->nodes.count;
    while (settle(seeker, values)) {
        uint32_t chosen = 0;
        if (seeker->budget->state != BUDGET_OPEN || depth == DEPTH_LIMIT ||
            !find_case(seeker, values, &chosen))
            return false;
        valuation_t trial = memory_copy(values, count, sizeof *trial);
        trial[chosen] = VALUE_TRUE;
        const bool impossible = is_impossible(seeker, trial, depth + 1);
        free(trial);
        if (!impossible)
            return false;
        for (uint32_t i = 0; i < count; i++)
            if (values[i] == VALUE_UNKNOWN && (i == chosen || are_twins(seeker, chosen, i)))
                values[i] = VALUE_FALSE;
    }
    return true;
}

/* A conjunction is shown one part at a time, or the cases of the parts would multiply. */
static bool follows(seeker_t *seeker, formula_t conclusion)
{
    const context_t *context = seeker->context;
    const formula_node_t *node = &context->nodes.items[conclusion / 2];
    const bool negated = conclusion % 2 == 1;
    if (node->atom == NO_ATOM && node->high == node->count &&
        node->low == (negated ? 1 : node->count)) {
        for (uint32_t i = 0; i < node->count; i++)
            if (!follows(seeker, context->inputs.items[node->first + i] ^ negated))
                return false;
        return true;
    }
    valuation_t values = memory_new(context->nodes.count, sizeof *values);
    bool possible = make_true(values, formula_not(conclusion));
    for (uint32_t i = 0; possible && i < context->premises.count; i++)
        possible = make_true(values, context->premises.items[i]);
    seeker->start = conclusion / 2;
    const bool impossible = !possible || is_impossible(seeker, values, 0);
    free(values);
    return impossible;
}

bool context_implies(const context_t *context, formula_t conclusion, budget_t *budget)
{
    seeker_t seeker = {.context = context,
                       .places = memory_new(context->nodes.count, sizeof(indices_t)),
                       .budget = budget};
    for (uint32_t index = 0; index < context->nodes.count; index++) {
        const formula_node_t *node = &context->nodes.items[index];
        for (uint32_t i = 0; i < node->count; i++) {
            const formula_t input = context->inputs.items[node->first + i];
            VECTOR_PUSH(seeker.places[input / 2], 2 * index + input % 2);
        }
    }
    const bool result = follows(&seeker, conclusion);
    for (uint32_t index = 0; index < context->nodes.count; index++)
        VECTOR_FREE(seeker.places[index]);
    free(seeker.places);
    return result;
}

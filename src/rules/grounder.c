#include "grounder.h"

#include <stdio.h>

typedef struct {
    grounder_t *grounder;
    const node_t *body;
    bool value;
} descent_t;

static void assert_formula(grounder_t *grounder, const node_t *node, bool value);

void grounder_init(grounder_t *grounder, const theory_t *theory, const budget_t *budget,
                   failure_t *failure)
{
    failure->kind = FAILURE_NONE;
    *grounder = (grounder_t){
        .evaluator = {.program = theory->program,
                      .observed = theory->observations,
                      .work = {.limit = GROUNDING_WORK_LIMIT,
                               .cancelled = budget->cancelled,
                               .context = budget->context},
                      .failure = failure},
        .circuit.evaluator = &grounder->evaluator,
    };
}

static bool assert_instance(void *context, const support_t *support)
{
    const descent_t *descent = context;
    support_t *premises = &descent->grounder->premises;
    VECTOR_APPEND(*premises, support->items, support->count);
    assert_formula(descent->grounder, descent->body, descent->value);
    premises->count -= support->count;
    return true;
}

static void assert_instances(grounder_t *grounder, const quantifier_t *quantifier, bool value)
{
    for (uint32_t i = 0; i < quantifier->binder_count; i++)
        VECTOR_PUSH(grounder->variables, quantifier->binders[i].name);
    descent_t descent = {grounder, quantifier->body, value};
    for_each_instance(&grounder->evaluator, quantifier, assert_instance, &descent);
    grounder->variables.count -= quantifier->binder_count;
}

/* "Facts implies F" is F, with those facts as premises. */
static void assert_consequence(grounder_t *grounder, const node_t *node)
{
    const uint32_t before = grounder->premises.count;
    if (evaluate_condition(&grounder->evaluator, node->children.items[0], &grounder->premises))
        assert_formula(grounder, node->children.items[1], true);
    grounder->premises.count = before;
}

static void assert_formula(grounder_t *grounder, const node_t *node, bool value)
{
    if (node->kind == NODE_NOT) {
        assert_formula(grounder, node->children.items[0], !value);
    } else if (node->kind == (value ? NODE_FORALL : NODE_EXISTS)) {
        assert_instances(grounder, node->quantifier, value);
    } else if (node->kind == (value ? NODE_AND : NODE_OR)) {
        for (uint32_t i = 0; i < node->children.count; i++)
            assert_formula(grounder, node->children.items[i], value);
    } else if (node->kind == NODE_IMPLIES && value && !node->children.items[0]->open) {
        assert_consequence(grounder, node);
    } else {
        const wire_t wire = wire_negate_if(circuit_build(&grounder->circuit, node), !value);
        grounder->formula = node;
        grounder->value = value;
        if (evaluator_ok(&grounder->evaluator) && circuit_size(&grounder->circuit, wire) > 0)
            grounder->sink(grounder, wire);
    }
}

bool grounder_run(grounder_t *grounder, const rule_t *rule, instance_sink_t *sink, void *context)
{
    grounder->rule = rule;
    grounder->sink = sink;
    grounder->context = context;
    assert_formula(grounder, rule->formula, true);
    failure_t *failure = grounder->evaluator.failure;
    if (failure->kind == FAILURE_INPUT || failure->kind == FAILURE_LIMIT) {
        const size_t used = strlen(failure->cause);
        snprintf(failure->cause + used, sizeof failure->cause - used, " (in rule '%s')",
                 rule->name);
    }
    return failure->kind == FAILURE_NONE;
}

void grounder_assert(grounder_t *grounder, assertion_t assertion, instance_sink_t *sink,
                     void *context)
{
    grounder->sink = sink;
    grounder->context = context;
    for (uint32_t i = 0; i < assertion.binding_count; i++) {
        VECTOR_PUSH(grounder->variables, assertion.bindings[i].variable);
        VECTOR_PUSH(grounder->evaluator.variables, assertion.bindings[i].value);
    }
    assert_formula(grounder, assertion.formula, assertion.value);
}

void grounder_free(grounder_t *grounder)
{
    VECTOR_FREE(grounder->evaluator.variables);
    circuit_free(&grounder->circuit);
    VECTOR_FREE(grounder->premises);
    VECTOR_FREE(grounder->variables);
}

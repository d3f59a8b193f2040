#include "resolvent/rules/review.h"

#include "boundary.h"

#include "resolvent/base/memory.h"

/* A rule about an observed predicate that has no facts yet is waiting for them, as the rules of a
 * game are before its first turn. `waiting` says for each earlier definition whether it does. */
static bool awaits_facts(const evaluator_t *evaluator, const bool *waiting, const node_t *node)
{
    if (node->kind == NODE_ATOM)
        return node->predicate->kind == PREDICATE_OBSERVED &&
               evaluator_rows(evaluator, node->predicate)->count == 0;
    if (node->kind == NODE_CALL) /* A question is a definition too, but is not among them. */
        return evaluator->program->predicates.count > node->predicate->index &&
               evaluator->program->predicates.items[node->predicate->index] == node->predicate &&
               waiting[node->predicate->index];
    if (node_is_quantifier(node))
        return (node->quantifier->condition &&
                awaits_facts(evaluator, waiting, node->quantifier->condition)) ||
               awaits_facts(evaluator, waiting, node->quantifier->body);
    for (uint32_t i = 0; i < node->children.count; i++)
        if (awaits_facts(evaluator, waiting, node->children.items[i]))
            return true;
    return false;
}

/* Returns whether each predicate is a definition that awaits facts. Release it with free(). */
static bool *find_waiting(const evaluator_t *evaluator)
{
    const program_t *program = evaluator->program;
    bool *waiting = memory_new(program->predicates.count + 1, sizeof *waiting);
    for (uint32_t i = 0; i < program->predicates.count; i++) {
        const node_t *body = program->predicates.items[i]->body;
        waiting[i] = body && awaits_facts(evaluator, waiting, body);
    }
    return waiting;
}

/* Returns whether each rule gave a clause. Release it with free(). */
static bool *find_productive(const theory_t *theory)
{
    const program_t *program = theory->program;
    bool *productive = memory_new(program->rules.count + 1, sizeof *productive);
    for (uint32_t i = 0; i < theory->origins.count; i++)
        if (theory->origins.items[i].rule)
            productive[theory->origins.items[i].rule - program->rules.items] = true;
    return productive;
}

static bool note_instance(void *found, const support_t *support)
{
    (void)support;
    *(bool *)found = true;
    return false;
}

static const char *why_no_clause(evaluator_t *evaluator, const node_t *formula)
{
    bool any_instance = formula->kind != NODE_FORALL;
    if (!any_instance)
        for_each_instance(evaluator, formula->quantifier, note_instance, &any_instance);
    return any_instance || !evaluator_ok(evaluator)
               ? "it is true whatever the case, or earlier rules say the same"
               : "there are no values that it applies to";
}

void theory_review(const theory_t *theory, const budget_t *budget, warnings_t *warnings)
{
    const program_t *program = theory->program;
    failure_t failure = {0}; /* If the work runs out, the review just ends. */
    evaluator_t evaluator = {.program = program,
                             .observed = theory->observations,
                             .work = {.limit = GROUNDING_WORK_LIMIT,
                                      .cancelled = budget->cancelled,
                                      .context = budget->context},
                             .failure = &failure};
    bool *productive = find_productive(theory);
    bool *waiting = find_waiting(&evaluator);
    for (uint32_t i = 0; i < program->rules.count && warnings->count <= WARNING_LIMIT; i++) {
        const rule_t *rule = &program->rules.items[i];
        /* The review may divide by zero in a part that grounding had no need to look at. */
        if (failure.kind == FAILURE_INPUT)
            failure.kind = FAILURE_NONE;
        if (productive[i])
            boundary_review(&evaluator, rule, warnings);
        else if (!awaits_facts(&evaluator, waiting, rule->formula))
            warn_at(warnings, rule->place, "rule '%s' gives no clause: %s", rule->name,
                    why_no_clause(&evaluator, rule->formula));
    }
    free(productive);
    free(waiting);
    VECTOR_FREE(evaluator.variables);
}

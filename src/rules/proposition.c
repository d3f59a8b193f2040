#include "resolvent/rules/proposition.h"

#include "grounder.h"

#include "resolvent/base/memory.h"

typedef struct {
    proposition_t *proposition;
    evaluator_t *evaluator;
    indices_t pending; /* a stack of the inputs of parts that are not finished */
    support_t support; /* unused: the facts are the same in every world */
    uint32_t afters;   /* those around the node in hand */
} expander_t;

/* The inputs of one part, as they are gathered. Constants are counted and not kept. */
typedef struct {
    expander_t *expander;
    const node_t *body;
    part_kind_t kind;
    uint32_t start;
    value_t constants[2];
} gathering_t;

static part_id_t expand(expander_t *expander, const node_t *node);

static part_id_t add_part(expander_t *expander, part_t part, const part_id_t *inputs,
                          uint32_t count)
{
    proposition_t *proposition = expander->proposition;
    part.first = proposition->inputs.count;
    part.count = count;
    for (uint32_t i = 0; i < count; i++)
        part.modal |= proposition->parts.items[inputs[i]].modal;
    VECTOR_APPEND(proposition->inputs, inputs, count);
    VECTOR_PUSH(proposition->parts, part);
    return proposition->parts.count - 1;
}

static part_id_t negate(expander_t *expander, part_id_t part)
{
    return part <= PART_TRUE ? !part : add_part(expander, (part_t){.kind = PART_NOT}, &part, 1);
}

/* Returns false once an "and" or an "or" is decided. */
static bool gather(gathering_t *gathering, part_id_t input)
{
    if (input > PART_TRUE) {
        VECTOR_PUSH(gathering->expander->pending, input);
        return true;
    }
    gathering->constants[input]++;
    return gathering->kind == PART_BETWEEN || input == (gathering->kind == PART_AND);
}

static part_id_t finish_chain(const gathering_t *gathering)
{
    indices_t *pending = &gathering->expander->pending;
    const uint32_t count = pending->count - gathering->start;
    const bool decisive = gathering->kind == PART_OR;
    pending->count = gathering->start;
    if (gathering->constants[decisive] > 0 || count == 0)
        return gathering->constants[decisive] > 0 ? decisive : !decisive;
    return count == 1 ? pending->items[gathering->start]
                      : add_part(gathering->expander, (part_t){.kind = gathering->kind},
                                 pending->items + gathering->start, count);
}

static part_id_t finish_count(const gathering_t *gathering, const node_t *node)
{
    expander_t *expander = gathering->expander;
    const uint32_t count = expander->pending.count - gathering->start;
    const value_t bound =
        evaluate_integer(expander->evaluator, node->quantifier->count) - gathering->constants[true];
    const value_t low = node->kind == NODE_ATMOST ? 0 : LARGER(bound, 0);
    const value_t high = node->kind == NODE_ATLEAST ? count : SMALLER(bound, count);
    expander->pending.count = gathering->start;
    if (low > high || (low == 0 && high == count))
        return low <= high;
    return add_part(expander,
                    (part_t){.kind = PART_BETWEEN, .low = (uint32_t)low, .high = (uint32_t)high},
                    VECTOR_FROM(expander->pending, gathering->start), count);
}

static bool gather_instance(void *context, const support_t *support)
{
    (void)support;
    gathering_t *gathering = context;
    return gather(gathering, expand(gathering->expander, gathering->body));
}

static part_id_t expand_quantified(expander_t *expander, const node_t *node)
{
    const part_kind_t kind = node->kind == NODE_FORALL   ? PART_AND
                             : node->kind == NODE_EXISTS ? PART_OR
                                                         : PART_BETWEEN;
    gathering_t gathering = {expander, node->quantifier->body, kind, expander->pending.count, {0}};
    for_each_instance(expander->evaluator, node->quantifier, gather_instance, &gathering);
    return kind == PART_BETWEEN ? finish_count(&gathering, node) : finish_chain(&gathering);
}

static part_id_t expand_chain(expander_t *expander, const node_t *node)
{
    gathering_t gathering = {
        expander, NULL, node->kind == NODE_AND ? PART_AND : PART_OR, expander->pending.count, {0}};
    for (uint32_t i = 0; i < node->children.count; i++) {
        const part_id_t input = expand(expander, node->children.items[i]);
        if (!gather(&gathering,
                    node->kind == NODE_IMPLIES && i == 0 ? negate(expander, input) : input))
            break;
    }
    return finish_chain(&gathering);
}

static part_id_t expand_iff(expander_t *expander, const node_t *node)
{
    part_id_t sides[2];
    for (uint32_t i = 0; i < 2; i++)
        sides[i] = expand(expander, node->children.items[i]);
    for (uint32_t i = 0; i < 2; i++)
        if (sides[i] <= PART_TRUE)
            return sides[i] == PART_TRUE ? sides[1 - i] : negate(expander, sides[1 - i]);
    return add_part(expander, (part_t){.kind = PART_IFF}, sides, 2);
}

static uint32_t find_agent(evaluator_t *evaluator, const node_t *term)
{
    const program_t *program = evaluator->program;
    const value_t value = evaluate_term(evaluator, term);
    uint32_t agent = 0;
    if (domain_find(program->agents, value, &agent))
        return agent;
    text_t name = {0};
    program_write_value(program, value, &name);
    fail_at(evaluator->failure, FAILURE_INPUT, term->place, "%s is not an agent: those are '%s'",
            text_string(&name), program->agents->name);
    text_free(&name);
    return 0;
}

/* A formula with the values that its variables have now. */
static const instance_t *keep_instance(expander_t *expander, const node_t *formula)
{
    evaluator_t *evaluator = expander->evaluator;
    arena_t *arena = &expander->proposition->arena;
    const uint32_t count = evaluator->variables.count - evaluator->frame;
    const instance_t instance = {formula,
                                 arena_copy(arena,
                                            VECTOR_FROM(evaluator->variables, evaluator->frame),
                                            count, sizeof(value_t)),
                                 count};
    evaluator_spend(evaluator, 8 * (uint64_t)count, &formula->place);
    return arena_copy(arena, &instance, 1, sizeof instance);
}

static agents_t find_group(evaluator_t *evaluator, const node_t *common)
{
    agents_t group = 0;
    for (uint32_t i = 0; i + 1 < common->children.count; i++)
        group |= (agents_t)1 << find_agent(evaluator, common->children.items[i]);
    return group ? group : ALL_AGENTS;
}

static part_id_t expand_modality(expander_t *expander, const node_t *node)
{
    part_t part = {.kind = PART_COMMON + (node->kind - NODE_COMMON),
                   .modal = true,
                   .about = keep_instance(expander, VECTOR_LAST(node->children))};
    if (node->kind == NODE_COMMON)
        part.group = find_group(expander->evaluator, node);
    else
        part.agent = find_agent(expander->evaluator, node->children.items[0]);
    const part_id_t input = expand(expander, part.about->formula);
    return add_part(expander, part, &input, 1);
}

static part_id_t expand_after(expander_t *expander, const node_t *node)
{
    if (expander->afters == AFTER_LIMIT)
        fail_at(expander->evaluator->failure, FAILURE_LIMIT, node->place,
                "'after' is nested more than %d deep, which is the limit", AFTER_LIMIT);
    const part_t part = {.kind = node->kind == NODE_AFTER ? PART_AFTER : PART_AFTER_WHETHER,
                         .modal = true,
                         .about = keep_instance(expander, node->children.items[0])};
    part_id_t inputs[2];
    expander->afters++;
    for (uint32_t i = 0; i < 2; i++)
        inputs[i] = expand(expander, node->children.items[i]);
    expander->afters--;
    return add_part(expander, part, inputs, 2);
}

static part_id_t expand_atom(expander_t *expander, const node_t *node)
{
    value_t arguments[ARITY_LIMIT];
    evaluate_arguments(expander->evaluator, node, arguments);
    const atom_t atom = predicate_atom(node->predicate, arguments);
    return atom == NO_ATOM ? PART_FALSE
                           : add_part(expander, (part_t){.kind = PART_ATOM, .atom = atom}, NULL, 0);
}

/* A definition with the arguments of the evaluator's current frame. */
static const char *label_of(const expander_t *expander, const predicate_t *definition, bool value)
{
    const evaluator_t *evaluator = expander->evaluator;
    ground_atom_t use = {.predicate = definition};
    for (uint32_t i = 0; i < definition->arity; i++)
        use.arguments[i] = evaluator->variables.items[evaluator->frame + i];
    text_t text = {0};
    vocabulary_read_atom(evaluator->program, &use, value, &text);
    return arena_take_text(&expander->proposition->arena, &text);
}

static part_id_t expand_call(expander_t *expander, const node_t *call)
{
    const uint32_t frame = evaluator_enter(expander->evaluator, call);
    const part_id_t part = expand(expander, call->predicate->body);
    part_t *use = &expander->proposition->parts.items[part];
    if (use->modal) {
        use->labels[false] = label_of(expander, call->predicate, false);
        use->labels[true] = label_of(expander, call->predicate, true);
    }
    evaluator_leave(expander->evaluator, frame);
    return part;
}

static part_id_t expand(expander_t *expander, const node_t *node)
{
    if (expander->proposition->parts.count > PART_LIMIT)
        fail_at(expander->evaluator->failure, FAILURE_LIMIT, node->place,
                "the formula expands to more than %d parts, which is the limit", PART_LIMIT);
    if (!evaluator_spend(expander->evaluator, 2, &node->place))
        return PART_TRUE;
    expander->support.count = 0;
    if (!node->open)
        return evaluate_condition(expander->evaluator, node, &expander->support);
    if (node->kind == NODE_AFTER || node->kind == NODE_AFTER_WHETHER)
        return expand_after(expander, node);
    if (node_is_modality(node))
        return expand_modality(expander, node);
    switch (node->kind) {
    case NODE_ATOM:
        return expand_atom(expander, node);
    case NODE_CALL:
        return expand_call(expander, node);
    case NODE_NOT:
        return negate(expander, expand(expander, node->children.items[0]));
    case NODE_IFF:
        return expand_iff(expander, node);
    default:
        return node_is_quantifier(node) ? expand_quantified(expander, node)
                                        : expand_chain(expander, node);
    }
}

bool proposition_add(proposition_t *proposition, const theory_t *theory, instance_t instance,
                     const budget_t *budget, part_id_t *root, failure_t *failure)
{
    grounder_t grounder;
    grounder_init(&grounder, theory, budget, failure);
    VECTOR_APPEND(grounder.evaluator.variables, instance.variables, instance.variable_count);
    expander_t expander = {.proposition = proposition, .evaluator = &grounder.evaluator};
    while (proposition->parts.count <= PART_TRUE)
        add_part(&expander, (part_t){.kind = (part_kind_t)proposition->parts.count}, NULL, 0);
    *root = expand(&expander, instance.formula);
    VECTOR_FREE(expander.pending);
    VECTOR_FREE(expander.support);
    grounder_free(&grounder);
    return failure->kind == FAILURE_NONE;
}

bool proposition_add_sights(proposition_t *proposition, const theory_t *theory,
                            const budget_t *budget, failure_t *failure)
{
    part_id_t root = 0;
    for (uint32_t i = 0; i < theory->program->sights.count; i++)
        if (!proposition_add(proposition, theory,
                             instance_of(theory->program->sights.items[i].formula), budget, &root,
                             failure))
            return false;
    return true;
}

void proposition_free(proposition_t *proposition)
{
    VECTOR_FREE(proposition->parts);
    VECTOR_FREE(proposition->inputs);
    arena_free(&proposition->arena);
}

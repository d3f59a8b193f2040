#include "evaluator.h"
#include "narrowing.h"

#include <inttypes.h>

bool evaluator_give_up(evaluator_t *evaluator, place_t place)
{
    if (evaluator->work.state == BUDGET_CANCELLED)
        return fail_at(evaluator->failure, FAILURE_CANCELLED, (place_t){0}, "cancelled");
    return fail_at(evaluator->failure, FAILURE_LIMIT, place,
                   "grounding takes more than %" PRIu64 " steps, which is the limit",
                   evaluator->work.limit);
}

value_t evaluate_integer(evaluator_t *evaluator, const node_t *term)
{
    const value_t value = evaluate_term(evaluator, term);
    if (!value_is_name(value))
        return value;
    text_t name = {0};
    program_write_value(evaluator->program, value, &name);
    fail_at(evaluator->failure, FAILURE_INPUT, term->place,
            "'%s' is a name, and names have no order or arithmetic", text_string(&name));
    text_free(&name);
    return 1;
}

/* Rounds down, where C would round towards zero. */
static value_t divide(evaluator_t *evaluator, const node_t *term, value_t a, value_t b)
{
    if (b == 0) {
        fail_at(evaluator->failure, FAILURE_INPUT, term->place, "division by zero");
        return 0;
    }
    const value_t quotient = a / b - (a % b != 0 && (a < 0) != (b < 0));
    return term->kind == NODE_DIVIDE ? quotient : a - quotient * b;
}

static value_t calculate(evaluator_t *evaluator, const node_t *term)
{
    const value_t a = evaluate_integer(evaluator, term->children.items[0]);
    if (term->kind == NODE_SIGN)
        return (a > 0) - (a < 0);
    if (term->children.count == 1)
        return term->kind == NODE_NEGATIVE || a < 0 ? -a : a;
    const value_t b = evaluate_integer(evaluator, term->children.items[1]);
    if (term->kind == NODE_DIVIDE || term->kind == NODE_MODULO)
        return divide(evaluator, term, a, b);
    value_t result = term->kind == NODE_ADD ? a + b : a - b;
    const bool wrapped = term->kind == NODE_MULTIPLY && __builtin_mul_overflow(a, b, &result);
    if (!wrapped && result >= -VALUE_MAX && result <= VALUE_MAX)
        return result;
    fail_at(evaluator->failure, FAILURE_INPUT, term->place,
            "overflow: integers go from -10^18 to 10^18");
    return 0;
}

static bool count_case(void *cases, const support_t *support)
{
    (void)support;
    ++*(value_t *)cases;
    return true;
}

/* The quantifier stands further in than the term does, past variables that it never reads. */
static value_t count_cases(evaluator_t *evaluator, const quantifier_t *quantifier)
{
    const uint32_t height = evaluator->variables.count;
    while (evaluator->variables.count < evaluator->frame + quantifier->first_slot)
        VECTOR_PUSH(evaluator->variables, 0);
    value_t cases = 0;
    for_each_instance(evaluator, quantifier, count_case, &cases);
    evaluator->variables.count = height;
    return cases;
}

value_t evaluate_term(evaluator_t *evaluator, const node_t *term)
{
    if (term->kind == NODE_VARIABLE || term->kind == NODE_VALUE)
        return evaluate_simple_term(evaluator, term);
    if (term->kind == NODE_CASES)
        return count_cases(evaluator, term->quantifier);
    return evaluator_spend(evaluator, 1, &term->place) ? calculate(evaluator, term) : 0;
}

void evaluate_arguments(evaluator_t *evaluator, const node_t *atom, value_t *arguments)
{
    for (uint32_t i = 0; i < atom->children.count; i++)
        arguments[i] = evaluate_term(evaluator, atom->children.items[i]);
}

void evaluate_range(evaluator_t *evaluator, const binder_t *binder, domain_t *domain)
{
    const nodes_t terms = binder->terms;
    bool fits = terms.count <= DOMAIN_LIMIT;
    if (binder->range == RANGE_BOUNDS) {
        const value_t low = evaluate_integer(evaluator, terms.items[0]);
        fits = domain_set_range(domain, low, evaluate_integer(evaluator, terms.items[1]));
    } else if (fits && evaluator_spend(evaluator, 4 * (uint64_t)terms.count, &binder->place)) {
        for (uint32_t i = 0; i < terms.count; i++)
            domain_add(domain, evaluate_term(evaluator, terms.items[i]));
    }
    if (!fits)
        fail_at(evaluator->failure, FAILURE_LIMIT, binder->place,
                "'%s' has more than %d values, which is the limit", binder->name, DOMAIN_LIMIT);
}

uint32_t evaluator_enter(evaluator_t *evaluator, const node_t *call)
{
    value_t arguments[ARITY_LIMIT];
    evaluate_arguments(evaluator, call, arguments);
    const uint32_t caller = evaluator->frame;
    evaluator->frame = evaluator->variables.count;
    VECTOR_APPEND(evaluator->variables, arguments, call->children.count);
    return caller;
}

void evaluator_leave(evaluator_t *evaluator, uint32_t frame)
{
    evaluator->variables.count = evaluator->frame;
    evaluator->frame = frame;
}

static bool compare(evaluator_t *evaluator, const node_t *node)
{
    node_t *const *sides = node->children.items;
    if (node->kind == NODE_EQUAL || node->kind == NODE_UNEQUAL) {
        const value_t left = evaluate_term(evaluator, sides[0]);
        return (left == evaluate_term(evaluator, sides[1])) == (node->kind == NODE_EQUAL);
    }
    const value_t left = evaluate_integer(evaluator, sides[0]);
    const value_t right = evaluate_integer(evaluator, sides[1]);
    if (left == right)
        return node->kind == NODE_LESS_EQUAL || node->kind == NODE_GREATER_EQUAL;
    return (left < right) == (node->kind == NODE_LESS || node->kind == NODE_LESS_EQUAL);
}

static bool look_up(evaluator_t *evaluator, const node_t *atom, support_t *support)
{
    const predicate_t *predicate = atom->predicate;
    value_t arguments[ARITY_LIMIT];
    uint32_t row = 0;
    evaluate_arguments(evaluator, atom, arguments);
    if (!relation_find(evaluator_rows(evaluator, predicate), arguments, &row))
        return false;
    if (predicate->kind == PREDICATE_OBSERVED && !predicate->is_move)
        VECTOR_PUSH(*support, evaluator->observed[predicate->index].first_atom + row);
    return true;
}

/* When one part decides the whole, the parts before it no longer count as support. */
static void drop_support(support_t *support, uint32_t from, uint32_t to)
{
    if (from == to)
        return;
    memmove(support->items + from, support->items + to, (support->count - to) * sizeof(atom_t));
    support->count -= to - from;
}

/* "and", "or" and "implies", from left to right and no further than needed. */
static bool evaluate_chain(evaluator_t *evaluator, const node_t *node, support_t *support)
{
    const bool decisive = node->kind != NODE_AND;
    const uint32_t start = support->count;
    for (uint32_t i = 0; i < node->children.count; i++) {
        const uint32_t own = support->count;
        const bool negated = node->kind == NODE_IMPLIES && i == 0;
        if ((evaluate_condition(evaluator, node->children.items[i], support) != negated) ==
            decisive) {
            drop_support(support, start, own);
            return decisive;
        }
    }
    return !decisive;
}

typedef struct {
    evaluator_t *evaluator;
    const node_t *node;
    support_t *support;
    uint32_t start, tidy_size; /* of its part of the support */
    value_t found;             /* true instances; for "forall", false ones */
} census_t;

static bool count_instance(void *context, const support_t *condition)
{
    census_t *census = context;
    support_t *support = census->support;
    const uint32_t own = support->count;
    VECTOR_APPEND(*support, condition->items, condition->count);
    const bool holds =
        evaluate_condition(census->evaluator, census->node->quantifier->body, support);
    census->found += holds != (census->node->kind == NODE_FORALL);
    if (census->found > 0 && !census->node->quantifier->count) {
        drop_support(support, census->start, own);
        return false;
    }
    /* Many instances rest on the same few facts. */
    if (support->count - census->start > 2 * census->tidy_size + 64) {
        census->tidy_size =
            indices_sort_unique(support->items + census->start, support->count - census->start);
        support->count = census->start + census->tidy_size;
    }
    return true;
}

static bool evaluate_quantified(evaluator_t *evaluator, const node_t *node, support_t *support)
{
    const quantifier_t *quantifier = node->quantifier;
    census_t census = {evaluator, node, support, support->count, 0, 0};
    for_each_instance(evaluator, quantifier, count_instance, &census);
    if (!quantifier->count)
        return (census.found > 0) == (node->kind == NODE_EXISTS);
    const value_t wanted = evaluate_integer(evaluator, quantifier->count);
    return census.found == wanted ||
           node->kind == (census.found > wanted ? NODE_ATLEAST : NODE_ATMOST);
}

static bool evaluate_call(evaluator_t *evaluator, const node_t *call, support_t *support)
{
    const uint32_t frame = evaluator_enter(evaluator, call);
    const bool holds = evaluate_condition(evaluator, call->predicate->body, support);
    evaluator_leave(evaluator, frame);
    return holds;
}

bool evaluate_condition(evaluator_t *evaluator, const node_t *condition, support_t *support)
{
    if (!evaluator_spend(evaluator, 1, &condition->place))
        return false;
    node_t *const *parts = condition->children.items;
    switch (condition->kind) {
    case NODE_TRUE:
    case NODE_FALSE:
        return condition->kind == NODE_TRUE;
    case NODE_ATOM:
        return look_up(evaluator, condition, support);
    case NODE_CALL:
        return evaluate_call(evaluator, condition, support);
    case NODE_NOT:
        return !evaluate_condition(evaluator, parts[0], support);
    case NODE_AND:
    case NODE_OR:
    case NODE_IMPLIES:
        return evaluate_chain(evaluator, condition, support);
    case NODE_IFF: {
        const bool left = evaluate_condition(evaluator, parts[0], support);
        return left == evaluate_condition(evaluator, parts[1], support);
    }
    default:
        return node_is_quantifier(condition) ? evaluate_quantified(evaluator, condition, support)
                                             : compare(evaluator, condition);
    }
}

/* Binds a quantifier's variables one after another. Each part of a "where" is tested as soon as its
 * variables are bound. */
typedef struct {
    evaluator_t *evaluator;
    const quantifier_t *quantifier;
    instance_visitor_t *visit;
    void *context;
    node_t *const *tests; /* the conjuncts of the condition */
    uint32_t test_count;
    support_t support;
    narrower_t narrower;
} walk_t;

static bool bind_from(walk_t *walk, uint32_t index, uint32_t tested);

/* Goes on with variable `index` bound. Tests keep their order, so that "x != 0 and 6 / x = 2" is
 * safe. Returns false to end the walk. */
static bool try_value(walk_t *walk, uint32_t index, uint32_t tested)
{
    const uint32_t bound = walk->quantifier->first_slot + index + 1;
    for (; tested < walk->test_count && walk->tests[tested]->slots_needed <= bound; tested++)
        if (!evaluate_condition(walk->evaluator, walk->tests[tested], &walk->support))
            return true;
    return index + 1 < walk->quantifier->binder_count ? bind_from(walk, index + 1, tested)
                                                      : walk->visit(walk->context, &walk->support);
}

static bool try_domain(walk_t *walk, uint32_t index, uint32_t tested, const domain_t *domain)
{
    evaluator_t *evaluator = walk->evaluator;
    const place_t *place = &walk->quantifier->binders[index].place;
    indices_t places = {0};
    const bool narrowed = narrow_down(&walk->narrower, walk->quantifier, index, domain, &places);
    bool going = evaluator_spend(evaluator, 0, place);
    const uint32_t supported = walk->support.count;
    VECTOR_PUSH(evaluator->variables, 0);
    for (uint32_t i = 0; going && i < (narrowed ? places.count : domain->size); i++) {
        VECTOR_LAST(evaluator->variables) = domain_value(domain, narrowed ? places.items[i] : i);
        going = evaluator_spend(evaluator, 1, place) && try_value(walk, index, tested);
        walk->support.count = supported;
    }
    evaluator->variables.count--;
    VECTOR_FREE(places);
    return going;
}

static bool bind_from(walk_t *walk, uint32_t index, uint32_t tested)
{
    const binder_t *binder = &walk->quantifier->binders[index];
    if (binder->domain)
        return try_domain(walk, index, tested, binder->domain);
    domain_t domain = {0};
    evaluate_range(walk->evaluator, binder, &domain);
    const bool going = try_domain(walk, index, tested, &domain);
    domain_free(&domain);
    return going;
}

void for_each_instance(evaluator_t *evaluator, const quantifier_t *quantifier,
                       instance_visitor_t *visit, void *context)
{
    walk_t walk = {.evaluator = evaluator,
                   .quantifier = quantifier,
                   .visit = visit,
                   .context = context,
                   .narrower.evaluator = evaluator};
    const node_t *condition = quantifier->condition;
    if (condition) {
        const bool several = condition->kind == NODE_AND;
        walk.tests = several ? condition->children.items : &quantifier->condition;
        walk.test_count = several ? condition->children.count : 1;
    }
    bind_from(&walk, 0, 0);
    VECTOR_FREE(walk.support);
    VECTOR_FREE(walk.narrower.leads);
}

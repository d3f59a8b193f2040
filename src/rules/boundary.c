/* Formulas are evaluated in Kleene's three-valued logic, with every atom of a pred open. One that
 * has a value only when the atoms out of range are taken as false owes that value to them. */
#include "boundary.h"

#include "resolvent/base/memory.h"
#include "resolvent/rules/vocabulary.h"

/* In this order, "and" is the least of its parts and "or" the greatest. */
typedef enum { KLEENE_FALSE, KLEENE_OPEN, KLEENE_TRUE } kleene_t;

typedef struct {
    evaluator_t *evaluator;
    const rule_t *rule;
    warnings_t *warnings;
    support_t support;   /* unused */
    kleene_t outside;    /* the value to give an atom that is out of range */
    ground_atom_t stray; /* the first such atom met; its predicate is NULL until then */
    bool warned;
} review_t;

/* How many instances of a quantifier have each value. */
typedef struct {
    review_t *review;
    const node_t *node;
    value_t counts[KLEENE_TRUE + 1];
} census_t;

/* That a formula must have a value: always, or if `conditional` only when something open holds. */
typedef struct {
    review_t *review;
    const node_t *node;
    bool value, conditional;
} demand_t;

static kleene_t evaluate(review_t *review, const node_t *node);
static void examine(demand_t demand);

static kleene_t kleene_of(bool value)
{
    return value ? KLEENE_TRUE : KLEENE_FALSE;
}

static kleene_t negate_if(kleene_t value, bool negate)
{
    return negate ? KLEENE_TRUE - value : value;
}

static ground_atom_t ground_atom(review_t *review, const node_t *node)
{
    ground_atom_t atom = {.predicate = node->predicate};
    evaluate_arguments(review->evaluator, node, atom.arguments);
    return atom;
}

static kleene_t evaluate_atom(review_t *review, const node_t *node)
{
    const ground_atom_t atom = ground_atom(review, node);
    if (predicate_atom(atom.predicate, atom.arguments) != NO_ATOM)
        return KLEENE_OPEN;
    if (!review->stray.predicate)
        review->stray = atom;
    return review->outside;
}

/* "and" and "implies" are disjunctions, give or take some negations. */
static bool is_negated_part(const node_t *chain, uint32_t index)
{
    return chain->kind == NODE_AND || (chain->kind == NODE_IMPLIES && index == 0);
}

static kleene_t evaluate_chain(review_t *review, const node_t *node)
{
    kleene_t any = KLEENE_FALSE;
    for (uint32_t i = 0; i < node->children.count && any != KLEENE_TRUE; i++) {
        const kleene_t part =
            negate_if(evaluate(review, node->children.items[i]), is_negated_part(node, i));
        any = LARGER(any, part);
    }
    return negate_if(any, node->kind == NODE_AND);
}

static bool count_instance(void *context, const support_t *support)
{
    (void)support;
    census_t *census = context;
    const kleene_t value = evaluate(census->review, census->node->quantifier->body);
    census->counts[value]++;
    return census->node->quantifier->count || value != kleene_of(census->node->kind == NODE_EXISTS);
}

static kleene_t evaluate_quantified(review_t *review, const node_t *node)
{
    census_t census = {.review = review, .node = node};
    for_each_instance(review->evaluator, node->quantifier, count_instance, &census);
    const value_t *counts = census.counts;
    if (!node->quantifier->count) {
        const kleene_t decisive = kleene_of(node->kind == NODE_EXISTS);
        if (counts[decisive] > 0)
            return decisive;
        return counts[KLEENE_OPEN] > 0 ? KLEENE_OPEN : negate_if(decisive, true);
    }
    const value_t bound = evaluate_integer(review->evaluator, node->quantifier->count);
    const value_t low = node->kind == NODE_ATMOST ? 0 : bound;
    const value_t high = node->kind == NODE_ATLEAST ? VALUE_MAX : bound;
    const value_t fewest = counts[KLEENE_TRUE];
    const value_t most = fewest + counts[KLEENE_OPEN];
    if (most < low || fewest > high)
        return KLEENE_FALSE;
    return fewest >= low && most <= high ? KLEENE_TRUE : KLEENE_OPEN;
}

static kleene_t evaluate_call(review_t *review, const node_t *call)
{
    const uint32_t frame = evaluator_enter(review->evaluator, call);
    const kleene_t value = evaluate(review, call->predicate->body);
    evaluator_leave(review->evaluator, frame);
    return value;
}

static kleene_t evaluate_iff(review_t *review, const node_t *node)
{
    const kleene_t left = evaluate(review, node->children.items[0]);
    const kleene_t right = evaluate(review, node->children.items[1]);
    return left == KLEENE_OPEN ? KLEENE_OPEN : negate_if(right, left == KLEENE_FALSE);
}

static kleene_t evaluate(review_t *review, const node_t *node)
{
    if (!evaluator_spend(review->evaluator, 2, &node->place))
        return KLEENE_OPEN;
    review->support.count = 0;
    if (!node->open)
        return kleene_of(evaluate_condition(review->evaluator, node, &review->support));
    switch (node->kind) {
    case NODE_ATOM:
        return evaluate_atom(review, node);
    case NODE_CALL:
        return evaluate_call(review, node);
    case NODE_NOT:
        return negate_if(evaluate(review, node->children.items[0]), true);
    case NODE_IFF:
        return evaluate_iff(review, node);
    default:
        return node_is_quantifier(node) ? evaluate_quantified(review, node)
                                        : evaluate_chain(review, node);
    }
}

/* A formula's value, and the atom out of range to which it owes that value, if it does. */
typedef struct {
    kleene_t value;
    ground_atom_t cause; /* its predicate is NULL if there is none */
} finding_t;

static finding_t assess(review_t *review, const node_t *node)
{
    review->stray.predicate = NULL;
    review->outside = KLEENE_FALSE;
    finding_t finding = {.value = evaluate(review, node)};
    const ground_atom_t stray = review->stray;
    review->outside = KLEENE_OPEN;
    if (finding.value != KLEENE_OPEN && stray.predicate && evaluate(review, node) == KLEENE_OPEN)
        finding.cause = stray;
    return finding;
}

static const node_t *without_negations(const node_t *node, bool *value)
{
    for (; node->kind == NODE_NOT; node = node->children.items[0])
        *value = !*value;
    return node;
}

/* Warns that `cause` gives the formula `forced` this value. It is NULL if no one part is forced. */
static void warn(review_t *review, const ground_atom_t *cause, const node_t *forced, bool value)
{
    const program_t *program = review->evaluator->program;
    text_t text = {0};
    vocabulary_write_atom(program, cause, &text);
    text_add(&text, " is out of range and so false, which ");
    forced = forced ? without_negations(forced, &value) : NULL;
    if (forced && forced->open && (forced->kind == NODE_ATOM || forced->kind == NODE_CALL)) {
        const ground_atom_t atom = ground_atom(review, forced);
        text_add(&text, "makes ");
        vocabulary_write_atom(program, &atom, &text);
        text_add(&text, value ? " true" : " false");
    } else {
        text_add(&text, "forces a conclusion");
    }
    if (evaluator_ok(review->evaluator) && !review->warned)
        warn_at(review->warnings, review->rule->place,
                "in rule '%s', %s; if that is not meant, leave the case out with 'where'",
                review->rule->name, text_string(&text));
    review->warned = true;
    text_free(&text);
}

static void examine_part(demand_t whole, const node_t *part, bool value)
{
    whole.node = part;
    whole.value = value;
    examine(whole);
}

/* One side of an implication that vanishes forces the other, however many atoms that has. */
static void examine_implication(demand_t demand)
{
    node_t *const *sides = demand.node->children.items;
    const finding_t premise = assess(demand.review, sides[0]);
    if (premise.value == KLEENE_FALSE)
        return;
    const finding_t conclusion = assess(demand.review, sides[1]);
    if (conclusion.value == KLEENE_TRUE)
        return;
    if (conclusion.cause.predicate) {
        warn(demand.review, &conclusion.cause, demand.conditional ? NULL : sides[0], false);
    } else if (premise.cause.predicate) {
        warn(demand.review, &premise.cause, demand.conditional ? NULL : sides[1], true);
    } else {
        demand.conditional |= premise.value == KLEENE_OPEN;
        examine_part(demand, sides[1], true);
    }
}

/* "Colour(h, green) iff Colour(h - 1, ivory)" puts two things side by side in a row, and that
 * green cannot then come first is the point. */
static bool places_side_by_side(const node_t *left, const node_t *right)
{
    if (left->kind != NODE_ATOM || right->kind != NODE_ATOM || left->predicate != right->predicate)
        return false;
    for (uint32_t i = 0; i < left->children.count; i++) {
        const node_t *a = left->children.items[i];
        const node_t *b = right->children.items[i];
        if (a->kind == NODE_VALUE && b->kind == NODE_VALUE && a->value != b->value)
            return true;
    }
    return false;
}

static void examine_iff(demand_t demand)
{
    node_t *const *sides = demand.node->children.items;
    if (places_side_by_side(sides[0], sides[1]))
        return;
    const finding_t findings[] = {assess(demand.review, sides[0]), assess(demand.review, sides[1])};
    for (unsigned i = 0; i < 2; i++) {
        const kleene_t needed = negate_if(findings[i].value, !demand.value);
        if (findings[i].cause.predicate && findings[1 - i].value != needed)
            warn(demand.review, &findings[i].cause, demand.conditional ? NULL : sides[1 - i],
                 needed == KLEENE_TRUE);
    }
}

/* A disjunction that loses an alternative forces something only if at most one is left. */
static void examine_alternatives(demand_t demand)
{
    const nodes_t parts = demand.node->children;
    ground_atom_t cause = {0};
    const node_t *left = NULL;
    uint32_t open = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        const finding_t finding = assess(demand.review, parts.items[i]);
        if (finding.value == kleene_of(demand.value))
            return;
        if (finding.value == KLEENE_OPEN) {
            left = parts.items[i];
            open++;
        } else if (!cause.predicate) {
            cause = finding.cause;
        }
    }
    if (cause.predicate && open <= (demand.conditional ? 0 : 1))
        warn(demand.review, &cause, left, demand.value);
    else if (open == 1)
        examine_part(demand, left, demand.value);
}

static bool examine_instance(void *context, const support_t *support)
{
    (void)support;
    const demand_t *demand = context;
    examine_part(*demand, demand->node->quantifier->body, demand->value);
    return !demand->review->warned;
}

static void examine_whole(demand_t demand)
{
    const finding_t finding = assess(demand.review, demand.node);
    if (finding.cause.predicate && finding.value != kleene_of(demand.value))
        warn(demand.review, &finding.cause, NULL, false);
}

static void examine(demand_t demand)
{
    evaluator_t *evaluator = demand.review->evaluator;
    const node_t *node = without_negations(demand.node, &demand.value);
    demand.node = node;
    if (!node->may_stray || demand.review->warned || !evaluator_spend(evaluator, 1, &node->place))
        return;
    if (node->kind == (demand.value ? NODE_FORALL : NODE_EXISTS)) {
        for_each_instance(evaluator, node->quantifier, examine_instance, &demand);
    } else if (node->kind == NODE_CALL) {
        const uint32_t frame = evaluator_enter(evaluator, node);
        examine_part(demand, node->predicate->body, demand.value);
        evaluator_leave(evaluator, frame);
    } else if (node->kind == (demand.value ? NODE_AND : NODE_OR)) {
        for (uint32_t i = 0; i < node->children.count; i++)
            examine_part(demand, node->children.items[i], demand.value);
    } else if (node->kind == NODE_AND || node->kind == NODE_OR) {
        examine_alternatives(demand);
    } else if (node->kind == NODE_IMPLIES && demand.value) {
        examine_implication(demand);
    } else if (node->kind == NODE_IFF) {
        examine_iff(demand);
    } else {
        examine_whole(demand);
    }
}

void boundary_review(evaluator_t *evaluator, const rule_t *rule, warnings_t *warnings)
{
    review_t review = {.evaluator = evaluator, .rule = rule, .warnings = warnings};
    examine((demand_t){.review = &review, .node = rule->formula, .value = true});
    VECTOR_FREE(review.support);
}

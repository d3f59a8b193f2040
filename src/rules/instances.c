/* Binds a quantifier's variables one after another. Two things keep that from trying the whole
 * product of the domains: a variable that a required atom mentions takes only the values found in
 * the matching facts, and each part of a "where" is tested as soon as its variables are bound. */
#include "evaluator.h"

typedef struct {
    evaluator_t *evaluator;
    const quantifier_t *quantifier;
    instance_visitor_t *visit;
    void *context;
    node_t *const *tests; /* the conjuncts of the condition */
    uint32_t test_count;
    support_t support;
} walk_t;

/* The rows of a required atom that can give values to a variable. */
typedef struct {
    const node_t *atom; /* NULL if there is none */
    uint32_t column;
    const indices_t *rows; /* NULL for all of them */
    uint32_t count;
} lead_t;

static bool bind_from(walk_t *walk, uint32_t index, uint32_t tested);

/* Whether an argument's value can be had, without arithmetic, before `slot` is bound. */
static bool is_known(const node_t *argument, uint32_t slot)
{
    return argument->kind == NODE_VALUE ||
           (argument->kind == NODE_VARIABLE && argument->slot < slot);
}

static lead_t lead_of(evaluator_t *evaluator, const node_t *atom, uint32_t slot)
{
    const relation_t *relation = evaluator_rows(evaluator, atom->predicate);
    lead_t lead = {.count = relation->count};
    for (uint32_t column = 0; column < relation->arity; column++) {
        const node_t *argument = atom->children.items[column];
        if (argument->kind == NODE_VARIABLE && argument->slot == slot) {
            lead.atom = atom;
            lead.column = column;
        } else if (is_known(argument, slot)) {
            const indices_t *rows =
                relation_rows_with(relation, column, evaluate_term(evaluator, argument));
            if (rows->count < lead.count) {
                lead.rows = rows;
                lead.count = rows->count;
            }
        }
    }
    return lead;
}

/* The lead with the fewest rows, if that is fewer than the values of the domain. */
static lead_t best_lead(const walk_t *walk, uint32_t slot, const domain_t *domain)
{
    lead_t best = {.count = domain->size};
    const nodes_t required = walk->quantifier->required;
    for (uint32_t i = 0; i < required.count; i++) {
        const lead_t lead = lead_of(walk->evaluator, required.items[i], slot);
        if (lead.atom && lead.count < best.count)
            best = lead;
    }
    return best;
}

/* Lists, in order, the places in the domain of the values that a lead offers. */
static void follow_lead(const walk_t *walk, lead_t lead, const domain_t *domain, indices_t *places)
{
    const relation_t *relation = evaluator_rows(walk->evaluator, lead.atom->predicate);
    for (uint32_t i = 0; i < lead.count; i++) {
        const value_t *row = relation_row(relation, lead.rows ? lead.rows->items[i] : i);
        uint32_t place = 0;
        if (domain_find(domain, row[lead.column], &place))
            VECTOR_PUSH(*places, place);
    }
    places->count = indices_sort_unique(places->items, places->count);
}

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
    const lead_t lead = best_lead(walk, walk->quantifier->first_slot + index, domain);
    indices_t places = {0};
    if (lead.atom)
        follow_lead(walk, lead, domain, &places);
    bool going = evaluator_spend(
        evaluator, 4 * (uint64_t)walk->quantifier->required.count + (lead.atom ? lead.count : 0),
        place);
    const uint32_t supported = walk->support.count;
    VECTOR_PUSH(evaluator->variables, 0);
    for (uint32_t i = 0; going && i < (lead.atom ? places.count : domain->size); i++) {
        VECTOR_LAST(evaluator->variables) = domain_value(domain, lead.atom ? places.items[i] : i);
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
    walk_t walk = {evaluator, quantifier, visit, context, NULL, 0, {0}};
    const node_t *condition = quantifier->condition;
    if (condition) {
        const bool several = condition->kind == NODE_AND;
        walk.tests = several ? condition->children.items : &quantifier->condition;
        walk.test_count = several ? condition->children.count : 1;
    }
    bind_from(&walk, 0, 0);
    VECTOR_FREE(walk.support);
}

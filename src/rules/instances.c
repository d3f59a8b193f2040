/* Binds a quantifier's variables one after another. Two things keep that from trying the whole
 * product of the domains: a variable that the quantifier's prerequisite mentions takes only the
 * values found in the matching facts, and each part of a "where" is tested as soon as its variables
 * are bound. */
#include "evaluator.h"
#include "prerequisites.h"

#include "resolvent/base/memory.h"

/* Some values for a variable: a column of some rows, or one value. */
typedef struct {
    const relation_t *relation; /* NULL for one value */
    uint32_t column;
    const indices_t *rows; /* NULL for all of them */
    value_t value;
} lead_t;

/* In place of a number of values: the prerequisite does not narrow the variable down. */
#define UNLIMITED UINT32_MAX

typedef struct {
    evaluator_t *evaluator;
    const quantifier_t *quantifier;
    instance_visitor_t *visit;
    void *context;
    node_t *const *tests; /* the conjuncts of the condition */
    uint32_t test_count;
    support_t support;
    VECTOR(lead_t) leads; /* for the variable that is about to be bound */
} walk_t;

static bool bind_from(walk_t *walk, uint32_t index, uint32_t tested);

/* Whether a required term's value can be had before `slot` is bound. */
static bool is_known(const node_t *term, uint32_t slot)
{
    return term && (term->kind == NODE_VALUE || term->slot < slot);
}

static bool is_variable(const node_t *term, uint32_t slot)
{
    return term && term->kind == NODE_VARIABLE && term->slot == slot;
}

static uint32_t add_lead_of_atom(walk_t *walk, const prerequisite_t *atom, uint32_t slot)
{
    const relation_t *relation = evaluator_rows(walk->evaluator, atom->predicate);
    lead_t lead = {0};
    uint32_t count = relation->count;
    for (uint32_t column = 0; column < atom->count; column++) {
        const node_t *term = atom->terms[column];
        if (is_variable(term, slot)) {
            lead.relation = relation;
            lead.column = column;
        } else if (is_known(term, slot)) {
            const indices_t *rows =
                relation_rows_with(relation, column, evaluate_term(walk->evaluator, term));
            lead.rows = rows->count < count ? rows : lead.rows;
            count = SMALLER(rows->count, count);
        }
    }
    if (!lead.relation)
        return count == 0 ? 0 : UNLIMITED;
    VECTOR_PUSH(walk->leads, lead);
    return count;
}

static uint32_t add_lead_of_equation(walk_t *walk, const node_t *const *sides, uint32_t slot)
{
    evaluator_t *evaluator = walk->evaluator;
    for (unsigned i = 0; i < 2; i++) {
        if (is_variable(sides[i], slot) && is_known(sides[1 - i], slot)) {
            VECTOR_PUSH(walk->leads, (lead_t){.value = evaluate_term(evaluator, sides[1 - i])});
            return 1;
        }
    }
    const bool refuted = is_known(sides[0], slot) && is_known(sides[1], slot) &&
                         evaluate_term(evaluator, sides[0]) != evaluate_term(evaluator, sides[1]);
    return refuted ? 0 : UNLIMITED;
}

/* Adds leads that hold every value of `slot` that can meet the prerequisite, and returns how many
 * values they hold, with repeats. If that is UNLIMITED, the leads added mean nothing. */
static uint32_t add_leads(walk_t *walk, const prerequisite_t *prerequisite, uint32_t slot)
{
    if (prerequisite->kind == REQUIRE_ATOM || prerequisite->kind == REQUIRE_EQUAL) {
        budget_spend(&walk->evaluator->work, 4);
        return prerequisite->kind == REQUIRE_ATOM
                   ? add_lead_of_atom(walk, prerequisite, slot)
                   : add_lead_of_equation(walk, prerequisite->terms, slot);
    }
    const uint32_t start = walk->leads.count;
    uint32_t whole = prerequisite->kind == REQUIRE_ANY ? 0 : UNLIMITED;
    for (uint32_t i = 0; i < prerequisite->count; i++) {
        const uint32_t own = walk->leads.count;
        const uint32_t part = add_leads(walk, prerequisite->parts[i], slot);
        if (prerequisite->kind == REQUIRE_ANY) { /* The leads of every part are needed. */
            whole = (uint32_t)SMALLER((uint64_t)whole + part, UNLIMITED);
        } else if (part < whole) { /* Those of any one part will do, so keep the shortest. */
            whole = part;
            for (uint32_t k = own; k < walk->leads.count; k++)
                walk->leads.items[start + k - own] = walk->leads.items[k];
            walk->leads.count -= own - start;
        } else {
            walk->leads.count = own;
        }
    }
    return whole;
}

static void follow_lead(lead_t lead, const domain_t *domain, indices_t *places)
{
    uint32_t place = 0;
    if (!lead.relation && domain_find(domain, lead.value, &place))
        VECTOR_PUSH(*places, place);
    if (!lead.relation)
        return;
    for (uint32_t i = 0; i < (lead.rows ? lead.rows->count : lead.relation->count); i++) {
        const value_t *row = relation_row(lead.relation, lead.rows ? lead.rows->items[i] : i);
        if (domain_find(domain, row[lead.column], &place))
            VECTOR_PUSH(*places, place);
    }
}

/* Lists, in order, the places in the domain of the values that variable `index` need take. Returns
 * false if the facts offer no fewer than the domain has. */
static bool narrow_down(walk_t *walk, uint32_t index, const domain_t *domain, indices_t *places)
{
    const quantifier_t *quantifier = walk->quantifier;
    walk->leads.count = 0;
    const uint32_t count =
        quantifier->required ? add_leads(walk, quantifier->required, quantifier->first_slot + index)
                             : UNLIMITED;
    if (count >= domain->size)
        return false;
    budget_spend(&walk->evaluator->work, count);
    for (uint32_t i = 0; i < walk->leads.count; i++)
        follow_lead(walk->leads.items[i], domain, places);
    VECTOR_SORT_UNIQUE(*places);
    return true;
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
    indices_t places = {0};
    const bool narrowed = narrow_down(walk, index, domain, &places);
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
    walk_t walk = {
        .evaluator = evaluator, .quantifier = quantifier, .visit = visit, .context = context};
    const node_t *condition = quantifier->condition;
    if (condition) {
        const bool several = condition->kind == NODE_AND;
        walk.tests = several ? condition->children.items : &quantifier->condition;
        walk.test_count = several ? condition->children.count : 1;
    }
    bind_from(&walk, 0, 0);
    VECTOR_FREE(walk.support);
    VECTOR_FREE(walk.leads);
}

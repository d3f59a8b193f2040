#include "narrowing.h"
#include "prerequisites.h"

#include "resolvent/base/memory.h"

/* Some values for a variable: a column of some rows, or one value. */
struct lead {
    const relation_t *relation; /* NULL for one value */
    uint32_t column;
    const indices_t *rows; /* NULL for all of them */
    value_t value;
};

/* In place of a number of values: the prerequisite does not narrow the variable down. */
#define UNLIMITED UINT32_MAX

/* Whether a required term's value can be had before `slot` is bound. */
static bool is_known(const node_t *term, uint32_t slot)
{
    return term && (term->kind == NODE_VALUE || term->slot < slot);
}

static bool is_variable(const node_t *term, uint32_t slot)
{
    return term && term->kind == NODE_VARIABLE && term->slot == slot;
}

static uint32_t add_lead_of_atom(narrower_t *narrower, const prerequisite_t *atom, uint32_t slot)
{
    const relation_t *relation = evaluator_rows(narrower->evaluator, atom->predicate);
    lead_t lead = {0};
    uint32_t count = relation->count;
    for (uint32_t column = 0; column < atom->count; column++) {
        const node_t *term = atom->terms[column];
        if (is_variable(term, slot)) {
            lead.relation = relation;
            lead.column = column;
        } else if (is_known(term, slot)) {
            const indices_t *rows = relation_rows_with(
                relation, column, evaluate_simple_term(narrower->evaluator, term));
            lead.rows = rows->count < count ? rows : lead.rows;
            count = SMALLER(rows->count, count);
        }
    }
    if (!lead.relation)
        return count == 0 ? 0 : UNLIMITED;
    VECTOR_PUSH(narrower->leads, lead);
    return count;
}

static uint32_t add_lead_of_equation(narrower_t *narrower, const node_t *const *sides,
                                     uint32_t slot)
{
    const evaluator_t *evaluator = narrower->evaluator;
    for (unsigned i = 0; i < 2; i++) {
        if (is_variable(sides[i], slot) && is_known(sides[1 - i], slot)) {
            VECTOR_PUSH(narrower->leads,
                        (lead_t){.value = evaluate_simple_term(evaluator, sides[1 - i])});
            return 1;
        }
    }
    const bool refuted =
        is_known(sides[0], slot) && is_known(sides[1], slot) &&
        evaluate_simple_term(evaluator, sides[0]) != evaluate_simple_term(evaluator, sides[1]);
    return refuted ? 0 : UNLIMITED;
}

/* Adds leads that hold every value of `slot` that can meet the prerequisite, and returns how many
 * values they hold, with repeats. If that is UNLIMITED, the leads added mean nothing. */
static uint32_t add_leads(narrower_t *narrower, const prerequisite_t *prerequisite, uint32_t slot)
{
    if (prerequisite->kind == REQUIRE_ATOM || prerequisite->kind == REQUIRE_EQUAL) {
        budget_spend(&narrower->evaluator->work, 4);
        return prerequisite->kind == REQUIRE_ATOM
                   ? add_lead_of_atom(narrower, prerequisite, slot)
                   : add_lead_of_equation(narrower, prerequisite->terms, slot);
    }
    const uint32_t start = narrower->leads.count;
    uint32_t whole = prerequisite->kind == REQUIRE_ANY ? 0 : UNLIMITED;
    for (uint32_t i = 0; i < prerequisite->count; i++) {
        const uint32_t own = narrower->leads.count;
        const uint32_t part = add_leads(narrower, prerequisite->parts[i], slot);
        if (prerequisite->kind == REQUIRE_ANY) { /* The leads of every part are needed. */
            whole = (uint32_t)SMALLER((uint64_t)whole + part, UNLIMITED);
        } else if (part < whole) { /* Those of any one part will do, so keep the shortest. */
            whole = part;
            for (uint32_t k = own; k < narrower->leads.count; k++)
                narrower->leads.items[start + k - own] = narrower->leads.items[k];
            narrower->leads.count -= own - start;
        } else {
            narrower->leads.count = own;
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

bool narrow_down(narrower_t *narrower, const quantifier_t *quantifier, uint32_t index,
                 const domain_t *domain, indices_t *places)
{
    narrower->leads.count = 0;
    const uint32_t count = quantifier->required ? add_leads(narrower, quantifier->required,
                                                            quantifier->first_slot + index)
                                                : UNLIMITED;
    if (count >= domain->size)
        return false;
    budget_spend(&narrower->evaluator->work, count);
    for (uint32_t i = 0; i < narrower->leads.count; i++)
        follow_lead(narrower->leads.items[i], domain, places);
    VECTOR_SORT_UNIQUE(*places);
    return true;
}

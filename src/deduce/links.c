/* From the inferences that matter to links. On the way, what a person would not say is folded into
 * what they would: steps through helper atoms, given literals and obvious steps. */
#include "deduction.h"

#include "resolvent/base/memory.h"

#include <assert.h>

enum {
    OBVIOUS_CHAIN_LIMIT = 2, /* obvious steps in a row that still go without saying */
    SIBLING_DISTANCE = 64    /* how far back to look for a link to join */
};

typedef struct {
    bool wanted;
    literals_t conclusions;
} demand_t;

typedef struct {
    deduction_t *deduction;
    arena_t *arena;
    demand_t *demands; /* by inference */
} drafter_t;

static const inference_t *inference_at(const drafter_t *drafter, inference_id_t id)
{
    return &drafter->deduction->inferences.items[id];
}

static finding_t premise_of(const drafter_t *drafter, const inference_t *inference, uint32_t index)
{
    return drafter->deduction->premises.items[inference->first_premise + index];
}

static const inequality_t *inequality_of(const drafter_t *drafter, const inference_t *inference)
{
    return &drafter->deduction->inequalities.items[inference->inequality];
}

static const constraint_t *constraint_of(const drafter_t *drafter, const inference_t *inference)
{
    const deduction_t *deduction = drafter->deduction;
    const bound_t bound = deduction->bounds.items[inequality_of(drafter, inference)->first_bound];
    return &deduction->constraints.items[bound.constraint];
}

static bool is_cited(const drafter_t *drafter, finding_t finding)
{
    return finding.inference < drafter->deduction->first_argued;
}

clause_t literals_joined(arena_t *arena, clause_t some, clause_t more)
{
    const uint32_t length = some.length + more.length;
    if (length == 0)
        return (clause_t){0};
    literal_t *copy = arena_new(arena, length, sizeof *copy);
    vector_copy(copy, some.literals, some.length * sizeof *copy);
    vector_copy(copy + some.length, more.literals, more.length * sizeof *copy);
    return (clause_t){copy, indices_sort_unique(copy, length)};
}

static clause_t kept(arena_t *arena, clause_t literals)
{
    return literals_joined(arena, literals, (clause_t){0});
}

static bool same_constraint(const constraint_t *a, const constraint_t *b)
{
    return a->origin == b->origin && a->claim.low == b->claim.low &&
           a->claim.high == b->claim.high && clause_equal(a->claim.literals, b->claim.literals) &&
           clause_equal(a->claim.when, b->claim.when);
}

bool link_cite(arena_t *arena, link_t *link, constraint_t constraint, role_t role)
{
    constraint.claim.literals = kept(arena, constraint.claim.literals);
    constraint.claim.when = kept(arena, constraint.claim.when);
    constraint.facts = kept(arena, constraint.facts);
    for (uint32_t i = 0; i < link->citation_count; i++)
        if (link->citations[i].role == role &&
            same_constraint(&link->citations[i].constraint, &constraint))
            return true;
    if (link->citation_count == STEP_RULES_LIMIT)
        return false;
    link->citations[link->citation_count++] = (citation_t){constraint, role};
    return true;
}

static bool has_helper(const drafter_t *drafter, const constraint_t *constraint)
{
    const clause_t literals = constraint->claim.literals;
    for (uint32_t i = 0; i < literals.length; i++)
        if (is_helper(drafter->deduction, literals.literals[i]))
            return true;
    return false;
}

/* Lists an inference's premises, with each helper replaced by the premises that gave it. A helper
 * belongs to one instance of a rule, so all the clauses on the way are of `constraint`'s origin. It
 * gets their observed atoms. */
static findings_t real_premises(const drafter_t *drafter, inference_id_t id,
                                constraint_t *constraint)
{
    deduction_t *deduction = drafter->deduction;
    const uint32_t visit = ++deduction->visits;
    findings_t premises = {0};
    indices_t stack = {0};
    for (VECTOR_PUSH(stack, id); stack.count > 0;) {
        const inference_t *inference = inference_at(drafter, VECTOR_POP(stack));
        const constraint_t *used = constraint_of(drafter, inference);
        constraint->group = LARGER(constraint->group, used->group);
        constraint->facts = literals_joined(drafter->arena, constraint->facts, used->facts);
        for (uint32_t i = 0; i < inference->premise_count; i++) {
            const finding_t premise = premise_of(drafter, inference, i);
            inference_t *reason = &deduction->inferences.items[premise.inference];
            if (!is_helper(deduction, premise.literal)) {
                VECTOR_PUSH(premises, premise);
            } else if (reason->visit != visit) {
                reason->visit = visit;
                VECTOR_PUSH(stack, premise.inference);
            }
        }
    }
    VECTOR_FREE(stack);
    return premises;
}

/* Cites what an inference applies, and returns its premises. */
static findings_t cite_rules(const drafter_t *drafter, inference_id_t id, link_t *link)
{
    const deduction_t *deduction = drafter->deduction;
    const inequality_t *inequality = inequality_of(drafter, inference_at(drafter, id));
    constraint_t constraint = *constraint_of(drafter, inference_at(drafter, id));
    findings_t premises = real_premises(drafter, id, &constraint);
    link->kind = inequality->bound_count > 1 ? LINK_SUM : LINK_RULE;
    for (uint32_t i = 0; link->kind == LINK_SUM && i < inequality->bound_count; i++) {
        const bound_t bound = deduction->bounds.items[inequality->first_bound + i];
        link_cite(drafter->arena, link, deduction->constraints.items[bound.constraint], bound.role);
    }
    if (has_helper(drafter, &constraint)) {
        literals_t denied = {0};
        for (uint32_t i = 0; i < premises.count; i++)
            VECTOR_PUSH(denied, literal_negate(premises.items[i].literal));
        constraint.claim =
            claim_of_clause(literals_joined(drafter->arena, clause_of(&denied), link->conclusions));
        VECTOR_FREE(denied);
    }
    if (link->kind == LINK_RULE)
        link_cite(drafter->arena, link, constraint, ROLE_APPLIED);
    return premises;
}

static bool is_unspoken(const drafter_t *drafter, finding_t finding, uint32_t premise_count)
{
    const inference_t *inference = inference_at(drafter, finding.inference);
    return !is_cited(drafter, finding) && inference->kind == INFERENCE_APPLY &&
           inference->own_cost == COST_UNSPOKEN && inference->premise_count == premise_count &&
           !has_helper(drafter, constraint_of(drafter, inference));
}

/* Goes back from a premise through the obvious steps that the link has room to cite. */
static finding_t skip_the_obvious(const drafter_t *drafter, finding_t premise, link_t *link)
{
    for (uint32_t i = 0; i < OBVIOUS_CHAIN_LIMIT && is_unspoken(drafter, premise, 1); i++) {
        const inference_t *inference = inference_at(drafter, premise.inference);
        if (!link_cite(drafter->arena, link, *constraint_of(drafter, inference), ROLE_OBVIOUS))
            break;
        premise = premise_of(drafter, inference, 0);
    }
    return premise;
}

static void demand(const drafter_t *drafter, finding_t finding)
{
    drafter->demands[finding.inference].wanted = true;
    if (finding.literal != NO_LITERAL)
        VECTOR_PUSH(drafter->demands[finding.inference].conclusions, finding.literal);
}

/* Until the drafts are numbered, their sources are inferences. */
static void take_premise(const drafter_t *drafter, finding_t premise, draft_t *draft)
{
    link_t *link = &draft->link;
    const inference_t *reason = inference_at(drafter, premise.inference);
    const clause_t literal = {&premise.literal, 1};
    link->premises = literals_joined(drafter->arena, link->premises, literal);
    if (is_cited(drafter, premise)) {
        draft->known = literals_joined(drafter->arena, draft->known, literal);
    } else if (reason->kind != INFERENCE_SUPPOSE &&
               !(is_unspoken(drafter, premise, 0) &&
                 link_cite(drafter->arena, link, *constraint_of(drafter, reason), ROLE_GIVEN))) {
        demand(drafter, premise);
        VECTOR_PUSH(draft->sources, premise.inference);
    }
}

static draft_t draft_of(const drafter_t *drafter, inference_id_t id)
{
    const inference_t *inference = inference_at(drafter, id);
    draft_t draft = {.inference = id};
    draft.link.conclusions = kept(drafter->arena, clause_of(&drafter->demands[id].conclusions));
    if (inference->kind == INFERENCE_CLOSE) {
        const finding_t result = premise_of(drafter, inference, 0);
        draft.link.kind = LINK_CLOSE;
        draft.silent = draft.link.conclusions.length == 0;
        demand(drafter, result);
        VECTOR_PUSH(draft.sources, result.inference);
        return draft;
    }
    assert(inference->kind == INFERENCE_APPLY);
    findings_t premises = cite_rules(drafter, id, &draft.link);
    for (uint32_t i = 0; i < premises.count; i++)
        take_premise(drafter, skip_the_obvious(drafter, premises.items[i], &draft.link), &draft);
    VECTOR_FREE(premises);
    return draft;
}

/* Whether two links draw plain conclusions from the same premises by the same rule. */
static bool are_siblings(const drafter_t *drafter, const draft_t *a, const draft_t *b)
{
    if (a->link.kind != LINK_RULE || b->link.kind != LINK_RULE || link_is_contradiction(&a->link) ||
        link_is_contradiction(&b->link) || !clause_equal(a->link.premises, b->link.premises) ||
        !clause_equal((clause_t){a->sources.items, a->sources.count},
                      (clause_t){b->sources.items, b->sources.count}) ||
        a->link.citation_count + b->link.citation_count > STEP_RULES_LIMIT ||
        inference_at(drafter, a->inference)->scope != inference_at(drafter, b->inference)->scope)
        return false;
    const constraint_t *first = &a->link.citations[0].constraint;
    const constraint_t *second = &b->link.citations[0].constraint;
    const origin_t *origins = drafter->deduction->theory->origins.items;
    return first->basis == second->basis && first->basis != BASIS_CASE &&
           first->group == second->group &&
           origins[first->origin].rule == origins[second->origin].rule &&
           origins[first->origin].otherwise == origins[second->origin].otherwise &&
           first->claim.literals.length == a->link.premises.length + 1 &&
           second->claim.literals.length == first->claim.literals.length &&
           claim_is_clause(&first->claim) && claim_is_clause(&second->claim) &&
           first->claim.literals.length <= 2;
}

static bool join_a_sibling(const drafter_t *drafter, drafts_t *drafts, draft_t *draft,
                           uint32_t *place)
{
    for (uint32_t i = drafts->count; i-- > 0 && drafts->count - i <= SIBLING_DISTANCE;) {
        link_t *link = &drafts->items[i].link;
        if (drafts->items[i].is_root || !are_siblings(drafter, &drafts->items[i], draft))
            continue;
        for (uint32_t k = 0; k < draft->link.citation_count; k++)
            link_cite(drafter->arena, link, draft->link.citations[k].constraint,
                      draft->link.citations[k].role);
        link->conclusions =
            literals_joined(drafter->arena, link->conclusions, draft->link.conclusions);
        VECTOR_FREE(draft->sources);
        *place = i;
        return true;
    }
    return false;
}

/* Puts drafts that were made from last to first in order, and notes each inference's place. */
static drafts_t in_order(const drafter_t *drafter, drafts_t *reversed, uint32_t *places)
{
    drafts_t drafts = {0};
    while (reversed->count > 0) {
        draft_t draft = VECTOR_POP(*reversed);
        for (uint32_t i = 0; i < draft.sources.count; i++)
            draft.sources.items[i] = places[draft.sources.items[i]];
        VECTOR_SORT_UNIQUE(draft.sources);
        if (draft.is_root || !join_a_sibling(drafter, &drafts, &draft, &places[draft.inference])) {
            places[draft.inference] = drafts.count;
            VECTOR_PUSH(drafts, draft);
        }
    }
    return drafts;
}

drafts_t draft_links(deduction_t *deduction, const roots_t *roots, arena_t *arena,
                     uint32_t *root_drafts)
{
    const uint32_t count = deduction->inferences.count;
    const drafter_t drafter = {deduction, arena, memory_new(count, sizeof(demand_t))};
    word_t *is_root = bitset_new(count);
    for (uint32_t i = 0; i < roots->count; i++) {
        demand(&drafter, roots->items[i].finding);
        bitset_add(is_root, roots->items[i].finding.inference);
    }
    drafts_t reversed = {0};
    for (inference_id_t id = count; id-- > 0;) {
        if (drafter.demands[id].wanted && id >= deduction->first_argued) {
            VECTOR_PUSH(reversed, draft_of(&drafter, id));
            VECTOR_LAST(reversed).is_root = bitset_has(is_root, id);
        }
        VECTOR_FREE(drafter.demands[id].conclusions);
    }
    uint32_t *places = memory_new(count, sizeof *places);
    const drafts_t drafts = in_order(&drafter, &reversed, places);
    for (uint32_t i = 0; i < roots->count; i++) {
        const finding_t root = roots->items[i].finding;
        root_drafts[i] = is_cited(&drafter, root) ? NO_DRAFT : places[root.inference];
    }
    VECTOR_FREE(reversed);
    free(places);
    free(is_root);
    free(drafter.demands);
    return drafts;
}

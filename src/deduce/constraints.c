/* The claims that a deduction may use: the theory's counts, the clauses that no count stands for,
 * and a game's shortcuts. */
#include "deduction.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static void add_inequality(deduction_t *deduction, inequality_t inequality, int32_t degree)
{
    const inequality_id_t id = deduction->inequalities.count;
    inequality.term_count = deduction->terms.count - inequality.first_term;
    inequality.slack = -degree;
    inequality.within = deduction->depth > 0 ? 1U << (deduction->depth - 1) : 0;
    for (uint32_t i = inequality.first_term; i < deduction->terms.count; i++) {
        const term_t term = deduction->terms.items[i];
        VECTOR_PUSH(deduction->occurrences[term.literal], (occurrence_t){id, term.weight});
        inequality.heaviest = LARGER(inequality.heaviest, term.weight);
        if (!is_true(deduction, literal_negate(term.literal)))
            inequality.slack += term.weight;
    }
    budget_spend(deduction->budget, inequality.term_count / 4);
    VECTOR_PUSH(deduction->inequalities, inequality);
    schedule(deduction, id);
}

/* "At most k of n" is "at least n - k of their opposites". A condition that fails weighs as much as
 * the whole degree, and so excuses the rest. */
static void add_bound(deduction_t *deduction, bound_t bound, bool obvious)
{
    const constraint_t *constraint = &deduction->constraints.items[bound.constraint];
    const claim_t *claim = &constraint->claim;
    const bool upper = bound.role == ROLE_AT_MOST;
    const int32_t degree =
        upper ? (int32_t)claim->literals.length - (int32_t)claim->high : (int32_t)claim->low;
    if (degree <= 0)
        return;
    const bool given = claim->literals.length == 1 && claim->when.length == 0 &&
                       constraint->basis == BASIS_RULE && constraint->facts.length == 0 &&
                       !deduction->theory->origins.items[constraint->origin].otherwise;
    const inequality_t inequality = {.first_term = deduction->terms.count,
                                     .first_bound = deduction->bounds.count,
                                     .bound_count = 1,
                                     .cost = given ? COST_UNSPOKEN : COST_RULE,
                                     .obvious = obvious};
    VECTOR_PUSH(deduction->bounds, bound);
    for (uint32_t i = 0; i < claim->literals.length; i++) {
        const literal_t literal = claim->literals.literals[i];
        VECTOR_PUSH(deduction->terms, (term_t){upper ? literal_negate(literal) : literal, 1});
    }
    for (uint32_t i = 0; i < claim->when.length; i++)
        VECTOR_PUSH(deduction->terms, (term_t){literal_negate(claim->when.literals[i]), degree});
    add_inequality(deduction, inequality, degree);
}

static void add_constraint(deduction_t *deduction, constraint_t constraint, bool obvious)
{
    const constraint_id_t id = deduction->constraints.count;
    VECTOR_PUSH(deduction->constraints, constraint);
    add_bound(deduction, (bound_t){id, ROLE_AT_LEAST}, obvious);
    add_bound(deduction, (bound_t){id, ROLE_AT_MOST}, obvious);
}

static void add_clause(deduction_t *deduction, clause_t clause, constraint_t source, bool obvious)
{
    /* The open literals fill the block from its start, and the observed atoms from its end. */
    literal_t *block = arena_new(&deduction->arena, clause.length, sizeof *block);
    uint32_t open = 0;
    uint32_t facts = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        const atom_t atom = literal_atom(clause.literals[i]);
        const bool observed = atom < vocabulary_size(&deduction->theory->vocabulary) &&
                              bitset_has(deduction->theory->observed, atom);
        if (observed && literal_is_positive(clause.literals[i]))
            return;
        if (observed)
            block[clause.length - ++facts] = literal_of(atom, true);
        else
            block[open++] = clause.literals[i];
    }
    source.claim = claim_of_clause((clause_t){block, open});
    source.facts = (clause_t){block + open, facts};
    add_constraint(deduction, source, obvious);
}

void deduction_add_clause(deduction_t *deduction, clause_t clause, constraint_t source)
{
    add_clause(deduction, clause, source, false);
}

void deduction_add_sum(deduction_t *deduction, const bound_t *bounds, uint32_t bound_count,
                       const term_t *terms, uint32_t term_count, int32_t degree)
{
    assert(deduction->depth == 0 && bound_count <= STEP_RULES_LIMIT);
    const inequality_t inequality = {.first_term = deduction->terms.count,
                                     .first_bound = deduction->bounds.count,
                                     .bound_count = bound_count,
                                     .cost = COST_RULE + COST_SUMMAND * (bound_count - 1)};
    VECTOR_APPEND(deduction->bounds, bounds, bound_count);
    VECTOR_APPEND(deduction->terms, terms, term_count);
    add_inequality(deduction, inequality, degree);
}

void deduction_forget_sums(deduction_t *deduction, inequality_id_t first)
{
    while (deduction->inequalities.count > first) {
        const inequality_t sum = VECTOR_POP(deduction->inequalities);
        assert(sum.bound_count > 1);
        while (deduction->terms.count > sum.first_term) {
            const term_t term = VECTOR_POP(deduction->terms);
            deduction->occurrences[term.literal].count--;
        }
        deduction->bounds.count = sum.first_bound;
    }
    hash_free(&deduction->known_sums);
}

static bool is_obvious(const conventions_t *conventions, const rule_t *rule)
{
    for (uint32_t i = 0; rule && i < conventions->obvious_count; i++)
        if (strcmp(conventions->obvious_rules[i], rule->name) == 0)
            return true;
    return false;
}

static bool is_selected(selection_t selection, clause_tag_t tag)
{
    return (!selection.origins || bitset_has(selection.origins, tag.origin)) &&
           (!selection.groups || bitset_has(selection.groups, tag.group));
}

static void add_counts(deduction_t *deduction, const conventions_t *conventions,
                       selection_t selection)
{
    const theory_t *theory = deduction->theory;
    for (uint32_t i = 0; i < theory->counts.count; i++) {
        const count_t *count = &theory->counts.items[i];
        if (is_selected(selection, count->tag))
            add_constraint(deduction,
                           (constraint_t){.claim = count->claim,
                                          .origin = count->tag.origin,
                                          .group = count->tag.group,
                                          .facts = count->facts},
                           is_obvious(conventions, theory->origins.items[count->tag.origin].rule));
    }
}

static void add_clauses(deduction_t *deduction, const conventions_t *conventions,
                        selection_t selection)
{
    const theory_t *theory = deduction->theory;
    for (origin_id_t id = 0; id < theory->origins.count; id++) {
        const origin_t *origin = &theory->origins.items[id];
        if (origin->counted)
            continue;
        const bool obvious = is_obvious(conventions, origin->rule);
        for (clause_id_t k = origin->first_clause; k < theory_origin_end(theory, id); k++) {
            const clause_tag_t tag = store_tag(theory->store, k);
            if (is_selected(selection, tag))
                add_clause(deduction, store_clause(theory->store, k),
                           (constraint_t){.origin = id, .group = tag.group}, obvious);
        }
    }
}

void deduction_init(deduction_t *deduction, const thesis_t *thesis, selection_t selection,
                    budget_t *budget)
{
    const conventions_t *conventions = &thesis->conventions;
    const uint32_t atom_count = thesis->question->query.atom_count;
    *deduction =
        (deduction_t){.theory = thesis->question->theory,
                      .budget = budget,
                      .atom_count = atom_count,
                      .occurrences = memory_new(2 * (size_t)atom_count, sizeof(occurrences_t)),
                      .reasons = memory_new(2 * (size_t)atom_count, sizeof(inference_id_t)),
                      .has_turns = conventions->has_turns};
    for (literal_t literal = 0; literal < 2 * atom_count; literal++)
        deduction->reasons[literal] = NO_INFERENCE;
    add_counts(deduction, conventions, selection);
    add_clauses(deduction, conventions, selection);
    for (uint32_t i = 0; i < conventions->shortcut_count; i++) {
        const shortcut_t *shortcut = &conventions->shortcuts[i];
        if (is_selected(selection, (clause_tag_t){shortcut->origin, shortcut->group}))
            deduction_add_clause(deduction, shortcut->clause,
                                 (constraint_t){.basis = BASIS_SHORTCUT,
                                                .origin = shortcut->origin,
                                                .group = shortcut->group});
    }
}

void deduction_free(deduction_t *deduction)
{
    for (literal_t literal = 0; literal < 2 * deduction->atom_count; literal++)
        VECTOR_FREE(deduction->occurrences[literal]);
    free(deduction->occurrences);
    free(deduction->reasons);
    arena_free(&deduction->arena);
    hash_free(&deduction->known_sums);
    VECTOR_FREE(deduction->constraints);
    VECTOR_FREE(deduction->inequalities);
    VECTOR_FREE(deduction->terms);
    VECTOR_FREE(deduction->bounds);
    VECTOR_FREE(deduction->trail);
    VECTOR_FREE(deduction->inferences);
    VECTOR_FREE(deduction->premises);
    VECTOR_FREE(deduction->agenda);
    VECTOR_FREE(deduction->case_atoms);
    VECTOR_FREE(deduction->scratch);
}

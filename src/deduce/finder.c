#include "deduction.h"

#include "resolvent/base/memory.h"
#include "resolvent/deduce/checker.h"

enum {
    ATTEMPT_ALLOWANCE = 12000000,
    /* After a refutation of this many steps a short argument is unlikely, and gets a brief search.
     */
    HARD_PROOF = 20000,
    BRIEF_ALLOWANCE = 3000000,
    WIDE_LIMIT = 40000, /* up to this many clauses, rules that the proof does not use are tried */
    TOLD_STEPS_LIMIT = 400 /* an argument this long explains nothing */
};

/* One way to look for an argument. */
typedef struct {
    const thesis_t *thesis;
    selection_t selection;
    const history_t *history; /* what to cite, or NULL */
    origin_id_t rule_of_cases;
} approach_t;

static const proof_t *proof_of(const thesis_t *thesis)
{
    return thesis->answer && proof_length(&thesis->answer->proof) > 0 ? &thesis->answer->proof
                                                                      : NULL;
}

/* The atoms that the refutation resolves on are known to matter. */
static void suggest_cases(deduction_t *deduction, const proof_t *proof)
{
    for (step_id_t id = 0; id < proof_length(proof); id++)
        if (proof_step(proof, id).pivot < deduction->theory->program->atom_count)
            VECTOR_PUSH(deduction->case_atoms, proof_step(proof, id).pivot);
    VECTOR_SORT_UNIQUE(deduction->case_atoms);
}

static bool deduce(deduction_t *deduction, approach_t approach, argument_t *argument,
                   roots_t *roots)
{
    const thesis_t *thesis = approach.thesis;
    const history_t *history = approach.history;
    if (history && history->has_goal) {
        const finding_t goal = prove_in_order(deduction, history, thesis_literal(thesis));
        VECTOR_PUSH(*roots, (root_t){goal, NO_CASE});
        return goal.inference != NO_INFERENCE;
    }
    if (history)
        take_as_known(deduction, clause_of(&history->literals));
    if (proof_of(thesis))
        suggest_cases(deduction, proof_of(thesis));
    if (approach.rule_of_cases != NO_ORIGIN)
        return refute_cases(deduction, approach.rule_of_cases, argument, roots);
    return prove_thesis(deduction, thesis, argument, roots);
}

static uint32_t steps_told(const argument_t *argument)
{
    uint32_t count = 0;
    for (step_index_t i = 0; i < argument->steps.count; i++)
        count += !argument->steps.items[i].repeats;
    return argument->steps.count > 0 ? count : UINT32_MAX;
}

/* Replaces `best` with a shorter argument that passes the checker. */
static void offer(const thesis_t *thesis, argument_t *argument, argument_t *best)
{
    failure_t failure = {0};
    const bool better = steps_told(argument) < SMALLER(steps_told(best), TOLD_STEPS_LIMIT) &&
                        argument_check(argument, thesis->question, thesis->verdict, &failure);
    argument_free(better ? best : argument);
    if (better)
        *best = *argument;
}

static void attempt(approach_t approach, budget_t *budget, argument_t *best)
{
    budget_t part = budget_part(budget, ATTEMPT_ALLOWANCE);
    deduction_t deduction;
    argument_t argument = {0};
    roots_t roots = {0};
    deduction_init(&deduction, approach.thesis, approach.selection, &part);
    if (deduce(&deduction, approach, &argument, &roots))
        lay_out(&deduction, &roots, &argument);
    offer(approach.thesis, &argument, best);
    budget_absorb(budget, &part);
    VECTOR_FREE(roots);
    deduction_free(&deduction);
}

/* A later turn may say outright what an earlier one proved the hard way. Such a step cites
 * nothing, so it cannot close a circle. */
static void attempt_outright(const thesis_t *thesis, budget_t *budget, argument_t *best)
{
    const literal_t goal = thesis_literal(thesis);
    budget_t part = budget_part(budget, ATTEMPT_ALLOWANCE);
    deduction_t deduction;
    deduction_init(&deduction, thesis, (selection_t){0}, &part);
    propagate(&deduction, goal);
    if (is_true(&deduction, goal)) {
        argument_t argument = {0};
        root_t root = {finding_of(&deduction, goal), NO_CASE};
        lay_out(&deduction, &(roots_t){.items = &root, .count = 1}, &argument);
        offer(thesis, &argument, best);
    }
    budget_absorb(budget, &part);
    deduction_free(&deduction);
}

static void argue_from_turns(const thesis_t *thesis, budget_t *budget, argument_t *best)
{
    const theory_t *theory = thesis->question->theory;
    history_t history = history_of(theory, thesis_literal(thesis), budget);
    word_t *groups = bitset_new(store_group_count(theory->store) + theory->told.count + 1);
    for (group_t turn = 0; turn <= history.turn; turn++)
        bitset_add(groups, turn);
    attempt((approach_t){.thesis = thesis,
                         .selection.groups = history.has_goal ? groups : NULL,
                         .history = &history,
                         .rule_of_cases = NO_ORIGIN},
            budget, best);
    if (history.has_goal && steps_told(best) > 1 &&
        history.turn + 1 < store_group_count(theory->store))
        attempt_outright(thesis, budget, best);
    free(groups);
    VECTOR_FREE(history.literals);
}

/* The origins of the refutation's clauses, or with `whole_rules` all that have the same rules. */
static word_t *origins_used(const theory_t *theory, const proof_t *proof, bool whole_rules)
{
    word_t *origins = bitset_new(theory->origins.count);
    for (step_id_t id = 0; id < proof_length(proof); id++)
        if (proof_step(proof, id).input < store_clause_count(theory->store))
            bitset_add(origins, store_tag(theory->store, proof_step(proof, id).input).origin);
    /* A rule's origins stand together, so a sweep each way reaches them all. */
    const origin_t *all = theory->origins.items;
    for (origin_id_t id = 1; whole_rules && id < theory->origins.count; id++)
        if (all[id].rule && all[id].rule == all[id - 1].rule && bitset_has(origins, id - 1))
            bitset_add(origins, id);
    for (origin_id_t id = theory->origins.count; whole_rules && id-- > 1;)
        if (all[id].rule && all[id].rule == all[id - 1].rule && bitset_has(origins, id))
            bitset_add(origins, id - 1);
    return origins;
}

static word_t *groups_used(const theory_t *theory, const proof_t *proof)
{
    word_t *groups = bitset_new(store_group_count(theory->store) + theory->told.count + 1);
    bitset_add(groups, 0);
    for (step_id_t id = 0; id < proof_length(proof); id++)
        if (proof_step(proof, id).input < store_clause_count(theory->store))
            bitset_add(groups, store_tag(theory->store, proof_step(proof, id).input).group);
    return groups;
}

/* A conflict is argued from the rules, facts and turns that were found to be in it, and no others.
 */
static void argue_conflict(const thesis_t *thesis, budget_t *budget, argument_t *best)
{
    const theory_t *theory = thesis->question->theory;
    const bool has_turns = store_group_count(theory->store) > 1;
    word_t *origins = origins_used(theory, proof_of(thesis), true);
    word_t *groups = groups_used(theory, proof_of(thesis));
    approach_t approach = {.thesis = thesis,
                           .selection = {has_turns ? NULL : origins, groups},
                           .rule_of_cases = has_turns ? NO_ORIGIN : thesis_rule_of_cases(thesis)};
    if (approach.rule_of_cases != NO_ORIGIN) {
        bitset_remove(origins, approach.rule_of_cases);
        attempt(approach, budget, best);
        bitset_add(origins, approach.rule_of_cases);
        approach.rule_of_cases = NO_ORIGIN;
    }
    if (best->steps.count == 0)
        attempt(approach, budget, best);
    free(origins);
    free(groups);
}

/* The shortest refutation is not always the shortest argument, which can count. So all the rules
 * get a try, and so do just those of the refutation, which cannot lead astray. */
static void argue_from_rules(const thesis_t *thesis, budget_t *budget, argument_t *best)
{
    const theory_t *theory = thesis->question->theory;
    approach_t approach = {.thesis = thesis, .rule_of_cases = NO_ORIGIN};
    if (!proof_of(thesis) || store_clause_count(theory->store) <= WIDE_LIMIT)
        attempt(approach, budget, best);
    if (!proof_of(thesis) || steps_told(best) <= 2)
        return;
    word_t *origins = origins_used(theory, proof_of(thesis), false);
    approach.selection.origins = origins;
    attempt(approach, budget, best);
    free(origins);
}

static void argue(const thesis_t *thesis, budget_t *budget, argument_t *best)
{
    if (thesis->verdict == VERDICT_INCONSISTENT && proof_of(thesis)) {
        argue_conflict(thesis, budget, best);
        return;
    }
    if (thesis->verdict != VERDICT_INCONSISTENT && thesis->conventions.has_turns)
        argue_from_turns(thesis, budget, best);
    if (best->steps.count == 0)
        argue_from_rules(thesis, budget, best);
}

bool argument_find(thesis_t thesis, budget_t *budget, argument_t *argument)
{
    *argument = (argument_t){0};
    const bool hard = proof_of(&thesis) && proof_length(proof_of(&thesis)) > HARD_PROOF;
    budget_t part = budget_part(budget, hard ? BRIEF_ALLOWANCE : UINT64_MAX);
    argue(&thesis, &part, argument);
    budget_absorb(budget, &part);
    return argument->steps.count > 0;
}

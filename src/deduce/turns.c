/* In a game, an argument cites what the player knows already. So that citations never form a
 * circle, all that can be proved is put in one order: by the turn that first proves it, and within
 * a turn the easiest first. Each literal may cite those before it. The order depends on the theory
 * alone, not on what is asked. */
#include "deduction.h"

#include "resolvent/logic/search.h"

enum {
    HISTORY_ALLOWANCE = 3000000,
    /* A supposition that costs more than this is worth comparing with one that has cases. */
    LONG_ARGUMENT = 75,
    /* Arguments with cases are slow to find, so only this many are compared. */
    NESTED_COMPARED = 4
};

void literals_keep_true(literals_t *literals, const word_t *model)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < literals->count; i++)
        if (literal_holds(literals->items[i], model))
            literals->items[kept++] = literals->items[i];
    literals->count = kept;
}

/* Appends the literals that the clauses in `mask` prove, of atoms that are not yet `decided`. Each
 * model that is found on the way shows that some cannot be proved. */
static bool add_proved(const theory_t *theory, const word_t *mask, word_t *decided,
                       literals_t *proved, budget_t *budget)
{
    search_t *search = search_new(theory->store, (search_options_t){.mask = mask});
    literals_t candidates = {0};
    for (literal_t literal = 2 * theory->program->atom_count; literal-- > 0;)
        if (!bitset_has(decided, literal_atom(literal)))
            VECTOR_PUSH(candidates, literal);
    budget_spend(budget, store_clause_count(theory->store) / 4);
    bool good = search_solve(search, (clause_t){0}, budget) == OUTCOME_SATISFIABLE;
    if (good)
        literals_keep_true(&candidates, search_model(search));
    while (good && candidates.count > 0) {
        const literal_t opposite = literal_negate(VECTOR_POP(candidates));
        for (uint32_t i = 0; i < candidates.count; i++)
            search_prefer(search, literal_negate(candidates.items[i]));
        const outcome_t outcome = search_solve(search, (clause_t){&opposite, 1}, budget);
        good = outcome != OUTCOME_UNKNOWN;
        if (outcome == OUTCOME_SATISFIABLE)
            literals_keep_true(&candidates, search_model(search));
        if (outcome == OUTCOME_UNSATISFIABLE) {
            VECTOR_PUSH(*proved, literal_negate(opposite));
            bitset_add(decided, literal_atom(opposite));
        }
    }
    VECTOR_FREE(candidates);
    search_free(search);
    return good;
}

history_t history_of(const theory_t *theory, literal_t goal, budget_t *budget)
{
    const store_t *store = theory->store;
    history_t history = {0};
    word_t *mask = bitset_new(store_clause_count(store));
    word_t *decided = bitset_new(theory->program->atom_count);
    budget_t part = budget_part(budget, HISTORY_ALLOWANCE);
    for (group_t turn = 0; turn < store_group_count(store) && !history.has_goal; turn++) {
        const uint32_t before = history.literals.count;
        row_mask(&store->group_rows.items[turn], true, mask);
        if (!add_proved(theory, mask, decided, &history.literals, &part)) {
            history.literals.count = before;
            break;
        }
        history.first_new = before;
        history.turn = turn;
        history.has_goal = goal != NO_LITERAL && bitset_has(decided, literal_atom(goal));
    }
    budget_absorb(budget, &part);
    free(mask);
    free(decided);
    return history;
}

void take_as_known(deduction_t *deduction, clause_t literals)
{
    const inference_id_t known =
        add_inference(deduction, (inference_t){.kind = INFERENCE_KNOWN}, deduction->premises.count);
    for (uint32_t i = 0; i < literals.length; i++)
        assign(deduction, literals.literals[i], known);
    deduction->first_argued = deduction->inferences.count;
}

typedef struct {
    literal_t literal;
    uint32_t nesting;
    reading_cost_t cost;
} attempt_t;

/* Improves on `best` with a new literal that can be proved by contradiction at this nesting. */
static void attempt_each(deduction_t *deduction, const history_t *history, uint32_t nesting,
                         attempt_t *best)
{
    uint32_t found = 0;
    for (uint32_t i = history->first_new; i < history->literals.count; i++) {
        const literal_t literal = history->literals.items[i];
        if (!is_open(deduction, literal) || !within_budget(deduction) ||
            (nesting > 1 && (best->cost <= LONG_ARGUMENT || found == NESTED_COMPARED)))
            continue;
        const checkpoint_t before = checkpoint_of(deduction);
        const finding_t result = prove_by_contradiction(deduction, literal, nesting);
        const reading_cost_t cost = result.inference == NO_INFERENCE
                                        ? COST_INFINITE
                                        : total_cost(deduction, result.inference);
        found += cost < COST_INFINITE;
        if (cost < best->cost)
            *best = (attempt_t){literal, nesting, cost};
        backtrack(deduction, before);
    }
}

static bool prove_the_easiest(deduction_t *deduction, const history_t *history)
{
    attempt_t best = {.cost = COST_INFINITE};
    attempt_each(deduction, history, 1, &best);
    if (best.cost > LONG_ARGUMENT)
        attempt_each(deduction, history, 2, &best);
    if (best.cost == COST_INFINITE)
        attempt_each(deduction, history, SUPPOSITION_LIMIT, &best);
    if (best.cost == COST_INFINITE)
        return false;
    /* What was found within the budget is found again, whatever is left of that. */
    budget_t *budget = deduction->budget;
    budget_t again = budget_of(BUDGET_DEFAULT);
    deduction->budget = &again;
    prove_by_contradiction(deduction, best.literal, best.nesting);
    deduction->budget = budget;
    return true;
}

finding_t prove_in_order(deduction_t *deduction, const history_t *history, literal_t goal)
{
    take_as_known(deduction, (clause_t){history->literals.items, history->first_new});
    while (!is_true(deduction, goal)) {
        deduction->first_argued = deduction->inferences.count;
        if (infer_once(deduction) == PROGRESS_NONE && !find_sums(deduction) &&
            !prove_the_easiest(deduction, history))
            return (finding_t){NO_LITERAL, NO_INFERENCE};
    }
    return finding_of(deduction, goal);
}

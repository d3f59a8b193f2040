/* The moves that take more than one rule. */
#include "solver.h"

#include "resolvent/base/memory.h"

enum {
    MOVE_COST_SUMMAND = 8,
    NESTED_TRIALS = 12 /* the literals that are supposed before the best nested one is taken */
};

void make_prover_move(literal_t literal, puzzle_move_t *move)
{
    *move = (puzzle_move_t){.technique = TECHNIQUE_PROVER, .deduced = 1, .cost = MOVE_COST_PROVER};
    VECTOR_PUSH(move->settles, literal);
    VECTOR_PUSH(move->looks_at, literal_atom(literal));
}

/* Gives a move the technique of its hardest link, and a cost within that technique's range. */
static void rate(deduction_t *deduction, puzzle_move_t *move)
{
    uint32_t links = 0;
    uint32_t summands = 0;
    move->technique = TECHNIQUE_RULE;
    for (step_index_t i = 0; i < move->argument.steps.count; i++) {
        const argument_step_t *step = &move->argument.steps.items[i];
        links += step->link_count;
        if (step->links[0].kind == LINK_SUM) {
            summands += step->links[0].citation_count - 1;
            move->technique = LARGER(move->technique, TECHNIQUE_SUM);
        }
        if (step->supposing.length > 0)
            move->technique = TECHNIQUE_SUPPOSITION;
    }
    const reading_cost_t reading =
        total_cost(deduction, deduction->reasons[move->settles.items[0]]);
    if (move->technique == TECHNIQUE_RULE)
        move->cost = SMALLER(MOVE_COST_RULE + 2 * links, MOVE_COST_SUM - 1);
    else if (move->technique == TECHNIQUE_SUM)
        move->cost = SMALLER(MOVE_COST_SUM + MOVE_COST_SUMMAND * summands + 2 * (links - 1),
                             MOVE_COST_SUPPOSITION - 1);
    else
        move->cost = SMALLER(MOVE_COST_SUPPOSITION + reading / 4, MOVE_COST_PROVER - 1);
}

static void schedule_all(deduction_t *deduction)
{
    for (inequality_id_t id = 0; id < deduction->inequalities.count; id++)
        schedule(deduction, id);
}

/* How much follows, by single rules, from what is on the agenda. Then the deduction goes back. */
static uint32_t gain_since(deduction_t *deduction, checkpoint_t before)
{
    propagate(deduction, NO_LITERAL);
    const uint32_t gain = deduction->trail.count - before.trail;
    backtrack(deduction, before);
    return gain;
}

/* The sums that were just found are all as short, so a player would take the one that gets on. */
static void apply_the_best_sum(deduction_t *deduction, inequality_id_t first)
{
    const checkpoint_t before = checkpoint_of(deduction);
    inequality_id_t best = first;
    uint32_t most = 0;
    for (inequality_id_t id = first; id < before.inequalities; id++) {
        apply_only(deduction, id);
        const uint32_t gain = gain_since(deduction, before);
        best = gain > most ? id : best;
        most = LARGER(most, gain);
    }
    apply_only(deduction, best);
}

/* Rules may lead to a shown atom through hidden ones, so those are tried before sums are. */
bool find_sum_move(puzzle_solver_t *solver, puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    schedule_all(deduction);
    while (within_budget(deduction)) {
        const checkpoint_t before = checkpoint_of(deduction);
        if (infer_once(deduction) == PROGRESS_NONE) {
            if (!find_sums(deduction))
                return false;
            apply_the_best_sum(deduction, before.inequalities);
        }
        if (argue_news(deduction, before.trail, move)) {
            rate(deduction, move);
            return true;
        }
    }
    return false;
}

/* The literals that follow from one by single rules, itself included. */
static uint32_t gain_of(deduction_t *deduction, literal_t literal)
{
    const checkpoint_t before = checkpoint_of(deduction);
    suppose(deduction, (clause_t){&literal, 1});
    return gain_since(deduction, before);
}

/* The cost of proving an open literal by contradiction, or COST_INFINITE. */
static reading_cost_t cost_of_refuting(deduction_t *deduction, literal_t goal, uint32_t nesting)
{
    const checkpoint_t before = checkpoint_of(deduction);
    const finding_t result = prove_by_contradiction(deduction, goal, nesting);
    const reading_cost_t cost =
        result.literal == goal ? total_cost(deduction, result.inference) : COST_INFINITE;
    backtrack(deduction, before);
    return cost;
}

/* What was found within the budget is found again, whatever is left of that. */
static bool argue_by_contradiction(puzzle_solver_t *solver, literal_t goal, uint32_t nesting,
                                   puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    deduction->budget = &solver->unlimited;
    if (goal == NO_LITERAL || prove_by_contradiction(deduction, goal, nesting).literal != goal)
        return false;
    argue_move(deduction, (clause_t){&goal, 1}, move);
    rate(deduction, move);
    return true;
}

/* Draws what follows of hidden atoms, and returns the open shown literals of a solution. Nothing
 * else can be proved, so nothing else is tried. */
static literals_t prepare_to_suppose(puzzle_solver_t *solver)
{
    deduction_t *deduction = &solver->deduction;
    schedule_all(deduction);
    propagate(deduction, NO_LITERAL);
    literals_t goals = {0};
    for (literal_t literal = 0; literal < 2 * deduction->theory->program->atom_count; literal++)
        if (is_open(deduction, literal) && is_shown(deduction, literal))
            VECTOR_PUSH(goals, literal);
    literals_keep_true(&goals, solver->model);
    return goals;
}

bool find_supposition(puzzle_solver_t *solver, puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    literals_t goals = prepare_to_suppose(solver);
    literal_t easiest = NO_LITERAL;
    reading_cost_t least = COST_INFINITE;
    for (uint32_t i = 0; i < goals.count && within_budget(deduction); i++) {
        reading_cost_t cost = cost_of_refuting(deduction, goals.items[i], 1);
        /* A player would go half as far again for a result that is of some use. */
        if (cost < least && gain_of(deduction, goals.items[i]) == 1)
            cost += cost / 2;
        easiest = cost < least ? goals.items[i] : easiest;
        least = SMALLER(least, cost);
    }
    VECTOR_FREE(goals);
    return argue_by_contradiction(solver, easiest, 1, move);
}

/* The goal whose opposite gives the most, which is then taken off the list. */
static literal_t take_most_promising(literals_t *goals, indices_t *gains)
{
    uint32_t best = 0;
    for (uint32_t i = 1; i < goals->count; i++)
        best = gains->items[i] > gains->items[best] ? i : best;
    const literal_t goal = goals->items[best];
    goals->items[best] = VECTOR_POP(*goals);
    gains->items[best] = VECTOR_POP(*gains);
    return goal;
}

bool find_nested_supposition(puzzle_solver_t *solver, puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    literals_t goals = prepare_to_suppose(solver);
    indices_t gains = {0};
    for (uint32_t i = 0; i < goals.count; i++)
        VECTOR_PUSH(gains, gain_of(deduction, literal_negate(goals.items[i])));
    literal_t easiest = NO_LITERAL;
    reading_cost_t least = COST_INFINITE;
    budget_t *whole = deduction->budget;
    uint64_t allowance = whole->limit;
    for (uint32_t tried = 0; goals.count > 0 && within_budget(deduction) &&
                             (tried < NESTED_TRIALS || easiest == NO_LITERAL);
         tried++) {
        const literal_t goal = take_most_promising(&goals, &gains);
        /* A search that takes longer than the best one's would find a longer argument. */
        budget_t share = budget_part(whole, allowance);
        deduction->budget = &share;
        const reading_cost_t cost = cost_of_refuting(deduction, goal, 2);
        deduction->budget = whole;
        budget_absorb(whole, &share);
        allowance = cost < least ? share.spent : allowance;
        easiest = cost < least ? goal : easiest;
        least = SMALLER(least, cost);
    }
    VECTOR_FREE(goals);
    VECTOR_FREE(gains);
    return argue_by_contradiction(solver, easiest, 2, move);
}

/* A wrong entry often fails at once, where the way to the right one is long. So the supposition is
 * tried before anything is drawn from the settled literals, and the cheaper argument wins. */
bool find_argument_for_goal(puzzle_solver_t *solver, puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    const checkpoint_t before = checkpoint_of(deduction);
    const reading_cost_t at_once = cost_of_refuting(deduction, solver->goal, 1);
    schedule_all(deduction);
    const finding_t result = prove(deduction, solver->goal, 2);
    if (result.literal == solver->goal && total_cost(deduction, result.inference) <= at_once) {
        argue_move(deduction, (clause_t){&solver->goal, 1}, move);
        rate(deduction, move);
        return true;
    }
    return_to(solver, before);
    return at_once < COST_INFINITE && argue_by_contradiction(solver, solver->goal, 1, move);
}

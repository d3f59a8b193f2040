#include "solver.h"

#include "resolvent/base/memory.h"
#include "resolvent/deduce/checker.h"

#include <assert.h>

/* The steps that one technique may take to find one move. */
enum { TECHNIQUE_ALLOWANCE = 200000000 };

puzzle_solver_t *puzzle_solver_new(const theory_t *theory)
{
    puzzle_solver_t *solver = memory_new(1, sizeof *solver);
    const uint32_t atom_count = theory->program->atom_count;
    question_t question;
    question_of_consistency(theory, &question);
    solver->unlimited = budget_of(UINT64_MAX / 2);
    deduction_init(&solver->deduction, &(thesis_t){.question = &question}, (selection_t){0},
                   &solver->unlimited);
    question_free(&question);
    solver->start = checkpoint_of(&solver->deduction);
    solver->candidates = bitset_new(atom_count);
    solver->in_filled_cell = bitset_new(atom_count);
    solver->excluders = memory_new(atom_count, sizeof *solver->excluders);
    solver->search = search_new(theory->store, (search_options_t){0});
    find_cells(solver);
    puzzle_solver_set(solver, (clause_t){0});
    return solver;
}

void puzzle_solver_free(puzzle_solver_t *solver)
{
    if (!solver)
        return;
    deduction_free(&solver->deduction);
    search_free(solver->search);
    free(solver->candidates);
    free(solver->in_filled_cell);
    free(solver->excluders);
    free(solver->model);
    free(solver);
}

static void settle(puzzle_solver_t *solver, clause_t literals)
{
    deduction_t *deduction = &solver->deduction;
    const inference_id_t known =
        add_inference(deduction, (inference_t){.kind = INFERENCE_KNOWN}, deduction->premises.count);
    for (uint32_t i = 0; i < literals.length; i++) {
        const literal_t literal = literals.literals[i];
        assert(!is_helper(deduction, literal));
        solver->clashes = solver->clashes || is_true(deduction, literal_negate(literal));
        if (!is_open(deduction, literal))
            continue;
        assign(deduction, literal, known);
        if (literal_is_positive(literal))
            note_placement(solver, literal);
    }
    return_to(solver, checkpoint_of(deduction));
}

void puzzle_solver_set(puzzle_solver_t *solver, clause_t settled)
{
    /* The list may be the solver's own. */
    literals_t copy = {0};
    VECTOR_APPEND(copy, settled.literals, settled.length);
    return_to(solver, solver->start);
    solver->clashes = false;
    for (atom_t atom = 0; atom < solver->deduction.theory->program->atom_count; atom++) {
        solver->excluders[atom] = NO_LITERAL;
        bitset_remove(solver->in_filled_cell, atom);
    }
    settle(solver, clause_of(&copy));
    VECTOR_FREE(copy);
}

void puzzle_solver_sweep(puzzle_solver_t *solver)
{
    const deduction_t *deduction = &solver->deduction;
    literals_t excluded = {0};
    for (atom_t atom = 0; atom < deduction->theory->program->atom_count; atom++)
        if (solver->excluders[atom] != NO_LITERAL)
            VECTOR_PUSH(excluded, literal_of(atom, false));
    settle(solver, clause_of(&excluded));
    VECTOR_FREE(excluded);
}

clause_t puzzle_solver_settled(const puzzle_solver_t *solver)
{
    return clause_of(&solver->deduction.trail);
}

static bool all_hold(clause_t literals, const word_t *model)
{
    for (uint32_t i = 0; i < literals.length; i++)
        if (!literal_holds(literals.literals[i], model))
            return false;
    return true;
}

/* Whether the settled literals and `extra`, which may be NO_LITERAL, have a solution. If so it
 * becomes the solver's model. */
static outcome_t solve_with(puzzle_solver_t *solver, literal_t extra, budget_t *budget)
{
    if (solver->clashes)
        return OUTCOME_UNSATISFIABLE;
    literals_t assumed = {0};
    VECTOR_APPEND(assumed, solver->deduction.trail.items, solver->deduction.trail.count);
    if (extra != NO_LITERAL)
        VECTOR_PUSH(assumed, extra);
    outcome_t outcome = OUTCOME_SATISFIABLE;
    if (!solver->model || !all_hold(clause_of(&assumed), solver->model)) {
        outcome = search_solve(solver->search, clause_of(&assumed), budget);
        if (outcome == OUTCOME_SATISFIABLE) {
            const uint32_t words = bitset_words(store_atom_count(solver->deduction.theory->store));
            free(solver->model);
            solver->model = memory_copy(search_model(solver->search), words, sizeof(word_t));
        }
    }
    VECTOR_FREE(assumed);
    return outcome;
}

static void note_citations(const link_t *link, puzzle_move_t *move)
{
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const constraint_t *constraint = &link->citations[i].constraint;
        VECTOR_PUSH(move->origins, constraint->origin);
        VECTOR_APPEND(move->observed, constraint->facts.literals, constraint->facts.length);
        for (uint32_t k = 0; k < constraint->claim.literals.length; k++)
            VECTOR_PUSH(move->looks_at, literal_atom(constraint->claim.literals.literals[k]));
    }
}

static void note_grounds(const puzzle_solver_t *solver, puzzle_move_t *move)
{
    for (step_index_t i = 0; i < move->argument.steps.count; i++) {
        const argument_step_t *step = &move->argument.steps.items[i];
        for (uint32_t k = 0; k < step->link_count && step->links[k].kind != LINK_SWEEP; k++)
            note_citations(&step->links[k], move);
        for (uint32_t k = 0; k < step->known.length; k++) {
            const atom_t atom = literal_atom(step->known.literals[k]);
            VECTOR_PUSH(move->rests_on, step->known.literals[k]);
            if (solver->excluders[atom] != NO_LITERAL && !bitset_has(solver->in_filled_cell, atom))
                VECTOR_PUSH(move->rests_on, solver->excluders[atom]);
        }
    }
    VECTOR_SORT_UNIQUE(move->rests_on);
    VECTOR_SORT_UNIQUE(move->looks_at);
    VECTOR_SORT_UNIQUE(move->origins);
    VECTOR_SORT_UNIQUE(move->observed);
}

/* Has a move checked, and notes what it cites. One that fails is emptied. */
static bool accept_move(const puzzle_solver_t *solver, puzzle_move_t *move)
{
    failure_t failure = {0};
    if (!argument_check_move(&move->argument, solver->deduction.theory,
                             puzzle_solver_settled(solver), clause_of(&move->settles), &failure)) {
        puzzle_move_free(move);
        return false;
    }
    note_grounds(solver, move);
    return true;
}

static void add_sweeps(const deduction_t *deduction, puzzle_move_t *move)
{
    for (uint32_t i = 0; i < move->deduced; i++)
        if (literal_is_positive(move->settles.items[i]))
            add_sweep(deduction, move->settles.items[i], move);
}

/* A technique gets half of the budget at most, so that some is left for the prover. */
static bool try_technique(puzzle_solver_t *solver, move_finder_t *finder, budget_t *budget,
                          puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    const checkpoint_t before = checkpoint_of(deduction);
    const uint64_t left = budget->limit - SMALLER(budget->spent, budget->limit);
    budget_t part = budget_part(budget, SMALLER(left / 2, TECHNIQUE_ALLOWANCE));
    deduction->budget = &part;
    const bool found = finder(solver, move);
    deduction->budget = &solver->unlimited;
    budget_absorb(budget, &part);
    return_to(solver, before);
    if (found)
        add_sweeps(deduction, move);
    return found && accept_move(solver, move);
}

static bool is_solved(const deduction_t *deduction)
{
    for (atom_t atom = 0; atom < deduction->theory->program->atom_count; atom++)
        if (is_open(deduction, literal_of(atom, true)) &&
            is_shown(deduction, literal_of(atom, true)))
            return false;
    return true;
}

/* Finds an open literal that every solution has. Each solution found on the way clears many. */
static next_t find_provable(puzzle_solver_t *solver, budget_t *budget, puzzle_move_t *move)
{
    const deduction_t *deduction = &solver->deduction;
    literals_t suspects = {0};
    /* Placements are tried first, as they say the most. */
    for (literal_t literal = 2 * deduction->theory->program->atom_count; literal-- > 0;)
        if (is_open(deduction, literal) && is_shown(deduction, literal) &&
            !literal_is_positive(literal))
            VECTOR_PUSH(suspects, literal);
    for (uint32_t i = 0, count = suspects.count; i < count; i++) {
        const literal_t placement = literal_negate(suspects.items[i]);
        VECTOR_PUSH(suspects, placement);
    }
    outcome_t outcome = OUTCOME_SATISFIABLE;
    while (outcome == OUTCOME_SATISFIABLE) {
        literals_keep_true(&suspects, solver->model);
        if (suspects.count == 0)
            break;
        for (uint32_t i = 0; i < suspects.count; i++)
            search_prefer(solver->search, literal_negate(suspects.items[i]));
        outcome = solve_with(solver, literal_negate(VECTOR_LAST(suspects)), budget);
    }
    if (outcome == OUTCOME_UNSATISFIABLE)
        make_prover_move(VECTOR_LAST(suspects), move);
    VECTOR_FREE(suspects);
    return outcome == OUTCOME_UNSATISFIABLE ? NEXT_MOVE
           : outcome == OUTCOME_SATISFIABLE ? NEXT_AMBIGUOUS
                                            : NEXT_UNKNOWN;
}

static next_t find_move(puzzle_solver_t *solver, budget_t *budget, puzzle_move_t *move)
{
    static move_finder_t *const FINDERS[] = {find_givens, find_rule_move, find_sum_move,
                                             find_supposition};
    for (size_t i = 0; i < sizeof FINDERS / sizeof *FINDERS; i++)
        if (try_technique(solver, FINDERS[i], budget, move))
            return NEXT_MOVE;
    const next_t next = find_provable(solver, budget, move);
    puzzle_move_t argued = {0};
    if (next == NEXT_MOVE && try_technique(solver, find_nested_supposition, budget, &argued)) {
        puzzle_move_free(move);
        *move = argued;
    }
    return next;
}

next_t puzzle_solver_next(puzzle_solver_t *solver, budget_t *budget, puzzle_move_t *move)
{
    *move = (puzzle_move_t){0};
    const outcome_t outcome = solve_with(solver, NO_LITERAL, budget);
    if (outcome != OUTCOME_SATISFIABLE)
        return outcome == OUTCOME_UNSATISFIABLE ? NEXT_CONTRADICTION : NEXT_UNKNOWN;
    if (is_solved(&solver->deduction))
        return NEXT_SOLVED;
    const next_t next = find_move(solver, budget, move);
    if (budget->state == BUDGET_CANCELLED) {
        puzzle_move_free(move);
        return NEXT_UNKNOWN;
    }
    settle(solver, clause_of(&move->settles));
    return next;
}

static verdict_t why_open(puzzle_solver_t *solver, literal_t literal, budget_t *budget,
                          puzzle_move_t *move)
{
    const outcome_t holds = solve_with(solver, literal, budget);
    const outcome_t fails = solve_with(solver, literal_negate(literal), budget);
    if (holds == OUTCOME_UNKNOWN || fails == OUTCOME_UNKNOWN)
        return VERDICT_UNKNOWN;
    if (holds == fails)
        return holds == OUTCOME_SATISFIABLE ? VERDICT_NEITHER : VERDICT_INCONSISTENT;
    solver->goal = holds == OUTCOME_SATISFIABLE ? literal : literal_negate(literal);
    if (!try_technique(solver, find_argument_for_goal, budget, move))
        make_prover_move(solver->goal, move);
    return holds == OUTCOME_SATISFIABLE ? VERDICT_TRUE : VERDICT_FALSE;
}

verdict_t puzzle_solver_why(puzzle_solver_t *solver, literal_t literal, budget_t *budget,
                            puzzle_move_t *move)
{
    *move = (puzzle_move_t){0};
    if (solver->clashes || is_open(&solver->deduction, literal))
        return why_open(solver, literal, budget, move);
    literals_t settled = {0};
    VECTOR_APPEND(settled, solver->deduction.trail.items, solver->deduction.trail.count);
    uint32_t earlier = 0;
    while (literal_atom(settled.items[earlier]) != literal_atom(literal))
        earlier++;
    puzzle_solver_set(solver, (clause_t){settled.items, earlier});
    const verdict_t verdict = why_open(solver, literal, budget, move);
    puzzle_solver_set(solver, clause_of(&settled));
    VECTOR_FREE(settled);
    return verdict;
}

void puzzle_move_free(puzzle_move_t *move)
{
    argument_free(&move->argument);
    VECTOR_FREE(move->settles);
    VECTOR_FREE(move->rests_on);
    VECTOR_FREE(move->looks_at);
    VECTOR_FREE(move->origins);
    VECTOR_FREE(move->observed);
    *move = (puzzle_move_t){0};
}

static int compare_costs(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return a < b ? -1 : a > b;
}

uint32_t puzzle_difficulty(const indices_t *costs)
{
    indices_t sorted = {0};
    VECTOR_APPEND(sorted, costs->items, costs->count);
    qsort(sorted.items, sorted.count, sizeof *sorted.items, compare_costs);
    /* Each move counts a quarter as much as the next harder one. */
    uint32_t difficulty = 0;
    for (uint32_t i = 0; i < sorted.count; i++)
        difficulty = 10 * sorted.items[i] + difficulty / 4;
    VECTOR_FREE(sorted);
    return difficulty;
}

/* The moves that take one rule, and the bookkeeping that follows a placement. */
#include "solver.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* Striking out a candidate is put off while there is any cell to fill. */
enum { EFFORT_OF_STRIKING = 1000 };

static const argument_step_t PLAIN_STEP = {
    .links = {{.kind = LINK_RULE}}, .link_count = 1, .in_case = NO_CASE};

static bool is_cell(const claim_t *claim)
{
    const clause_t literals = claim->literals;
    atom_t lowest = NO_ATOM;
    atom_t highest = 0;
    for (uint32_t i = 0; i < literals.length; i++) {
        if (!literal_is_positive(literals.literals[i]))
            return false;
        lowest = SMALLER(lowest, literal_atom(literals.literals[i]));
        highest = LARGER(highest, literal_atom(literals.literals[i]));
    }
    return claim->low == 1 && claim->high == 1 && claim->when.length == 0 && literals.length > 1 &&
           highest - lowest + 1 == literals.length;
}

void find_cells(puzzle_solver_t *solver)
{
    const deduction_t *deduction = &solver->deduction;
    for (constraint_id_t id = 0; id < deduction->constraints.count; id++) {
        const claim_t *claim = &deduction->constraints.items[id].claim;
        const uint32_t count = is_cell(claim) ? claim->literals.length : 0;
        for (uint32_t i = 0; i < count; i++)
            if (!is_helper(deduction, claim->literals.literals[i]))
                bitset_add(solver->candidates, literal_atom(claim->literals.literals[i]));
    }
}

/* Lists the shown atoms that an inequality makes false as soon as a placement is made, whatever
 * else is settled. */
static void list_excluded(const deduction_t *deduction, occurrence_t occurrence,
                          literal_t placement, literals_t *excluded)
{
    const inequality_t *inequality = &deduction->inequalities.items[occurrence.inequality];
    const term_t *terms = terms_of(deduction, inequality);
    int32_t slack = inequality->slack - occurrence.weight;
    for (uint32_t i = 0; i < inequality->term_count; i++)
        if (is_true(deduction, literal_negate(terms[i].literal)))
            slack += terms[i].weight;
    excluded->count = 0;
    for (uint32_t i = 0; i < inequality->term_count; i++)
        if (terms[i].weight > slack && terms[i].literal != literal_negate(placement) &&
            !literal_is_positive(terms[i].literal) && is_shown(deduction, terms[i].literal))
            VECTOR_PUSH(*excluded, terms[i].literal);
}

void note_placement(puzzle_solver_t *solver, literal_t placement)
{
    const deduction_t *deduction = &solver->deduction;
    const occurrences_t *occurrences = &deduction->occurrences[literal_negate(placement)];
    literals_t excluded = {0};
    for (uint32_t i = 0; i < occurrences->count; i++) {
        const occurrence_t occurrence = occurrences->items[i];
        const bool fills = is_cell(&constraint_of_bound(deduction, occurrence.inequality)->claim);
        list_excluded(deduction, occurrence, placement, &excluded);
        for (uint32_t k = 0; k < excluded.count; k++) {
            const atom_t atom = literal_atom(excluded.items[k]);
            if (fills || solver->excluders[atom] == NO_LITERAL)
                solver->excluders[atom] = placement;
            if (fills)
                bitset_add(solver->in_filled_cell, atom);
        }
    }
    VECTOR_FREE(excluded);
}

/* Cites a claim in the last step of a move, or in a new one like `blank` if that is full or there
 * is none since `first`. The literals join the step's conclusions and the move's. */
static void conclude_from(const constraint_t *constraint, clause_t literals,
                          const argument_step_t *blank, step_index_t first, puzzle_move_t *move)
{
    argument_t *argument = &move->argument;
    if (argument->steps.count == first ||
        VECTOR_LAST(argument->steps).links[0].citation_count == STEP_RULES_LIMIT) {
        argument_step_t step = *blank;
        step.uses = (indices_t){0};
        VECTOR_APPEND(step.uses, blank->uses.items, blank->uses.count);
        VECTOR_PUSH(argument->steps, step);
    }
    link_t *link = &VECTOR_LAST(argument->steps).links[0];
    link_cite(&argument->arena, link, *constraint, ROLE_APPLIED);
    link->conclusions = literals_joined(&argument->arena, link->conclusions, literals);
    VECTOR_APPEND(move->settles, literals.literals, literals.length);
}

static step_index_t step_that_shows(const argument_t *argument, literal_t literal)
{
    step_index_t index = 0;
    while (argument->steps.items[index].supposing.length > 0 ||
           !clause_contains(step_last_link(&argument->steps.items[index])->conclusions, literal))
        index++;
    return index;
}

void add_sweep(const deduction_t *deduction, literal_t placement, puzzle_move_t *move)
{
    const occurrences_t *occurrences = &deduction->occurrences[literal_negate(placement)];
    const step_index_t first = move->argument.steps.count;
    step_index_t source = step_that_shows(&move->argument, placement);
    const clause_t premises =
        literals_joined(&move->argument.arena, (clause_t){&placement, 1}, (clause_t){0});
    const argument_step_t blank = {.uses = {.items = &source, .count = 1},
                                   .links = {{.kind = LINK_SWEEP, .premises = premises}},
                                   .link_count = 1,
                                   .in_case = NO_CASE};
    literals_t excluded = {0};
    for (uint32_t i = 0; i < occurrences->count; i++) {
        list_excluded(deduction, occurrences->items[i], placement, &excluded);
        uint32_t fresh = 0;
        for (uint32_t k = 0; k < excluded.count; k++)
            if (is_open(deduction, excluded.items[k]) &&
                !clause_contains(clause_of(&move->settles), excluded.items[k]))
                excluded.items[fresh++] = excluded.items[k];
        if (fresh > 0)
            conclude_from(constraint_of_bound(deduction, occurrences->items[i].inequality),
                          (clause_t){excluded.items, fresh}, &blank, first, move);
    }
    VECTOR_FREE(excluded);
}

static const origin_t *origin_of(const deduction_t *deduction, inequality_id_t id)
{
    return &deduction->theory->origins.items[constraint_of_bound(deduction, id)->origin];
}

/* Whether each of some observed facts is about a literal's own place, as a number in Minesweeper is
 * about its cell's being safe. */
static bool are_about(const deduction_t *deduction, clause_t facts, literal_t literal)
{
    const vocabulary_t *vocabulary = &deduction->theory->vocabulary;
    const ground_atom_t atom = vocabulary_atom(vocabulary, literal_atom(literal));
    bool about = true;
    for (uint32_t i = 0; about && i < facts.length; i++) {
        const ground_atom_t fact = vocabulary_atom(vocabulary, literal_atom(facts.literals[i]));
        about =
            fact.predicate->arity >= atom.predicate->arity &&
            memcmp(fact.arguments, atom.arguments, atom.predicate->arity * sizeof(value_t)) == 0;
    }
    return about;
}

/* The shown literal that an inequality states outright, or NO_LITERAL. One that a rule only comes
 * to, at the edge of a board or from a clue elsewhere, is a deduction and no given. */
static literal_t given_by(const deduction_t *deduction, inequality_id_t id)
{
    const inequality_t *inequality = &deduction->inequalities.items[id];
    const node_t *formula = origin_of(deduction, id)->formula;
    if (inequality->term_count != 1 || inequality->slack != 0 ||
        (formula && formula->kind != NODE_ATOM && formula->kind != NODE_NOT))
        return NO_LITERAL;
    const literal_t literal = terms_of(deduction, inequality)->literal;
    return is_shown(deduction, literal) &&
                   are_about(deduction, constraint_of_bound(deduction, id)->facts, literal)
               ? literal
               : NO_LITERAL;
}

static bool have_same_grounds(const deduction_t *deduction, inequality_id_t a, inequality_id_t b)
{
    return origin_of(deduction, a)->rule == origin_of(deduction, b)->rule &&
           clause_equal(constraint_of_bound(deduction, a)->facts,
                        constraint_of_bound(deduction, b)->facts);
}

bool find_givens(puzzle_solver_t *solver, puzzle_move_t *move)
{
    const deduction_t *deduction = &solver->deduction;
    word_t *given = bitset_new(deduction->atom_count);
    inequality_id_t previous = 0;
    for (inequality_id_t id = 0; id < deduction->inequalities.count; id++) {
        const literal_t literal = given_by(deduction, id);
        if (literal == NO_LITERAL || !is_open(deduction, literal) ||
            bitset_has(given, literal_atom(literal)))
            continue;
        bitset_add(given, literal_atom(literal));
        const step_index_t first =
            have_same_grounds(deduction, previous, id) ? 0 : move->argument.steps.count;
        conclude_from(constraint_of_bound(deduction, id), (clause_t){&literal, 1}, &PLAIN_STEP,
                      first, move);
        previous = id;
    }
    free(given);
    move->deduced = move->settles.count;
    return move->deduced > 0;
}

/* The things that a player must notice to apply an inequality. A placement that rules out several
 * of its terms is one thing, and that a cell is filled is none, unless nothing else is left. */
static uint32_t things_to_notice(puzzle_solver_t *solver, const inequality_t *inequality)
{
    deduction_t *deduction = &solver->deduction;
    const term_t *terms = terms_of(deduction, inequality);
    indices_t *things = &deduction->scratch;
    things->count = 0;
    for (uint32_t i = 0; i < inequality->term_count; i++) {
        const literal_t premise = literal_negate(terms[i].literal);
        const atom_t atom = literal_atom(premise);
        if (!is_true(deduction, premise) || bitset_has(solver->in_filled_cell, atom))
            continue;
        VECTOR_PUSH(*things,
                    solver->excluders[atom] == NO_LITERAL ? premise : solver->excluders[atom]);
    }
    VECTOR_SORT_UNIQUE(*things);
    return things->count;
}

/* The effort of applying an inequality now, or UINT32_MAX if it gives no shown literal. */
static uint32_t effort_of(puzzle_solver_t *solver, inequality_id_t id)
{
    const deduction_t *deduction = &solver->deduction;
    const inequality_t *inequality = &deduction->inequalities.items[id];
    const term_t *terms = terms_of(deduction, inequality);
    bool gives = false;
    bool fills = false;
    for (uint32_t i = 0; inequality->slack < inequality->heaviest && i < inequality->term_count;
         i++) {
        const literal_t literal = terms[i].literal;
        if (terms[i].weight <= inequality->slack || !is_open(deduction, literal) ||
            !is_shown(deduction, literal))
            continue;
        gives = true;
        fills = fills || literal_is_positive(literal) ||
                !bitset_has(solver->candidates, literal_atom(literal));
    }
    return gives ? things_to_notice(solver, inequality) + (fills ? 0 : EFFORT_OF_STRIKING)
                 : UINT32_MAX;
}

/* Whether two inequalities are of one clue: of instances of a rule that rest on the same observed
 * facts, or else differ at most in their last variable, as when "the Spaniard has the dog" is
 * applied to house after house. */
static bool of_one_clue(const deduction_t *deduction, inequality_id_t a, inequality_id_t b)
{
    const origin_t *first = origin_of(deduction, a);
    const origin_t *second = origin_of(deduction, b);
    const binding_t *bindings = deduction->theory->bindings.items;
    bool same = first->rule && first->rule == second->rule &&
                first->binding_count == second->binding_count &&
                claim_is_clause(&constraint_of_bound(deduction, b)->claim);
    if (constraint_of_bound(deduction, a)->facts.length > 0)
        return same && have_same_grounds(deduction, a, b);
    for (uint32_t i = 0; same && i + 1 < first->binding_count; i++)
        same =
            bindings[first->first_binding + i].value == bindings[second->first_binding + i].value;
    return same;
}

void apply_only(deduction_t *deduction, inequality_id_t id)
{
    deduction->agenda.count = 0;
    schedule(deduction, id);
    infer_once(deduction);
}

/* Applies some inequalities. If none of them needs a premise, they share their sentences. */
static void apply_together(deduction_t *deduction, const indices_t *chosen, puzzle_move_t *move)
{
    const uint32_t settled = deduction->trail.count;
    bool outright = true;
    for (uint32_t i = 0; i < chosen->count; i++)
        outright = outright && deduction->inequalities.items[chosen->items[i]].term_count == 1;
    for (uint32_t i = 0; i < chosen->count; i++) {
        const inequality_id_t id = chosen->items[i];
        const uint32_t before = deduction->trail.count;
        apply_only(deduction, id);
        if (outright && deduction->trail.count > before)
            conclude_from(constraint_of_bound(deduction, id),
                          (clause_t){&VECTOR_LAST(deduction->trail), 1}, &PLAIN_STEP, 0, move);
    }
    move->deduced = move->settles.count;
    if (!outright)
        argue_news(deduction, settled, move);
    assert(move->deduced > 0);
}

bool find_rule_move(puzzle_solver_t *solver, puzzle_move_t *move)
{
    deduction_t *deduction = &solver->deduction;
    inequality_id_t easiest = 0;
    uint32_t least = UINT32_MAX;
    for (inequality_id_t id = 0; id < deduction->inequalities.count; id++) {
        const uint32_t effort = effort_of(solver, id);
        easiest = effort < least ? id : easiest;
        least = SMALLER(least, effort);
    }
    budget_spend(deduction->budget, deduction->inequalities.count);
    if (least == UINT32_MAX)
        return false;
    /* A player who strikes out one candidate by a clue strikes out all that it allows. */
    indices_t chosen = {0};
    VECTOR_PUSH(chosen, easiest);
    for (inequality_id_t id = 0; least >= EFFORT_OF_STRIKING && id < deduction->inequalities.count;
         id++)
        if (id != easiest && effort_of(solver, id) != UINT32_MAX &&
            of_one_clue(deduction, easiest, id))
            VECTOR_PUSH(chosen, id);
    apply_together(deduction, &chosen, move);
    VECTOR_FREE(chosen);
    move->technique = TECHNIQUE_RULE;
    move->cost = SMALLER(MOVE_COST_RULE + least % EFFORT_OF_STRIKING, MOVE_COST_SUM - 1);
    return true;
}

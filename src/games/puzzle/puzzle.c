#include "resolvent/games/puzzle/puzzle.h"

#include "resolvent/base/memory.h"

/* The steps that opening a file may take, for the solutions and again for the givens. */
enum { OPENING_ALLOWANCE = 10000000 };

static void tell(const theory_t *theory, told_move_t *told)
{
    move_write_result(theory, &told->move, &told->result);
    move_tell(theory, &told->move, &told->reasons);
}

next_t puzzle_find_move(puzzle_t *puzzle, budget_t *budget, told_move_t *told)
{
    *told = (told_move_t){0};
    const next_t next = puzzle_solver_next(puzzle->solver, budget, &told->move);
    if (next == NEXT_MOVE)
        tell(puzzle->theory, told);
    return next;
}

/* Clues that clash have no first move, but they are still to be seen. */
static void take_stated_givens(puzzle_t *puzzle)
{
    const store_t *store = puzzle->theory->store;
    for (clause_id_t id = 0; id < store_clause_count(store); id++) {
        const clause_t clause = store_clause(store, id);
        if (clause.length == 1 &&
            literal_atom(clause.literals[0]) < puzzle->theory->program->atom_count)
            VECTOR_PUSH(puzzle->givens, clause.literals[0]);
    }
    puzzle->given_count = puzzle->givens.count;
}

static void take_givens(puzzle_t *puzzle, budget_t *budget)
{
    puzzle_move_t first = {0};
    if (puzzle_solver_next(puzzle->solver, budget, &first) == NEXT_MOVE &&
        first.technique == TECHNIQUE_GIVENS) {
        VECTOR_APPEND(puzzle->givens, first.settles.items, first.settles.count);
        puzzle->given_count = first.deduced;
    }
    puzzle_move_free(&first);
}

bool puzzle_open(const theory_t *theory, budget_t *budget, puzzle_t *puzzle)
{
    *puzzle = (puzzle_t){.theory = theory, .ending = NEXT_MOVE};
    if (!diagram_of(theory, &puzzle->diagram))
        return false;
    puzzle->solver = puzzle_solver_new(theory);
    budget_t part = budget_part(budget, OPENING_ALLOWANCE);
    puzzle->survey = survey_puzzle(theory, SURVEY_SOLUTIONS, &part);
    budget_absorb(budget, &part);
    part = budget_part(budget, OPENING_ALLOWANCE);
    if (puzzle->survey.solutions == SOLUTIONS_NONE) {
        puzzle->ending = NEXT_CONTRADICTION;
        take_stated_givens(puzzle);
    } else {
        take_givens(puzzle, &part);
    }
    budget_absorb(budget, &part);
    return true;
}

void puzzle_close(puzzle_t *puzzle)
{
    for (uint32_t i = 0; i < puzzle->moves.count; i++)
        told_move_free(&puzzle->moves.items[i]);
    VECTOR_FREE(puzzle->moves);
    VECTOR_FREE(puzzle->givens);
    survey_free(&puzzle->survey);
    puzzle_solver_free(puzzle->solver);
    diagram_free(&puzzle->diagram);
    *puzzle = (puzzle_t){0};
}

literals_t puzzle_settled(const puzzle_t *puzzle)
{
    literals_t settled = {0};
    VECTOR_APPEND(settled, puzzle->givens.items, puzzle->givens.count);
    for (uint32_t i = 0; i < puzzle->made; i++) {
        const literals_t *settles = &puzzle->moves.items[i].move.settles;
        VECTOR_APPEND(settled, settles->items, settles->count);
    }
    return settled;
}

static bool settles_all(const puzzle_t *puzzle, clause_t settled)
{
    const uint32_t atom_count = puzzle->theory->program->atom_count;
    word_t *done = bitset_new(vocabulary_size(&puzzle->theory->vocabulary));
    for (uint32_t i = 0; i < settled.length; i++)
        bitset_add(done, literal_atom(settled.literals[i]));
    atom_t atom = 0;
    while (atom < atom_count &&
           (bitset_has(done, atom) || !bitset_has(puzzle->theory->shown, atom)))
        atom++;
    free(done);
    return atom == atom_count;
}

bool puzzle_forward(puzzle_t *puzzle, budget_t *budget, failure_t *failure)
{
    if (puzzle->made < puzzle->moves.count || puzzle->ending != NEXT_MOVE) {
        puzzle->made += puzzle->made < puzzle->moves.count;
        return true;
    }
    literals_t settled = puzzle_settled(puzzle);
    puzzle_solver_set(puzzle->solver, clause_of(&settled));
    VECTOR_FREE(settled);
    told_move_t told;
    const next_t next = puzzle_find_move(puzzle, budget, &told);
    if (next == NEXT_UNKNOWN)
        return budget_allowed(budget, failure) &&
               failure_set(failure, FAILURE_LIMIT, "the budget ended before a move was found");
    puzzle->ending = next;
    if (next != NEXT_MOVE)
        return true;
    VECTOR_PUSH(puzzle->moves, told);
    puzzle->made++;
    if (puzzle->survey.solutions == SOLUTIONS_ONE &&
        settles_all(puzzle, puzzle_solver_settled(puzzle->solver)))
        puzzle->ending = NEXT_SOLVED;
    return true;
}

atom_look_t *puzzle_start_looks(const puzzle_t *puzzle)
{
    atom_look_t *looks = diagram_new_looks(&puzzle->diagram);
    looks_settle(looks, clause_of(&puzzle->givens), EMPHASIS_NONE);
    looks_settle(looks, (clause_t){puzzle->givens.items, puzzle->given_count}, EMPHASIS_GIVEN);
    return looks;
}

verdict_t puzzle_why(puzzle_t *puzzle, literal_t literal, budget_t *budget, told_move_t *answer)
{
    *answer = (told_move_t){0};
    const verdict_t verdict = puzzle_solver_why(puzzle->solver, literal, budget, &answer->move);
    if (answer->move.settles.count > 0) {
        tell(puzzle->theory, answer);
        return verdict;
    }
    text_add(&answer->result, verdict == VERDICT_NEITHER ? "the clues leave open whether "
                                                         : "it could not be settled whether ");
    vocabulary_read(&puzzle->theory->vocabulary, literal, &answer->result);
    return verdict;
}

literal_t puzzle_cell_literal(const puzzle_t *puzzle, uint32_t cell)
{
    const diagram_cell_t *place = &puzzle->diagram.cells[cell];
    const word_t *solution = puzzle->survey.models[0];
    for (uint32_t i = 0; solution && i < place->option_count; i++)
        if (bitset_has(solution, place->options[i].atom))
            return literal_of(place->options[i].atom, true);
    return literal_of(place->options[0].atom, solution == NULL);
}

uint32_t puzzle_rating(const puzzle_t *puzzle)
{
    indices_t costs = {0};
    for (uint32_t i = 0; i < puzzle->moves.count; i++)
        VECTOR_PUSH(costs, puzzle->moves.items[i].move.cost);
    const uint32_t rating = puzzle_difficulty(&costs);
    VECTOR_FREE(costs);
    return rating;
}

static void emphasise(atom_look_t *look, emphasis_t emphasis)
{
    look->emphasis = LARGER(look->emphasis, emphasis);
}

void told_move_light_grounds(const told_move_t *told, atom_look_t *looks)
{
    const puzzle_move_t *move = &told->move;
    for (uint32_t i = 0; i < move->looks_at.count; i++)
        emphasise(&looks[move->looks_at.items[i]], EMPHASIS_LOOKED_AT);
    for (uint32_t i = 0; i < move->rests_on.count; i++)
        emphasise(&looks[literal_atom(move->rests_on.items[i])], EMPHASIS_PREMISE);
    for (uint32_t i = 0; i < move->observed.count; i++)
        emphasise(&looks[literal_atom(move->observed.items[i])], EMPHASIS_PREMISE);
}

void told_move_light_result(const told_move_t *told, atom_look_t *looks)
{
    looks_settle(looks, puzzle_move_deduced(&told->move), EMPHASIS_NEW);
}

void told_move_free(told_move_t *told)
{
    puzzle_move_free(&told->move);
    reasons_free(&told->reasons);
    text_free(&told->result);
}

void puzzle_light_clues(const puzzle_t *puzzle, const clues_t *clues, emphasis_t emphasis,
                        atom_look_t *looks)
{
    for (uint32_t i = 0; i < clues->count; i++) {
        const clue_t clue = clues->items[i];
        if (clue.literal != NO_LITERAL) {
            emphasise(&looks[literal_atom(clue.literal)], emphasis);
            continue;
        }
        indices_t atoms = clue_atoms(puzzle->theory, clue);
        for (uint32_t k = 0; k < atoms.count; k++)
            emphasise(&looks[atoms.items[k]], EMPHASIS_LOOKED_AT);
        VECTOR_FREE(atoms);
    }
}

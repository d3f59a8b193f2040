/* What the user's entries come to. */
#include "resolvent/games/puzzle/worksheet.h"

#include "resolvent/base/memory.h"

worksheet_t *worksheet_new(puzzle_t *puzzle)
{
    worksheet_t *worksheet = memory_new(1, sizeof *worksheet);
    worksheet->puzzle = puzzle;
    worksheet->record.puzzle = puzzle;
    worksheet->jottings =
        memory_new(puzzle->theory->program->atom_count, sizeof *worksheet->jottings);
    return worksheet;
}

void worksheet_free(worksheet_t *worksheet)
{
    if (worksheet)
        free(worksheet->jottings);
    free(worksheet);
}

/* Whether the looks fill a cell in. */
static bool is_filled(const diagram_cell_t *cell, const atom_look_t *looks)
{
    for (uint32_t i = 0; i < cell->option_count; i++) {
        const known_t known = looks[cell->options[i].atom].known;
        if (known == KNOWN_TRUE || (known == KNOWN_FALSE && cell->denial))
            return true;
    }
    return diagram_cell_is_fixed(cell);
}

/* Only what is stated: what follows at once from it is for the user to find. */
static atom_look_t *given_looks(const puzzle_t *puzzle)
{
    atom_look_t *looks = diagram_new_looks(&puzzle->diagram);
    looks_settle(looks, (clause_t){puzzle->givens.items, puzzle->given_count}, EMPHASIS_GIVEN);
    return looks;
}

static atom_look_t *entered_looks(const worksheet_t *worksheet)
{
    atom_look_t *looks = given_looks(worksheet->puzzle);
    for (atom_t atom = 0; atom < worksheet->puzzle->theory->program->atom_count; atom++)
        if (worksheet->jottings[atom].known != KNOWN_OPEN)
            looks[atom] = (atom_look_t){.known = worksheet->jottings[atom].known};
    return looks;
}

bool worksheet_cell_is_given(const worksheet_t *worksheet, uint32_t cell)
{
    atom_look_t *looks = given_looks(worksheet->puzzle);
    const bool is_given = is_filled(&worksheet->puzzle->diagram.cells[cell], looks);
    free(looks);
    return is_given;
}

uint32_t worksheet_cells_left(const worksheet_t *worksheet)
{
    const diagram_t *diagram = &worksheet->puzzle->diagram;
    atom_look_t *looks = entered_looks(worksheet);
    uint32_t left = 0;
    for (uint32_t i = 0; i < diagram->rows * diagram->columns; i++)
        left += !is_filled(&diagram->cells[i], looks);
    free(looks);
    return left;
}

/* Crosses need not be entered, but the 0 of a binary puzzle must be. */
bool worksheet_is_solved(const worksheet_t *worksheet)
{
    const puzzle_t *puzzle = worksheet->puzzle;
    bool is_solved = puzzle->survey.solutions == SOLUTIONS_ONE;
    atom_look_t *looks = entered_looks(worksheet);
    for (atom_t atom = 0; is_solved && atom < puzzle->theory->program->atom_count; atom++) {
        const uint32_t cell = puzzle->diagram.cell_of[atom];
        if (cell == NO_GRID_CELL)
            continue;
        if (bitset_has(puzzle->survey.models[0], atom))
            is_solved = looks[atom].known == KNOWN_TRUE;
        else if (diagram_cell_denies_by_value(&puzzle->diagram.cells[cell]))
            is_solved = looks[atom].known == KNOWN_FALSE;
        else
            is_solved = looks[atom].known != KNOWN_TRUE;
    }
    free(looks);
    return is_solved;
}

/* The entries that stand, in the order they were made. */
static literals_t standing_entries(const worksheet_t *worksheet)
{
    literals_t entries = {0};
    for (uint32_t i = 0; i < worksheet->record.count; i++) {
        const atom_t atom = worksheet->record.entries[i].atom;
        const jotting_t *jotting = &worksheet->jottings[atom];
        if (jotting->known != KNOWN_OPEN && jotting->when == i)
            VECTOR_PUSH(entries, literal_of(atom, jotting->known == KNOWN_TRUE));
    }
    return entries;
}

static void settle(puzzle_t *puzzle, const literals_t *entries)
{
    literals_t settled = {0};
    VECTOR_APPEND(settled, puzzle->givens.items, puzzle->givens.count);
    VECTOR_APPEND(settled, entries->items, entries->count);
    puzzle_solver_set(puzzle->solver, clause_of(&settled));
    puzzle_solver_sweep(puzzle->solver);
    VECTOR_FREE(settled);
}

atom_look_t *worksheet_looks(worksheet_t *worksheet, bool all_marks)
{
    puzzle_t *puzzle = worksheet->puzzle;
    atom_look_t *looks = entered_looks(worksheet);
    literals_t entries = standing_entries(worksheet);
    if (all_marks)
        settle(puzzle, &entries);
    const clause_t swept = all_marks ? puzzle_solver_settled(puzzle->solver) : (clause_t){0};
    for (uint32_t i = 0; i < swept.length; i++)
        if (!literal_is_positive(swept.literals[i]) &&
            looks[literal_atom(swept.literals[i])].known == KNOWN_OPEN)
            looks[literal_atom(swept.literals[i])].known = KNOWN_FALSE;
    for (atom_t atom = 0; !all_marks && atom < puzzle->theory->program->atom_count; atom++) {
        const uint32_t cell = puzzle->diagram.cell_of[atom];
        if (cell == NO_GRID_CELL || looks[atom].known != KNOWN_OPEN)
            continue;
        if (!puzzle->diagram.cells[cell].denial && !worksheet->jottings[atom].is_marked)
            looks[atom].known = KNOWN_FALSE;
    }
    VECTOR_FREE(entries);
    return looks;
}

/* With several solutions an entry is wrong if the right ones before it rule it out. */
static bool is_wrong(puzzle_t *puzzle, const literals_t *right, literal_t entry, budget_t *budget)
{
    if (puzzle->survey.solutions == SOLUTIONS_ONE)
        return bitset_has(puzzle->survey.models[0], literal_atom(entry)) !=
               literal_is_positive(entry);
    puzzle_move_t move = {0};
    settle(puzzle, right);
    const verdict_t verdict = puzzle_solver_why(puzzle->solver, entry, budget, &move);
    puzzle_move_free(&move);
    return verdict == VERDICT_FALSE;
}

literals_t worksheet_review(worksheet_t *worksheet, budget_t *budget)
{
    literals_t entries = standing_entries(worksheet);
    literals_t right = {0};
    literals_t wrong = {0};
    for (uint32_t i = 0; i < entries.count; i++) {
        literals_t *list =
            is_wrong(worksheet->puzzle, &right, entries.items[i], budget) ? &wrong : &right;
        VECTOR_PUSH(*list, entries.items[i]);
    }
    settle(worksheet->puzzle, &right);
    VECTOR_FREE(right);
    VECTOR_FREE(entries);
    return wrong;
}

/* A puzzle on its board, watched as it is solved. The moves are found one at a time and kept, so
 * going back and forth costs nothing. Work that is cancelled leaves the puzzle as it was. */
#ifndef RESOLVENT_GAMES_PUZZLE_PUZZLE_H
#define RESOLVENT_GAMES_PUZZLE_PUZZLE_H

#include "resolvent/diagram/diagram.h"
#include "resolvent/explain/moves.h"

/* A move, or the answer to a "why", with its words. A zeroed one is empty. */
typedef struct {
    puzzle_move_t move;
    reasons_t reasons;
    text_t result; /* what it deduces; or else that nothing can be */
} told_move_t;

/* A zeroed puzzle has no board. */
typedef struct {
    const theory_t *theory;
    diagram_t diagram;
    puzzle_solver_t *solver;
    survey_t survey;
    literals_t givens;    /* what is on the board before the first move */
    uint32_t given_count; /* so many of them are stated, and the rest follow at once */
    VECTOR(told_move_t) moves;
    uint32_t made; /* of those moves; the rest have been taken back */
    next_t ending; /* what comes after the last of them; NEXT_MOVE if that is still to be found */
} puzzle_t;

/* Sets the board of a theory up, with its givens, and counts the solutions up to two. The theory
 * must outlive the puzzle. Returns false if it has no board. */
bool puzzle_open(const theory_t *theory, budget_t *budget, puzzle_t *puzzle);

/* Releases a puzzle and leaves it with no board. */
void puzzle_close(puzzle_t *puzzle);

/* Whether there is a board. */
static inline bool puzzle_is_open(const puzzle_t *puzzle)
{
    return puzzle->diagram.cells != NULL;
}

/* Whether the last move there is has been made. */
static inline bool puzzle_is_at_end(const puzzle_t *puzzle)
{
    return puzzle->made == puzzle->moves.count && puzzle->ending != NEXT_MOVE;
}

/* Makes the next move, if there is one. It fails if the budget ends first. */
bool puzzle_forward(puzzle_t *puzzle, budget_t *budget, failure_t *failure);

/* Returns the givens and what the moves made have settled. Release them with VECTOR_FREE(). */
literals_t puzzle_settled(const puzzle_t *puzzle);

/* Returns the looks of the board with only the givens. Release them with free(). */
atom_look_t *puzzle_start_looks(const puzzle_t *puzzle);

/* Argues for a literal or against it, from what the solver has settled. If it can go either way,
 * the answer has only a result that says so. */
verdict_t puzzle_why(puzzle_t *puzzle, literal_t literal, budget_t *budget, told_move_t *answer);

/* Finds and tells the solver's next move, or else leaves `told` empty. */
next_t puzzle_find_move(puzzle_t *puzzle, budget_t *budget, told_move_t *told);

/* The literal that a solver would ask about in a cell: what the solution has there, or else the
 * cell's first atom. */
literal_t puzzle_cell_literal(const puzzle_t *puzzle, uint32_t cell);

/* The difficulty of the moves found so far, in hundredths. */
uint32_t puzzle_rating(const puzzle_t *puzzle);

/* Marks where a move looks, and the cells and clues that it rests on. */
void told_move_light_grounds(const told_move_t *told, atom_look_t *looks);

/* Shows what it deduces, as new. */
void told_move_light_result(const told_move_t *told, atom_look_t *looks);

/* Releases a told move and leaves it empty. */
void told_move_free(told_move_t *told);

/* Gives some clues an emphasis. */
void puzzle_light_clues(const puzzle_t *puzzle, const clues_t *clues, emphasis_t emphasis,
                        atom_look_t *looks);

#endif

/* How a puzzle's next move is found.
 *
 * Between moves the deduction holds just the settled literals, all taken as known. A move is looked
 * for on top of those and written down, and then the deduction goes back and takes the move's
 * literals as known too. So a move depends on what is settled, and not on how that came about. */
#ifndef RESOLVENT_DEDUCE_SOLVER_H
#define RESOLVENT_DEDUCE_SOLVER_H

#include "deduction.h"

#include "resolvent/deduce/moves.h"
#include "resolvent/logic/search.h"

/* The least that a move of each technique costs. */
enum {
    MOVE_COST_RULE = 10,
    MOVE_COST_SUM = 20,
    MOVE_COST_SUPPOSITION = 100,
    MOVE_COST_PROVER = 2000
};

struct puzzle_solver {
    deduction_t deduction;
    budget_t unlimited; /* for the deduction, between calls */
    checkpoint_t start; /* with nothing settled */
    bool clashes;       /* a literal and its opposite were both given as settled */
    /* A cell is a count of exactly one over neighbouring atoms, which are its candidates. */
    word_t *candidates;
    /* By atom: a settled placement that rules it out at once, which is the one in its own cell if
     * there is one; or NO_LITERAL. */
    literal_t *excluders;
    word_t *in_filled_cell;
    literal_t goal; /* of "why?" */
    search_t *search;
    word_t *model; /* a solution that agreed with the settled literals when last tried, or NULL */
};

/* Whether a literal is of an atom that is part of a solution. */
static inline bool is_shown(const deduction_t *deduction, literal_t literal)
{
    return !is_helper(deduction, literal) &&
           bitset_has(deduction->theory->shown, literal_atom(literal));
}

/* The claim of which an inequality, which is no sum, is a bound. */
static inline const constraint_t *constraint_of_bound(const deduction_t *deduction,
                                                      inequality_id_t id)
{
    const bound_t bound = deduction->bounds.items[deduction->inequalities.items[id].first_bound];
    return &deduction->constraints.items[bound.constraint];
}

/* move_arguments.c */

/* Writes the argument for some true literals, which become what the move deduces. */
void argue_move(deduction_t *deduction, clause_t deduced, puzzle_move_t *move);

/* Does that for the shown literals on the trail from `first` on. Returns false if there are none.
 */
bool argue_news(deduction_t *deduction, uint32_t first, puzzle_move_t *move);

/* Takes the deduction back to a point between moves. */
void return_to(puzzle_solver_t *solver, checkpoint_t point);

/* plain_moves.c and hard_moves.c. Each finder fills in an empty move and returns true, or leaves it
 * empty. The caller takes the deduction back afterwards. */
typedef bool move_finder_t(puzzle_solver_t *solver, puzzle_move_t *move);

move_finder_t find_givens, find_rule_move, find_sum_move, find_supposition, find_nested_supposition,
    find_argument_for_goal;

/* Makes true what one inequality forces, whatever else is on the agenda. */
void apply_only(deduction_t *deduction, inequality_id_t id);

/* Finds the solver's candidates. */
void find_cells(puzzle_solver_t *solver);

/* Records a settled placement as the excluder of the atoms that it rules out. */
void note_placement(puzzle_solver_t *solver, literal_t placement);

/* Adds to a move what a placement rules out at once, with a step that says so. */
void add_sweep(const deduction_t *deduction, literal_t placement, puzzle_move_t *move);

/* Fills in an empty move that settles a provable literal with no argument. */
void make_prover_move(literal_t literal, puzzle_move_t *move);

#endif

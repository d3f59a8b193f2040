/* A puzzle, solved move by move. A move is the easiest deduction that the settled literals allow,
 * with a checked argument that cites nothing else. Nothing here knows any particular puzzle. */
#ifndef RESOLVENT_DEDUCE_MOVES_H
#define RESOLVENT_DEDUCE_MOVES_H

#include "resolvent/deduce/argument.h"
#include "resolvent/logic/prover.h"

/* From the easiest to the hardest. */
typedef enum {
    TECHNIQUE_GIVENS,      /* what the rules say outright */
    TECHNIQUE_RULE,        /* one rule is applied */
    TECHNIQUE_SUM,         /* counts are added up */
    TECHNIQUE_SUPPOSITION, /* something is supposed, and fails */
    TECHNIQUE_PROVER,      /* too hard for the budget: there is no argument, only the Steps */
    TECHNIQUE_COUNT
} technique_t;

/* A zeroed move is empty. */
typedef struct {
    technique_t technique;
    /* The first `deduced` of these are the point of the move. The rest are what its placements,
     * which are its true atoms, rule out at once, and what it shows on the way. */
    literals_t settles;
    uint32_t deduced;
    argument_t argument;
    uint32_t cost; /* the effort of finding and following it; any harder technique costs more */
    /* For pointing at a board. What is ruled out at once plays no part in these. */
    literals_t rests_on; /* the settled literals that it cites, and placements that gave those */
    indices_t looks_at;  /* the atoms of the claims that it cites, in order */
    indices_t origins;   /* the instances of rules that it cites, in order */
    literals_t observed; /* the observed facts that those rest on, in order */
} puzzle_move_t;

typedef enum {
    NEXT_MOVE,          /* here is one */
    NEXT_SOLVED,        /* every shown atom is settled */
    NEXT_AMBIGUOUS,     /* some are not, and each of those can go either way */
    NEXT_CONTRADICTION, /* the rules and the settled literals have no solution */
    NEXT_UNKNOWN        /* the budget has ended */
} next_t;

typedef struct puzzle_solver puzzle_solver_t;

/* Starts with nothing settled. The theory must outlive the solver. */
puzzle_solver_t *puzzle_solver_new(const theory_t *theory);

/* Releases a solver. Accepts NULL. */
void puzzle_solver_free(puzzle_solver_t *solver);

/* Makes these, in this order, the settled literals. They are of preds, and may repeat or contradict
 * each other. It is quick, so going back is done by passing a shorter list. */
void puzzle_solver_set(puzzle_solver_t *solver, clause_t settled);

/* Settles, without argument, what the settled placements rule out at once: for a player who enters
 * values and no pencil marks. */
void puzzle_solver_sweep(puzzle_solver_t *solver);

/* The settled literals, in order. Valid until the solver is next used. */
clause_t puzzle_solver_settled(const puzzle_solver_t *solver);

/* Finds the next move and settles its literals. Otherwise the move is left empty. */
next_t puzzle_solver_next(puzzle_solver_t *solver, budget_t *budget, puzzle_move_t *move);

/* Why, or why not: the verdict on a literal, given the settled ones. If that is true or false, the
 * move deduces the literal or its opposite, however many steps it takes; so for a wrong entry it
 * shows what is wrong. Nothing is settled. If the literal's atom is settled already, it is argued
 * from the literals that were settled before it. */
verdict_t puzzle_solver_why(puzzle_solver_t *solver, literal_t literal, budget_t *budget,
                            puzzle_move_t *move);

/* The literals that are the point of a move. */
static inline clause_t puzzle_move_deduced(const puzzle_move_t *move)
{
    return (clause_t){move->settles.items, move->deduced};
}

/* Releases a move and leaves it empty. */
void puzzle_move_free(puzzle_move_t *move);

/* How hard a puzzle with moves of these costs is, in hundredths: a tenth of the highest cost, plus
 * ever smaller shares of the next. */
uint32_t puzzle_difficulty(const indices_t *costs);

#endif

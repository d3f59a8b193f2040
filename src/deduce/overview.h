/* Finds arguments: why a verdict holds, in the steps that a person would take. They are data, with
 * no English in them, and the folder check has the last word on each. One engine serves both a
 * single question and a puzzle that is solved move by move; deduction.h says how it works, and
 * solver.h how puzzles use it.
 *
 * Read in this order.
 *
 * Inferences:
 *   constraints.c     the claims of the theory, each as one or two inequalities
 *   propagate.c       the cheapest inference first
 *   sums.c            adding up counts
 *   covers.c          sums in which some counts use up all the room that others have
 *   suppose.c         suppositions, and the choice of what to suppose
 *   turns.c           in a game: what is known already, and the order of a turn's new facts
 *
 * An argument:
 *   goals.c           from a question to the literals and cases to be proved
 *   links.c           from the inferences that matter to links
 *   layout.c          from links to steps and lemmas
 *   finder.c          the attempts, and the call to the checker
 *   argument.c        the result
 *
 * A puzzle:
 *   solver.c          the settled literals, and the order in which the techniques are tried
 *   plain_moves.c     the givens, the choice of one rule, and what a placement rules out at once
 *   hard_moves.c      sums, suppositions, the prover as a last resort, and "why?"
 *   move_arguments.c  writing a move down
 *   clues.c           what the clues of a rule file are
 *   survey.c          its solutions, its smallest conflict and its spare clues */

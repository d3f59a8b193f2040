/* The checker of arguments. It shares no code with the finder, and reads each rule from its
 * formula. Each link of an argument becomes a small question: do these premises imply that
 * conclusion?
 *
 * Read in this order:
 *   formula.c      the checker's own formulas, in which every connective is a count
 *   implication.c  that question, answered by looking for a counterexample
 *   checker.c      going through an argument, link by link */

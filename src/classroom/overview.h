/* Resolution proofs made by people. A task is a set of clauses to refute. One judge of single steps
 * serves both a written proof, which is marked line by line, and an attempt that is made step by
 * step, which the game core treats as a game for one.
 *
 * Read in this order:
 *   task.c         the clauses to refute, and the names of their atoms
 *   notation.c     clauses as students write them
 *   inference.c    one step, judged
 *   submission.c   a written proof, cut into steps
 *   marking.c      marking it, and going on past a mistake
 *   attempt.c      setting up a proof by hand
 *   steps.c        that attempt as a game of the core
 *   hints.c        the next step of some refutation
 *   exercise.c     growing a task backwards from the empty clause
 *   equivalence.c  whether two rule files have the same models */

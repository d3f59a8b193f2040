/* The view of a proof by hand. The user picks a clause from each of two lists, and the step goes to
 * a session of classroom/attempt.h. prove.h has the view's state.
 *
 * Read in this order:
 *   view.c     the actions and the panes
 *   open.c     the ways in: from a proof, or to an exercise
 *   picking.c  choosing two clauses
 *   panes.c    the lists, the task and the strip */

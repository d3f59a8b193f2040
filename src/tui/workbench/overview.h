/* The view of a rule file: its rules, their clauses and its queries. If the file is a puzzle it
 * also has a board, on which the solution is watched or the user makes their own. workbench.h has
 * the view's state, and board.h the board's.
 *
 * Read in this order.
 *
 * Any rule file:
 *   view.c        the actions and the panes
 *   open.c        the ways in
 *   changes.c     the actions that change the theory
 *   asking.c      those that only ask
 *   panes.c       Rules, Clauses and the queries
 *
 * A puzzle:
 *   watching.c    going through its moves
 *   solving.c     the user's entries, hints and checks
 *   entering.c    typing in another puzzle
 *   keeping.c     saving that to a file, and getting it back after a kill
 *   board_pane.c  the board, and the list of moves
 *   why_pane.c    the words for whatever the board lights up */

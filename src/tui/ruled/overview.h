/* The view of any game that is a rule file. Its moves are a board if they are squares, and
 * otherwise a list. ruled.h has the view's state.
 *
 * Read in this order:
 *   view.c   the actions and the panes
 *   moves.c  making a move, flagging it, or asking why it is safe
 *   panes.c  the history, the knowledge and the moves */

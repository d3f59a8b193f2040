/* The view of Connect Four and Reversi: the moves, the board, and why the program chose as it did.
 * The game is a session, changed through game_controls.h; the view adds only a cursor and a
 * selection. board.h has its state.
 *
 * Read in this order:
 *   view.c           the actions and the panes
 *   play.c           making moves
 *   typing.c         typing a square
 *   setup.c          choosing players
 *   moves_pane.c     the game so far
 *   board_pane.c     the board
 *   drawing.c        what its two drawings share
 *   upright_board.c  for discs that fall
 *   flat_board.c     for discs that flip
 *   values.c         the review's value on each legal move
 *   reasons.c        which decision is on view
 *   why_pane.c       its moves, from best to worst
 *   costs.c          the same in the program's own numbers
 *   strip.c          the text under the panes */

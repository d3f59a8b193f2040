/* The view of Bulls and Cows: History, Knowledge and Proof. The game is a session, changed through
 * game_controls.h; the panes show its position after the selected turn. bulls.h has the view's
 * state.
 *
 * Read in this order:
 *   view.c       the actions and the panes
 *   open.c       starting from the front door
 *   setup.c      the New Game dialog
 *   moves.c      the actions that change the game
 *   typing.c     typing a word into its row
 *   asking.c     those that only ask
 *   pegs.c       symbols and codes on a page
 *   tiles.c      the tiles and the keyboard of a word game
 *   history.c    the History pane
 *   knowledge.c  the Knowledge pane
 *   findings.c   the Proof pane, while no proof is open */

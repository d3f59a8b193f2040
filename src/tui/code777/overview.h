/* The view of Code 777: the table, and what each seat knows and thinks of the others. While a human
 * plays, no pane may give their own rack away. code777.h has the view's state.
 *
 * Read in this order:
 *   view.c            the actions and the panes
 *   play.c            moving the games on
 *   settings.c        the settings menu
 *   asking.c          opening a question in the stepper
 *   seat.c            a person's claims and hints
 *   coaching.c        what they have been told
 *   drawing.c         what several panes draw alike
 *   table_pane.c      what everyone can see
 *   racks_pane.c      the racks that each player has left
 *   sheet_pane.c      yes, no or maybe for each tile
 *   opponents_pane.c  what the players think of each other */

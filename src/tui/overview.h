/* The screen. A view, one to each folder here, lists its panes and its actions; read view.h first.
 * A pane composes a page of styled text and never touches curses. The screen lays the panes out,
 * routes keys and clicks, and makes the menus, the key bar and the help from the tables of actions.
 * Curses runs on the main thread, and long work on one worker.
 *
 * Read in this order.
 *
 * The terminal:
 *   keys.c            what the user can press
 *   signals.c         signals, as bytes on a pipe
 *   terminal.c        taking it over, reading from it and giving it back
 *   page.c            styled text for one pane
 *   paint.c           pages into curses windows
 *
 * The screen, where each file calls only those before it:
 *   commands.c        the actions that apply at the moment
 *   bars.c            the menu bar and the key bar
 *   frame.c           laying out the panes
 *   screen.c          the focus, messages and keys
 *   views.c           the views that are open
 *   work.c            the worker thread
 *   popup.c           the window of a dialog
 *   chooser.c         the dialog that offers a list
 *   browser.c         the one that shows a long text
 *   file_list.c       completing a path
 *   prompt.c          the one that asks for a line or a file
 *   menus.c           the menus and the help
 *   actions.c         where each key and click goes
 *   loop.c            the event loop
 *
 * Parts for views:
 *   grid_widget.c     a grid with a cursor
 *   stepper.c         walking through a proof
 *   stepper_page.c    its pane
 *   stepper_strip.c   the selected step in full
 *   stepper_export.c  writing the proof to a file
 *   preview.c         the argument for a selection, while the stepper is closed
 *   queries.c         typed queries
 *   review_pane.c     the review of any game
 *   game_controls.c   undo, variations, files and recovery, alike in every game
 *
 * Last, above the views:
 *   start.c           opening the first of them */

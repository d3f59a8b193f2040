/* The front door, which shows every game, mode and example. It reaches each other view through the
 * open.h of its folder.
 *
 * Read in this order:
 *   offers.c  the table of what is offered
 *   view.c    its three columns */

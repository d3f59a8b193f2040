/* A puzzle on its board. It can be watched, as deduce finds one move after another, or solved by
 * the user on a worksheet, which is a game of the core.
 *
 * Read in this order:
 *   puzzle.c      the puzzle, and the moves found so far
 *   operations.c  a worksheet as the core sees it, and its file
 *   worksheet.c   what the user's entries come to */

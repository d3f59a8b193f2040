/* What every game gets, by filling in the table of operations.h; read that first. A game is a
 * record, a plain value, so the core can copy, shorten and store it without knowing what it means.
 * Every change is a request to a session, which has the game follow a record, and only then updates
 * the history and the recovery file.
 *
 * Read in this order:
 *   history.c       undo, redo and variations
 *   game_file.c     what the files of all games have in common
 *   recovery.c      keeping unfinished games safe
 *   session.c       the requests
 *   review.c        judging the moves, from the last one back
 *   review_graph.c  their values as a graph */

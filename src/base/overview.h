/* What every layer uses. Three habits start here. Running out of memory ends the program, so no
 * caller checks for it. Any other error is a value, a failure_t, with a place and a cause. Long
 * work is bounded by a budget of steps, so a result never depends on the clock.
 *
 * Read in this order.
 *
 * Memory and containers:
 *   memory.c       allocation that cannot fail
 *   vector.c       growable arrays
 *   arena.c        many small objects that die together
 *   bitset.c       sets of small numbers
 *   hash.c         a table of indices, whose keys stay with the caller
 *
 * Text:
 *   text.c         a string that grows
 *   utf8.c         characters, and escaping what a terminal would obey
 *   wrap.c         paragraphs
 *   spelling.c     "Did you mean ...?"
 *
 * Errors and work:
 *   failure.c      a place and a cause
 *   budget.c       counting steps, and cancelling
 *   random.c       seeded numbers, the same on every machine
 *
 * Files and other programs:
 *   file_names.c   paths
 *   file.c         reading text as people save it
 *   file_write.c   writing wholly or not at all
 *   inputs.c       the files that were read, which must not be written over
 *   countdown.c    the time that another program is allowed
 *   process.c      starting and ending child programs
 *   file_unpack.c  compressed files */

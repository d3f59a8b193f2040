/* The searches for a guess. They work by direct scoring, many guesses at a time, and know nothing
 * of rules or proofs.
 *
 * The strategies that look one guess ahead rank the guesses by the sizes of their parts. The exact
 * search goes on into those parts, by branch and bound. Nearly all of its work is to show that a
 * guess is no better than the best so far, so what counts is how good its lower bounds are, and how
 * cheap.
 *
 * Read in this order.
 *
 * Scoring:
 *   subset.c        some of the candidates
 *   kernels.c       the inner loops
 *   kernels_avx2.c  the same with vector instructions
 *   panel.c         guesses laid out for them
 *   matrix.c        the replies that have been scored of late
 *
 * One guess ahead:
 *   logarithm.c     logarithms in integers
 *   ranking.c       guesses ranked by their parts
 *   greedy.c        that for every position of a tree
 *
 * The exact search:
 *   problem.c       what it works on
 *   bounds.c        the lower bounds, each with its reason
 *   shortlist.c     the guesses that survive the first bounds
 *   splitters.c     the guesses with the most parts, which bound every subset
 *   division.c      a set as one guess splits it
 *   exact.c         branch and bound
 *   exact_run.c     a search that a player waits for
 *   stages.c        a search that takes long, in stages and in jobs
 *
 * Saving work:
 *   renaming.c      sets that differ only in the names of symbols and positions
 *   symmetry.c      guesses that are equally good for that reason
 *   table.c         what is known of the sets so far
 *   workers.c       threads that share it
 *   findings.c      the table of a long search, within a limit on memory
 *   checkpoint.c    that as a file */

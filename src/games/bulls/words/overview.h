/* What Wordle and Jotto add to Bulls and Cows: secrets from a word list, replies that are tiles or
 * a total, and hard mode. A word list has no symmetry to exploit, so these games have their own
 * scoring and exact search.
 *
 * Read in this order:
 *   lexicon.c      reading a word list
 *   tiles.c        replies as tiles
 *   hard_mode.c    whether a guess uses the hints so far
 *   listed.c       the list as clauses
 *   columns.c      scoring one guess against many secrets at once
 *   word_search.c  the exact search */

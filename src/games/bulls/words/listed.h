/* A word list as clauses. Thousands of words would bury every proof, so a theory gets only those
 * that its other clauses allow, as the prover finds them, and cites the turns as their premises. */
#ifndef RESOLVENT_GAMES_BULLS_WORDS_LISTED_H
#define RESOLVENT_GAMES_BULLS_WORDS_LISTED_H

#include "resolvent/games/bulls/rulebook.h"

/* Adds to the grounded rules of a game with a lexicon that the secret is a listed word. */
void listed_add_clauses(const rulebook_t *rulebook, theory_t *theory);

/* Returns the listed words that a theory allows, sorted. */
codes_t listed_words_allowed(const rulebook_t *rulebook, const theory_t *theory);

#endif

/* The opening book of the classic game: the optimal guesses where the search would keep a player
 * waiting. A position is looked up by its candidates, in any renaming, so the book also serves
 * after a first guess other than its own. It gives the very guess that the search would. */
#ifndef RESOLVENT_GAMES_BULLS_OPENING_H
#define RESOLVENT_GAMES_BULLS_OPENING_H

#include "resolvent/base/budget.h"
#include "resolvent/games/bulls/code.h"

typedef struct opening_book opening_book_t;

/* Reads bulls/classic.book in the rules folder. Sets `*opening` to NULL if the book does not suit
 * the variant or is not there, which is no failure. */
bool opening_load(const variant_t *variant, const char *folder, opening_book_t **opening,
                  failure_t *failure);

/* Whether the book has a position with these candidates, which are sorted and legal. If so, sets
 * its guess, and the guesses still needed over all the candidates. */
bool opening_find(const opening_book_t *opening, const codes_t *candidates, code_t *guess,
                  uint32_t *total);

/* Releases a book. Accepts NULL. */
void opening_free(opening_book_t *opening);

/* Searches afresh, and appends the text of the book. Counts its positions in `*count`. */
bool opening_make(text_t *out, uint32_t *count, budget_t *budget, failure_t *failure);

#endif

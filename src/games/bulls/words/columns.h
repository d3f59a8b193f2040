/* Scoring for the games that search/ does not serve: those with a word list, tiles, totals or hard
 * mode. They have no symmetry to exploit, and up to 6,561 replies. */
#ifndef RESOLVENT_GAMES_BULLS_WORDS_COLUMNS_H
#define RESOLVENT_GAMES_BULLS_WORDS_COLUMNS_H

#include "../search/ranking.h"

/* Codes are treated this many at a time. */
enum { BLOCK = 64 };

/* Some guesses, laid out so that a secret is scored against a block of them at once. */
typedef struct {
    const variant_t *variant;
    uint32_t count;
    uint32_t width;  /* the count, padded to BLOCK with copies of the last guess */
    uint8_t *placed; /* [position][guess] */
} columns_t;

/* Lays out some guesses, at least one. */
columns_t columns_new(const variant_t *variant, const code_t *guesses, uint32_t count);

/* Writes reply_index() of a secret's reply to each of the BLOCK guesses from `first` on. */
void columns_score(const columns_t *columns, const code_t *secret, uint32_t first,
                   uint16_t *restrict replies);

/* Returns the rank of each guess, as rank_guesses() does. Release them with free(). */
rank_t *columns_rank(const columns_t *columns, const criterion_t *criterion, subset_t candidates);

/* Releases the columns. */
void columns_free(columns_t *columns);

/* Returns the guesses that a listable variant allows after some turns, sorted. */
codes_t guesses_allowed(const variant_t *variant, const turns_t *turns);

#endif

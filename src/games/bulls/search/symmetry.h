/* The symmetries of a set of candidates: the renamings that map it onto itself. A guess and its
 * image under one are equally good, and both or neither are candidates. So only the smaller needs
 * to be tried, and that is also the one which a tie would go to.
 *
 * Symmetries are read off the set, not off the guesses that led to it. Each one is verified; one
 * that is overlooked costs only time. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_SYMMETRY_H
#define RESOLVENT_GAMES_BULLS_SEARCH_SYMMETRY_H

#include "renaming.h"

/* Only this many positions are reordered, in at most MOVES_MAX ways. */
enum { POSITIONS_MOVED = 5, MOVES_MAX = 120 };

/* Symbols of one kind can be swapped with each other: those never guessed, say, or those known to
 * be absent. Swaps are too many to list, so they are kept apart from the moves of positions. */
typedef struct {
    const variant_t *variant;
    uint8_t first[SYMBOLS_MAX]; /* the smallest symbol of each symbol's kind */
    uint8_t next[SYMBOLS_MAX];  /* the next larger one, or SYMBOL_NONE */
    uint8_t left[SYMBOLS_MAX];  /* how many there are from each on */
    bool has_swaps;
    renaming_t moves[MOVES_MAX];
    uint32_t move_count;
} symmetry_t;

/* Finds the swaps of symbols that map a set of legal codes onto itself. */
void symmetry_of_symbols(const variant_t *variant, subset_t set, symmetry_t *symmetry);

/* Finds those, and the symmetries that move positions. */
void symmetry_of(const variant_t *variant, subset_t set, symmetry_t *symmetry);

/* Replaces a guess by a smaller one that is as good, or returns false. */
bool symmetry_reduce(const symmetry_t *symmetry, code_t *guess);

/* Whether symmetry_reduce() would leave a guess as it is. */
bool symmetry_keeps(const symmetry_t *symmetry, const code_t *guess);

/* The number of guesses that swaps of symbols make of one that is kept, with itself. */
uint32_t symmetry_twins(const symmetry_t *symmetry, const code_t *guess);

#endif

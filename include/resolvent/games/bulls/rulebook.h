/* The rule files of a variant, loaded, and the bridge between turns and their predicates. */
#ifndef RESOLVENT_GAMES_BULLS_RULEBOOK_H
#define RESOLVENT_GAMES_BULLS_RULEBOOK_H

#include "resolvent/games/bulls/opening.h"
#include "resolvent/games/bulls/tiles.h"
#include "resolvent/rules/theory.h"

/* The grid has a row for each symbol, with a cell D(i,j) for each position and then Occurs(i). */
enum { CELLS_MAX = SYMBOLS_MAX * (LENGTH_MAX + 1) };

typedef uint32_t cell_t;

/* It never changes once it is loaded. */
typedef struct {
    variant_t variant;
    program_t *program;
    const predicate_t *guessed, *bulls, *cows; /* G, B and C; no C for replies of bulls only */
    const predicate_t *tiles[TILE_KINDS];      /* in place of all three, for replies of tiles */
    const predicate_t *total, *won;            /* in place of B and C, for replies of totals */
    const rule_t *listed;        /* the rule that stands for the word list, if there is one */
    value_t values[SYMBOLS_MAX]; /* of the symbols */
    atom_t atoms[CELLS_MAX];
    uint32_t cell_count;
    opening_book_t *opening; /* NULL if the variant has no book */
} rulebook_t;

/* Loads the file at `path`, or if that is empty the variant's own from the rules folder. Returns
 * NULL if it is broken or lacks a declaration that the game needs. */
rulebook_t *rulebook_load(const variant_t *variant, const char *folder, const char *path,
                          failure_t *failure);

/* Releases a rulebook. Accepts NULL. */
void rulebook_free(rulebook_t *rulebook);

/* The cell of a symbol in a column, from 0. The column after the last position is Occurs. */
static inline cell_t rulebook_cell(const rulebook_t *rulebook, uint32_t symbol, uint32_t column)
{
    return symbol * (rulebook->variant.length + 1) + column;
}

/* Grounds the rules with the facts of some turns. Turn n is group n. */
theory_t *rulebook_ground(const rulebook_t *rulebook, const turns_t *turns, const budget_t *budget,
                          failure_t *failure);

/* Returns the set of the atoms D(i,j), which tell candidates apart. Release it with free(). */
word_t *rulebook_code_atoms(const rulebook_t *rulebook, const theory_t *theory);

/* The code that a model stands for. */
code_t rulebook_decode(const rulebook_t *rulebook, const word_t *model);

#endif

/* Renaming the symbols and reordering the positions of both a secret and a guess leaves the reply
 * as it was. So a set of candidates is as hard to search as any renaming of it, and a table needs
 * one entry for them all. Where no code may start with 0, that symbol and the first position are
 * pinned: moving them would change which guesses there are. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_RENAMING_H
#define RESOLVENT_GAMES_BULLS_SEARCH_RENAMING_H

#include "digest.h"
#include "subset.h"

/* Position p goes to positions[p], and symbol s becomes symbols[s]. */
typedef struct {
    uint8_t positions[LENGTH_MAX], symbols[SYMBOLS_MAX];
} renaming_t;

/* How often each symbol stands in each position. */
typedef struct {
    uint32_t length, symbol_count;
    uint32_t pinned_symbol; /* SYMBOL_NONE if nothing is pinned */
    uint16_t counts[SYMBOLS_MAX][LENGTH_MAX];
} census_t;

/* Takes the census of a set of legal codes. */
void census_take(const variant_t *variant, subset_t set, census_t *census);

/* Gives each position a mark that no renaming changes. Only a pinned one gets 0. */
void census_mark_positions(const census_t *census, uint32_t marks[LENGTH_MAX]);

/* Gives each symbol a mark that depends only on its counts once the positions have moved as the
 * renaming says. Only a pinned one gets 0. */
void census_mark_symbols(const census_t *census, const renaming_t *renaming,
                         uint32_t marks[SYMBOLS_MAX]);

/* The renaming that changes nothing. */
renaming_t renaming_identity(void);

/* The renaming that undoes another. */
renaming_t renaming_inverse(const variant_t *variant, const renaming_t *renaming);

/* A code, renamed. */
code_t renaming_apply(const variant_t *variant, const renaming_t *renaming, const code_t *code);

/* The digest of a set, renamed. Each seed gives other digests. */
digest_t renaming_digest(const variant_t *variant, const renaming_t *renaming, subset_t set,
                         uint64_t seed);

/* Sets `*standard` to the renaming that sorts a set's positions and symbols by their marks. Sets
 * that are renamings of each other become the same under theirs; that fails now and then, when
 * marks tie, which costs only time. */
void renaming_standard(const variant_t *variant, subset_t set, renaming_t *standard);

#endif

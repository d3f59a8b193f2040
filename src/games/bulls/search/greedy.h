/* Choosing guess after guess by a strategy that looks one guess ahead, as a tree needs it: nothing
 * is prepared twice, and nothing is worked out but the guess.
 *
 * Symbols that no guess has used yet can be swapped with each other, so only the guesses that bring
 * them in in order are ranked. As ties go to the smallest, the unused symbols stay the largest
 * ones, and one panel serves every position in which the same number have been used. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_GREEDY_H
#define RESOLVENT_GAMES_BULLS_SEARCH_GREEDY_H

#include "ranking.h"

typedef struct {
    const variant_t *variant;
    bool candidates_only;
    criterion_t criterion;
    codes_t codes;
    struct {
        codes_t guesses;
        panel_t panel;
    } by_fresh[SYMBOLS_MAX + 1];
} greedy_t;

/* Prepares for sets of at most `count` candidates. */
greedy_t greedy_new(const variant_t *variant, policy_t policy, uint32_t count);

/* The first symbol after all those that the turns, or the rules, have singled out. */
uint32_t fresh_after_turns(const variant_t *variant, const turns_t *turns);

/* The same after one more guess. */
uint32_t fresh_after_guess(const variant_t *variant, uint32_t fresh, const code_t *guess);

/* Prepares for positions in which the symbols from `fresh` on are unused. */
void greedy_prepare(greedy_t *greedy, uint32_t fresh);

/* The guess in such a position, in which no candidate tells all the others apart. Several threads
 * may call this at once. */
code_t greedy_choose(const greedy_t *greedy, subset_t candidates, uint32_t fresh);

/* Releases what was prepared. Accepts a zeroed one. */
void greedy_free(greedy_t *greedy);

#endif

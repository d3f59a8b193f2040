/* The exact search for the games of columns.h. It is the recursion of search/exact.h, bounded by
 * one fact: of n secrets that a guess splits into p parts, one can take one guess, one of each part
 * two, and all the others take at least three. */
#ifndef RESOLVENT_GAMES_BULLS_WORDS_WORD_SEARCH_H
#define RESOLVENT_GAMES_BULLS_WORDS_WORD_SEARCH_H

#include "../search/problem.h"

#include "resolvent/games/bulls/policy.h"

typedef struct word_search word_search_t;

/* Whether the search takes on `count` candidates of a variant. If not, the failure says why. */
bool word_search_check(const variant_t *variant, uint32_t count, failure_t *failure);

/* Scores some sorted secrets against every guess, for a search with the width and the kind of
 * guesses of a policy. The size must have been checked, and the variant and the secrets must
 * outlive the search. */
word_search_t *word_search_new(const variant_t *variant, const codes_t *secrets, policy_t policy);

/* The cost of a set of the secrets that is left after some turns, or COST_IMPOSSIBLE; and a guess
 * that achieves it. If the worker is stopped both mean nothing. Threads may share a search. */
cost_t word_search_solve(const word_search_t *search, subset_t set, const turns_t *turns,
                         guesses_left_t left, worker_t *worker, code_t *guess);

/* Releases a search. Accepts NULL. */
void word_search_free(word_search_t *search);

#endif

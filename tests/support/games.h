/* Seeded games, and a brute-force player to judge the prover by. The scoring here is written apart
 * from the program's own. */
#ifndef RESOLVENT_TESTS_SUPPORT_GAMES_H
#define RESOLVENT_TESTS_SUPPORT_GAMES_H

#include "resolvent/games/bulls/position.h"

/* The path of a file in the source tree, which $SOURCE names. Release it with text_free(). */
text_t source_path(const char *name);

/* Loads a variant's own rules, or ends the program. */
rulebook_t *load_rules(const variant_t *variant);

/* Reads turns such as "1234 0 1; 0456 1 2", or ends the program. */
turns_t turns_of(const variant_t *variant, const char *text);

/* Analyses a position in full with the search engine, or ends the program. */
position_t *analyse(const rulebook_t *rulebook, const turns_t *turns, strategy_t strategy);

/* The reply, found by crossing off matched symbols. */
reply_t naive_score(const variant_t *variant, const code_t *secret, const code_t *guess);

/* Every code that fits the turns, found by trying every string of symbols. */
codes_t naive_candidates(const variant_t *variant, const turns_t *turns);

/* Whether a sorted list holds a code. */
bool codes_contain(const codes_t *codes, const code_t *code);

/* The verdict on a cell of the grid, given all the candidates. */
verdict_t naive_verdict(const variant_t *variant, const codes_t *candidates, cell_t cell);

/* Up to `count` turns against a random secret. Two guesses in three are codes that still fit, as a
 * sensible player's would be. */
turns_t random_game(const variant_t *variant, uint32_t count, random_t *random);

#endif

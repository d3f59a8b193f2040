/* Replies that colour each position, as in Wordle, and hard mode. */
#ifndef RESOLVENT_GAMES_BULLS_TILES_H
#define RESOLVENT_GAMES_BULLS_TILES_H

#include "resolvent/games/bulls/code.h"

/* A reply's `tiles` has one of these as a digit in base 3 for each position, the first lowest. */
typedef enum { TILE_GREY, TILE_YELLOW, TILE_GREEN, TILE_KINDS } tile_colour_t;

/* "grey", "yellow" and "green". */
extern const char *const TILE_NAMES[TILE_KINDS];

/* The tile in a position, from 0. */
tile_colour_t reply_tile(reply_t reply, uint32_t position);

/* The reply with these digits. Its bulls are the green tiles, and its cows the yellow ones. */
reply_t reply_of_tiles(uint32_t tiles);

/* The reply that `guess` gets. Greens come first; then each copy of a letter that is left in the
 * secret turns the first copy that is left in the guess yellow. */
reply_t tiles_score(uint32_t length, const code_t *secret, const code_t *guess);

/* Appends the tiles as in "GY--G". */
void tiles_write(uint32_t length, reply_t reply, text_t *out);

/* The green and yellow tiles that a symbol got in a turn. */
uint32_t tiles_coloured(uint32_t length, const turn_t *turn, uint8_t symbol);

/* Whether a guess uses every hint of a turn. With tiles it keeps the greens in place and has the
 * yellows; with other replies it could have been the secret. If not, `why`, unless it is NULL, gets
 * the hint that it passes over. */
bool guess_uses_hints(const variant_t *variant, const turn_t *turn, const code_t *guess,
                      text_t *why);

/* Whether each guess of a game in hard mode uses the hints before it. If not, the failure says
 * which does not. */
bool turns_check_hard(const variant_t *variant, const turns_t *turns, failure_t *failure);

#endif

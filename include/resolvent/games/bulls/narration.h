/* A game in English. The screen, the line mode and the report all say things in these words. Each
 * function appends whole sentences with no line feed, unless it says otherwise. */
#ifndef RESOLVENT_GAMES_BULLS_NARRATION_H
#define RESOLVENT_GAMES_BULLS_NARRATION_H

#include "resolvent/games/bulls/game.h"

/* Appends "83 candidates" or "at least 2 candidates", as a phrase. */
void narrate_count(uint64_t count, bool exact, text_t *out);

/* Appends "1234 scores 0 bulls, 1 cow", as a phrase. */
void narrate_turn(const variant_t *variant, const turn_t *turn, text_t *out);

/* What is proved now that was not in `before`, which may be NULL. */
void narrate_learned(const position_t *position, const position_t *before, text_t *out);

/* Why the position's choice was made. It must have one. */
void narrate_choice(const position_t *position, text_t *out);

/* The guesses that came next, if any. */
void narrate_runners_up(const position_t *position, text_t *out);

/* How a guess made in a position compares with the best one. */
void narrate_comparison(const position_t *position, const code_t *guess, text_t *out);

/* That comparison as a percentage: the worse of the two figures against the better. */
uint32_t guess_merit(const position_t *position, const code_t *guess);

/* A warning, if the user has typed a guess that can tell them nothing. Otherwise nothing. */
void narrate_futility(const game_t *game, const char *typed, text_t *out);

/* How the rules and direct scoring differ. Nothing if they agree. */
void narrate_disagreement(const position_t *position, text_t *out);

/* Which turns of a position without candidates conflict, and whether one change would do. */
void narrate_conflict(const position_t *position, text_t *out);

/* Appends "guess 2 scored 1 bull, 0 cows: 12 candidates", as a phrase. */
void narrate_repair(const position_t *position, const repair_t *repair, text_t *out);

/* Who found the secret, and how fast. The game must be over. */
void narrate_outcome(const game_t *game, text_t *out);

/* The name that players know a game by: "Wordle", "Jotto", or else "Bulls and Cows". */
const char *narrate_title(const variant_t *variant);

#endif

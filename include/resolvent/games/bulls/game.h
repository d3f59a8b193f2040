/* A game under way: a record, and the positions that it leads through. A function that fails, or is
 * cancelled, leaves the game as it was; one that succeeds may release any position handed out
 * before. */
#ifndef RESOLVENT_GAMES_BULLS_GAME_H
#define RESOLVENT_GAMES_BULLS_GAME_H

#include "resolvent/games/bulls/position.h"
#include "resolvent/games/bulls/record.h"
#include "resolvent/games/core/session.h"

/* Start with the first three fields, and for a session the record too. */
typedef struct {
    const char *rules_folder;
    engine_t engine;
    uint64_t seed;

    record_t record;
    rulebook_t *rulebook;
    position_t *positions[SIDE_COUNT][TURN_LIMIT + 1]; /* after 0, 1, ... turns */
    uint32_t secrets_drawn;
} game_t;

/* The session of a game, which must outlive it. A move there is a guess, or in assist mode a turn.
 */
session_t bulls_session(game_t *game);

/* Makes a record the game's. The program picks its own secret if the user is to guess and the
 * record has none. */
bool game_follow(game_t *game, const record_t *record, rereading_t rereading, budget_t *budget,
                 failure_t *failure);

/* Plays one turn for the side to move, against its referee: `guess`, or if that is NULL the
 * strategy's choice. In a duel the program answers the user's turn with its own at once. */
bool game_play(game_t *game, const code_t *guess, budget_t *budget, failure_t *failure);

/* Draws a secret. The same seed gives the same series. */
code_t game_draw_secret(game_t *game, const variant_t *variant);

/* The latest position of a side that the game has. */
const position_t *game_position(const game_t *game, side_t side);

/* The position before a side's latest, or NULL. */
const position_t *game_previous(const game_t *game, side_t side);

/* Whether a side has found its secret, with no contradiction on the way. */
bool game_is_over(const game_t *game);

/* Releases all that the game holds. */
void game_free(game_t *game);

#endif

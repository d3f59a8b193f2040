/* A game under way: a record, the positions that it leads through, and its undo history. The screen
 * and the line mode both play through this. A function that fails, or is cancelled, leaves the game
 * as it was; one that succeeds may release any position handed out before. */
#ifndef RESOLVENT_GAMES_BULLS_GAME_H
#define RESOLVENT_GAMES_BULLS_GAME_H

#include "resolvent/games/bulls/position.h"
#include "resolvent/games/bulls/record.h"

/* Start with `game_t game = {.rules_folder = ..., .engine = ..., .seed = ...};`, and then call
 * game_start(). Only those three fields are the caller's to write. */
typedef struct {
    const char *rules_folder;
    engine_t engine;
    uint64_t seed;

    record_t record;
    rulebook_t *rulebook;
    position_t *positions[SIDE_COUNT][TURN_LIMIT + 1]; /* after 0, 1, ... turns */
    VECTOR(record_t) undone, past;
    uint32_t secrets_drawn;
} game_t;

/* Starts afresh from a record, reading the rule files again. The program picks its own secret if
 * the user is to guess and the record has none. */
bool game_start(game_t *game, const record_t *record, budget_t *budget, failure_t *failure);

/* Reads the rule files again and keeps the game. */
bool game_reload(game_t *game, budget_t *budget, failure_t *failure);

/* Moves to another record, in a way that can be undone. */
bool game_change(game_t *game, const record_t *record, budget_t *budget, failure_t *failure);

/* Plays one turn for the side to move, against its referee: `guess`, or if that is NULL the
 * strategy's choice. In a duel the program answers the user's turn with its own at once. */
bool game_play(game_t *game, const code_t *guess, budget_t *budget, failure_t *failure);

/* Replaces a side's turn, counted from 0. One past the last adds a turn, and NULL removes it. */
bool game_edit(game_t *game, side_t side, uint32_t index, const turn_t *turn, budget_t *budget,
               failure_t *failure);

/* Takes back the last change or, in a game that was loaded, the last turn. */
bool game_undo(game_t *game, budget_t *budget, failure_t *failure);

/* Makes a change again that was taken back. */
bool game_redo(game_t *game, budget_t *budget, failure_t *failure);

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

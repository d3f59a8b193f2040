/* Code 777 being played: a record, its table, and the standings of the tournament that it belongs
 * to. It changes through its session, where a move is the name or the number of the seat that
 * answers, or CLAIM_WORD and a rack. The human's notes change by a correction. */
#ifndef RESOLVENT_GAMES_CODE777_GAME_H
#define RESOLVENT_GAMES_CODE777_GAME_H

#include "resolvent/games/code777/record.h"
#include "resolvent/games/core/session.h"

#define CLAIM_WORD "claim "

/* Start with the folder and a record. */
typedef struct {
    const char *rules_folder;
    code777_record_t record;
    edition_t *edition; /* NULL until the game has started */
    card_table_t *table;
    tournament_t tournament; /* counts each game by its first result, whatever is undone later */
} code777_game_t;

/* The session of a game, which must outlive it. */
session_t code777_session(code777_game_t *game);

/* Loads the edition of a record, and makes sure that it suits the line-up; or returns NULL. */
edition_t *code777_load_edition(const code777_record_t *record, const char *rules_folder,
                                budget_t *budget, failure_t *failure);

/* The record of the tournament's next game. If `played` is not 0, that many games are first played
 * out and counted, with no human in them, and it is the record of the last. */
code777_record_t code777_game_next(code777_game_t *game, uint64_t played);

/* Deals a record's game on a table that is empty or has been used, and plays its moves. */
bool code777_replay(tournament_t *tournament, const code777_record_t *record, card_table_t *table,
                    budget_t *budget, failure_t *failure);

/* Releases the table and the edition. */
void code777_game_free(code777_game_t *game);

#endif

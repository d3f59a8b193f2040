/* A game being played: its moves, its players and their reasons. The screen and the line mode
 * both drive this. Whatever fails leaves it as it was. */
#ifndef RESOLVENT_GAMES_BOARD_SITTING_H
#define RESOLVENT_GAMES_BOARD_SITTING_H

#include "resolvent/games/board/player.h"
#include "resolvent/games/board/record.h"

/* What is known about one ply. */
typedef struct {
    decision_t decision;  /* only the move, if a human made it */
    board_marks_t result; /* the referee's marks after it */
} ply_t;

/* Start with `sitting_t sitting = {.lineup = ..., .seed = ...};`, then sitting_start(). */
typedef struct {
    const lineup_t *lineup;
    uint64_t seed;
    board_record_t record;
    player_t players[2]; /* zeroed for a human */
    VECTOR(ply_t) plies; /* those past the record's moves have been undone */
} sitting_t;

/* Takes up the players and the moves of a record. Reasons are kept for the moves that it shares
 * with the game so far; and if it is a beginning of that game, the rest can be redone. */
bool sitting_start(sitting_t *sitting, const board_record_t *record, budget_t *budget,
                   failure_t *failure);

/* Releases everything. */
void sitting_free(sitting_t *sitting);

/* Whether a human has a colour. */
bool sitting_is_human(const sitting_t *sitting, disc_t colour);

/* Whether the game goes on, and with a move of a human's; or with a machine's. */
bool sitting_awaits_human(const sitting_t *sitting);
bool sitting_awaits_machine(const sitting_t *sitting);

/* Makes the one move that a human has typed. */
bool sitting_play(sitting_t *sitting, const char *typed, budget_t *budget, failure_t *failure);

/* Lets the machine whose turn it is move. The same seed and position give the same move. */
bool sitting_step(sitting_t *sitting, budget_t *budget, failure_t *failure);

/* Lets a machine make the last move anew, by its program as it is now. If a human made that move,
 * it is like sitting_step(). */
bool sitting_rethink(sitting_t *sitting, budget_t *budget, failure_t *failure);

/* Fills an empty decision with what the strongest level would play after `ply` moves. */
bool sitting_hint(const sitting_t *sitting, uint32_t ply, budget_t *budget, decision_t *hint,
                  failure_t *failure);

/* Goes back, or forward again, to a human's turn; or by one ply if no human plays. Returns whether
 * there was anything to undo or redo. */
bool sitting_undo(sitting_t *sitting);
bool sitting_redo(sitting_t *sitting);

#endif

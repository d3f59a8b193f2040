/* A board game being played: its record, its players and their reasons. It changes through its
 * session. */
#ifndef RESOLVENT_GAMES_BOARD_STATE_H
#define RESOLVENT_GAMES_BOARD_STATE_H

#include "resolvent/games/board/player.h"
#include "resolvent/games/board/record.h"
#include "resolvent/games/core/session.h"

/* A machine's move, and where it was made. */
typedef struct {
    board_t board;
    decision_t decision;
} past_decision_t;

/* Start with the lineup, the seed and a record. */
typedef struct {
    const lineup_t *lineup;
    uint64_t seed; /* the same seed and position give the same move */
    board_wording_t wording;
    board_record_t record;
    player_t players[2];  /* zeroed for a human */
    board_marks_t result; /* the referee's marks on the present position */
    /* Of any line, so that a move has its reasons again after a redo or a change of variation. */
    VECTOR(past_decision_t) decisions;
} board_state_t;

/* The session of a game, which must outlive it. */
session_t board_session(board_state_t *state);

/* Releases everything. */
void board_state_free(board_state_t *state);

/* Whether a human has a colour. */
bool board_state_is_human(const board_state_t *state, disc_t colour);

/* The reasons for a move of the record, counted from 0; NULL unless a machine made it here. */
const decision_t *board_state_decision(const board_state_t *state, uint32_t ply);

/* Fills an empty decision with what the strongest level would play after `ply` moves. */
bool board_state_hint(const board_state_t *state, uint32_t ply, budget_t *budget, decision_t *hint,
                      failure_t *failure);

#endif

/* Where the user has been. It holds copies of records, and knows nothing of what they mean.
 *
 * A *line* is the furthest that some series of moves has got. Going back only shortens the present
 * record and leaves its line alone, so the moves can be gone through again. Another move from there
 * starts a second line: a variation.
 *
 * A *jump* is any change that is not a move: a new game, a loaded one, a corrected turn, another
 * variation. Undo takes moves back until it comes to the latest jump, and then takes that back.
 *
 * Following a record can fail, so each step comes in two halves: the history proposes a record, and
 * is told once the game has followed it. */
#ifndef RESOLVENT_GAMES_CORE_HISTORY_H
#define RESOLVENT_GAMES_CORE_HISTORY_H

#include "resolvent/base/vector.h"
#include "resolvent/games/core/operations.h"

/* The lines, and the jumps, that are remembered. Past that the oldest is forgotten. */
enum { HISTORY_LIMIT = 200 };

typedef struct {
    void *record;
    uint32_t game;    /* counts the games started; the variations of a game share its number */
    uint32_t landing; /* of a jump: the length of the record on its other side */
} snapshot_t;

typedef VECTOR(snapshot_t) snapshots_t;

/* Start with the operations alone. All but history_arrive() and history_free() need a present. */
typedef struct {
    const game_operations_t *operations;
    snapshot_t present;
    snapshots_t lines;        /* the present's own is the last */
    snapshots_t done, undone; /* for each jump, the side of it that the present is not on */
    uint32_t games;
} history_t;

/* How a record was arrived at. */
typedef enum {
    STEP_MOVE,        /* by moves from the present */
    STEP_ALONG,       /* back or forward along the present's line */
    STEP_NEW_GAME,    /* a jump to another game */
    STEP_CORRECTION,  /* a jump that amends the present, which does not stay as a variation */
    STEP_VARIATION,   /* a jump to another line */
    STEP_UNDO_A_JUMP, /* as history_undo() proposed */
    STEP_REDO_A_JUMP  /* as history_redo() proposed */
} step_kind_t;

/* A step that is proposed. The record is a copy that the caller frees. */
typedef struct {
    step_kind_t kind;
    void *record;
} history_step_t;

/* Returns a new copy of a record with only its first `moves`, which it must have. */
void *history_prefix(const history_t *history, const void *record, uint32_t moves);

/* The record at the end of the present's line. */
const void *history_line(const history_t *history);

/* The other lines of the present game, the latest first; NULL after the last. */
const void *history_variation(const history_t *history, uint32_t index);

/* Whether the present game has a move, a note or a variation, and so is worth keeping. */
bool history_has_begun(const history_t *history);

/* Proposes the step of an undo or a redo. Its record is NULL if there is none. */
history_step_t history_undo(const history_t *history);
history_step_t history_redo(const history_t *history);

/* Makes a copy of `record` the present. */
void history_arrive(history_t *history, step_kind_t kind, const void *record);

/* Adds a line to the present game, as when its variations are read back from a file. */
void history_add_line(history_t *history, const void *record);

/* Releases every record. */
void history_free(history_t *history);

#endif

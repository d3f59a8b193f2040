/* Keeping unfinished games safe, as files in $XDG_STATE_HOME/resolvent.
 *
 * Each running program has a file of its own there, NAME-XXXXXX.game, and holds a lock beside it. A
 * file whose lock is free was therefore cut off by a kill or a hang-up. A game that is left on
 * purpose is *kept*: it becomes the last game, and the earlier ones each move down a place. */
#ifndef RESOLVENT_GAMES_CORE_RECOVERY_H
#define RESOLVENT_GAMES_CORE_RECOVERY_H

#include "resolvent/base/failure.h"
#include "resolvent/base/vector.h"

#include <time.h>

enum { KEPT_GAMES_LIMIT = 20 };

/* Start with the two names. */
typedef struct {
    const char *name;      /* of the game */
    const char *last_name; /* of the last game's file, without ".game"; NULL for "last-NAME" */
    text_t path;           /* of this program's file; empty until the first write */
    int lock;
} recovery_t;

typedef enum {
    LEFT_CUT_OFF, /* by a kill or a hang-up, and not yet offered back */
    LEFT_QUIT,    /* by quitting, and not yet offered back */
    LEFT_KEPT
} leaving_t;

typedef struct {
    text_t path;
    leaving_t how;
    time_t when;
} left_game_t;

typedef VECTOR(left_game_t) left_games_t;

/* Makes this program's file hold `contents`. With none, it removes the file. */
bool recovery_write(recovery_t *recovery, const text_t *contents, failure_t *failure);

/* Keeps this program's file, if it has one. After LEFT_QUIT it will be offered back once. */
void recovery_leave(recovery_t *recovery, leaving_t how);

/* Lists the games that no program is playing: those still to be offered, then the others, each the
 * newest first. Release the list with left_games_free(). */
left_games_t recovery_list(const recovery_t *recovery);

/* Takes the file of a listed game over as this program's own, and keeps the one that it had. */
void recovery_resume(recovery_t *recovery, const left_game_t *game);

/* Notes that a listed game has been declined. It is kept, and not offered again. */
void recovery_retire(const recovery_t *recovery, const left_game_t *game);

/* Releases a list. */
void left_games_free(left_games_t *games);

#endif

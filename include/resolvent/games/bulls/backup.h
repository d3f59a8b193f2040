/* Keeping the game in progress safe from a kill or a hang-up, in $XDG_STATE_HOME/resolvent.
 *
 * Each running program has a file of its own there and holds a lock beside it. A file whose lock is
 * free was therefore left by a program that did not get to say goodbye. */
#ifndef RESOLVENT_GAMES_BULLS_BACKUP_H
#define RESOLVENT_GAMES_BULLS_BACKUP_H

#include "resolvent/games/bulls/game.h"

/* A zeroed backup has written nothing. */
typedef struct {
    text_t stem; /* the path of both files, without their endings; empty until the first write */
    int lock;
} backup_t;

/* Makes the backup match the game. A game with no turns, or one that is over, needs none. */
bool backup_update(backup_t *backup, const game_t *game, failure_t *failure);

/* For a game that is left on purpose: it will not be offered back, but becomes the last game. */
void backup_close(backup_t *backup);

/* Finds the newest game that was cut off, and appends its path. Files that cannot be read, as those
 * of a newer version cannot, are passed over and left alone. */
bool backup_find_abandoned(record_t *record, text_t *path);

/* Once an abandoned game has been offered: makes it the last game. */
void backup_retire(const char *path);

/* Appends the path of the last game that was left unfinished. The file may not exist. */
void backup_last_path(text_t *path);

#endif

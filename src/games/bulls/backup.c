#include "resolvent/games/bulls/backup.h"

#include "resolvent/base/file.h"
#include "resolvent/games/bulls/reader.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PREFIX "bulls-"
#define GAME_ENDING ".game"
#define LOCK_ENDING ".lock"

static void add_folder(text_t *path)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/')
        text_format(path, "%s/resolvent", state);
    else
        text_format(path, "%s/.local/state/resolvent", home && home[0] ? home : ".");
}

void backup_last_path(text_t *path)
{
    add_folder(path);
    text_add(path, "/last" GAME_ENDING);
}

/* The path of the lock that goes with a game's path. */
static text_t lock_path(const char *game_path)
{
    text_t path = {0};
    text_add_bytes(&path, game_path, strlen(game_path) - strlen(GAME_ENDING));
    text_add(&path, LOCK_ENDING);
    return path;
}

static bool open_backup(backup_t *backup, failure_t *failure)
{
    text_t path = {0};
    add_folder(&path);
    bool good = file_make_folder(path.bytes, failure);
    text_add(&path, "/" PREFIX "XXXXXX" LOCK_ENDING);
    backup->lock = good ? mkstemps(path.bytes, sizeof LOCK_ENDING - 1) : -1;
    if (good && backup->lock < 0)
        good =
            failure_set(failure, FAILURE_INPUT, "cannot write %s: %s", path.bytes, strerror(errno));
    if (good) {
        fcntl(backup->lock, F_SETFD, FD_CLOEXEC);
        flock(backup->lock, LOCK_EX);
        text_add_bytes(&backup->stem, path.bytes, path.length - strlen(LOCK_ENDING));
    }
    text_free(&path);
    return good;
}

static text_t game_path(const backup_t *backup)
{
    text_t path = {0};
    text_format(&path, "%s" GAME_ENDING, backup->stem.bytes);
    return path;
}

bool backup_update(backup_t *backup, const game_t *game, failure_t *failure)
{
    const turns_t *turns = game->record.turns;
    const bool needed =
        turns[SIDE_PROGRAM].count + turns[SIDE_USER].count > 0 && !game_is_over(game);
    if (backup->stem.length == 0 && (!needed || !open_backup(backup, failure)))
        return !needed;
    text_t path = game_path(backup);
    const bool good = needed ? record_save(&game->record, path.bytes, failure)
                             : unlink(path.bytes) == 0 || errno == ENOENT ||
                                   failure_set(failure, FAILURE_INPUT, "cannot remove %s: %s",
                                               path.bytes, strerror(errno));
    text_free(&path);
    return good;
}

void backup_retire(const char *path)
{
    text_t last = {0};
    text_t lock = lock_path(path);
    failure_t newer;
    backup_last_path(&last);
    if (record_check_format(last.bytes, &newer))
        rename(path, last.bytes);
    else
        unlink(path);
    unlink(lock.bytes);
    text_free(&last);
    text_free(&lock);
}

void backup_close(backup_t *backup)
{
    if (backup->stem.length == 0)
        return;
    text_t path = game_path(backup);
    backup_retire(path.bytes);
    close(backup->lock);
    text_free(&path);
    text_free(&backup->stem);
}

static bool is_abandoned(const char *path)
{
    const char *name = file_base_name(path);
    const char *ending = strrchr(name, '.');
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !ending || strcmp(ending, GAME_ENDING) != 0)
        return false;
    text_t lock = lock_path(path);
    const int descriptor = open(lock.bytes, O_RDONLY | O_CLOEXEC);
    const bool abandoned = descriptor < 0 || flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    if (descriptor >= 0)
        close(descriptor);
    text_free(&lock);
    return abandoned;
}

static bool read_quietly(const char *path, record_t *record)
{
    text_t notes = {0};
    failure_t ignored;
    const bool good = record_read(&(game_source_t){.path = path}, record, &notes, &ignored);
    text_free(&notes);
    return good;
}

bool backup_find_abandoned(record_t *record, text_t *path)
{
    text_t candidate = {0};
    add_folder(&candidate);
    const size_t folder_length = candidate.length;
    DIR *folder = opendir(candidate.bytes);
    time_t newest = 0;
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        struct stat status;
        text_truncate(&candidate, folder_length);
        text_format(&candidate, "/%s", entry->d_name);
        if (is_abandoned(candidate.bytes) && stat(candidate.bytes, &status) == 0 &&
            status.st_mtime >= newest && read_quietly(candidate.bytes, record)) {
            newest = status.st_mtime;
            text_free(path);
            text_add(path, candidate.bytes);
        }
    }
    if (folder)
        closedir(folder);
    text_free(&candidate);
    return path->length > 0;
}

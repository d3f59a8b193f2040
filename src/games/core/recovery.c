#include "resolvent/games/core/recovery.h"

#include "resolvent/base/file.h"
#include "resolvent/games/core/game_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define GAME_ENDING ".game"
#define LOCK_ENDING ".lock"
/* An empty file that says that the kept game of the same name is still to be offered back. */
#define OFFER_ENDING ".offer"

static text_t state_folder(void)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    text_t path = {0};
    if (state && state[0] == '/')
        text_format(&path, "%s/resolvent", state);
    else
        text_format(&path, "%s/.local/state/resolvent", home && home[0] ? home : ".");
    return path;
}

static text_t with_ending(const char *path, const char *ending)
{
    text_t changed = {0};
    text_format(&changed, "%.*s%s", (int)(strrchr(path, '.') - path), path, ending);
    return changed;
}

static void remove_companion(const char *path, const char *ending)
{
    text_t companion = with_ending(path, ending);
    unlink(companion.bytes);
    text_free(&companion);
}

/* The last game is in place 1. */
static text_t kept_path(const recovery_t *recovery, uint32_t place)
{
    text_t path = state_folder();
    if (recovery->last_name)
        text_format(&path, "/%s", recovery->last_name);
    else
        text_format(&path, "/last-%s", recovery->name);
    if (place > 1)
        text_format(&path, "-%u", place);
    text_add(&path, GAME_ENDING);
    return path;
}

static bool take_a_name(recovery_t *recovery, failure_t *failure)
{
    text_t lock = state_folder();
    bool good = file_make_private_folder(lock.bytes, failure);
    text_format(&lock, "/%s-XXXXXX" LOCK_ENDING, recovery->name);
    recovery->lock = good ? mkstemps(lock.bytes, sizeof LOCK_ENDING - 1) : -1;
    if (good && recovery->lock < 0)
        good =
            failure_set(failure, FAILURE_INPUT, "cannot write %s: %s", lock.bytes, strerror(errno));
    if (good) {
        fcntl(recovery->lock, F_SETFD, FD_CLOEXEC);
        flock(recovery->lock, LOCK_EX);
        recovery->path = with_ending(lock.bytes, GAME_ENDING);
    }
    text_free(&lock);
    return good;
}

bool recovery_write(recovery_t *recovery, const text_t *contents, failure_t *failure)
{
    if (contents->length > 0)
        return (recovery->path.length > 0 || take_a_name(recovery, failure)) &&
               file_write(recovery->path.bytes, contents, failure);
    return recovery->path.length == 0 || unlink(recovery->path.bytes) == 0 || errno == ENOENT ||
           failure_set(failure, FAILURE_INPUT, "cannot remove %s: %s", recovery->path.bytes,
                       strerror(errno));
}

/* Makes a file the last game. It only renames, which still works when the disk is full. A place
 * that a newer version has filled is passed over. */
static void keep(const recovery_t *recovery, const char *path, leaving_t how)
{
    text_t places[KEPT_GAMES_LIMIT];
    uint32_t count = 0;
    bool vacant = false;
    for (uint32_t place = 1; place <= KEPT_GAMES_LIMIT && !vacant; place++) {
        places[count] = kept_path(recovery, place);
        vacant = !file_exists(places[count].bytes);
        if (game_file_check_format(places[count].bytes, &(failure_t){0}))
            count++;
        else
            text_free(&places[count]);
    }
    for (uint32_t i = count; i-- > 0;) {
        rename(i > 0 ? places[i - 1].bytes : path, places[i].bytes);
        remove_companion(places[i].bytes, OFFER_ENDING);
        if (i == 0 && how == LEFT_QUIT) {
            text_t lock = with_ending(path, LOCK_ENDING);
            text_t offer = with_ending(places[i].bytes, OFFER_ENDING);
            rename(lock.bytes, offer.bytes);
            text_free(&lock);
            text_free(&offer);
        }
        text_free(&places[i]);
    }
}

void recovery_leave(recovery_t *recovery, leaving_t how)
{
    if (recovery->path.length == 0)
        return;
    if (file_exists(recovery->path.bytes))
        keep(recovery, recovery->path.bytes, how);
    remove_companion(recovery->path.bytes, LOCK_ENDING);
    close(recovery->lock);
    text_free(&recovery->path);
}

void recovery_retire(const recovery_t *recovery, const left_game_t *game)
{
    if (game->how == LEFT_CUT_OFF && file_exists(game->path.bytes))
        keep(recovery, game->path.bytes, LEFT_KEPT);
    remove_companion(game->path.bytes, game->how == LEFT_CUT_OFF ? LOCK_ENDING : OFFER_ENDING);
}

/* The file is moved and not copied, so that it is safe at every moment and listed only once. */
void recovery_resume(recovery_t *recovery, const left_game_t *game)
{
    recovery_t resumed = {.name = recovery->name, .last_name = recovery->last_name};
    if (take_a_name(&resumed, &(failure_t){0}) && rename(game->path.bytes, resumed.path.bytes) == 0)
        recovery_retire(recovery, game);
    recovery_leave(recovery, LEFT_KEPT);
    *recovery = resumed;
}

static bool is_cut_off(const recovery_t *recovery, const char *path)
{
    const char *name = file_base_name(path);
    const size_t length = strlen(recovery->name);
    if (strncmp(name, recovery->name, length) != 0 ||
        strlen(name) != length + strlen("-XXXXXX" GAME_ENDING) ||
        strcmp(name + length + strlen("-XXXXXX"), GAME_ENDING) != 0)
        return false;
    text_t lock = with_ending(path, LOCK_ENDING);
    const int descriptor = open(lock.bytes, O_RDONLY | O_CLOEXEC);
    const bool is_free = descriptor < 0 || flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    if (descriptor >= 0)
        close(descriptor);
    text_free(&lock);
    return is_free;
}

/* Takes the path over. Among kept games the order of adding is the order of age. */
static void add_game(left_games_t *games, text_t path, leaving_t how)
{
    struct stat status;
    if (stat(path.bytes, &status) != 0 || !S_ISREG(status.st_mode)) {
        text_free(&path);
        return;
    }
    VECTOR_PUSH(*games, (left_game_t){path, how, status.st_mtime});
    for (left_game_t *game = &VECTOR_LAST(*games);
         how != LEFT_KEPT && game > games->items && game[-1].when < game->when; game--) {
        const left_game_t older = game[-1];
        game[-1] = *game;
        *game = older;
    }
}

left_games_t recovery_list(const recovery_t *recovery)
{
    left_games_t games = {0};
    text_t folder = state_folder();
    DIR *listing = opendir(folder.bytes);
    for (const struct dirent *entry = NULL; listing && (entry = readdir(listing));) {
        text_t path = {0};
        text_format(&path, "%s/%s", folder.bytes, entry->d_name);
        if (is_cut_off(recovery, path.bytes))
            add_game(&games, path, LEFT_CUT_OFF);
        else
            text_free(&path);
    }
    if (listing)
        closedir(listing);
    text_free(&folder);
    for (uint32_t place = 1; place <= KEPT_GAMES_LIMIT; place++) {
        const text_t path = kept_path(recovery, place);
        text_t offer = with_ending(path.bytes, OFFER_ENDING);
        add_game(&games, path, file_exists(offer.bytes) ? LEFT_QUIT : LEFT_KEPT);
        text_free(&offer);
    }
    return games;
}

void left_games_free(left_games_t *games)
{
    for (uint32_t i = 0; i < games->count; i++)
        text_free(&games->items[i].path);
    VECTOR_FREE(*games);
}

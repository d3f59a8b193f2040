#include "resolvent/base/inputs.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/vector.h"

#include <limits.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

/* More links than this in a row are a loop. */
enum { LINK_LIMIT = 40 };

/* A file is kept by its path and not by its inode, because an editor that saves it gives it a new
 * inode, and the old one may go to some other file. */
typedef struct {
    char *path; /* whole, or "-" */
    input_kind_t kind;
} input_t;

/* This belongs to the run, of which there is only one, and lasts as long. */
static VECTOR(input_t) inputs;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void inputs_add(const char *path, input_kind_t kind)
{
    char *whole = strcmp(path, "-") == 0 ? memory_string(path) : realpath(path, NULL);
    if (!whole)
        return;
    pthread_mutex_lock(&lock);
    uint32_t index = 0;
    while (index < inputs.count && strcmp(inputs.items[index].path, whole) != 0)
        index++;
    if (index == inputs.count)
        VECTOR_PUSH(inputs, (input_t){.path = memory_string(whole), .kind = kind});
    else if (kind == INPUT_RULES)
        inputs.items[index].kind = kind;
    pthread_mutex_unlock(&lock);
    free(whole);
}

static bool is_file(const input_t *input, const struct stat *file)
{
    struct stat status;
    const int problem =
        strcmp(input->path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(input->path, &status);
    return problem == 0 && status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

/* Fails if `path` is an input of this kind, or of a more guarded one. */
static bool check_input(const char *path, input_kind_t least, failure_t *failure)
{
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return true;
    bool found = false;
    pthread_mutex_lock(&lock);
    for (uint32_t i = 0; i < inputs.count && !found; i++)
        found = inputs.items[i].kind >= least && is_file(&inputs.items[i], &file);
    pthread_mutex_unlock(&lock);
    return !found || failure_set(failure, FAILURE_INPUT,
                                 "%s is an input of this command, and is not overwritten", path);
}

/* Where a path leads when its links are followed, even if nothing is there yet. */
static text_t destination(const char *path)
{
    text_t at = {0};
    text_add(&at, path);
    for (unsigned links = 0; links < LINK_LIMIT; links++) {
        char target[PATH_MAX] = "";
        if (readlink(at.bytes, target, sizeof target - 1) <= 0)
            break;
        text_t next = {0};
        file_beside(at.bytes, target, &next);
        text_free(&at);
        at = next;
    }
    return at;
}

bool inputs_same_destination(const char *a, const char *b)
{
    text_t ends[] = {destination(a), destination(b)};
    text_t folders[2] = {0};
    for (size_t i = 0; i < LENGTH_OF(ends); i++)
        file_beside(ends[i].bytes, ".", &folders[i]);
    const bool same = file_same(a, b) ||
                      (strcmp(file_base_name(ends[0].bytes), file_base_name(ends[1].bytes)) == 0 &&
                       file_same(folders[0].bytes, folders[1].bytes));
    for (size_t i = 0; i < LENGTH_OF(ends); i++) {
        text_free(&ends[i]);
        text_free(&folders[i]);
    }
    return same;
}

static bool is_stored(const char *path)
{
    struct stat status;
    return path && strcmp(path, "-") != 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

bool inputs_check_exports(const char *const *paths, size_t count, failure_t *failure)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_stored(paths[i]))
            continue;
        if (!check_input(paths[i], INPUT_DATA, failure))
            return false;
        for (size_t k = 0; k < i; k++)
            if (is_stored(paths[k]) && inputs_same_destination(paths[k], paths[i]))
                return failure_set(failure, FAILURE_INPUT,
                                   "%s and %s are one file, so one export would overwrite the "
                                   "other; give each a file of its own",
                                   paths[k], paths[i]);
    }
    return true;
}

bool inputs_check_save(const char *path, failure_t *failure)
{
    return check_input(path, INPUT_RULES, failure);
}

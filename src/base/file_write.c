#include "resolvent/base/file.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool make_folder(const char *path, mode_t mode, failure_t *failure)
{
    char *above = memory_string(path);
    for (char *slash = above; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(above, mode); /* If this matters, the last mkdir() fails and says why. */
        *slash = '/';
    }
    free(above);
    struct stat status;
    if (mkdir(path, mode) == 0 ||
        (errno == EEXIST && stat(path, &status) == 0 && S_ISDIR(status.st_mode)))
        return true;
    return failure_set(failure, FAILURE_INPUT, "cannot make the folder %s: %s", path,
                       strerror(errno));
}

bool file_make_folder(const char *path, failure_t *failure)
{
    return make_folder(path, 0777, failure);
}

bool file_make_private_folder(const char *path, failure_t *failure)
{
    if (!make_folder(path, S_IRWXU, failure))
        return false;
    /* Some file systems have no modes. Keeping the game there is still better than losing it. */
    struct stat status;
    if (stat(path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
        chmod(path, status.st_mode & S_IRWXU);
    return true;
}

/* Writes to a descriptor and closes it. Returns 0 or the error number, as the others here do. */
static int write_and_close(int descriptor, const text_t *contents, bool durable)
{
    int problem = 0;
    for (size_t done = 0; done < contents->length && !problem;) {
        const ssize_t written = write(descriptor, contents->bytes + done, contents->length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno != EINTR)
            problem = errno;
    }
    if (!problem && durable && fsync(descriptor) != 0)
        problem = errno;
    return close(descriptor) != 0 && !problem ? errno : problem;
}

static int write_in_place(const char *path, const text_t *contents)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : write_and_close(descriptor, contents, false);
}

/* The new text goes into a neighbour first, because a rename is the one step that cannot be left
 * half done. `old` describes the file being replaced, if there is one. */
static int write_by_renaming(const char *path, const text_t *contents, const struct stat *old)
{
    if (old && access(path, W_OK) != 0)
        return errno;
    text_t draft = {0};
    file_beside(path, ".resolvent-", &draft);
    text_format(&draft, "%ld.tmp", (long)getpid());
    unlink(draft.bytes);
    const int descriptor = open(draft.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    int problem = descriptor < 0 ? errno : 0;
    if (!problem && old)
        fchmod(descriptor, old->st_mode & 0777);
    if (!problem)
        problem = write_and_close(descriptor, contents, true);
    if (!problem && rename(draft.bytes, path) != 0)
        problem = errno;
    if (problem)
        unlink(draft.bytes);
    text_free(&draft);
    return problem;
}

bool file_write(const char *path, const text_t *contents, failure_t *failure)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    char *target = realpath(path, NULL);
    const int problem =
        exists && !S_ISREG(old.st_mode)
            ? write_in_place(path, contents)
            : write_by_renaming(target ? target : path, contents, exists ? &old : NULL);
    free(target);
    return !problem ||
           failure_set(failure, FAILURE_INPUT, "cannot write %s: %s", path, strerror(problem));
}

bool file_write_escaped(const char *path, const text_t *contents, failure_t *failure)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text_string(contents), true);
    const bool good = file_write(path, &safe, failure);
    text_free(&safe);
    return good;
}

/* Folders for the readers that take a path and not a text. */
#include "targets.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

static char latest[PATH_MAX];

text_t scratch_folder(void)
{
    const char *temporary = getenv("TMPDIR");
    text_t pattern = {0};
    text_format(&pattern, "%s/fuzz-XXXXXX", temporary ? temporary : "/tmp");
    fuzz_expect(mkdtemp(pattern.bytes) && realpath(pattern.bytes, latest));
    text_truncate(&pattern, 0);
    text_add(&pattern, latest);
    return pattern;
}

/* Not by file_write(), which waits for the disk. */
text_t scratch_file(const text_t *folder, const char *name, const char *contents)
{
    text_t path = {0};
    text_format(&path, "%s/%.*s", folder->bytes, (int)strcspn(name, "/"), name);
    if (strchr(name, '/')) {
        mkdir(path.bytes, S_IRWXU);
        text_add(&path, strchr(name, '/'));
    }
    FILE *file = fopen(path.bytes, "w");
    if (!file)
        abort();
    fputs(contents, file);
    fuzz_expect(fclose(file) == 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_remove(text_t *folder)
{
    enum { OPEN_FOLDERS = 4 };
    nftw(folder->bytes, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    text_free(folder);
}

bool scratch_holds(const char *path)
{
    return *latest && strncmp(path, latest, strlen(latest)) == 0;
}

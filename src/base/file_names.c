/* What can be done with a path without touching the file system. */
#include "resolvent/base/file.h"

#include <string.h>

const char *file_display_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void file_beside(const char *neighbour, const char *name, text_t *out)
{
    if (name[0] != '/')
        text_add_bytes(out, neighbour, (size_t)(file_base_name(neighbour) - neighbour));
    text_add(out, name);
}

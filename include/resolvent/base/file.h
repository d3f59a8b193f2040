/* Reading text files as people save them. */
#ifndef RESOLVENT_BASE_FILE_H
#define RESOLVENT_BASE_FILE_H

#include "resolvent/base/failure.h"

/* Reads the file at `path`, or standard input for "-", into an empty `out` as UTF-8 with plain
 * line feeds. It accepts UTF-8 and UTF-16 with or without a byte order mark, Windows-1252, and
 * any line ends. It refuses binary files, and files of more than `limit` bytes. */
bool file_read_text(const char *path, size_t limit, text_t *out, failure_t *failure);

/* The name that messages use for `path`: the path itself, or "<stdin>" for "-". */
const char *file_display_name(const char *path);

/* The part of `path` after its last slash. */
const char *file_base_name(const char *path);

/* Appends the path of `name` as seen from the folder that holds the file `neighbour`. */
void file_beside(const char *neighbour, const char *name, text_t *out);

#endif

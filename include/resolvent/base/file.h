/* Reading text files as people save them, and writing files safely. */
#ifndef RESOLVENT_BASE_FILE_H
#define RESOLVENT_BASE_FILE_H

#include "resolvent/base/failure.h"

/* Reads the file at `path`, or standard input for "-", into an empty `out` as UTF-8 with plain
 * line feeds. It accepts UTF-8 and UTF-16 with or without a byte order mark, Windows-1252, and
 * any line ends. It refuses binary files, and files of more than `limit` bytes. */
bool file_read_text(const char *path, size_t limit, text_t *out, failure_t *failure);

/* The first half of that: appends the file's bytes as they are. Release `out` even after a failure.
 */
bool file_read_bytes(const char *path, size_t limit, text_t *out, failure_t *failure);

/* The second half of that: turns the bytes of the file at `path` into such text, in place. */
bool file_decode(const char *path, text_t *text, failure_t *failure);

/* Like file_read_bytes(), but a file packed by gzip, xz or bzip2 is unpacked by that program, found
 * on the PATH. The limit holds before and after. */
bool file_read_packed(const char *path, size_t limit, text_t *out, failure_t *failure);

/* Like file_read_text(), for a file that may be packed. */
bool file_read_packed_text(const char *path, size_t limit, text_t *out, failure_t *failure);

/* Replaces the file at `path` with `contents`, wholly or not at all: after a failure the old file
 * is as it was. A symbolic link is followed, and a device or a pipe is simply written to. */
bool file_write(const char *path, const text_t *contents, failure_t *failure);

/* Like file_write(), for what the user will read: control characters are spelt out as on standard
 * output, since the file may end up on a terminal too. See inputs.h for where it may go. */
bool file_write_escaped(const char *path, const text_t *contents, failure_t *failure);

/* Whether anything exists at `path`. */
bool file_exists(const char *path);

/* Whether two paths name one existing file. */
bool file_same(const char *a, const char *b);

/* Makes a folder, and the folders above it, unless they exist. */
bool file_make_folder(const char *path, failure_t *failure);

/* Likewise, but what it makes is for this user alone (0700), and so becomes the folder itself if
 * it exists. */
bool file_make_private_folder(const char *path, failure_t *failure);

/* The name that messages use for `path`: the path itself, or "<stdin>" for "-". */
const char *file_display_name(const char *path);

/* The part of `path` after its last slash. */
const char *file_base_name(const char *path);

/* Appends the path of `name` as seen from the folder that holds the file `neighbour`. */
void file_beside(const char *neighbour, const char *name, text_t *out);

#endif

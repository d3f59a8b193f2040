/* What the files of all games have in common. */
#ifndef RESOLVENT_GAMES_CORE_GAME_FILE_H
#define RESOLVENT_GAMES_CORE_GAME_FILE_H

#include "resolvent/base/failure.h"

enum { GAME_FILE_LIMIT = 1 << 20 };

/* Reads a game file into an empty `out`, if `path` is an ordinary file of text. Reading a pipe or a
 * device would use it up, or wait. */
bool game_file_peek(const char *path, text_t *out);

/* Fails only if there is a file at `path` that states a format other than 1. Such a file belongs to
 * a newer version, and is never replaced. */
bool game_file_check_format(const char *path, failure_t *failure);

/* Appends one game file to another as a comment, which leaves what that one says unchanged. */
void game_file_embed(const char *inner, text_t *outer);

/* Replaces `inner` with the next file that is embedded in the text at `*cursor`, and moves past it.
 * Returns false if there are no more. */
bool game_file_next_embedded(const char **cursor, text_t *inner);

#endif

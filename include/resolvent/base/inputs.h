/* The files that this run has read, so that nothing it writes takes the place of one. Every reading
 * function of file.h enters its file here, so no caller has to know what a rule file included.
 * Paths are compared as files: through links, and however they are spelt. Any thread may call. */
#ifndef RESOLVENT_BASE_INPUTS_H
#define RESOLVENT_BASE_INPUTS_H

#include "resolvent/base/failure.h"

typedef enum {
    INPUT_DATA, /* such as a game: a save may replace it, but no export */
    INPUT_RULES /* rules, clauses or a player's program: nothing may replace it */
} input_kind_t;

/* Enters a file, or standard input for "-". Once it is rules, it stays so. */
void inputs_add(const char *path, input_kind_t kind);

/* Whether two paths lead to one file. Files that do not exist yet are the same if they have one
 * name in one folder. */
bool inputs_same_destination(const char *a, const char *b);

/* Fails if one of the exports at `paths` would replace an input or another of them. Entries that
 * are NULL or "-", and devices and pipes, replace nothing. */
bool inputs_check_exports(const char *const *paths, size_t count, failure_t *failure);

/* Fails if saving a game at `path` would replace rules that this run has read. */
bool inputs_check_save(const char *path, failure_t *failure);

#endif

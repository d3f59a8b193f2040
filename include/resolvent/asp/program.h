/* An Answer Set Program, read with the files that it includes.
 *
 * clingo runs #script blocks, so it never gets to open a file itself. It is given one text from
 * which comments and #include lines have been blanked, and so sees only what was checked here. */
#ifndef RESOLVENT_ASP_PROGRAM_H
#define RESOLVENT_ASP_PROGRAM_H

#include "resolvent/base/failure.h"
#include "resolvent/base/vector.h"

enum { ASP_FILES_MAX = 64, ASP_FILE_LIMIT = 1 << 20 };

typedef struct {
    text_t path, contents;
    size_t start; /* of its blanked copy in the program's text */
} asp_file_t;

typedef struct {
    VECTOR(asp_file_t) files; /* the main file first */
    text_t text;
    VECTOR(size_t) projections; /* where in the text each #project stands */
} asp_program_t;

/* Reads a program. An included file is looked for beside the file that names it, then in the
 * folder `library`, and is read once. Release the program even after a failure. */
bool asp_program_load(asp_program_t *program, const char *path, const char *library,
                      bool allow_scripts, failure_t *failure);

/* Releases a program and leaves it empty. */
void asp_program_free(asp_program_t *program);

/* The path of the main file. */
const char *asp_program_path(const asp_program_t *program);

/* Gives a failure the place in the files that `offset` in the text came from. */
void asp_program_locate(const asp_program_t *program, size_t offset, failure_t *failure);

/* Gives a failure the place of the first atom of `predicate` that has `name`, as a constant or a
 * function, directly among its arguments. Returns whether there is one. */
bool asp_program_locate_atom(const asp_program_t *program, const char *predicate, const char *name,
                             failure_t *failure);

/* Appends that place, as in "easy.lp:12", or nothing if there is none. */
void asp_program_find(const asp_program_t *program, const char *predicate, const char *name,
                      text_t *out);

#endif

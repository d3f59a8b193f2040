/* The rule files that come with the program, which commands take by name: "sudoku" stands for
 * puzzles/sudoku.rules in the rules folder, wherever that is installed. */
#ifndef RESOLVENT_CLI_SHIPPED_H
#define RESOLVENT_CLI_SHIPPED_H

#include "resolvent/base/text.h"

typedef enum { SHIPPED_GAME, SHIPPED_PUZZLE, SHIPPED_EXAMPLE, SHIPPED_KINDS } shipped_t;

/* Whether there is a file of this kind and name. If so, an empty `path` gets its path. */
bool shipped_find(const char *rules_folder, shipped_t kind, const char *name, text_t *path);

/* The path that an operand stands for: itself if there is such a file, or else that of a shipped
 * one, looked for from the kind `first` on. The caller releases it. */
text_t shipped_resolve(const char *rules_folder, shipped_t first, const char *operand);

/* Appends the names of one kind that `out` lacks so far, with a space after each. */
void shipped_write_names(const char *rules_folder, shipped_t kind, text_t *out);

#endif

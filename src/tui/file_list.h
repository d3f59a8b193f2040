/* The files that a path could be completed to. */
#ifndef RESOLVENT_TUI_FILE_LIST_H
#define RESOLVENT_TUI_FILE_LIST_H

#include "page.h"

#include "resolvent/base/arena.h"

/* No more than this many are listed. */
enum { FILE_LIST_LIMIT = 5000 };

typedef struct {
    VECTOR(const char *) paths; /* each starts as the typed one does; a folder's ends in a slash */
    size_t folder_length;       /* of the part of each that comes before its name */
    arena_t arena;
} file_list_t;

/* Returns a typed path with a leading "~/" spelt out. */
text_t path_from_answer(const char *answer);

/* Lists the files whose paths start with a typed one, by name, and then the folders. Hidden ones
 * are left out unless their dot has been typed. A folder that cannot be read has none. */
file_list_t file_list(const char *typed);

/* Appends the longest start that all the paths share. */
void file_list_complete(const file_list_t *files, text_t *out);

/* Lays the names out in columns, as items. `selected` may be past the last, for none. */
void file_list_compose(const file_list_t *files, uint32_t selected, page_t *page);

/* Releases the list and leaves it empty. */
void file_list_free(file_list_t *files);

/* Appends the comment that a rule file opens with, up to its first empty line. */
void rule_file_write_about(const char *path, text_t *out);

#endif

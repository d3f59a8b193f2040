/* A game file cut into lines, each sorted by what it holds. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_LINES_H
#define RESOLVENT_GAMES_BULLS_NOTATION_LINES_H

#include "table.h"

#include "resolvent/games/bulls/settings.h"

typedef enum {
    ENTRY_SETTING,
    ENTRY_SECTION,
    ENTRY_HEADER,
    ENTRY_NUMBERED_COMMENT,
    ENTRY_OTHER
} entry_kind_t;

/* A line that is not blank, or a row with a quoted cell of several lines. Of the comments only
 * those like "#1 368 1 0" are kept, without the number, since they may be meant as turns. */
typedef struct {
    entry_kind_t kind;
    const char *file, *contents; /* for messages */
    size_t offset;
    text_t text;       /* tidy, without its comment; of a setting, the value */
    setting_t setting; /* of a setting */
    side_t side;       /* of a section */
    header_t header;   /* of a header */
} entry_t;

typedef VECTOR(entry_t) entries_t;

/* Appends the entries of a text. Both strings must outlive them. */
void entries_add(entries_t *entries, const char *file, const char *contents);

/* Gives the failure an entry's place. Returns false. */
bool entry_blame(const entry_t *entry, failure_t *failure);

/* Whether an entry looks like a setting with a misspelt name. If so, the failure says which. */
bool entry_is_misspelt(const entry_t *entry, failure_t *failure);

/* Releases the entries. */
void entries_free(entries_t *entries);

#endif

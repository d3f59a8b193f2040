/* A spreadsheet's export: a header that names the columns, in any order, and a turn in each row. */
#ifndef RESOLVENT_GAMES_BULLS_NOTATION_TABLE_H
#define RESOLVENT_GAMES_BULLS_NOTATION_TABLE_H

#include "turn.h"

typedef enum {
    COLUMN_GUESS,
    COLUMN_BULLS,
    COLUMN_COWS,
    COLUMN_TOTAL,
    COLUMN_REPLY, /* the whole reply in one cell */
    COLUMN_KINDS
} column_t;

/* A zeroed header is none. */
typedef struct {
    char separator;                /* a space stands for any run of blanks */
    uint32_t places[COLUMN_KINDS]; /* from 1; 0 if there is no such column */
    uint32_t width;
} header_t;

/* Whether a tidy line is a header. If so, `header` is replaced. */
bool header_parse(const char *line, header_t *header);

/* Whether a word, in either case, names a column. */
bool is_column_name(const char *word);

/* Whether a line has the separator of a header, which may be none. Any other line is a turn in a
 * notation of its own. */
bool line_is_row(const header_t *header, const char *line);

/* Whether a line is a row with neither guess nor reply. */
bool row_is_empty(const header_t *header, const char *line);

/* Drafts a row. */
bool row_parse(const variant_t *variant, const header_t *header, const char *line, draft_t *draft,
               failure_t *failure);

/* Drops a spreadsheet's quotes from a line that has no header, and the empty cells at its ends. */
void line_unquote(text_t *line);

#endif

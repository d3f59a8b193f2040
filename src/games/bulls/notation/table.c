#include "table.h"

#include "resolvent/base/memory.h"

#include <strings.h>

static const struct {
    const char *name;
    column_t column;
} NAMES[] = {
    {"guess", COLUMN_GUESS},  {"guesses", COLUMN_GUESS},  {"code", COLUMN_GUESS},
    {"number", COLUMN_GUESS}, {"attempt", COLUMN_GUESS},  {"try", COLUMN_GUESS},
    {"bulls", COLUMN_BULLS},  {"bull", COLUMN_BULLS},     {"black", COLUMN_BULLS},
    {"blacks", COLUMN_BULLS}, {"exact", COLUMN_BULLS},    {"correct", COLUMN_BULLS},
    {"fermi", COLUMN_BULLS},  {"a", COLUMN_BULLS},        {"cows", COLUMN_COWS},
    {"cow", COLUMN_COWS},     {"white", COLUMN_COWS},     {"whites", COLUMN_COWS},
    {"pico", COLUMN_COWS},    {"misplaced", COLUMN_COWS}, {"c", COLUMN_COWS},
    {"w", COLUMN_COWS},       {"total", COLUMN_TOTAL},    {"reply", COLUMN_REPLY},
    {"result", COLUMN_REPLY}, {"response", COLUMN_REPLY}, {"feedback", COLUMN_REPLY},
    {"score", COLUMN_REPLY},  {"clue", COLUMN_REPLY},     {"answer", COLUMN_REPLY},
};

/* Appends the cell at `*cursor` without its quotes, and moves to the next, or to NULL. */
static void read_cell(const char **cursor, char separator, text_t *cell)
{
    const char *at = *cursor + strspn(*cursor, separator == ' ' ? " \t" : " ");
    at += at[0] == '=' && at[1] == '"'; /* how a spreadsheet is told to keep leading zeros */
    text_add(cell, "");
    for (bool quoted = false;
         *at && (quoted || (*at != separator && (separator != ' ' || *at != '\t'))); at++) {
        if (*at == '"')
            quoted = !quoted;
        else
            text_add_bytes(cell, at, 1);
    }
    while (cell->length > 0 && cell->bytes[cell->length - 1] == ' ')
        text_truncate(cell, cell->length - 1);
    *cursor = *at ? at + 1 : NULL;
}

/* The earliest name in NAMES wins a column, so "Guess" beats "Attempt", which may number the turns.
 */
static void name_column(header_t *header, size_t *ranks, const char *cell)
{
    for (size_t i = 0; i < LENGTH_OF(NAMES); i++) {
        const size_t length = strlen(NAMES[i].name);
        const column_t column = NAMES[i].column;
        if (strncasecmp(cell, NAMES[i].name, length) != 0 ||
            (header->places[column] && ranks[column] <= i))
            continue;
        const char *rest = cell + length + strspn(cell + length, " _:");
        if (!*rest || *rest == '(' || strcasecmp(rest, "pegs") == 0) {
            header->places[column] = header->width;
            ranks[column] = i;
        }
    }
}

/* These names might also head a column of notes, so they count only where no other names a reply.
 */
static void name_spare_column(uint32_t spare[COLUMN_KINDS], uint32_t place, const char *cell)
{
    if (strcasecmp(cell, "s") == 0 || strncasecmp(cell, "strike", strlen("strike")) == 0)
        spare[COLUMN_BULLS] = place;
    else if (strncasecmp(cell, "ball", strlen("ball")) == 0)
        spare[COLUMN_COWS] = place;
    else if (strcasecmp(cell, "hint") == 0)
        spare[COLUMN_REPLY] = place;
}

/* Between spaces a cell may be a word of a sentence, with a code in brackets or after a dash. */
static bool is_number(const char *cell, char separator)
{
    const size_t before = strcspn(cell, "0123456789");
    return cell[before] &&
           (before == 0 || (separator == ' ' && strspn(cell + before, "0123456789") > 2));
}

static bool read_header(const char *line, char separator, header_t *header)
{
    size_t ranks[COLUMN_KINDS] = {0};
    uint32_t letter_b = 0;
    uint32_t spare[COLUMN_KINDS] = {0};
    bool has_number = false;
    *header = (header_t){.separator = separator};
    while (line) {
        text_t cell = {0};
        header->width++;
        read_cell(&line, separator, &cell);
        name_column(header, ranks, cell.bytes);
        name_spare_column(spare, header->width, cell.bytes);
        has_number = has_number || is_number(cell.bytes, separator);
        letter_b = strcasecmp(cell.bytes, "b") == 0 ? header->width : letter_b;
        text_free(&cell);
    }
    uint32_t *places = header->places;
    if (!places[COLUMN_BULLS] && !places[COLUMN_COWS] && !places[COLUMN_REPLY]) {
        places[COLUMN_BULLS] = spare[COLUMN_COWS] || letter_b ? spare[COLUMN_BULLS] : 0;
        places[COLUMN_COWS] = spare[COLUMN_COWS];
        places[COLUMN_REPLY] = spare[COLUMN_REPLY];
    }
    /* B is whichever the other column is not. */
    if (letter_b && !places[COLUMN_BULLS] != !places[COLUMN_COWS])
        places[places[COLUMN_BULLS] ? COLUMN_COWS : COLUMN_BULLS] = letter_b;
    return !has_number && places[COLUMN_GUESS] && (places[COLUMN_BULLS] || places[COLUMN_REPLY]);
}

bool is_column_name(const char *word)
{
    for (size_t i = 0; i < LENGTH_OF(NAMES); i++)
        if (strcasecmp(word, NAMES[i].name) == 0)
            return true;
    return false;
}

static bool is_sentence(const char *line)
{
    return strstr(line, " and ") || strstr(line, " is ") || strstr(line, " are ");
}

bool header_parse(const char *line, header_t *header)
{
    for (const char *separator = "\t;,| "; *separator; separator++) {
        header_t read;
        /* Spaces alone also separate the words of a title. */
        if (read_header(line, *separator, &read) && (*separator != ' ' || !is_sentence(line))) {
            *header = read;
            return true;
        }
    }
    return false;
}

/* Reads the named cells of a row. The last column keeps the rest of the line, as a reply with the
 * separator in it needs. Returns whether there were too many cells. */
static bool read_row(const header_t *header, const char *line, text_t cells[COLUMN_KINDS])
{
    bool surplus = false;
    for (uint32_t place = 1; line; place++) {
        text_t cell = {0};
        read_cell(&line, header->separator, &cell);
        for (column_t column = COLUMN_GUESS; column < COLUMN_KINDS; column++)
            if (header->places[column] == SMALLER(place, header->width) && cell.length > 0)
                text_format(&cells[column], "%s%s", cells[column].length > 0 ? " " : "",
                            cell.bytes);
        surplus = surplus || (place > header->width && cell.length > 0);
        text_free(&cell);
    }
    return surplus && header->places[COLUMN_REPLY] != header->width;
}

/* Releases the cells, and returns whether they were all empty. */
static bool release_cells(text_t cells[COLUMN_KINDS])
{
    bool empty = true;
    for (column_t column = COLUMN_GUESS; column < COLUMN_KINDS; column++) {
        empty = empty && cells[column].length == 0;
        text_free(&cells[column]);
    }
    return empty;
}

bool line_is_row(const header_t *header, const char *line)
{
    return header->separator &&
           (strchr(line, header->separator) || (header->separator == ' ' && strchr(line, '\t')));
}

bool row_is_empty(const header_t *header, const char *line)
{
    /* Tidying has taken the separators off a row that has only its number. */
    if (!line_is_row(header, line))
        return header->separator && strlen(line) <= 2 && !line[strspn(line, "0123456789")];
    text_t cells[COLUMN_KINDS] = {0};
    read_row(header, line, cells);
    return release_cells(cells);
}

static bool add_count(const text_t *cell, const char *name, text_t *reply, failure_t *failure)
{
    const char *text = text_string(cell);
    const size_t digits = strspn(text, "0123456789");
    const bool whole = !text[digits] || (strchr(".,", text[digits]) &&
                                         !text[digits + 1 + strspn(text + digits + 1, "0")]);
    text_format(reply, "%.*s %s ", (int)digits, text, name);
    return (digits > 0 && whole) ||
           failure_set(failure, FAILURE_INPUT, "expected a number in the %s column, not '%.40s'",
                       name, text);
}

/* Puts the reply together in words, so that one reader serves for all. */
static bool join_reply(const variant_t *variant, const header_t *header, const text_t *cells,
                       text_t *reply, failure_t *failure)
{
    const uint32_t *places = header->places;
    if (!places[COLUMN_BULLS]) {
        text_add(reply, text_string(&cells[COLUMN_REPLY]));
        return true;
    }
    if (variant->replies == REPLIES_BULLS_ONLY && cells[COLUMN_COWS].length == 0)
        return add_count(&cells[COLUMN_BULLS], "bulls", reply, failure);
    if (!places[COLUMN_COWS] && !places[COLUMN_TOTAL])
        return failure_set(failure, FAILURE_INPUT,
                           "the header names no column of cows; if replies tell only bulls, use "
                           "--replies bulls-only ('replies: bulls-only' in a file)");
    return add_count(&cells[COLUMN_BULLS], "bulls", reply, failure) &&
           (places[COLUMN_COWS] ? add_count(&cells[COLUMN_COWS], "cows", reply, failure)
                                : add_count(&cells[COLUMN_TOTAL], "total", reply, failure));
}

bool row_parse(const variant_t *variant, const header_t *header, const char *line, draft_t *draft,
               failure_t *failure)
{
    text_t cells[COLUMN_KINDS] = {0};
    text_t reply = {0};
    const bool good =
        (!read_row(header, line, cells) ||
         failure_set(failure, FAILURE_INPUT, "this row has more cells than the header's %u",
                     header->width)) &&
        join_reply(variant, header, cells, &reply, failure) &&
        draft_of_parts(variant, text_string(&cells[COLUMN_GUESS]), text_string(&reply), draft,
                       failure);
    release_cells(cells);
    text_free(&reply);
    return good;
}

void line_unquote(text_t *line)
{
    text_t bare = {0};
    for (const char *at = text_string(line); *at; at++) {
        const bool formula = at[0] == '=' && at[1] == '"';
        if (*at != '"' && !formula && (bare.length > 0 || !strchr(" \t,;|'", *at)))
            text_add_bytes(&bare, at, 1);
    }
    text_free(line);
    *line = line_tidy(text_string(&bare), bare.length);
    text_free(&bare);
}

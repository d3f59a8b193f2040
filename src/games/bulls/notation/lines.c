#include "lines.h"

#include "labels.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/bulls/lexicon.h"

#include <strings.h>

/* What may follow a setting's name, a spreadsheet's separators among them. */
#define AFTER_NAME ":=,;\t"

/* Appends the words that start a line as a setting's name would be spelt. */
static void read_name(const char *line, text_t *name)
{
    text_add(name, "");
    for (line += strspn(line, "-"); *line && !strchr(AFTER_NAME, *line); line++)
        text_add_bytes(name, *line == ' ' || *line == '_' ? "-" : line, 1);
    while (name->length > 0 && name->bytes[name->length - 1] == '-')
        text_truncate(name, name->length - 1);
}

/* "Guesses: 7" and "Words: my first game" are titles. */
static bool suits_setting(const entry_t *entry, const char *value)
{
    if (entry->setting < SETTING_PRESET)
        return true;
    if (entry->setting == SETTING_OPENING)
        return *value && !strpbrk(value, " \t,;");
    if (entry->setting != SETTING_WORDS && entry->setting != SETTING_GUESSES) {
        record_t trial = record_default();
        return setting_apply(&trial, entry->setting, value, &(failure_t){0});
    }
    text_t path = {0};
    file_beside(entry->file, value, &path);
    const bool suits = *value == '/' || strstr(value, ".txt") || lexicon_is_name(value) ||
                       (*value && file_exists(path.bytes));
    text_free(&path);
    return suits;
}

static bool read_setting(const char *line, entry_t *entry)
{
    text_t name = {0};
    read_name(line, &name);
    entry->setting = SETTING_LENGTH;
    while (entry->setting < SETTING_COUNT &&
           strcasecmp(name.bytes, SETTING_NAMES[entry->setting]) != 0)
        entry->setting++;
    text_free(&name);
    const char *value = strpbrk(line, AFTER_NAME);
    if (entry->setting == SETTING_COUNT || !value ||
        !suits_setting(entry, value + strspn(value, AFTER_NAME " ")))
        return false;
    text_free(&entry->text);
    text_add(&entry->text, value + strspn(value, AFTER_NAME " "));
    return true;
}

static bool read_section(const char *line, side_t *side)
{
    for (*side = SIDE_PROGRAM; *side < SIDE_COUNT; ++*side) {
        const size_t length = strlen(SIDE_NAMES[*side]);
        if (line[0] == '[' && strncasecmp(line + 1, SIDE_NAMES[*side], length) == 0 &&
            strcmp(line + 1 + length, "]") == 0)
            return true;
    }
    return false;
}

/* What a spreadsheet puts in a cell that has gone wrong. The rest of the row may be a good turn. */
static bool is_error_cell(const char *cell)
{
    static const char *const errors[] = {"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                         "#NAME?", "#NUM!", "#NULL!"};
    for (size_t i = 0; i < LENGTH_OF(errors); i++)
        if (strncmp(cell, errors[i], strlen(errors[i])) == 0)
            return true;
    return false;
}

/* A '#' starts a comment, except inside a quoted cell that it does not begin. */
static void drop_comment(text_t *line)
{
    bool quoted = false;
    for (size_t i = 0; i < line->length; i++) {
        quoted ^= line->bytes[i] == '"';
        const bool begins =
            i > 0 && line->bytes[i - 1] == '"' && (i == 1 || line->bytes[i - 2] != '"');
        if (line->bytes[i] == '#' && (!quoted || begins) && !is_error_cell(&line->bytes[i]) &&
            !label_has_hash(line->bytes, &line->bytes[i]))
            text_truncate(line, i);
    }
}

/* Keeps what follows the "#1" that starts a line, if there is one. */
static bool read_numbered_comment(const char *hash, entry_t *entry)
{
    if (*hash != '#')
        return false;
    const char *number = hash + 1 + (hash[1] == ' ');
    const size_t digits = strspn(number, "0123456789");
    const size_t gap = strspn(number + digits, " \t.):,;-\"");
    if (digits == 0 || digits > 2 || gap == 0)
        return false;
    text_t rest = line_tidy(number + digits + gap, strcspn(number + digits + gap, "#"));
    text_free(&entry->text);
    entry->text = rest;
    entry->kind = ENTRY_NUMBERED_COMMENT;
    return true;
}

/* Sorts an entry. Returns false if there is nothing in it. */
static bool classify(entry_t *entry)
{
    /* A header may call its first column "#". */
    const char *hash = entry->text.bytes + (entry->text.bytes[0] == '"');
    entry->kind = ENTRY_HEADER;
    if (hash[0] == '#' && hash[1] && strchr(",;\t\"", hash[1]) &&
        header_parse(entry->text.bytes, &entry->header))
        return true;
    if (read_numbered_comment(hash, entry))
        return true;
    drop_comment(&entry->text);
    text_t bare = line_tidy(entry->text.bytes, entry->text.length);
    text_free(&entry->text);
    text_add(&entry->text, bare.bytes);
    line_unquote(&bare);
    /* Some spreadsheets name their separator in a first line, and Markdown rules its header off. */
    const bool filled =
        bare.bytes[strspn(bare.bytes, "-=|:+` ")] != '\0' && strcasecmp(bare.bytes, "sep=") != 0;
    if (read_section(bare.bytes, &entry->side))
        entry->kind = ENTRY_SECTION;
    else if (read_setting(bare.bytes, entry))
        entry->kind = ENTRY_SETTING;
    else if (!header_parse(entry->text.bytes, &entry->header))
        entry->kind = ENTRY_OTHER;
    text_free(&bare);
    return filled;
}

/* The quote that ends a spreadsheet's cell, given the one that opens it. NULL if the next quote
 * does not end a cell: the first was then a stray one, and must not swallow the turns below it. */
static const char *closing_quote(const char *opening)
{
    const char *quote = strchr(opening + 1, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote && strchr(",;\t\n", quote[1]) ? quote : NULL;
}

/* The length of a line, or of a row whose quoted cells hold line breaks. */
static size_t row_length(const char *line)
{
    const char *at = line;
    for (; *at && *at != '\n' && (*at != '#' || at == line || is_error_cell(at)); at++) {
        const bool opens = *at == '"' && at > line && *line != '#' && strchr(",;\t", at[-1]);
        const char *closing = opens || (*at == '"' && at == line) ? closing_quote(at) : NULL;
        at = closing ? closing : at;
    }
    return (size_t)(at - line) + strcspn(at, "\n");
}

void entries_add(entries_t *entries, const char *file, const char *contents)
{
    for (const char *line = contents; *line; line += *line == '\n') {
        const size_t length = row_length(line);
        entry_t entry = {.file = file,
                         .contents = contents,
                         .offset = (size_t)(line - contents),
                         .text = line_tidy(line, length)};
        for (char *end = entry.text.bytes; (end = strchr(end, '\n'));)
            *end = ' ';
        if (classify(&entry))
            VECTOR_PUSH(*entries, entry);
        else
            text_free(&entry.text);
        line += length;
    }
}

bool entry_blame(const entry_t *entry, failure_t *failure)
{
    failure_locate(failure, entry->file, entry->contents, entry->offset);
    return false;
}

bool entry_is_misspelt(const entry_t *entry, failure_t *failure)
{
    text_t name = {0};
    read_name(entry->text.bytes, &name);
    spelling_t spelling = {.word = name.bytes};
    for (setting_t setting = SETTING_LENGTH; setting < SETTING_PRESET; setting++)
        spelling_offer(&spelling, SETTING_NAMES[setting]);
    /* "Code:" is a label, however near to "mode". */
    const bool misspelt = spelling.nearest && strpbrk(entry->text.bytes, ":=") &&
                          skip_label(entry->text.bytes) == entry->text.bytes;
    if (misspelt)
        failure_set(failure, FAILURE_INPUT, "there is no setting '%s'; did you mean '%s'?",
                    name.bytes, spelling.nearest);
    text_free(&name);
    return misspelt;
}

void entries_free(entries_t *entries)
{
    for (uint32_t i = 0; i < entries->count; i++)
        text_free(&entries->items[i].text);
    VECTOR_FREE(*entries);
}

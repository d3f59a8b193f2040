#include "lines.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"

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
    if (entry->setting == SETTING_COUNT || !value)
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
        if (line->bytes[i] == '#' && (!quoted || line->bytes[i - 1] == '"') &&
            !is_error_cell(&line->bytes[i]))
            text_truncate(line, i);
    }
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

void entries_add(entries_t *entries, const char *file, const char *contents)
{
    for (const char *line = contents; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        entry_t entry = {.file = file,
                         .contents = contents,
                         .offset = (size_t)(line - contents),
                         .text = line_tidy(line, length)};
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
    for (setting_t setting = SETTING_LENGTH; setting < SETTING_COUNT; setting++)
        spelling_offer(&spelling, SETTING_NAMES[setting]);
    const bool misspelt = spelling.nearest && strpbrk(entry->text.bytes, ":=");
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

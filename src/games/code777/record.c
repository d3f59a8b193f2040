#include "resolvent/games/code777/record.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/core/game_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

typedef enum {
    KEY_FORMAT,
    KEY_GAME,
    KEY_RULES,
    KEY_FULL,
    KEY_AGENTS,
    KEY_SILENCE,
    KEY_DRAWER_ANSWERS,
    KEY_SEED,
    KEY_NUMBER,
    KEY_YES,
    KEY_NO,
    KEY_COUNT
} file_key_t;

static const char *const KEYS[KEY_COUNT] = {
    "format",         "game", "rules",  "full", "agents", "silence",
    "drawer-answers", "seed", "number", "yes",  "no"};

typedef struct {
    code777_record_t record;
    const char *path;
    bool has_seed;
    failure_t *failure;
} reader_t;

code777_record_t code777_record_new(uint64_t seed)
{
    return (code777_record_t){.lineup = lineup_usual(), .seed = seed};
}

void code777_record_renew(code777_record_t *record)
{
    record->seed++;
    record->number = 0;
    record->count = 0;
    record->last_move = LAST_MOVE_NONE;
    record->notes = (sheet_t){0};
}

uint32_t code777_record_length(const code777_record_t *record)
{
    return record->count + (record->last_move != LAST_MOVE_NONE);
}

bool code777_record_set_rules(code777_record_t *record, const char *path, failure_t *failure)
{
    if (strlen(path) >= sizeof record->rules || strpbrk(path, "\r\n\""))
        return failure_set(
            failure, FAILURE_INPUT,
            "the path of the rules must be under %d bytes, on one line, without quotes",
            EDITION_PATH_SIZE);
    memcpy(record->rules, path, strlen(path) + 1);
    return true;
}

void code777_record_take_moves(code777_record_t *record, const card_table_t *table)
{
    record->count = table->rounds.count;
    for (uint32_t i = 0; i < record->count; i++)
        record->moves[i] = (code777_move_t){(uint8_t)table->rounds.items[i].card,
                                            (uint8_t)table->rounds.items[i].answerer};
    record->last_move = LAST_MOVE_NONE;
    if (!table->over || table_claimant(table) == NO_SEAT)
        return;
    record->last_move = table->claimed == NO_RACK ? LAST_MOVE_PASS : LAST_MOVE_CLAIM;
    if (table->claimed != NO_RACK)
        memcpy(record->claim, table_deck(table)->racks[table->claimed].held, KIND_LIMIT);
}

/* Appends a line that lists tiles by their places in the deck, unless there are none. */
static void write_tiles(const char *lead, const uint8_t *copies, text_t *out)
{
    const size_t start = out->length;
    for (tile_t tile = 0; tile < KIND_LIMIT; tile++)
        for (uint32_t copy = 0; copy < copies[tile]; copy++)
            text_format(out, "%s %u", out->length == start ? lead : "", tile + 1);
    text_add(out, out->length > start ? "\n" : "");
}

void code777_record_write(const code777_record_t *record, text_t *out)
{
    text_add(out, "format: 1\ngame: code777\n");
    /* The file may be read from another folder, so the path must be whole. */
    char *whole = record->rules[0] ? realpath(record->rules, NULL) : NULL;
    if (record->rules[0])
        text_format(out, "rules: \"%s\"\n", whole ? whole : record->rules);
    free(whole);
    text_add(out, record->full ? "full: yes\n" : "");
    for (uint32_t i = 0; i < record->agent_count; i++)
        text_format(out, "%s%s%s", i == 0 ? "agents: " : ",", agent_name(record->lineup.agents[i]),
                    i + 1 == record->agent_count ? "\n" : "");
    text_add(out, record->lineup.silence ? "silence: yes\n" : "");
    text_add(out, record->lineup.drawer_answers ? "drawer-answers: yes\n" : "");
    text_format(out, "seed: %" PRIu64 "\nnumber: %" PRIu64 "\n", record->seed, record->number + 1);
    write_tiles("yes:", record->notes.yes, out);
    write_tiles("no:", record->notes.no, out);
    text_add(out, "\n");
    for (uint32_t i = 0; i < record->count; i++)
        text_format(out, "card %u to seat %u\n", record->moves[i].card + 1U,
                    record->moves[i].answerer + 1U);
    text_add(out, record->last_move == LAST_MOVE_PASS ? "pass\n" : "");
    if (record->last_move == LAST_MOVE_CLAIM)
        write_tiles("claim", record->claim, out);
}

static bool read_switch(file_key_t key, const char *value, bool *flag, failure_t *failure)
{
    static const char *const words[] = {"no", "yes", "false", "true"};
    uint32_t word = 0;
    const bool good = spelling_choose(KEYS[key], value, words, LENGTH_OF(words), &word, failure);
    *flag = word % 2 == 1;
    return good;
}

static bool read_number(file_key_t key, const char *value, uint64_t least, uint64_t most,
                        uint64_t *number, failure_t *failure)
{
    return number_parse(value, least, most, number) ||
           failure_set(failure, FAILURE_INPUT,
                       "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       KEYS[key], least, most, value);
}

static bool read_rules(reader_t *reader, const char *value)
{
    text_t path = {0};
    file_beside(reader->path, value, &path);
    const bool good = code777_record_set_rules(&reader->record, path.bytes, reader->failure);
    text_free(&path);
    return good;
}

/* Reads what write_tiles() wrote after its lead. A tile may come `most` times. */
static bool read_tiles(const char *list, uint8_t most, uint8_t *copies, failure_t *failure)
{
    memset(copies, 0, KIND_LIMIT);
    for (const char *cursor = list; *cursor; cursor += strspn(cursor, " \t,")) {
        const size_t digits = strspn(cursor, "0123456789");
        const unsigned long place = strtoul(cursor, NULL, 10);
        if (digits == 0 || isalpha((unsigned char)cursor[digits]) || place < 1 ||
            place > KIND_LIMIT)
            return failure_set(failure, FAILURE_INPUT,
                               "expected tiles by their places in the deck, from 1 to %d, not '%s'",
                               KIND_LIMIT, cursor);
        if (copies[place - 1] == most)
            return failure_set(failure, FAILURE_INPUT, "tile %lu is listed too often", place);
        copies[place - 1]++;
        cursor += digits;
    }
    return true;
}

static bool read_setting(reader_t *reader, file_key_t key, const char *value)
{
    code777_record_t *record = &reader->record;
    failure_t *failure = reader->failure;
    uint64_t number = 0;
    switch (key) {
    case KEY_FORMAT:
        return strcmp(value, "1") == 0 ||
               failure_set(failure, FAILURE_INPUT,
                           "the file is in format %s, and this version reads format 1; it needs a "
                           "newer resolvent",
                           value);
    case KEY_GAME:
        return strcasecmp(value, "code777") == 0 || strcasecmp(value, "Code 777") == 0 ||
               failure_set(failure, FAILURE_INPUT, "this is a game of '%s', not of Code 777",
                           value);
    case KEY_RULES:
        return read_rules(reader, value);
    case KEY_FULL:
        return read_switch(key, value, &record->full, failure);
    case KEY_AGENTS:
        return lineup_parse(value, &record->lineup, &record->agent_count, failure);
    case KEY_SILENCE:
        return read_switch(key, value, &record->lineup.silence, failure);
    case KEY_DRAWER_ANSWERS:
        return read_switch(key, value, &record->lineup.drawer_answers, failure);
    case KEY_YES:
        return read_tiles(value, SLOT_LIMIT, record->notes.yes, failure);
    case KEY_NO:
        return read_tiles(value, 1, record->notes.no, failure);
    case KEY_SEED:
        reader->has_seed = true;
        return read_number(key, value, 0, UINT64_MAX, &record->seed, failure);
    default:
        if (!read_number(key, value, 1, GAMES_LIMIT, &number, failure))
            return false;
        record->number = number - 1;
        return true;
    }
}

static bool read_move(reader_t *reader, char *line)
{
    static const char CLAIM[] = "claim ";
    code777_record_t *record = &reader->record;
    unsigned card = 0;
    unsigned seat = 0;
    char more = '\0';
    for (char *letter = line; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (record->last_move != LAST_MOVE_NONE)
        return failure_set(reader->failure, FAILURE_INPUT, "no move can follow a claim or a pass");
    if (strcmp(line, "pass") == 0) {
        record->last_move = LAST_MOVE_PASS;
        return true;
    }
    if (strncmp(line, CLAIM, strlen(CLAIM)) == 0) {
        record->last_move = LAST_MOVE_CLAIM;
        const char *list = line + strlen(CLAIM);
        return read_tiles(list + strspn(list, " \t"), SLOT_LIMIT, record->claim, reader->failure);
    }
    if (sscanf(line, "card %4u to seat %4u %c", &card, &seat, &more) != 2 || card < 1 ||
        card > CARD_LIMIT || seat < 1 || seat > SEAT_LIMIT)
        return failure_set(reader->failure, FAILURE_INPUT,
                           "expected a setting, or a question such as 'card 12 to seat 2'");
    if (record->count == ROUND_LIMIT)
        return failure_set(reader->failure, FAILURE_LIMIT, "a game has at most %d questions",
                           ROUND_LIMIT);
    record->moves[record->count++] = (code777_move_t){(uint8_t)(card - 1), (uint8_t)(seat - 1)};
    return true;
}

/* Takes off the blanks around a text, and the quotes and empty cells that a spreadsheet adds. */
static char *trim(char *text)
{
    static const char padding[] = " \t\",;";
    text += strspn(text, padding);
    for (size_t end = strlen(text); end > 0 && strchr(padding, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

static bool read_line(reader_t *reader, char *line)
{
    char *comment = strchr(line, '#');
    /* One between quotes is part of a path. */
    while (comment && strchr(comment, '"') && strchr(line, '"') < comment)
        comment = strchr(comment + 1, '#');
    if (comment)
        *comment = '\0';
    char *value = line;
    char *word = trim(strsep(&value, ":="));
    uint32_t key = 0;
    if (!value)
        return !*word || read_move(reader, word);
    return spelling_choose("a setting", word, KEYS, KEY_COUNT, &key, reader->failure) &&
           read_setting(reader, (file_key_t)key, trim(value));
}

bool code777_record_read(code777_record_t *record, const char *path, const char *text,
                         failure_t *failure)
{
    text_t contents = {0};
    if (!text && !file_read_text(path, GAME_FILE_LIMIT, &contents, failure))
        return false;
    text = text ? text : text_string(&contents);
    reader_t reader = {.record = code777_record_new(0), .path = path, .failure = failure};
    char *copy = memory_string(text);
    /* Two spaces for the two bytes of a no-break space keep every offset as it is. */
    for (char *space = copy; (space = strstr(space, "\u00A0"));)
        memset(space, ' ', strlen("\u00A0"));
    bool good = true;
    for (char *cursor = copy; good && cursor;) {
        char *line = strsep(&cursor, "\n");
        good = read_line(&reader, line);
        if (!good)
            failure_locate(failure, file_display_name(path), text, (size_t)(line - copy));
    }
    if (good && !reader.has_seed)
        good = failure_set(failure, FAILURE_INPUT,
                           "%s has no line 'seed: N', which decides the racks and the cards",
                           file_display_name(path));
    if (good)
        *record = reader.record;
    free(copy);
    text_free(&contents);
    return good;
}

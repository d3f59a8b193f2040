/* The record of a game from a rule file, and the file that holds one. */
#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/games/core/game_file.h"
#include "resolvent/games/ruled/game.h"

#include <inttypes.h>
#include <stdio.h>

const char *const RULED_MODE_NAMES[] = {"play", "watch", "assist"};

bool ruled_record_set_path(ruled_record_t *record, const char *path, failure_t *failure)
{
    char *real = realpath(path, NULL);
    const int length = snprintf(record->path, sizeof record->path, "%s", real ? real : path);
    free(real);
    return (length < RULED_PATH_SIZE && !strchr(record->path, '\n')) ||
           failure_set(failure, FAILURE_LIMIT, "a rule file's path is one line of at most %d bytes",
                       RULED_PATH_SIZE - 1);
}

bool ruled_record_set_constant(ruled_record_t *record, const char *assignment, failure_t *failure)
{
    const size_t length = strcspn(assignment, "= ");
    const char *digits = assignment + length + strspn(assignment + length, "= ");
    char *end = NULL;
    const value_t value = strtoll(digits, &end, 10);
    if (length == 0 || length >= RULED_NAME_SIZE || end == digits || *end || value > VALUE_MAX ||
        value < -VALUE_MAX)
        return failure_set(failure, FAILURE_INPUT,
                           "a constant is a name and an integer, as in N=5");
    char name[RULED_NAME_SIZE] = "";
    memcpy(name, assignment, length);
    uint32_t i = 0;
    while (i < record->constant_count && strcmp(record->constants[i].name, name) != 0)
        i++;
    if (i == RULED_CONSTANT_LIMIT)
        return failure_set(failure, FAILURE_LIMIT, "a game may override at most %d constants",
                           RULED_CONSTANT_LIMIT);
    memcpy(record->constants[i].name, name, sizeof name);
    record->constants[i].value = value;
    record->constant_count = LARGER(record->constant_count, i + 1);
    return true;
}

bool ruled_record_add_turn(ruled_record_t *record, const char *turn, failure_t *failure)
{
    const size_t used = strlen(record->turns);
    if (used + strlen(turn) + 2 > sizeof record->turns)
        return failure_set(failure, FAILURE_LIMIT,
                           "the moves of a game take more than %d KB, which is the limit",
                           RULED_TURNS_SIZE >> 10);
    snprintf(record->turns + used, sizeof record->turns - used, "%s\n", turn);
    return true;
}

bool ruled_record_set_mode(ruled_record_t *record, const char *name, failure_t *failure)
{
    for (ruled_mode_t mode = RULED_PLAY; mode < RULED_MODE_COUNT; mode++) {
        if (strcmp(name, RULED_MODE_NAMES[mode]) == 0) {
            record->mode = mode;
            return true;
        }
    }
    return failure_set(failure, FAILURE_INPUT, "the mode is play, watch or assist, not '%s'", name);
}

static bool read_set(const char *numbers, word_t *set, uint32_t limit, failure_t *failure)
{
    for (char *end = NULL; *numbers; numbers = end) {
        const unsigned long long member = strtoull(numbers, &end, 10);
        if (end == numbers || member >= limit)
            return failure_set(failure, FAILURE_INPUT, "expected numbers below %u", limit);
        bitset_add(set, (uint32_t)member);
    }
    return true;
}

static bool read_field(ruled_record_t *record, const char *path, const char *key, const char *value,
                       failure_t *failure)
{
    if (strcmp(key, "format") == 0)
        return strcmp(value, "1") == 0 ||
               failure_set(failure, FAILURE_INPUT, "this version reads only format 1");
    if (strcmp(key, "rules") == 0) {
        text_t beside = {0};
        file_beside(path, value, &beside);
        const bool good = ruled_record_set_path(record, text_string(&beside), failure);
        text_free(&beside);
        return good;
    }
    if (strcmp(key, "const") == 0)
        return ruled_record_set_constant(record, value, failure);
    if (strcmp(key, "mode") == 0)
        return ruled_record_set_mode(record, value, failure);
    if (strcmp(key, "seed") == 0) {
        char *end = NULL;
        record->seed = strtoull(value, &end, 10);
        return (end > value && !*end) || failure_set(failure, FAILURE_INPUT, "expected a number");
    }
    if (strcmp(key, "secret") == 0) {
        record->is_dealt = true;
        return read_set(value, record->secret, RULED_ATOM_LIMIT, failure);
    }
    if (strcmp(key, "flags") == 0)
        return read_set(value, record->flags, RULED_MOVE_LIMIT, failure);
    if (strcmp(key, "move") == 0)
        return ruled_record_add_turn(record, value, failure);
    return failure_set(
        failure, FAILURE_INPUT,
        "a game from a rule file has format, rules, const, mode, seed, secret, flags "
        "and move, each with a colon");
}

static bool read_line(ruled_record_t *record, const char *path, char *line, failure_t *failure)
{
    for (size_t end = strlen(line); end > 0 && strchr(" \t", line[end - 1]); end--)
        line[end - 1] = '\0';
    line += strspn(line, " \t");
    if (!*line || *line == '#')
        return true;
    char *value = line + strcspn(line, ": \t");
    const size_t gap = strspn(value, ": \t");
    *value = '\0';
    return read_field(record, path, line, value + gap, failure);
}

bool ruled_record_read(void *record, const char *path, const char *text, text_t *notes,
                       failure_t *failure)
{
    (void)notes;
    text_t file = {0};
    text_t line = {0};
    ruled_record_t *read = record;
    *read = (ruled_record_t){.seed = read->seed};
    bool good = text || file_read_text(path, GAME_FILE_LIMIT, &file, failure);
    text = text ? text : text_string(&file);
    for (const char *cursor = text; good && *cursor;) {
        const size_t length = strcspn(cursor, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, cursor, length);
        good = length == 0 || read_line(read, path, line.bytes, failure);
        if (!good)
            failure_locate(failure, file_display_name(path), text, (size_t)(cursor - text));
        cursor += length + (cursor[length] == '\n');
    }
    text_free(&line);
    text_free(&file);
    return good && (read->path[0] ||
                    failure_set(failure, FAILURE_INPUT, "%s has no line 'rules: FILE'", path));
}

static void write_set(const char *key, const word_t *set, uint32_t limit, text_t *out)
{
    text_format(out, "%s:", key);
    for (uint32_t i = 0; i < bitset_words(limit); i++)
        for (word_t word = set[i]; word;)
            text_format(out, " %u", word_take(&word, i));
    text_add(out, "\n");
}

void ruled_record_write(const void *record, text_t *out)
{
    const ruled_record_t *game = record;
    text_format(out, "format: 1\nrules: %s\n", game->path);
    for (uint32_t i = 0; i < game->constant_count; i++)
        text_format(out, "const: %s=%" PRId64 "\n", game->constants[i].name,
                    game->constants[i].value);
    text_format(out, "mode: %s\nseed: %" PRIu64 "\n", RULED_MODE_NAMES[game->mode], game->seed);
    if (game->is_dealt)
        write_set("secret", game->secret, RULED_ATOM_LIMIT, out);
    write_set("flags", game->flags, RULED_MOVE_LIMIT, out);
    for (const char *turn = game->turns; *turn; turn += strcspn(turn, "\n") + 1)
        text_format(out, "move: %.*s\n", (int)strcspn(turn, "\n"), turn);
}

/* Reading a record from a file, in whichever format it is. */
#include "resolvent/games/board/record.h"

#include "transcript.h"

#include "resolvent/base/file.h"

#include <string.h>
#include <sys/stat.h>

static bool check_choice(const board_import_t *import, failure_t *failure)
{
    const char *name = import->name;
    if (import->games == 0)
        return failure_set(failure, FAILURE_INPUT, "%s is empty: it holds no game", name);
    if (import->counts_all && import->games > 1)
        return failure_set(failure, FAILURE_INPUT,
                           "%s holds %u games; choose one by adding #1 to #%u to the file's name",
                           name, import->games, import->games);
    return import->wanted <= import->games ||
           failure_set(failure, FAILURE_INPUT, "there is no game %u in %s, which holds %u",
                       import->wanted, name, import->games);
}

static bool refuse_format(const board_game_t *game, const char *name, const char *description,
                          failure_t *failure)
{
    return failure_set(
        failure, FAILURE_INPUT, "%s is %s; %s reads moves or a board as plain text%s", name,
        description, game->title, game->importers[BOARD_FORMAT_PGN] ? ", PGN, GGF and WTHOR" : "");
}

bool board_record_import(board_record_t *record, const char *name, const text_t *contents,
                         uint32_t number, failure_t *failure)
{
    const board_game_t *game = record->line.game;
    const char *description = NULL;
    const board_format_t format = board_format_of(contents, &description);
    board_importer_t *read =
        format == BOARD_FORMAT_TRANSCRIPT ? transcript_read : game->importers[format];
    if (!read)
        return refuse_format(game, name, description, failure);
    board_import_t import = {.name = name,
                             .contents = contents,
                             .wanted = number > 0 ? number : 1,
                             .counts_all = number == 0,
                             .record = {.line = board_line_start(game)}};
    memcpy(import.record.players, record->players, sizeof record->players);
    if (!read(&import, failure) || !check_choice(&import, failure))
        return false;
    *record = import.record;
    return true;
}

bool board_record_parse(board_record_t *record, const char *name, const char *contents,
                        failure_t *failure)
{
    text_t text = {0};
    text_add(&text, contents);
    const bool good = board_record_import(record, name, &text, 0, failure);
    text_free(&text);
    return good;
}

/* A binary format that can be named is left as it is, and all else is taken for text. */
static bool load(const char *path, text_t *contents, failure_t *failure)
{
    const char *description = NULL;
    if (!file_read_bytes(path, BOARD_FILE_LIMIT, contents, failure))
        return false;
    const board_format_t format = board_format_of(contents, &description);
    const bool may_be_utf16 = contents->length > 1 && contents->bytes[1] == '\0';
    const bool is_binary =
        format == BOARD_FORMAT_WTHOR || (format == BOARD_FORMAT_OTHER && !may_be_utf16);
    return is_binary || file_decode(path, contents, failure);
}

/* Cuts "#3" off a path, and returns the number, or 0 if there is none. */
static uint32_t cut_game_number(text_t *path)
{
    const char *hash = strrchr(text_string(path), '#');
    uint64_t number = 0;
    if (hash && !file_exists(path->bytes) && number_parse(hash + 1, 1, UINT32_MAX, &number))
        text_truncate(path, (size_t)(hash - path->bytes));
    return (uint32_t)number;
}

bool board_record_read(board_record_t *record, const char *path, failure_t *failure)
{
    text_t file = {0};
    text_t contents = {0};
    text_add(&file, path);
    const uint32_t number = cut_game_number(&file);
    const char *name = file_display_name(text_string(&file));
    const bool good = load(text_string(&file), &contents, failure) &&
                      board_record_import(record, name, &contents, number, failure);
    text_free(&contents);
    text_free(&file);
    return good;
}

bool board_record_check_format(const char *path, failure_t *failure)
{
    struct stat status;
    text_t contents = {0};
    const char *description = NULL;
    const bool is_readable = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                             load(path, &contents, &(failure_t){0});
    const board_format_t format =
        is_readable ? board_format_of(&contents, &description) : BOARD_FORMAT_OTHER;
    bool good = true;
    if (format == BOARD_FORMAT_TRANSCRIPT)
        good = transcript_check_format(path, text_string(&contents), failure);
    else if (format != BOARD_FORMAT_OTHER)
        good = failure_set(failure, FAILURE_INPUT,
                           "%s is %s, and saving would lose its names and its other games; choose "
                           "another name",
                           path, description);
    text_free(&contents);
    return good;
}

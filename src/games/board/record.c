#include "resolvent/games/board/record.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/board/player.h"

#include <ctype.h>
#include <strings.h>
#include <sys/stat.h>

typedef enum { KEY_FIRST, KEY_SECOND, KEY_FORMAT, KEY_GAME, KEY_MOVES, KEY_COUNT } header_key_t;

/* A line, cut up in a copy of the file. */
typedef struct {
    const char *key; /* NULL if it has none */
    const char *value;
} header_line_t;

board_record_t board_record_new(const board_game_t *game)
{
    board_record_t record = {.line = board_line_start(game), .players = {PLAYER_HUMAN}};
    memcpy(record.players[DISC_SECOND], game->usual_level, strlen(game->usual_level) + 1);
    return record;
}

bool board_record_seat(board_record_t *record, disc_t colour, const char *name, failure_t *failure)
{
    name = strcasecmp(name, PLAYER_HUMAN) == 0 ? PLAYER_HUMAN : name;
    if (strlen(name) >= PLAYER_NAME_SIZE || strpbrk(name, "\r\n") || strstr(name, " #"))
        return failure_set(failure, FAILURE_INPUT,
                           "a player's name must be one line of under %d bytes, without ' #'",
                           PLAYER_NAME_SIZE);
    memmove(record->players[colour], name, strlen(name) + 1);
    return true;
}

/* The bytes of the blank or the quotation mark at `place`, if there is one. */
static size_t padding_at(const char *place)
{
    if (strncmp(place, "\u00A0", strlen("\u00A0")) == 0)
        return strlen("\u00A0");
    return *place && strchr(" \t\",;", *place);
}

static char *trim(char *text)
{
    while (padding_at(text))
        text += padding_at(text);
    char *end = text;
    for (char *next = text; *next;) {
        const size_t padding = padding_at(next);
        next += LARGER(padding, 1);
        end = padding > 0 ? end : next;
    }
    *end = '\0';
    return text;
}

/* Cuts the next line off the text at `*cursor`, which is NULL after the last. */
static header_line_t cut_line(char **cursor)
{
    char *line = strsep(cursor, "\n");
    for (char *hash = line; (hash = strchr(hash, '#')); hash++) {
        if (hash == line || isspace((unsigned char)hash[-1]) || isdigit((unsigned char)hash[-1])) {
            *hash = '\0';
            break;
        }
    }
    char *colon = strpbrk(line, ":=");
    if (!colon || !isalpha((unsigned char)*(line + strspn(line, " \t\""))))
        return (header_line_t){NULL, trim(line)};
    *colon = '\0';
    return (header_line_t){trim(line), trim(colon + 1)};
}

static bool check_format(const char *name, const char *contents, failure_t *failure)
{
    char *copy = memory_string(contents);
    bool good = true;
    for (char *cursor = copy; good && cursor;) {
        const header_line_t line = cut_line(&cursor);
        if (!line.key || strcasecmp(line.key, "format") != 0 || strcmp(line.value, "1") == 0)
            continue;
        good = failure_set(failure, FAILURE_INPUT,
                           "this file has format %s, and this version knows only format 1; a "
                           "newer resolvent may read it",
                           line.value);
        failure_locate(failure, name, contents, (size_t)(line.value - copy));
    }
    free(copy);
    return good;
}

/* After a failure, `line->value` points at what is to blame. */
static bool take_line(board_record_t *record, header_line_t *line, failure_t *failure)
{
    const board_game_t *game = record->line.game;
    const char *const keys[KEY_COUNT] = {game->colours[0], game->colours[1], "format", "game",
                                         "moves"};
    uint32_t key = KEY_MOVES;
    if (line->key && !spelling_choose("a setting", line->key, keys, KEY_COUNT, &key, failure)) {
        line->value = line->key;
        return false;
    }
    if (key == KEY_MOVES)
        return board_line_read(&record->line, &line->value, failure);
    if (key == KEY_GAME)
        return strcasecmp(line->value, game->name) == 0 ||
               strcasecmp(line->value, game->title) == 0 ||
               failure_set(failure, FAILURE_INPUT, "this is a game of '%s', not of %s", line->value,
                           game->title);
    return key == KEY_FORMAT || ((strcasecmp(line->value, PLAYER_HUMAN) == 0 ||
                                  player_check_name(game, line->value, failure)) &&
                                 board_record_seat(record, (disc_t)key, line->value, failure));
}

/* Words that could not be moves. Where moves are digits, one is let through, for "Connect 4" and
 * "Game 2". Elsewhere any are, unless they follow a letter as in a square's name. */
static bool is_title(const board_game_t *game, const header_line_t *line)
{
    size_t letters = 0;
    size_t digits = 0;
    size_t squares = 0;
    size_t word = 0; /* the letters in a row, so far */
    for (const char *next = line->value; *next; next++) {
        const bool is_letter = isalpha((unsigned char)*next);
        const char *after = next + 1 + strspn(next + 1, " \t");
        word = is_letter ? word + 1 : 0;
        letters += is_letter;
        digits += isdigit((unsigned char)*next) != 0;
        squares += word == 1 && isdigit((unsigned char)*after);
    }
    return !line->key && isalpha((unsigned char)*line->value) && letters >= 3 &&
           (game->discs_fall ? digits <= 1 : squares == 0);
}

bool board_record_parse(board_record_t *record, const char *name, const char *contents,
                        failure_t *failure)
{
    board_record_t fresh = *record;
    fresh.line = board_line_start(record->line.game);
    char *copy = memory_string(contents);
    bool good = check_format(name, contents, failure);
    bool is_first = true;
    for (char *cursor = copy; good && cursor;) {
        header_line_t line = cut_line(&cursor);
        if (!line.key && !*line.value)
            continue;
        good = (is_first && cursor && *cursor && is_title(fresh.line.game, &line)) ||
               take_line(&fresh, &line, failure);
        is_first = false;
        if (!good)
            failure_locate(failure, name, contents, (size_t)(line.value - copy));
    }
    free(copy);
    if (good && is_first)
        good = failure_set(failure, FAILURE_INPUT, "%s is empty: it holds no game", name);
    if (good)
        *record = fresh;
    return good;
}

bool board_record_read(board_record_t *record, const char *path, failure_t *failure)
{
    text_t contents = {0};
    const bool good =
        file_read_text(path, BOARD_FILE_LIMIT, &contents, failure) &&
        board_record_parse(record, file_display_name(path), text_string(&contents), failure);
    text_free(&contents);
    return good;
}

bool board_record_check_format(const char *path, failure_t *failure)
{
    struct stat status;
    text_t contents = {0};
    failure_t unreadable;
    const bool is_text = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                         file_read_text(path, BOARD_FILE_LIMIT, &contents, &unreadable);
    const bool good = !is_text || check_format(path, text_string(&contents), failure);
    text_free(&contents);
    return good;
}

void board_record_write(const board_record_t *record, text_t *out)
{
    const board_game_t *game = record->line.game;
    text_format(out, "format: 1\ngame: %s\n", game->name);
    for (disc_t colour = DISC_FIRST; colour < DISC_NONE; colour++) {
        const char *name = record->players[colour];
        failure_t is_guest;
        const bool readable =
            strcmp(name, PLAYER_HUMAN) == 0 || player_check_name(game, name, &is_guest);
        text_format(out, "%s%s: %s\n", readable ? "" : "# ", game->colours[colour], name);
    }
    board_line_write(&record->line, out);
    text_add(out, "\n");
}

bool board_record_save(const board_record_t *record, const char *path, failure_t *failure)
{
    text_t contents = {0};
    board_record_write(record, &contents);
    const bool good =
        board_record_check_format(path, failure) && file_write(path, &contents, failure);
    text_free(&contents);
    return good;
}

/* A game is a title, "key: value" lines, a position and moves, of which any may be missing. Nothing
 * marks where one game ends, so whatever can be read as going on with it is read so. */
#include "transcript.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/spelling.h"
#include "resolvent/games/board/player.h"
#include "resolvent/games/board/position.h"

#include <ctype.h>
#include <strings.h>

typedef enum {
    KEY_FIRST,
    KEY_SECOND,
    KEY_FORMAT,
    KEY_GAME,
    KEY_START,
    KEY_MOVES,
    KEY_COUNT
} header_key_t;

/* A line, cut up in a copy of the file. */
typedef struct {
    const char *key; /* NULL if it has none */
    const char *value;
} file_line_t;

/* The game being read. */
typedef struct {
    board_record_t record;
    bool is_begun; /* by more than a title */
    bool has_key[KEY_COUNT];
    bool has_position;
    bool is_closed; /* by its score */
} draft_t;

typedef struct {
    const board_game_t *game;
    VECTOR(file_line_t) lines; /* but for the empty ones */
    uint32_t next;
    const char *culprit; /* where a failure is */
    draft_t draft;
} reader_t;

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

/* A board copied from a web page is full of these. Two blanks keep all that follows in its place.
 */
static char *replace_hard_spaces(char *text)
{
    for (char *space = text; (space = strstr(space, "\u00A0"));)
        memset(space, ' ', strlen("\u00A0"));
    return text;
}

/* Cuts the next line off the text at `*cursor`, which is NULL after the last. */
static file_line_t cut_line(char **cursor)
{
    char *line = strsep(cursor, "\n");
    for (char *hash = line; (hash = strchr(hash, '#')); hash++) {
        if (hash == line || isspace((unsigned char)hash[-1]) || isdigit((unsigned char)hash[-1])) {
            *hash = '\0';
            break;
        }
    }
    /* A colon after a digit is part of a score, or of a move's value. */
    char *colon = strpbrk(line, ":=");
    if (!colon || !isalpha((unsigned char)*(line + strspn(line, " \t\""))) ||
        isdigit((unsigned char)colon[-1]))
        return (file_line_t){NULL, trim(replace_hard_spaces(line))};
    *colon = '\0';
    return (file_line_t){trim(line), trim(colon + 1)};
}

bool transcript_check_format(const char *name, const char *contents, failure_t *failure)
{
    char *copy = memory_string(contents);
    bool good = true;
    for (char *cursor = copy; good && cursor;) {
        const file_line_t line = cut_line(&cursor);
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

/* The text of a line that has no key; otherwise, and past the end, "". */
static const char *text_at(const reader_t *reader, uint32_t index)
{
    return index < reader->lines.count && !reader->lines.items[index].key
               ? reader->lines.items[index].value
               : "";
}

/* A line that underlines a title, or stands between games. Two hyphens are a pass. */
static bool is_rule(const char *text)
{
    const size_t strokes = strspn(text, "-=_");
    return strokes > strlen("--") && !text[strokes];
}

/* Drawings. */

static bool is_only_frame(const reader_t *reader, uint32_t index)
{
    const char *text = text_at(reader, index);
    return board_drawing_is_frame(reader->game, text) && !board_drawing_is_row(reader->game, text);
}

/* It takes two rows to tell a drawing from a line of hyphens. */
static bool starts_drawing(const reader_t *reader, uint32_t index)
{
    enum { LOOK_AHEAD = 6 };
    const char *top = text_at(reader, index);
    /* A rule is passed over anyway, unless it is as long as a row. */
    if (is_rule(top) && strlen(top) != reader->game->columns)
        return false;
    index +=
        board_drawing_add_turn(&(board_drawing_t){.game = reader->game}, text_at(reader, index));
    uint32_t rows = 0;
    for (uint32_t i = index; i < index + LOOK_AHEAD && rows < 2; i++) {
        if (board_drawing_is_row(reader->game, text_at(reader, i)))
            rows++;
        else if (!is_only_frame(reader, i))
            break;
    }
    return rows == 2;
}

static bool read_drawing(reader_t *reader, board_drawing_t *drawing, failure_t *failure)
{
    const board_game_t *game = reader->game;
    reader->next += board_drawing_add_turn(drawing, text_at(reader, reader->next));
    for (; drawing->rows < game->rows && *text_at(reader, reader->next); reader->next++) {
        reader->culprit = text_at(reader, reader->next);
        if (!drawing->has_turn && board_drawing_add_turn(drawing, reader->culprit))
            continue;
        if (!is_only_frame(reader, reader->next) &&
            !board_drawing_add_row(drawing, reader->culprit, failure))
            return false;
    }
    while (board_drawing_is_frame(game, text_at(reader, reader->next)))
        reader->next++;
    const char *after = text_at(reader, reader->next);
    if (board_drawing_is_row(game, after) && !starts_drawing(reader, reader->next)) {
        reader->culprit = after;
        return board_drawing_add_row(drawing, after, failure);
    }
    if (!drawing->has_turn)
        reader->next += board_drawing_add_turn(drawing, after);
    return true;
}

/* After moves, a drawing is a picture of where they lead. */
static bool take_drawing(reader_t *reader, failure_t *failure)
{
    board_line_t *line = &reader->draft.record.line;
    const char *top = text_at(reader, reader->next);
    board_drawing_t drawing = {.game = reader->game};
    board_t board;
    if (!read_drawing(reader, &drawing, failure))
        return false;
    reader->culprit = top;
    if (line->count > 0 && !drawing.has_turn)
        board_drawing_add_turn(&drawing, reader->game->colours[line->board.turn]);
    if (!board_drawing_finish(&drawing, &board, failure))
        return false;
    if (line->count > 0)
        return board_equal(&board, &line->board) ||
               failure_set(failure, FAILURE_INPUT,
                           "this is not the board after the %u plies above it", line->count);
    *line = board_line_from(reader->game, &board);
    reader->draft.has_position = true;
    reader->draft.is_begun = true;
    return true;
}

/* Titles, and where a game ends. */

/* How many plies a text has, if it can be played from the usual start; otherwise 0. */
static uint32_t plies_from_start(const board_game_t *game, const char *text)
{
    board_record_t trial = board_record_new(game);
    return board_record_add_moves(&trial, &text, &(failure_t){0}) ? trial.line.count : 0;
}

/* The digits that might be columns: those of a year, or of "2nd", are not. */
static size_t count_loose_digits(const char *text)
{
    size_t count = 0;
    while (*(text += strcspn(text, "0123456789"))) {
        const size_t length = strspn(text, "0123456789");
        const bool is_year = length == 4 && (!strncmp(text, "19", 2) || !strncmp(text, "20", 2));
        text += length;
        const bool is_ordinal =
            length <= 2 && (!strncmp(text, "st", 2) || !strncmp(text, "nd", 2) ||
                            !strncmp(text, "rd", 2) || !strncmp(text, "th", 2));
        count += is_year || is_ordinal ? 0 : length;
    }
    return count;
}

/* Where moves are digits, one is let through after a word, for "Connect 4" and "Game 2". A word
 * such as "Cafe" is columns only if the next line has lettered columns too. */
static bool is_title_above_columns(const reader_t *reader, uint32_t index)
{
    const char *text = text_at(reader, index);
    const char *next = text_at(reader, index + 1);
    const bool is_moves = plies_from_start(reader->game, text) > 0 &&
                          isalpha((unsigned char)*next) && !starts_drawing(reader, index + 1);
    return move_text_has_words(text) && !is_moves &&
           count_loose_digits(text) <= (isdigit((unsigned char)*text) ? 0 : 1);
}

/* Words that could not be moves, with something after them. */
static bool is_title(const reader_t *reader, uint32_t index)
{
    const char *text = text_at(reader, index);
    if (index + 1 >= reader->lines.count || starts_drawing(reader, index) ||
        board_position_starts(reader->game, text) || board_drawing_is_row(reader->game, text))
        return false;
    return reader->game->discs_fall ? is_title_above_columns(reader, index)
                                    : move_text_is_prose(text);
}

/* Lists the keys, and finds one. */
static bool find_key(const board_game_t *game, const char *word, header_key_t *key,
                     failure_t *failure)
{
    const char *const keys[KEY_COUNT] = {game->colours[0], game->colours[1], "format",
                                         "game",           "start",          "moves"};
    uint32_t index = KEY_MOVES;
    const bool good = spelling_choose("a setting", word, keys, KEY_COUNT, &index, failure);
    *key = (header_key_t)index;
    return good;
}

static bool continues_game(const reader_t *reader, const char *text)
{
    board_record_t trial = reader->draft.record;
    return !reader->draft.is_closed && !board_line_is_over(&trial.line) &&
           board_record_add_moves(&trial, &text, &(failure_t){0});
}

/* Any few columns can be played from the start, so a line with a mistake in it would pass for a new
 * game. It must be long enough to be a whole one. */
static bool is_fresh_game(const reader_t *reader, const char *text)
{
    enum { FEWEST_COLUMNS = 7, FEWEST_SQUARES = 2 };
    const uint32_t fewest = reader->game->discs_fall ? FEWEST_COLUMNS : FEWEST_SQUARES;
    const bool is_numbered_on = !reader->game->discs_fall && strtoul(text, NULL, 10) > 1;
    return !is_numbered_on &&
           plies_from_start(reader->game, text) >= (reader->draft.is_closed ? 1 : fewest);
}

static bool starts_another_game(const reader_t *reader)
{
    const draft_t *draft = &reader->draft;
    const uint32_t index = reader->next;
    const file_line_t *line = &reader->lines.items[index];
    header_key_t key = KEY_MOVES;
    if (draft->record.line.count == 0 && !draft->has_position)
        return false;
    if (line->key && !find_key(reader->game, line->key, &key, &(failure_t){0}))
        return false;
    if (key != KEY_MOVES)
        return key == KEY_START || draft->has_key[key];
    if (starts_drawing(reader, index))
        return draft->record.line.count == 0;
    if (board_position_starts(reader->game, line->value))
        return !is_only_frame(reader, index);
    if (is_rule(line->value) || continues_game(reader, line->value))
        return false;
    if (!is_title(reader, index))
        return is_fresh_game(reader, line->value);
    const char *next = text_at(reader, index + 1);
    return !*next || is_rule(next) || starts_drawing(reader, index + 1) ||
           board_position_starts(reader->game, next) || plies_from_start(reader->game, next) > 0;
}

/* The lines of one game. */

static bool take_moves(reader_t *reader, failure_t *failure)
{
    draft_t *draft = &reader->draft;
    const uint32_t before = draft->record.line.count;
    const bool was_closed = draft->is_closed;
    const char *start = reader->culprit;
    draft->has_position = draft->has_position || board_position_starts(reader->game, start);
    if (!move_text_read(&draft->record, &reader->culprit, &draft->is_closed, failure))
        return false;
    reader->culprit = start;
    return !was_closed || draft->record.line.count == before ||
           failure_set(failure, FAILURE_INPUT, "ply %u: a score has closed the game", before + 1);
}

static bool take_setting(reader_t *reader, header_key_t key, const char *value, failure_t *failure)
{
    const board_game_t *game = reader->game;
    board_t start;
    switch (key) {
    case KEY_FIRST:
    case KEY_SECOND:
        return (strcasecmp(value, PLAYER_HUMAN) == 0 || player_check_name(game, value, failure)) &&
               board_record_seat(&reader->draft.record, (disc_t)key, value, failure);
    case KEY_GAME:
        return strcasecmp(value, game->name) == 0 || strcasecmp(value, game->title) == 0 ||
               failure_set(failure, FAILURE_INPUT, "this is a game of '%s', not of %s", value,
                           game->title);
    case KEY_START:
        if (!board_position_read(game, &reader->culprit, &start, failure))
            return false;
        reader->draft.record.line = board_line_from(game, &start);
        reader->draft.has_position = true;
        return take_moves(reader, failure);
    case KEY_MOVES:
        return take_moves(reader, failure);
    case KEY_FORMAT:
    case KEY_COUNT:
        break;
    }
    return true;
}

static bool take_line(reader_t *reader, failure_t *failure)
{
    if (starts_drawing(reader, reader->next))
        return take_drawing(reader, failure);
    const file_line_t *line = &reader->lines.items[reader->next++];
    if (!line->key && is_rule(line->value))
        return true;
    reader->draft.is_begun = true;
    header_key_t key = KEY_MOVES;
    reader->culprit = line->key;
    if (line->key && !find_key(reader->game, line->key, &key, failure))
        return false;
    reader->draft.has_key[key] = true;
    reader->culprit = line->value;
    return take_setting(reader, key, line->value, failure);
}

static bool read_game(reader_t *reader, const board_record_t *blank, failure_t *failure)
{
    reader->draft = (draft_t){.record = *blank};
    const char *top = reader->lines.items[reader->next].value;
    reader->next += is_title(reader, reader->next);
    do {
        if (!take_line(reader, failure))
            return false;
    } while (reader->next < reader->lines.count && !starts_another_game(reader));
    reader->culprit = top;
    return reader->draft.is_begun || failure_set(failure, FAILURE_INPUT, "no game follows this");
}

bool transcript_read(board_import_t *import, failure_t *failure)
{
    if (!transcript_check_format(import->name, text_string(import->contents), failure))
        return false;
    const board_record_t blank = import->record;
    reader_t reader = {.game = blank.line.game};
    char *copy = memory_string(text_string(import->contents));
    for (char *cursor = copy; cursor;) {
        const file_line_t line = cut_line(&cursor);
        if (line.key || *line.value)
            VECTOR_PUSH(reader.lines, line);
    }
    bool good = true;
    while (good && reader.next < reader.lines.count &&
           (import->counts_all || import->games < import->wanted)) {
        good = read_game(&reader, &blank, failure) ||
               board_import_blame(import, (size_t)(reader.culprit - copy), failure);
        import->games++;
        if (import->games == import->wanted)
            import->record = reader.draft.record;
    }
    VECTOR_FREE(reader.lines);
    free(copy);
    return good;
}

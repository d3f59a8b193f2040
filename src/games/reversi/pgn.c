/* A game is tags, such as [Black "Ann"], and then moves. All that is not a move is blanked out in a
 * copy of the file, so that what is left reads as a transcript, and each move keeps its place. */
#include "formats.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/reversi.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACE " \t\n"

typedef struct {
    board_import_t *import;
    char *copy;
    char *place; /* after a failure, at the mistake */
    failure_t *failure;
} scanner_t;

static void blank_until(scanner_t *scanner, const char *end)
{
    while (scanner->place < end)
        *scanner->place++ = ' ';
}

/* As in chess: row 8 comes first, a digit counts empty squares, and White has the capitals. */
static bool read_fen(const char *text, board_t *board)
{
    *board = (board_t){0};
    for (uint32_t row = BOARD_SIDE; row-- > 0; text++) {
        uint32_t column = 0;
        for (; column < BOARD_SIDE && *text && strchr("pP12345678", *text); text++) {
            if (isalpha((unsigned char)*text))
                board->discs[*text == 'p' ? DISC_FIRST : DISC_SECOND] |=
                    UINT64_C(1) << board_square(column, row);
            column += isalpha((unsigned char)*text) ? 1 : (uint32_t)(*text - '0');
        }
        if (column != BOARD_SIDE || *text != (row > 0 ? '/' : ' '))
            return false;
    }
    board->turn = *text == 'b' ? DISC_FIRST : DISC_SECOND;
    return *text == 'b' || *text == 'w';
}

static bool take_start(scanner_t *scanner, const char *value)
{
    board_t start;
    const bool good =
        board_position_starts(&REVERSI, value)
            ? board_position_read(&REVERSI, &value, &start, scanner->failure)
            : read_fen(value, &start) ||
                  failure_set(scanner->failure, FAILURE_INPUT,
                              "this FEN is not 8 rows of p, P and digits, and then b or w");
    if (good)
        scanner->import->record.line = board_line_from(&REVERSI, &start);
    return good;
}

static bool has_name(const char *tag, const char *name)
{
    tag += 1 + strspn(tag + 1, " ");
    return strncasecmp(tag, name, strlen(name)) == 0 && strchr(" \t\"", tag[strlen(name)]);
}

static bool scan_tag(scanner_t *scanner, bool is_wanted)
{
    const char *tag = scanner->place;
    const char *value = tag + strcspn(tag, "\"\n");
    const char *end = *value == '"' ? value + 1 : value;
    while (*end && *end != '\n' && !(*end == '"' && end[1 + strspn(end + 1, " ")] == ']'))
        end += *end == '\\' && end[1] == '"' ? 2 : 1;
    if (*end != '"')
        return failure_set(scanner->failure, FAILURE_INPUT,
                           "a tag is a name and a quotation, as in [Black \"Ann\"]");
    if (is_wanted && has_name(tag, "FEN") && !take_start(scanner, value + 1))
        return false;
    blank_until(scanner, strchr(end, ']') + 1);
    return true;
}

/* Returns what follows the comment or the variation at `place`, or NULL if it never ends. */
static const char *skip_aside(const char *place)
{
    size_t depth = 0;
    do {
        if (*place == '{')
            place = strchr(place, '}');
        if (!place || !*place)
            return NULL;
        depth += *place == '(';
        depth -= *place == ')';
        place++;
    } while (depth > 0);
    return place;
}

/* Blanks out one annotation, or passes one character of the moves. */
static bool scan_movetext(scanner_t *scanner, bool *has_moves)
{
    const char *place = scanner->place;
    const bool starts_line = place == scanner->copy || place[-1] == '\n';
    if (*place == '{' || *place == '(') {
        const char *end = skip_aside(place);
        if (!end)
            return failure_set(scanner->failure, FAILURE_INPUT, "this '%c' is never closed",
                               *place);
        blank_until(scanner, end);
    } else if (*place == ';' || (*place == '%' && starts_line)) {
        blank_until(scanner, place + strcspn(place, "\n"));
    } else if (*place == '$') {
        blank_until(scanner, place + 1 + strspn(place + 1, "0123456789"));
    } else if (*place == '!' || *place == '?') {
        blank_until(scanner, place + 1);
    } else {
        *has_moves = *has_moves || !strchr(SPACE, *place);
        scanner->place++;
    }
    return true;
}

/* A game ends at a tag that follows its moves; or, if it has none, at a second Event. */
static bool scan_game(scanner_t *scanner, bool is_wanted)
{
    bool has_moves = false;
    bool has_event = false;
    bool good = true;
    while (good && *scanner->place) {
        const bool is_tag = *scanner->place == '[';
        const bool is_event = is_tag && has_name(scanner->place, "Event");
        if (is_tag && (has_moves || (is_event && has_event)))
            break;
        has_event = has_event || is_event;
        good = is_tag ? scan_tag(scanner, is_wanted) : scan_movetext(scanner, &has_moves);
    }
    return good;
}

static bool read_game(scanner_t *scanner)
{
    board_import_t *import = scanner->import;
    const char *moves = scanner->place;
    import->games++;
    const bool is_wanted = import->games == import->wanted;
    if (!scan_game(scanner, is_wanted))
        return board_import_blame(import, (size_t)(scanner->place - scanner->copy),
                                  scanner->failure);
    if (!is_wanted)
        return true;
    const char next = *scanner->place;
    *scanner->place = '\0';
    const bool good = board_record_add_moves(&import->record, &moves, scanner->failure);
    *scanner->place = next;
    return good || board_import_blame(import, (size_t)(moves - scanner->copy), scanner->failure);
}

bool pgn_read(board_import_t *import, failure_t *failure)
{
    char *copy = memory_string(text_string(import->contents));
    scanner_t scanner = {.import = import, .copy = copy, .place = copy, .failure = failure};
    bool good = true;
    while (good && *scanner.place && (import->counts_all || import->games < import->wanted))
        good = read_game(&scanner);
    free(copy);
    return good;
}

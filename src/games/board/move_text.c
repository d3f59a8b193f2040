/* A stretch of moves, with what may stand round them: a position before, and a score after. */
#include "transcript.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/games/board/position.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\n"
#define DIGITS "0123456789"
#define EN_DASH "\u2013"

/* What PGN ends a game with. */
static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "½-½", "*"};

FORMAT(2, 3) static void warn(board_record_t *record, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(record->warning, sizeof record->warning, format, arguments);
    va_end(arguments);
}

/* The blocks of the alphabets, and of Chinese, Japanese and Korean. They have no signs for discs.
 */
static bool is_letter(codepoint_t character)
{
    if (character < 0x80)
        return isalpha((int)character);
    return (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xD800);
}

bool move_text_has_words(const char *text)
{
    size_t letters = 0;
    while (*text)
        letters += is_letter(utf8_next(&text));
    return letters >= 3;
}

bool move_text_is_prose(const char *text)
{
    size_t word = 0; /* the letters in a row, so far */
    for (const char *next = text; *next; next++) {
        word = isalpha((unsigned char)*next) ? word + 1 : 0;
        if (word == 1 && isdigit((unsigned char)next[1 + strspn(next + 1, " \t")]))
            return false;
    }
    return move_text_has_words(text);
}

/* Finds two counts of discs, as in "37-27" and "37 : 27". */
static bool find_counts(const char *text, unsigned long counts[2])
{
    while (*(text += strcspn(text, DIGITS))) {
        char *end = NULL;
        counts[0] = strtoul(text, &end, 10);
        text = end + strspn(end, " ");
        const size_t dash =
            strncmp(text, EN_DASH, strlen(EN_DASH)) == 0 ? strlen(EN_DASH) : strspn(text, "-:");
        text += dash + strspn(text + dash, " ");
        if (dash > 0 && isdigit((unsigned char)*text)) {
            counts[1] = strtoul(text, NULL, 10);
            return counts[0] <= BOARD_SQUARES && counts[1] <= BOARD_SQUARES;
        }
    }
    return false;
}

/* Either side may be named first, and the empty squares may have gone to the winner. */
static bool counts_agree(const board_t *board, const unsigned long counts[2])
{
    const uint32_t more = LARGER(board_count(board, DISC_FIRST), board_count(board, DISC_SECOND));
    const uint32_t fewer = SMALLER(board_count(board, DISC_FIRST), board_count(board, DISC_SECOND));
    const unsigned long high = LARGER(counts[0], counts[1]);
    const unsigned long low = SMALLER(counts[0], counts[1]);
    if (more == fewer)
        return high == low && (low == fewer || low == BOARD_SQUARES / 2);
    return low == fewer && (high == more || high == BOARD_SQUARES - fewer);
}

static void check_counts(board_record_t *record, const unsigned long counts[2])
{
    const board_line_t *line = &record->line;
    if (!board_line_is_over(line))
        warn(record, "the score %lu-%lu follows ply %u, but the game is not over there", counts[0],
             counts[1], line->count);
    else if (!counts_agree(&line->board, counts))
        warn(record, "the score is given as %lu-%lu, but the moves lead to %u-%u", counts[0],
             counts[1], board_count(&line->board, DISC_FIRST),
             board_count(&line->board, DISC_SECOND));
}

/* Takes what could not be read as a move, if it closes the game: a score or a margin, or any
 * remark once the game is over. */
static bool take_closing(board_record_t *record, const char *rest)
{
    const board_line_t *line = &record->line;
    const bool is_remark = board_line_is_over(line) && move_text_is_prose(rest);
    if (!line->game->counts_discs || line->count == 0)
        return is_remark;
    unsigned long counts[2];
    const bool has_counts = find_counts(rest, counts);
    const bool is_figures = !rest[strspn(rest, SPACE DIGITS EN_DASH "+-:=.()[]")];
    const char *sign = rest + strspn(rest, SPACE ":=([");
    const bool is_margin = (*sign == '+' || *sign == '-') && isdigit((unsigned char)sign[1]);
    if (!is_remark && !(is_figures && (has_counts || is_margin)))
        return false;
    if (has_counts)
        check_counts(record, counts);
    return true;
}

static const char *last_word(const char *text, size_t *length)
{
    const char *end = text + strlen(text);
    while (end > text && strchr(SPACE, end[-1]))
        end--;
    const char *word = end;
    while (word > text && !strchr(SPACE, word[-1]))
        word--;
    *length = (size_t)(end - word);
    return word;
}

static bool is_result(const char *word, size_t length)
{
    for (size_t i = 0; i < LENGTH_OF(RESULTS); i++)
        if (strlen(RESULTS[i]) == length && strncmp(word, RESULTS[i], length) == 0)
            return true;
    return false;
}

/* Solvers and their test files write "MOVES SCORE". A score counts one side's discs. */
static bool may_be_score(const board_game_t *game, const char *text, const char *word)
{
    enum { FEWEST_MOVES = 3 };
    text += strspn(text, SPACE);
    const size_t moves = strspn(text, DIGITS);
    char *end = NULL;
    const long score = strtol(word, &end, 10);
    const long most = (long)(game->columns * game->rows / 2);
    return game->discs_fall && moves >= FEWEST_MOVES &&
           text + moves + strspn(text + moves, SPACE) == word && end > word &&
           !end[strspn(end, SPACE)] && score >= -most && score <= most;
}

/* Reads only as far as `end`. */
static bool read_until(board_record_t *record, const char **cursor, const char *end,
                       bool *is_closed, failure_t *failure)
{
    text_t part = {0};
    text_add_bytes(&part, *cursor, (size_t)(end - *cursor));
    const char *place = text_string(&part);
    bool good = board_line_read(&record->line, &place, failure);
    if (!good && take_closing(record, place)) {
        good = true;
        *is_closed = true;
    }
    *cursor += place - text_string(&part);
    text_free(&part);
    return good;
}

/* A number that can be played is played, as anywhere else, but not in silence. */
static void take_possible_score(board_record_t *record, const char *word, size_t length,
                                bool *is_closed)
{
    board_line_t line = record->line;
    const char *place = word;
    if (board_line_read(&line, &place, &(failure_t){0})) {
        record->line = line;
        warn(record,
             "the last number, %.*s, was played, but it may be a score; if it is, remove it, and "
             "if not, the blank before it",
             (int)length, word);
        return;
    }
    *is_closed = true;
    if (*word != '-' && *word != '+')
        warn(record, "the last number, %.*s, cannot be played, so it was taken for a score",
             (int)length, word);
}

static bool read_position(board_record_t *record, const char **cursor, failure_t *failure)
{
    const board_game_t *game = record->line.game;
    board_t start;
    if (record->line.count > 0 || board_line_is_set_up(&record->line))
        return failure_set(failure, FAILURE_INPUT, "a position can only start a game");
    if (!board_position_read(game, cursor, &start, failure))
        return false;
    record->line = board_line_from(game, &start);
    /* Test suites list each move's value next, as in "; G8:+18; H1:+12;". Those were not played. */
    const char *next = *cursor + strspn(*cursor, SPACE ";");
    if (isalpha((unsigned char)next[0]) && next[1] && next[2] == ':')
        *cursor += strlen(*cursor);
    return true;
}

bool move_text_read(board_record_t *record, const char **cursor, bool *is_closed,
                    failure_t *failure)
{
    const board_game_t *game = record->line.game;
    if (board_position_starts(game, *cursor) && !read_position(record, cursor, failure))
        return false;
    size_t length = 0;
    const char *word = last_word(*cursor, &length);
    if (is_result(word, length)) {
        *is_closed = true;
        return read_until(record, cursor, word, is_closed, failure);
    }
    if (!may_be_score(game, *cursor, word))
        return read_until(record, cursor, word + length, is_closed, failure);
    if (!read_until(record, cursor, word, is_closed, failure))
        return false;
    take_possible_score(record, word, length, is_closed);
    return true;
}

bool board_record_add_moves(board_record_t *record, const char **cursor, failure_t *failure)
{
    bool is_closed = false;
    return move_text_read(record, cursor, &is_closed, failure);
}

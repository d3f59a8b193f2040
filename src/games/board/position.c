#include "resolvent/games/board/position.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define WIDE_BAR "│"

/* No list of moves starts with so many signs, and no position with fewer. */
enum { FEWEST_SQUARES = 20 };

typedef struct {
    const char *text;
    disc_t kind; /* DISC_NONE for an empty square */
} sign_t;

static const sign_t SIGNS[] = {{"X", DISC_FIRST},  {"*", DISC_FIRST},     {"B", DISC_FIRST},
                               {"R", DISC_FIRST},  {"●", DISC_FIRST},     {"🔴", DISC_FIRST},
                               {"O", DISC_SECOND}, {"W", DISC_SECOND},    {"Y", DISC_SECOND},
                               {"○", DISC_SECOND}, {"🟡", DISC_SECOND}, {"-", DISC_NONE},
                               {".", DISC_NONE},   {"_", DISC_NONE},      {"·", DISC_NONE},
                               {"⬜", DISC_NONE},   {"⬛", DISC_NONE},      {"🟩", DISC_NONE}};

/* Black and white circles are Reversi's discs, but the holes of a Connect Four board. */
static const sign_t CIRCLES[] = {{"⚫", DISC_FIRST}, {"⚪", DISC_SECOND}};
static const sign_t HOLE = {" ", DISC_NONE};

static const char *skip_blanks(const char *place)
{
    return place + strspn(place, BLANKS);
}

/* Moves past a word, in any letter case, if it is there. */
static bool skip(const char **cursor, const char *word)
{
    const bool found = tolower((unsigned char)**cursor) == tolower((unsigned char)*word) &&
                       strncasecmp(*cursor, word, strlen(word)) == 0;
    *cursor += found ? strlen(word) : 0;
    return found;
}

/* Returns NULL if there is no sign at the cursor. */
static const sign_t *read_sign(const board_game_t *game, const char **cursor)
{
    const sign_t *sign = NULL;
    for (size_t i = 0; !sign && i < LENGTH_OF(SIGNS); i++)
        if (skip(cursor, SIGNS[i].text))
            sign = &SIGNS[i];
    for (size_t i = 0; !sign && i < LENGTH_OF(CIRCLES); i++)
        if (skip(cursor, CIRCLES[i].text))
            sign = game->discs_fall ? &HOLE : &CIRCLES[i];
    /* This only asks for the sign before it to be shown as an emoji. */
    if (sign)
        skip(cursor, "\uFE0F");
    return sign;
}

/* `line` counts from the top. */
static square_t square_at(const board_game_t *game, uint32_t line, uint32_t column)
{
    return board_square(column, game->discs_fall ? game->rows - 1 - line : line);
}

static bool place_sign(board_drawing_t *drawing, const sign_t *sign, square_t square,
                       failure_t *failure)
{
    if (sign->kind == DISC_NONE)
        return true;
    const char *earlier = drawing->signs[sign->kind];
    if (earlier && strcmp(earlier, sign->text) != 0)
        return failure_set(failure, FAILURE_INPUT,
                           "it is unclear what '%s' is on a board that also has '%s'; draw the "
                           "discs as X and O, and an empty square as a dot",
                           sign->text, earlier);
    drawing->signs[sign->kind] = sign->text;
    drawing->discs[sign->kind] |= UINT64_C(1) << square;
    return true;
}

/* Reads "X", "black" or "Red to move". A failure reads nothing. */
static bool read_turn(board_drawing_t *drawing, const char **cursor)
{
    const char *const *colours = drawing->game->colours;
    const char *place = skip_blanks(*cursor);
    disc_t turn = DISC_NONE;
    bool is_colour = false;
    if (skip(&place, colours[DISC_FIRST])) {
        turn = DISC_FIRST;
        is_colour = true;
    } else if (skip(&place, colours[DISC_SECOND])) {
        turn = DISC_SECOND;
        is_colour = true;
    } else if (skip(&place, "red")) {
        turn = DISC_FIRST;
    } else if (skip(&place, "yellow")) {
        turn = DISC_SECOND;
    } else {
        const sign_t *sign = read_sign(drawing->game, &place);
        turn = sign ? sign->kind : DISC_NONE;
    }
    if (turn == DISC_NONE || isalnum((unsigned char)*place))
        return false;
    const char *words = skip_blanks(place);
    if (skip(&words, "to")) {
        words = skip_blanks(words);
        place = skip(&words, "move") || skip(&words, "play") ? words : place;
    }
    drawing->has_turn = true;
    drawing->turn = turn;
    drawing->turn_is_colour = is_colour;
    *cursor = place;
    return true;
}

static bool is_drawn_with(const board_drawing_t *drawing, disc_t kind, const char *sign)
{
    return drawing->signs[kind] && strcmp(drawing->signs[kind], sign) == 0;
}

/* Where no disc is ever removed or flipped, whoever has more discs started. With equal numbers the
 * side to move did, and only X, or the game's own first colour, can be taken for that unasked. */
static bool find_starter(const board_drawing_t *drawing, disc_t *kind, failure_t *failure)
{
    const int lead = __builtin_popcountll(drawing->discs[DISC_FIRST]) -
                     __builtin_popcountll(drawing->discs[DISC_SECOND]);
    if (lead != 0)
        *kind = lead > 0 ? DISC_FIRST : DISC_SECOND;
    else if (drawing->has_turn && !drawing->turn_is_colour)
        *kind = drawing->turn;
    else if (is_drawn_with(drawing, DISC_SECOND, "W"))
        *kind = DISC_SECOND;
    else if (is_drawn_with(drawing, DISC_FIRST, "X") || !drawing->signs[DISC_FIRST])
        *kind = DISC_FIRST;
    else
        return failure_set(failure, FAILURE_INPUT,
                           "either side could be to move; add a line such as '%s to move'",
                           drawing->signs[DISC_FIRST]);
    return true;
}

static bool finish_by_counting(const board_drawing_t *drawing, board_t *board, failure_t *failure)
{
    disc_t starter = DISC_FIRST;
    if (!find_starter(drawing, &starter, failure))
        return false;
    *board = (board_t){.discs = {drawing->discs[starter], drawing->discs[disc_other(starter)]}};
    const uint32_t more = board_count(board, DISC_FIRST);
    const uint32_t fewer = board_count(board, DISC_SECOND);
    if (more > fewer + 1)
        return failure_set(failure, FAILURE_INPUT,
                           "one side has %u discs and the other %u, but they take turns", more,
                           fewer);
    board->turn = more == fewer ? DISC_FIRST : DISC_SECOND;
    const bool is_swapped = starter == DISC_SECOND && !drawing->turn_is_colour;
    const disc_t named = is_swapped ? disc_other(drawing->turn) : drawing->turn;
    return !drawing->has_turn || named == board->turn ||
           failure_set(failure, FAILURE_INPUT,
                       "by the number of discs, it is the other side's turn");
}

bool board_drawing_finish(const board_drawing_t *drawing, board_t *board, failure_t *failure)
{
    const board_game_t *game = drawing->game;
    if (drawing->rows != game->rows)
        return failure_set(failure, FAILURE_INPUT,
                           "this board has %u rows of %u squares, and %s has %u", drawing->rows,
                           game->columns, game->title, game->rows);
    if (!game->discs_fall && !drawing->has_turn)
        return failure_set(failure, FAILURE_INPUT,
                           "the board does not say whose turn it is; add a line such as 'Black to "
                           "move'");
    *board = (board_t){.discs = {drawing->discs[DISC_FIRST], drawing->discs[DISC_SECOND]},
                       .turn = drawing->turn};
    return (!game->discs_fall || finish_by_counting(drawing, board, failure)) &&
           (!game->check_position || game->check_position(board, failure));
}

bool board_position_starts(const board_game_t *game, const char *text)
{
    for (uint32_t i = 0; i < FEWEST_SQUARES; i++) {
        text = skip_blanks(text);
        if (!read_sign(game, &text))
            return false;
    }
    return true;
}

bool board_position_read(const board_game_t *game, const char **cursor, board_t *board,
                         failure_t *failure)
{
    const char *start = *cursor;
    const uint32_t squares = game->rows * game->columns;
    board_drawing_t drawing = {.game = game, .rows = game->rows};
    for (uint32_t i = 0; i < squares; i++) {
        *cursor += strspn(*cursor, BLANKS "\n");
        const char *next = *cursor;
        const sign_t *sign = read_sign(game, &next);
        if (!sign)
            return failure_set(failure, FAILURE_INPUT,
                               "a position is %u squares (X, O or -) and the side to move, but "
                               "this one stops after %u",
                               squares, i);
        if (!place_sign(&drawing, sign, square_at(game, i / game->columns, i % game->columns),
                        failure))
            return false;
        *cursor = next;
    }
    *cursor += strspn(*cursor, BLANKS "\n");
    if (!read_turn(&drawing, cursor))
        return failure_set(failure, FAILURE_INPUT,
                           "the side to move, X or O, must follow the %u squares of a position",
                           squares);
    if (board_drawing_finish(&drawing, board, failure))
        return true;
    *cursor = start;
    return false;
}

void board_position_write(const board_game_t *game, const board_t *board, text_t *out)
{
    static const char LETTERS[] = {[DISC_FIRST] = 'X', [DISC_SECOND] = 'O', [DISC_NONE] = '-'};
    for (uint32_t line = 0; line < game->rows; line++)
        for (uint32_t column = 0; column < game->columns; column++)
            text_add_bytes(out, &LETTERS[board_at(board, square_at(game, line, column))], 1);
    text_format(out, " %c", LETTERS[board->turn]);
}

typedef struct {
    const sign_t *signs[BOARD_SIDE];
    uint32_t number; /* written beside it; 0 if there is none */
} row_t;

static bool skip_bar(const char **cursor)
{
    return skip(cursor, "|") || skip(cursor, WIDE_BAR);
}

static void read_row_number(const char **cursor, row_t *row)
{
    *cursor = skip_blanks(*cursor);
    if (**cursor >= '1' && **cursor < '1' + BOARD_SIDE) {
        row->number = (uint32_t)(**cursor - '0');
        *cursor = skip_blanks(*cursor + 1);
    }
}

/* With bars between all the squares, an empty one may be left blank. */
static bool scan_row(const board_game_t *game, const char *line, bool has_bars, row_t *row)
{
    *row = (row_t){0};
    read_row_number(&line, row);
    skip_bar(&line);
    for (uint32_t column = 0; column < game->columns; column++) {
        line = skip_blanks(line);
        const sign_t *sign = read_sign(game, &line);
        line = skip_blanks(line);
        const bool is_last = column + 1 == game->columns;
        const bool is_closed = (has_bars || is_last) && skip_bar(&line);
        if (has_bars ? !is_closed && !(is_last && sign) : !sign)
            return false;
        row->signs[column] = sign ? sign : &HOLE;
    }
    read_row_number(&line, row);
    return !*line;
}

static bool read_row(const board_game_t *game, const char *line, row_t *row)
{
    return scan_row(game, line, true, row) || scan_row(game, line, false, row);
}

bool board_drawing_is_row(const board_game_t *game, const char *line)
{
    row_t row;
    return read_row(game, line, &row);
}

/* Returns what follows the strokes and blanks at `place`. */
static const char *skip_strokes(const char *place)
{
    enum { FIRST_BOX_CHARACTER = 0x2500, LAST_BOX_CHARACTER = 0x257F };
    for (const char *next = place; *place; place = next) {
        const codepoint_t character = utf8_next(&next);
        if (!strchr(BLANKS "-=_+|", *place) &&
            (character < FIRST_BOX_CHARACTER || character > LAST_BOX_CHARACTER))
            break;
    }
    return place;
}

static bool names_columns(const board_game_t *game, const char *line, int first)
{
    for (uint32_t column = 0; column < game->columns; column++) {
        line = skip_strokes(line);
        if (tolower((unsigned char)*line) != first + (int)column)
            return false;
        line++;
    }
    return !*skip_strokes(line);
}

bool board_drawing_is_frame(const board_game_t *game, const char *line)
{
    /* Two hyphens are a pass. */
    return (strlen(line) >= game->columns && !*skip_strokes(line)) ||
           names_columns(game, line, 'a') || names_columns(game, line, '1') ||
           names_columns(game, line, '0');
}

bool board_drawing_add_row(board_drawing_t *drawing, const char *line, failure_t *failure)
{
    const board_game_t *game = drawing->game;
    row_t row;
    if (!read_row(game, line, &row))
        return failure_set(failure, FAILURE_INPUT,
                           "this is not a row of %u squares, each X, O or a dot", game->columns);
    if (drawing->rows == game->rows)
        return failure_set(failure, FAILURE_INPUT, "this board has more than %u rows", game->rows);
    /* Where discs fall, the way up is plain however the rows are numbered. */
    if (!game->discs_fall && row.number != 0 && row.number != drawing->rows + 1)
        return failure_set(failure, FAILURE_INPUT, "row %u should be here: row 1 is at the top",
                           drawing->rows + 1);
    for (uint32_t column = 0; column < game->columns; column++)
        if (!place_sign(drawing, row.signs[column], square_at(game, drawing->rows, column),
                        failure))
            return false;
    drawing->rows++;
    return true;
}

bool board_drawing_add_turn(board_drawing_t *drawing, const char *line)
{
    board_drawing_t trial = *drawing;
    if (!read_turn(&trial, &line) || line[strspn(line, BLANKS ".")])
        return false;
    *drawing = trial;
    return true;
}

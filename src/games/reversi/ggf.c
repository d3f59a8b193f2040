/* A game is properties between "(;" and ";)":
 *
 *     (;GM[Othello]PB[ann]PW[bob]TY[8]BO[8 -------- ... -------- *]B[f5//1.5]W[d6/-2.00/0.3];)
 *
 * TY is the kind of game, BO the first position, and B and W are moves, with a value and a time. */
#include "formats.h"

#include "resolvent/games/board/position.h"
#include "resolvent/games/reversi/reversi.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACE " \t\n"

static bool take_type(const char *type, failure_t *failure)
{
    const char *size = type + strcspn(type, "0123456789");
    if (strtoul(size, NULL, 10) != BOARD_SIDE)
        return failure_set(failure, FAILURE_INPUT, "a game of type %s is not on an 8x8 board",
                           type);
    return !strpbrk(type, "aA") ||
           failure_set(failure, FAILURE_INPUT,
                       "a game of type %s is anti-Reversi, which the fewest discs win", type);
}

static bool take_board(board_line_t *line, const char *value, failure_t *failure)
{
    char *end = NULL;
    if (strtoul(value, &end, 10) != BOARD_SIDE)
        return failure_set(failure, FAILURE_INPUT, "this game is not on an 8x8 board");
    if (line->count > 0)
        return failure_set(failure, FAILURE_INPUT, "a position can only start a game");
    const char *squares = end;
    board_t start;
    if (!board_position_read(&REVERSI, &squares, &start, failure))
        return false;
    *line = board_line_from(&REVERSI, &start);
    return true;
}

/* Some programs leave the passes out. */
static bool take_move(board_line_t *line, disc_t colour, const char *value, failure_t *failure)
{
    if (line->board.turn != colour && board_line_must_pass(line))
        board_line_play(line, REVERSI_PASS);
    const uint32_t ply = line->count + 1;
    board_move_t move = REVERSI_PASS;
    if (!reversi_read_served_move(value, &move))
        return failure_set(failure, FAILURE_INPUT, "ply %u: '%s' is not a move", ply, value);
    if (board_line_is_over(line))
        return move == REVERSI_PASS ||
               failure_set(failure, FAILURE_INPUT, "ply %u: the game ended at ply %u", ply,
                           ply - 1);
    if (line->board.turn != colour)
        return failure_set(failure, FAILURE_INPUT, "ply %u: it is not %s's turn", ply,
                           REVERSI.colours[colour]);
    return reversi_play_checked(line, move, failure);
}

static bool take_property(board_line_t *line, const char *name, const char *value,
                          failure_t *failure)
{
    if (strcmp(name, "GM") == 0)
        return strcasecmp(value, "Othello") == 0 || strcasecmp(value, "Reversi") == 0 ||
               failure_set(failure, FAILURE_INPUT, "this is a game of '%s', not of Reversi", value);
    if (strcmp(name, "TY") == 0)
        return take_type(value, failure);
    if (strcmp(name, "BO") == 0)
        return take_board(line, value, failure);
    if (strcmp(name, "B") == 0 || strcmp(name, "W") == 0)
        return take_move(line, *name == 'B' ? DISC_FIRST : DISC_SECOND, value, failure);
    return true;
}

/* Passes one property, and takes it into `line` unless that is NULL. */
static bool read_property(const char **cursor, board_line_t *line, failure_t *failure)
{
    const char *open = *cursor;
    while (isalnum((unsigned char)*open))
        open++;
    const char *close = open > *cursor && *open == '[' ? strchr(open, ']') : NULL;
    if (!close)
        return failure_set(failure, FAILURE_INPUT,
                           "expected a property such as B[f5], or the ';)' that ends a game");
    text_t name = {0};
    text_t value = {0};
    text_add_bytes(&name, *cursor, (size_t)(open - *cursor));
    text_add_bytes(&value, open + 1, (size_t)(close - open - 1));
    const bool good = !line || take_property(line, name.bytes, text_string(&value), failure);
    text_free(&name);
    text_free(&value);
    *cursor = good ? close + 1 : *cursor;
    return good;
}

/* After a failure the cursor is at the mistake. */
static bool read_game(const char **cursor, board_line_t *line, failure_t *failure)
{
    if (**cursor != '(')
        return failure_set(failure, FAILURE_INPUT, "expected the '(;' that starts a game");
    for (++*cursor;;) {
        *cursor += strspn(*cursor, SPACE ";");
        if (**cursor == ')') {
            ++*cursor;
            return true;
        }
        if (!read_property(cursor, line, failure))
            return false;
    }
}

bool ggf_read(board_import_t *import, failure_t *failure)
{
    const char *text = text_string(import->contents);
    for (const char *cursor = text; import->counts_all || import->games < import->wanted;) {
        /* In the server's archives, a line starts with the number of games on it. */
        cursor += strspn(cursor, SPACE "0123456789");
        if (!*cursor)
            break;
        import->games++;
        board_line_t *line = import->games == import->wanted ? &import->record.line : NULL;
        if (!read_game(&cursor, line, failure))
            return board_import_blame(import, (size_t)(cursor - text), failure);
    }
    return true;
}

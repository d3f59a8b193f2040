#include "notation.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { QUOTED_CHARACTERS = 8 };

static bool read_square(char letter, char digit, board_move_t *move)
{
    const int column = tolower((unsigned char)letter) - 'a';
    if (column < 0 || column >= BOARD_SIDE || digit < '1' || digit >= '1' + BOARD_SIDE)
        return false;
    *move = (board_move_t)board_square((uint32_t)column, (uint32_t)(digit - '1'));
    return true;
}

bool reversi_read_word(const char *word, board_move_t *move)
{
    *move = REVERSI_PASS;
    return strcasecmp(word, "pass") == 0 || strcasecmp(word, "pa") == 0 ||
           (strlen(word) == 2 && read_square(word[0], word[1], move));
}

bool reversi_read_served_move(const char *text, board_move_t *move)
{
    text += strspn(text, " \t");
    size_t length = strcspn(text, "/");
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    *move = REVERSI_PASS;
    if ((length == strlen("pa") || length == strlen("pass")) &&
        strncasecmp(text, "pass", length) == 0)
        return true;
    const size_t digit = length > 1 ? 1 + strspn(text + 1, " \t+0") : length;
    return digit + 1 == length && read_square(*text, text[digit], move);
}

/* Returns what follows the move at `place`, or NULL if there is none. */
static const char *scan_move(const char *place, board_move_t *move)
{
    static const char *const PASSES[] = {"pass", "pa", "ps", "--"};
    *move = REVERSI_PASS;
    for (size_t i = 0; i < LENGTH_OF(PASSES); i++)
        if (strncasecmp(place, PASSES[i], strlen(PASSES[i])) == 0)
            return place + strlen(PASSES[i]);
    const char *digit = place + 1 + strspn(place + 1, " \t");
    if (!read_square(*place, *digit, move))
        return NULL;
    /* A hyphen may join two moves. */
    return digit + 1 + (digit[1] == '-' && isalpha((unsigned char)digit[2]));
}

static bool reject_word(const char *start, failure_t *failure)
{
    const char *end = start;
    utf8_next(&end);
    for (uint32_t i = 1; i < QUOTED_CHARACTERS && *end && !strchr(" \t\r\n,;", *end); i++) {
        if (isdigit((unsigned char)end[-1]) && !isdigit((unsigned char)*end))
            break;
        utf8_next(&end);
    }
    return failure_set(failure, FAILURE_INPUT, "'%.*s' is not a square; they are a1 to h8",
                       (int)(end - start), start);
}

static bool reject_move(const board_t *board, board_move_t move, failure_t *failure)
{
    text_t cause = {0};
    board_write_colour(&REVERSI, board->turn, &cause);
    text_add(&cause, move == REVERSI_PASS ? " cannot " : " cannot play ");
    reversi_write_move(move, &cause);
    if (move != REVERSI_PASS)
        text_add(&cause,
                 board_at(board, move) == DISC_NONE ? ", which flips no disc" : ", which is taken");
    board_move_t moves[BOARD_MOVES_MAX];
    text_add(&cause, REVERSI.moves(board, moves) == 1 ? "; the only move is " : "; the moves are ");
    board_write_moves(&REVERSI, board, "and", &cause);
    failure_set(failure, FAILURE_INPUT, "%s", cause.bytes);
    text_free(&cause);
    return false;
}

bool reversi_play_checked(board_line_t *line, board_move_t move, failure_t *failure)
{
    failure_t why = {0};
    if (board_line_is_over(line))
        return failure_set(failure, FAILURE_INPUT, "ply %u: the game ended at ply %u",
                           line->count + 1, line->count);
    if (!reversi_is_legal(&line->board, move)) {
        reject_move(&line->board, move, &why);
        return failure_set(failure, FAILURE_INPUT, "ply %u: %s", line->count + 1, why.cause);
    }
    board_line_play(line, move);
    return true;
}

/* In "+f5-d6", a sign says whose move it is. */
static disc_t scan_sign(const char **cursor)
{
    const char *sign = *cursor;
    if ((*sign != '+' && *sign != '-') || !isalpha((unsigned char)sign[1]))
        return DISC_NONE;
    ++*cursor;
    return *sign == '+' ? DISC_FIRST : DISC_SECOND;
}

bool reversi_read_move(const board_t *board, const char **cursor, board_move_t *move,
                       failure_t *failure)
{
    const char *place = *cursor;
    const disc_t mover = scan_sign(&place);
    const bool is_out_of_turn = mover == disc_other(board->turn);
    const char *end = scan_move(place, move);
    if (!end)
        return reject_word(*cursor, failure);
    if (!is_out_of_turn && reversi_is_legal(board, *move)) {
        *cursor = end;
        return true;
    }
    if (mover == board->turn || !reversi_is_legal(board, REVERSI_PASS))
        return is_out_of_turn ? failure_set(failure, FAILURE_INPUT,
                                            "'%c' marks a move of %s, but %s is to move", **cursor,
                                            REVERSI.colours[mover], REVERSI.colours[board->turn])
                              : reject_move(board, *move, failure);
    *move = REVERSI_PASS;
    return true;
}

void reversi_write_move(board_move_t move, text_t *out)
{
    if (move == REVERSI_PASS)
        text_add(out, "pass");
    else
        text_format(out, "%c%d", 'a' + move / BOARD_SIDE, move % BOARD_SIDE + 1);
}

void reversi_write_term(board_move_t move, text_t *out)
{
    if (move == REVERSI_PASS)
        text_add(out, "pass");
    else
        text_format(out, "(%d,%d)", move / BOARD_SIDE + 1, move % BOARD_SIDE + 1);
}

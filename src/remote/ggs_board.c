#include "ggs_board.h"

#include "words.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/reversi.h"

#include <stdio.h>

bool ggs_is_name(const char *word)
{
    size_t length = 0;
    while (word[length] > ' ' && word[length] <= '~' && !strchr("\\,", word[length]))
        length++;
    return length > 0 && length < GGS_NAME_SIZE && !word[length];
}

static disc_t colour_of(char sign)
{
    if (sign == '*')
        return DISC_FIRST;
    return sign == 'O' ? DISC_SECOND : DISC_NONE;
}

/* A move may be followed by its evaluation and its time, as in "f5/-2.00/3.47". */
static bool take_move(ggs_board_t *board, unsigned long ply, const char *text, failure_t *failure)
{
    board_line_t *line = &board->line;
    board_move_t move = REVERSI_PASS;
    /* Ply 0 only fills the line when there has been no move. */
    if (ply == 0)
        return true;
    if (!reversi_read_served_move(text, &move))
        return failure_set(failure, FAILURE_INPUT, "ply %lu is not a move", ply);
    if (ply == line->count && move == line->moves[ply - 1])
        return true;
    if (ply != line->count + 1)
        return failure_set(failure, FAILURE_INPUT, "ply %lu follows ply %u", ply, line->count);
    text += strspn(text, " ");
    if (!reversi_is_legal(&line->board, move))
        return failure_set(failure, FAILURE_INPUT, "ply %lu, %.*s, is illegal", ply,
                           (int)strcspn(text, "/"), text);
    board_line_play(line, move);
    return true;
}

static bool take_row(ggs_board_t *board, const words_t *words, unsigned long row,
                     failure_t *failure)
{
    if (row == 1) {
        board->diagram = (board_t){0};
        board->rows = 0;
    }
    bool good = row == ++board->rows && row <= BOARD_SIDE;
    for (uint32_t column = 0; good && column < BOARD_SIDE; column++) {
        const char *sign = words_at(words, column + 1);
        const disc_t disc = colour_of(*sign);
        good = strlen(sign) == 1 && (disc != DISC_NONE || *sign == '-');
        if (disc != DISC_NONE)
            board->diagram.discs[disc] |= UINT64_C(1) << board_square(column, board->rows - 1);
    }
    return good ||
           failure_set(failure, FAILURE_INPUT, "row %u of its board is garbled", board->rows);
}

static bool take_turn(ggs_board_t *board, disc_t turn, failure_t *failure)
{
    const board_t *expected = &board->line.board;
    if (board->rows != BOARD_SIDE ||
        memcmp(board->diagram.discs, expected->discs, sizeof expected->discs) != 0 ||
        (turn != expected->turn && !board_line_is_over(&board->line)))
        return failure_set(failure, FAILURE_INPUT, "its board is not the position after ply %u",
                           board->line.count);
    board->is_complete = !board->awaits_moves;
    board->awaits_moves = false;
    board->rows = 0;
    return true;
}

/* A clock starts with the time left, as in "04:56" or "1:04:56", or "-00:02" once it has run out.
 */
static bool read_clock(const char *word, uint32_t *milliseconds)
{
    enum { SECONDS_MAX = 1000000 };
    const bool has_run_out = *word == '-';
    const char *digits = word + has_run_out;
    uint32_t seconds = 0;
    for (const char *field = digits; *field >= '0' && *field <= '9';) {
        char *end = NULL;
        const unsigned long number = strtoul(field, &end, 10);
        const unsigned long sum = 60UL * seconds + SMALLER(number, SECONDS_MAX);
        seconds = (uint32_t)SMALLER(sum, SECONDS_MAX);
        field = end + (*end == ':');
    }
    *milliseconds = has_run_out ? 0 : 1000 * seconds;
    return *digits >= '0' && *digits <= '9';
}

/* The colour ends the bracket that holds the rating, and the clock follows. */
static void take_player(ggs_board_t *board, const words_t *words)
{
    for (uint32_t i = 2; i < words->list.count; i++) {
        const char *word = words_at(words, i);
        const disc_t colour = strcmp(word + 1, ")") == 0 ? colour_of(*word) : DISC_NONE;
        if (colour == DISC_NONE || !ggs_is_name(words_at(words, 0)))
            continue;
        snprintf(board->players[colour], GGS_NAME_SIZE, "%s", words_at(words, 0));
        board->has_clock[colour] = read_clock(words_at(words, i + 1), &board->milliseconds[colour]);
    }
}

bool ggs_board_take(ggs_board_t *board, const char *line, failure_t *failure)
{
    words_t words = words_of(line);
    const char *first = words_at(&words, 0);
    char *rest = NULL;
    const unsigned long number = strtoul(first, &rest, 10);
    bool good = true;
    if (*words_at(&words, 1) == '(')
        take_player(board, &words);
    else if (words_have(&words, 1, "to") && words_have(&words, 2, "move"))
        good = take_turn(board, colour_of(*first), failure);
    else if (words_have(&words, 1, "move(s)"))
        board->awaits_moves = board->is_join && number > 0;
    else if (rest > first && strcmp(rest, ":") == 0)
        good = take_move(board, number, strchr(line, ':') + 1, failure);
    else if (rest > first && !*rest)
        good = take_row(board, &words, number, failure);
    words_free(&words);
    return good;
}

#include "resolvent/games/board/board.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

disc_t board_at(const board_t *board, square_t square)
{
    if (board->discs[DISC_FIRST] >> square & 1)
        return DISC_FIRST;
    return board->discs[DISC_SECOND] >> square & 1 ? DISC_SECOND : DISC_NONE;
}

uint32_t board_count(const board_t *board, disc_t colour)
{
    return (uint32_t)__builtin_popcountll(board->discs[colour]);
}

bool board_equal(const board_t *a, const board_t *b)
{
    return a->discs[DISC_FIRST] == b->discs[DISC_FIRST] &&
           a->discs[DISC_SECOND] == b->discs[DISC_SECOND] && a->turn == b->turn;
}

void board_write_colour(const board_game_t *game, disc_t colour, text_t *out)
{
    const char *name = game->colours[colour];
    text_format(out, "%c%s", name[0] - 'a' + 'A', name + 1);
}

void board_write_moves(const board_game_t *game, const board_t *board, const char *conjunction,
                       text_t *out)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = game->moves(board, moves);
    for (uint32_t i = 0; i < count; i++) {
        text_add_separator(out, i, count, conjunction);
        game->write_move(moves[i], out);
    }
}

board_line_t board_line_start(const board_game_t *game)
{
    return board_line_from(game, &game->start);
}

board_line_t board_line_from(const board_game_t *game, const board_t *start)
{
    return (board_line_t){.game = game, .start = *start, .board = *start};
}

bool board_line_is_set_up(const board_line_t *line)
{
    return !board_equal(&line->start, &line->game->start);
}

board_line_t board_line_prefix(const board_line_t *line, uint32_t count)
{
    board_line_t prefix = board_line_from(line->game, &line->start);
    while (prefix.count < count)
        board_line_play(&prefix, line->moves[prefix.count]);
    return prefix;
}

void board_line_play(board_line_t *line, board_move_t move)
{
    assert(line->count < BOARD_PLIES_MAX);
    line->game->play(&line->board, move);
    line->moves[line->count++] = move;
}

bool board_line_is_over(const board_line_t *line)
{
    board_move_t moves[BOARD_MOVES_MAX];
    return line->game->moves(&line->board, moves) == 0;
}

bool board_line_must_pass(const board_line_t *line)
{
    board_move_t moves[BOARD_MOVES_MAX];
    return line->game->moves(&line->board, moves) == 1 &&
           line->game->target(&line->board, moves[0]) == BOARD_SQUARES;
}

void board_line_mark_moves(const board_line_t *line, char mark, char marks[BOARD_SQUARES])
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = line->game->moves(&line->board, moves);
    for (uint32_t i = 0; i < count; i++) {
        const square_t square = line->game->target(&line->board, moves[i]);
        if (square < BOARD_SQUARES && !marks[square])
            marks[square] = mark;
    }
}

uint32_t board_line_shared(const board_line_t *a, const board_line_t *b)
{
    if (!board_equal(&a->start, &b->start))
        return 0;
    uint32_t shared = 0;
    while (shared < a->count && shared < b->count && a->moves[shared] == b->moves[shared])
        shared++;
    return shared;
}

bool board_line_continues(const board_line_t *line, const board_line_t *beginning)
{
    return board_equal(&line->start, &beginning->start) &&
           board_line_shared(line, beginning) == beginning->count;
}

/* The length of a move number such as "3.", "3..." or "3)" at `place`, or 0 if there is none. */
static size_t number_length(const board_game_t *game, const char *place)
{
    const size_t digits = strspn(place, "0123456789");
    if (digits == 0 || !place[digits] || !strchr(".):", place[digits]))
        return 0;
    const size_t length = digits + (place[digits] == '.' ? strspn(place + digits, ".") : 1);
    /* "4453." is moves and a stray full stop, and "37:27" is a score. */
    if (game->discs_fall ? !place[length] : isdigit((unsigned char)place[length]))
        return 0;
    return length;
}

/* Where moves are digits, a number out of order may be moves, so it is not passed over. It may
 * count plies or pairs of them. */
static bool check_number(const board_line_t *line, const char *place, failure_t *failure)
{
    const unsigned long number = strtoul(place, NULL, 10);
    const size_t digits = strspn(place, "0123456789");
    const bool starts_pair = line->count % 2 == 0 || strncmp(place + digits, "..", 2) == 0;
    return !line->game->discs_fall || number == line->count + 1 ||
           (starts_pair && number == line->count / 2 + 1) ||
           failure_set(failure, FAILURE_INPUT, "ply %u: the move number '%.*s' is out of order",
                       line->count + 1, (int)SMALLER(digits + 1, BOARD_PLIES_MAX), place);
}

static const char *skip_blanks(const char *place)
{
    for (const char *next = place;; place = next) {
        const codepoint_t character = *next ? utf8_next(&next) : 0;
        const bool is_wide_space = character == 0xA0 || character == 0x202F || character == 0x3000;
        if (!is_wide_space && !(character && character < 0x80 && strchr(" \t\r\n,;\"", *place)))
            return place;
    }
}

bool board_line_read(board_line_t *line, const char **cursor, failure_t *failure)
{
    for (bool word_starts = true;; word_starts = false) {
        const char *place = skip_blanks(*cursor);
        const size_t number = word_starts || place > *cursor ? number_length(line->game, place) : 0;
        *cursor = place;
        if (number > 0 && !check_number(line, place, failure))
            return false;
        place = skip_blanks(place + number);
        *cursor = place;
        if (!*place)
            return true;
        if (board_line_is_over(line))
            return failure_set(failure, FAILURE_INPUT, "ply %u: the game ended at ply %u",
                               line->count + 1, line->count);
        failure_t why = {0};
        board_move_t move = 0;
        if (!line->game->read_move(&line->board, &place, &move, &why))
            return failure_set(failure, FAILURE_INPUT, "ply %u: %s", line->count + 1, why.cause);
        board_line_play(line, move);
        *cursor = place;
    }
}

void board_line_write(const board_line_t *line, text_t *out)
{
    board_line_t before = board_line_prefix(line, 0);
    for (uint32_t i = 0; i < line->count; i++) {
        if (!board_line_must_pass(&before))
            line->game->write_move(line->moves[i], out);
        board_line_play(&before, line->moves[i]);
    }
}

void board_line_write_state(const board_line_t *line, text_t *out)
{
    const bool over = board_line_is_over(line);
    const disc_t who = over ? line->game->winner(&line->board) : line->board.turn;
    if (who == DISC_NONE) {
        text_add(out, "The game is drawn");
    } else {
        board_write_colour(line->game, who, out);
        text_add(out, over ? " has won" : board_line_must_pass(line) ? " must pass" : " to move");
    }
    const disc_t leader = who == DISC_NONE ? DISC_FIRST : who;
    if (over && line->game->counts_discs)
        text_format(out, " %u-%u", board_count(&line->board, leader),
                    board_count(&line->board, disc_other(leader)));
}

void board_line_draw(const board_line_t *line, const char *marks, text_t *out)
{
    const board_game_t *game = line->game;
    for (uint32_t i = 0; i < game->rows; i++) {
        const uint32_t row = game->discs_fall ? game->rows - 1 - i : i;
        text_format(out, "%2u ", row + 1);
        for (uint32_t column = 0; column < game->columns; column++) {
            const square_t square = board_square(column, row);
            const disc_t disc = board_at(&line->board, square);
            text_format(out, " %c",
                        disc == DISC_NONE && marks && marks[square] ? marks[square] : "XO."[disc]);
        }
        text_add(out, "\n");
    }
    text_format(out, "    %.*s\n", (int)game->columns * 2 - 1, "a b c d e f g h");
    if (game->discs_fall)
        text_format(out, "    %.*s\n", (int)game->columns * 2 - 1, "1 2 3 4 5 6 7 8");
}

void board_line_write_facts(const board_line_t *line, text_t *out)
{
    const char *const *colours = line->game->colours;
    for (square_t square = 0; square < BOARD_SQUARES; square++) {
        const disc_t disc = board_at(&line->board, square);
        if (disc != DISC_NONE)
            text_format(out, "disc(%s,%u,%u). ", colours[disc], square / BOARD_SIDE + 1,
                        square % BOARD_SIDE + 1);
    }
    text_format(out, "turn(%s).\n", colours[line->board.turn]);
}

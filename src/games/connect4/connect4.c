#include "bitboard.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/games/connect4/perfect.h"
#include "resolvent/games/connect4/review.h"

#include <ctype.h>

static const char *const LEVELS[] = {"easy", "intermediate", "advanced", "perfect"};

static bitboard_t playable(const board_t *board, uint32_t column)
{
    return bitboard_playable(board->discs[DISC_FIRST] | board->discs[DISC_SECOND]) &
           bitboard_column(column);
}

static disc_t winner(const board_t *board)
{
    const disc_t last = disc_other(board->turn);
    return bitboard_has_four(board->discs[last]) ? last : DISC_NONE;
}

static uint32_t list_moves(const board_t *board, board_move_t moves[BOARD_MOVES_MAX])
{
    uint32_t count = 0;
    if (winner(board) != DISC_NONE)
        return 0;
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
        if (playable(board, column))
            moves[count++] = (board_move_t)column;
    return count;
}

static void play(board_t *board, board_move_t move)
{
    board->discs[board->turn] |= playable(board, move);
    board->turn = disc_other(board->turn);
}

static square_t target(const board_t *board, board_move_t move)
{
    return (square_t)__builtin_ctzll(playable(board, move));
}

/* A row after a column's letter must be the one to which the disc falls. */
static bool read_row(const board_t *board, board_move_t column, const char **cursor,
                     failure_t *failure)
{
    const char written = **cursor;
    const uint32_t row = target(board, column) % BOARD_SIDE + 1;
    if (isdigit((unsigned char)written)) {
        if ((uint32_t)(written - '0') != row)
            return failure_set(failure, FAILURE_INPUT, "a disc falls to %c%u, not to %c%c",
                               'a' + column, row, 'a' + column, written);
        ++*cursor;
    }
    /* A hyphen may join two moves. */
    *cursor += **cursor == '-' && isalpha((unsigned char)(*cursor)[1]);
    return true;
}

/* Reads "4", "d" or "d1". */
static bool read_move(const board_t *board, const char **cursor, board_move_t *move,
                      failure_t *failure)
{
    const char *start = *cursor;
    utf8_next(cursor);
    const bool is_letter = isalpha((unsigned char)*start);
    const int column = is_letter ? tolower((unsigned char)*start) - 'a' : *start - '1';
    if (column < 0 || column >= CONNECT4_COLUMNS)
        return failure_set(failure, FAILURE_INPUT, "'%.*s' is not a column; they are 1 to 7",
                           (int)(*cursor - start), start);
    *move = (board_move_t)column;
    if (!playable(board, *move))
        return failure_set(failure, FAILURE_INPUT, "column %c is full", *start);
    return !is_letter || read_row(board, *move, cursor, failure);
}

/* Whoever has just moved may have four in a line, but the side to move would have won earlier. */
static bool check_position(const board_t *board, failure_t *failure)
{
    for (uint32_t column = 0; column < CONNECT4_COLUMNS; column++)
        for (uint32_t row = 1; row < CONNECT4_ROWS; row++)
            if (board_at(board, board_square(column, row)) != DISC_NONE &&
                board_at(board, board_square(column, row - 1)) == DISC_NONE)
                return failure_set(failure, FAILURE_INPUT, "the disc on %c%u has nothing under it",
                                   'a' + column, row + 1);
    return !bitboard_has_four(board->discs[board->turn]) ||
           failure_set(failure, FAILURE_INPUT, "the side to move has four in a line already");
}

static void write_move(board_move_t move, text_t *out)
{
    text_format(out, "%d", move + 1);
}

const board_game_t CONNECT4 = {
    .name = "connect4",
    .title = "Connect Four",
    .about = "Drop a disc into a column. The first with four in a line, in any direction, wins.",
    .legend = "4:1 is column 4, row 1. Marks: ! a threat, + a rule's squares, x the line that it "
              "refutes, ◆ a move to compare. "
              "In a whole cover, a letter is the initial of the rule that uses the square. "
              "W, D or L: a move there wins, draws or loses.",
    .columns = CONNECT4_COLUMNS,
    .rows = CONNECT4_ROWS,
    .discs_fall = true,
    .colours = {"white", "black"},
    .white = DISC_FIRST,
    .levels = LEVELS,
    .level_count = LENGTH_OF(LEVELS),
    .usual_level = "advanced",
    .example = "casual.lp",
    .referee = "check-victory.lp",
    .opening_plies = 4,
    .rater = &CONNECT4_RATER,
    .moves = list_moves,
    .play = play,
    .winner = winner,
    .target = target,
    .read_move = read_move,
    .write_move = write_move,
    .write_term = write_move,
    .check_position = check_position,
    .decide = connect4_decide_informed,
};

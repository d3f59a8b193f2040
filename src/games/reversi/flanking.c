/* The rules, on bitboards. The players never use them: they only check the programs' answers. */
#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/reversi.h"

/* Rows 2 to 7. Only there can a disc be flanked along a line that changes row, so masking with
 * this also keeps a shift from wrapping round into the next column. */
#define INNER_ROWS UINT64_C(0x7E7E7E7E7E7E7E7E)

/* A step along each of the four lines is a shift, to the left or to the right. */
static const struct {
    uint32_t shift;
    uint64_t flankable;
} LINES[] = {{1, INNER_ROWS},
             {BOARD_SIDE - 1, INNER_ROWS},
             {BOARD_SIDE, UINT64_MAX},
             {BOARD_SIDE + 1, INNER_ROWS}};

/* The discs of `theirs` in unbroken runs that start beside `from`, in the two ways along a line. */
typedef struct {
    uint64_t up, down;
} runs_t;

static runs_t find_runs(uint64_t from, uint64_t theirs, size_t line)
{
    const uint64_t flankable = theirs & LINES[line].flankable;
    runs_t runs = {0, 0};
    for (uint32_t length = 0; length < BOARD_SIDE - 2; length++) {
        runs.up = (runs.up | from) << LINES[line].shift & flankable;
        runs.down = (runs.down | from) >> LINES[line].shift & flankable;
    }
    return runs;
}

uint64_t reversi_playable(const board_t *board, disc_t colour)
{
    const uint64_t theirs = board->discs[disc_other(colour)];
    uint64_t ends = 0;
    for (size_t line = 0; line < LENGTH_OF(LINES); line++) {
        const runs_t runs = find_runs(board->discs[colour], theirs, line);
        ends |= runs.up << LINES[line].shift | runs.down >> LINES[line].shift;
    }
    return ends & ~(board->discs[colour] | theirs);
}

uint64_t reversi_flips(const board_t *board, square_t square)
{
    const uint64_t own = board->discs[board->turn];
    uint64_t flips = 0;
    for (size_t line = 0; line < LENGTH_OF(LINES); line++) {
        const runs_t runs =
            find_runs(UINT64_C(1) << square, board->discs[disc_other(board->turn)], line);
        flips |= runs.up << LINES[line].shift & own ? runs.up : 0;
        flips |= runs.down >> LINES[line].shift & own ? runs.down : 0;
    }
    return flips;
}

bool reversi_is_legal(const board_t *board, board_move_t move)
{
    const uint64_t playable = reversi_playable(board, board->turn);
    if (move == REVERSI_PASS)
        return !playable && reversi_playable(board, disc_other(board->turn));
    return move < BOARD_SQUARES && playable >> move & 1;
}

int32_t reversi_margin(const board_t *board)
{
    const int32_t black = (int32_t)board_count(board, DISC_FIRST);
    const int32_t white = (int32_t)board_count(board, DISC_SECOND);
    if (black == white)
        return 0;
    return black > white ? BOARD_SQUARES - 2 * white : 2 * black - BOARD_SQUARES;
}

/* The rules, on bitboards. The players never use them: they only check the programs' answers. */
#include "formats.h"
#include "notation.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/master.h"
#include "resolvent/games/reversi/review.h"

#define BIT(column, row) (UINT64_C(1) << (((column) - 'a') * BOARD_SIDE + (row)-1))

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

static const char *const LEVELS[] = {"none", "basic", "medium", "hard", "master"};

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

static uint32_t list_moves(const board_t *board, board_move_t moves[BOARD_MOVES_MAX])
{
    uint32_t count = 0;
    for (uint64_t left = reversi_playable(board, board->turn); left; left &= left - 1)
        moves[count++] = (board_move_t)__builtin_ctzll(left);
    if (count == 0 && reversi_is_legal(board, REVERSI_PASS))
        moves[count++] = REVERSI_PASS;
    return count;
}

static void play(board_t *board, board_move_t move)
{
    if (move != REVERSI_PASS) {
        const uint64_t flips = reversi_flips(board, move);
        board->discs[board->turn] |= flips | UINT64_C(1) << move;
        board->discs[disc_other(board->turn)] &= ~flips;
    }
    board->turn = disc_other(board->turn);
}

static disc_t winner(const board_t *board)
{
    const int32_t margin = reversi_margin(board);
    if (margin == 0)
        return DISC_NONE;
    return margin > 0 ? DISC_FIRST : DISC_SECOND;
}

static square_t target(const board_t *board, board_move_t move)
{
    (void)board;
    return move;
}

const board_game_t REVERSI = {
    .name = "reversi",
    .title = "Reversi",
    .about = "Place a disc so that it traps a line of the other colour, and the line flips. With "
             "no such move, pass. The most discs at the end win.",
    .legend =
        "Beside a disc: = stable, it can never be flipped; ~ frontier, it touches an empty "
        "square; * just flipped. Brackets show the last move, and ◆ a hint or a move to compare.",
    .columns = BOARD_SIDE,
    .rows = BOARD_SIDE,
    .counts_discs = true,
    .colours = {"black", "white"},
    .white = DISC_SECOND,
    .levels = LEVELS,
    .level_count = LENGTH_OF(LEVELS),
    .usual_level = "hard",
    .guest_form = "gtp:COMMAND",
    .opening_plies = 4,
    .start = {{BIT('d', 5) | BIT('e', 4), BIT('d', 4) | BIT('e', 5)}, DISC_FIRST},
    .moves = list_moves,
    .play = play,
    .winner = winner,
    .target = target,
    .read_move = reversi_read_move,
    .rater = &REVERSI_RATER,
    .decide = reversi_decide_informed,
    .write_move = reversi_write_move,
    .write_term = reversi_write_term,
    .importers = {[BOARD_FORMAT_PGN] = pgn_read,
                  [BOARD_FORMAT_GGF] = ggf_read,
                  [BOARD_FORMAT_WTHOR] = wthor_read},
};

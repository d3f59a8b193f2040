/* Reversi as a board game. flanking.c has its rules. */
#include "formats.h"
#include "notation.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/reversi/master.h"
#include "resolvent/games/reversi/review.h"

#define BIT(column, row) (UINT64_C(1) << (((column) - 'a') * BOARD_SIDE + (row)-1))

static const char *const LEVELS[] = {"none", "basic", "medium", "hard", "master"};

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

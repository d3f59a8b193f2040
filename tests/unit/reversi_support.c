#include "reversi_support.h"

#include "resolvent/remote/gtp_player.h"

enum { PATIENT_SECONDS = 120 };

plain_board_t plain_start(void)
{
    plain_board_t board = {.turn = '*'};
    memset(board.at, '-', sizeof board.at);
    board.at[3][3] = board.at[4][4] = 'O';
    board.at[3][4] = board.at[4][3] = '*';
    return board;
}

static char sign_at(const plain_board_t *board, int column, int row)
{
    const bool inside = column >= 0 && column < BOARD_SIDE && row >= 0 && row < BOARD_SIDE;
    return (char)(inside ? board->at[row][column] : '-');
}

uint64_t plain_discs(const plain_board_t *board, char sign)
{
    uint64_t discs = 0;
    for (square_t square = 0; square < BOARD_SQUARES; square++)
        discs |= (uint64_t)(board->at[square % BOARD_SIDE][square / BOARD_SIDE] == sign) << square;
    return discs;
}

uint64_t plain_flips(const plain_board_t *board, square_t square)
{
    const int column = (int)square / BOARD_SIDE;
    const int row = (int)square % BOARD_SIDE;
    uint64_t flips = 0;
    for (int way = 0; way < 9 && board->at[row][column] == '-'; way++) {
        const int dx = way / 3 - 1;
        const int dy = way % 3 - 1;
        uint64_t run = 0;
        int x = column + dx;
        int y = row + dy;
        for (; sign_at(board, x, y) != '-' && sign_at(board, x, y) != board->turn; x += dx, y += dy)
            run |= UINT64_C(1) << board_square(x, y);
        flips |= sign_at(board, x, y) == board->turn ? run : 0;
    }
    return flips;
}

uint64_t plain_playable(const plain_board_t *board)
{
    uint64_t playable = 0;
    for (square_t square = 0; square < BOARD_SQUARES; square++)
        playable |= (uint64_t)(plain_flips(board, square) != 0) << square;
    return playable;
}

plain_board_t plain_after(plain_board_t board, square_t square)
{
    const uint64_t changed =
        square == REVERSI_PASS ? 0 : plain_flips(&board, square) | UINT64_C(1) << square;
    for (square_t other = 0; other < BOARD_SQUARES; other++)
        if (changed >> other & 1)
            board.at[other % BOARD_SIDE][other / BOARD_SIDE] = board.turn;
    board.turn = board.turn == '*' ? 'O' : '*';
    return board;
}

bool plain_is_over(const plain_board_t *board)
{
    const plain_board_t passed = plain_after(*board, REVERSI_PASS);
    return !plain_playable(board) && !plain_playable(&passed);
}

plain_board_t plain_of(const board_line_t *line)
{
    plain_board_t board = plain_start();
    for (uint32_t i = 0; i < line->count; i++)
        board = plain_after(board, line->moves[i]);
    return board;
}

square_t plain_pick(uint64_t squares, random_t *random)
{
    if (!squares)
        return REVERSI_PASS;
    for (uint32_t skipped = random_below(random, __builtin_popcountll(squares)); skipped--;)
        squares &= squares - 1;
    return __builtin_ctzll(squares);
}

board_line_t reversi_play_on(board_line_t line, uint32_t plies, random_t *random)
{
    while (line.count < plies && !board_line_is_over(&line))
        board_line_play(&line, plain_pick(reversi_playable(&line.board, line.board.turn), random));
    return line;
}

lineup_t reversi_lineup(text_t *folder)
{
    text_format(folder, "%s/rules", getenv("SOURCE") ? getenv("SOURCE") : ".");
    lineup_t lineup = gtp_reversi_lineup(folder->bytes);
    lineup.seconds = PATIENT_SECONDS;
    return lineup;
}

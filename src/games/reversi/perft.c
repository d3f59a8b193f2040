#include "resolvent/games/reversi/perft.h"

#include "resolvent/games/reversi/reversi.h"

static uint64_t count_lines(const board_t *board, uint32_t depth, budget_t *budget)
{
    board_move_t moves[BOARD_MOVES_MAX];
    const uint32_t count = depth > 0 && budget_spend(budget, 1) ? REVERSI.moves(board, moves) : 0;
    if (count == 0)
        return 1;
    if (depth == 1)
        return count;
    uint64_t lines = 0;
    for (uint32_t i = 0; i < count; i++) {
        board_t next = *board;
        REVERSI.play(&next, moves[i]);
        lines += count_lines(&next, depth - 1, budget);
    }
    return lines;
}

bool reversi_perft(const board_t *board, uint32_t depth, budget_t *budget, uint64_t *nodes)
{
    *nodes = count_lines(board, depth, budget);
    return budget->state == BUDGET_OPEN;
}

/* Sets of squares as bits. Each column has a byte, whose two top bits stay clear, so that a shift
 * moves a whole set in one direction and no line wraps round an edge. */
#ifndef RESOLVENT_GAMES_CONNECT4_BITBOARD_H
#define RESOLVENT_GAMES_CONNECT4_BITBOARD_H

#include "resolvent/games/connect4/connect4.h"

typedef uint64_t bitboard_t;

#define BOTTOM_ROW UINT64_C(0x01010101010101)
#define WHOLE_BOARD (BOTTOM_ROW * 0x3F)

/* The shifts that move a square up, and right along the three other directions. */
enum { UP = 1, FALLING = BOARD_SIDE - 1, ACROSS = BOARD_SIDE, RISING = BOARD_SIDE + 1 };

/* The squares of a column. */
static inline bitboard_t bitboard_column(uint32_t column)
{
    return (bitboard_t)0x3F << (column * BOARD_SIDE);
}

/* The lowest empty square of each column: the carry runs up through the filled ones. */
static inline bitboard_t bitboard_playable(bitboard_t filled)
{
    return (filled + BOTTOM_ROW) & WHOLE_BOARD;
}

/* The squares that would make four with three of `discs` along one direction. */
static inline bitboard_t bitboard_completions(bitboard_t discs, uint32_t step)
{
    const bitboard_t two_before = discs << step & discs << 2 * step;
    const bitboard_t two_after = discs >> step & discs >> 2 * step;
    return (two_before & (discs << 3 * step | discs >> step)) |
           (two_after & (discs >> 3 * step | discs << step));
}

/* The empty squares that would make four for the owner of `discs`. */
static inline bitboard_t bitboard_threats(bitboard_t discs, bitboard_t filled)
{
    const bitboard_t stacked = discs << UP & discs << 2 * UP & discs << 3 * UP;
    return (stacked | bitboard_completions(discs, FALLING) | bitboard_completions(discs, ACROSS) |
            bitboard_completions(discs, RISING)) &
           (WHOLE_BOARD ^ filled);
}

/* Whether four of `discs` are in a line. */
static inline bool bitboard_has_four(bitboard_t discs)
{
    const bitboard_t up = discs & discs >> UP;
    const bitboard_t falling = discs & discs >> FALLING;
    const bitboard_t across = discs & discs >> ACROSS;
    const bitboard_t rising = discs & discs >> RISING;
    return ((up & up >> 2 * UP) | (falling & falling >> 2 * FALLING) |
            (across & across >> 2 * ACROSS) | (rising & rising >> 2 * RISING)) != 0;
}

/* The set as seen in a mirror. */
static inline bitboard_t bitboard_mirror(bitboard_t set)
{
    return __builtin_bswap64(set) >> BOARD_SIDE;
}

/* A number for a position, and for no other: the sum tells the discs apart from the heights. */
static inline uint64_t bitboard_code(const board_t *board)
{
    return board->discs[board->turn] + (board->discs[DISC_FIRST] | board->discs[DISC_SECOND]);
}

/* The lesser of the codes of a position and of its mirror image. */
static inline uint64_t bitboard_key(const board_t *board)
{
    const uint64_t code = bitboard_code(board);
    return code < bitboard_mirror(code) ? code : bitboard_mirror(code);
}

#endif

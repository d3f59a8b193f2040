/* The rules once more, for the searches, which spend most of their time here.
 *
 * A step along each of the four lines through a square is a shift of a word. So a vector of four
 * words follows all four lines at once, in one instruction where the processor has them. */
#ifndef RESOLVENT_GAMES_REVERSI_BITBOARD_H
#define RESOLVENT_GAMES_REVERSI_BITBOARD_H

#include "resolvent/games/reversi/reversi.h"

/* Put before a function of a search: it is compiled with and without those instructions, and the
 * processor picks at run time. */
#if defined(HAVE_VECTOR_CLONES) && !defined(__clang__)
/* Left to itself, GCC packs the two words of a position into a vector by way of memory, which
 * stalls every call. */
#define USES_VECTORS                                                                               \
    __attribute__((target_clones("arch=x86-64-v3", "default"), optimize("no-tree-slp-vectorize")))
#else
#define USES_VECTORS
#endif

/* A helper gets the instructions of its caller only by becoming part of it. */
#define INLINED static inline __attribute__((always_inline))

#define CORNERS UINT64_C(0x8100000000000081)
#define EVERY_COLUMN(rows) (UINT64_C(0x0101010101010101) * ((rows)&0xFF))
#define INNER_COLUMNS UINT64_C(0x00FFFFFFFFFFFF00)
#define INNER_ROWS EVERY_COLUMN(0x7E)
#define INNER_SQUARES (INNER_ROWS & INNER_COLUMNS)

/* A word for each line: down a column, along a row, and the two diagonals. */
typedef uint64_t lines_t __attribute__((vector_size(4 * sizeof(uint64_t))));

#define STEPS ((lines_t){1, BOARD_SIDE, BOARD_SIDE - 1, BOARD_SIDE + 1})
/* The squares that have a neighbour both ways along each line. */
#define FLANKABLE ((lines_t){INNER_ROWS, INNER_COLUMNS, INNER_SQUARES, INNER_SQUARES})

/* The squares seen from a square along each line, towards the higher bits and the lower. */
typedef struct {
    lines_t up, down;
} rays_t;

extern const rays_t REVERSI_RAYS[BOARD_SQUARES];

/* A position as the side to move sees it. */
typedef struct {
    uint64_t mine, theirs;
} sides_t;

/* The squares that are in any of the four words. */
INLINED uint64_t on_any_line(const lines_t *lines)
{
    typedef uint64_t pair_t __attribute__((vector_size(2 * sizeof(uint64_t))));
    const pair_t pair = (pair_t){(*lines)[0], (*lines)[1]} | (pair_t){(*lines)[2], (*lines)[3]};
    return (pair | (pair_t){pair[1], pair[0]})[0];
}

/* The set of one square. */
INLINED uint64_t square_bit(square_t square)
{
    return UINT64_C(1) << square;
}

/* The size of a set. */
INLINED int32_t squares_count(uint64_t squares)
{
    return __builtin_popcountll(squares);
}

/* The lowest square of a set that is not empty. */
INLINED square_t squares_first(uint64_t squares)
{
    return (square_t)__builtin_ctzll(squares);
}

/* Some squares, and all that touch them. */
INLINED uint64_t squares_around(uint64_t squares)
{
    squares |= (squares << 1 & EVERY_COLUMN(0xFE)) | (squares >> 1 & EVERY_COLUMN(0x7F));
    return squares | squares << BOARD_SIDE | squares >> BOARD_SIDE;
}

/* A board from the side of whoever is to move. */
INLINED sides_t sides_of(const board_t *board)
{
    return (sides_t){board->discs[board->turn], board->discs[disc_other(board->turn)]};
}

/* The empty squares. */
INLINED uint64_t sides_empty(sides_t sides)
{
    return ~(sides.mine | sides.theirs);
}

/* The position after a pass. */
INLINED sides_t sides_passed(sides_t sides)
{
    return (sides_t){sides.theirs, sides.mine};
}

/* The position after a move that flips `flips`. */
INLINED sides_t sides_after(sides_t sides, square_t square, uint64_t flips)
{
    return (sides_t){sides.theirs ^ flips, sides.mine | flips | square_bit(square)};
}

/* The margin of the side to move if the game ends here. The empty squares go to the winner. */
INLINED int32_t sides_margin(sides_t sides)
{
    const int32_t mine = squares_count(sides.mine);
    const int32_t theirs = squares_count(sides.theirs);
    if (mine == theirs)
        return 0;
    return mine > theirs ? BOARD_SQUARES - 2 * theirs : 2 * mine - BOARD_SQUARES;
}

/* The legal squares. Runs of the opponent's discs grow from ours by one, one, two and two steps. */
INLINED uint64_t sides_moves(sides_t sides)
{
    const lines_t theirs = FLANKABLE & sides.theirs;
    const lines_t pairs_up = theirs & theirs << STEPS;
    const lines_t pairs_down = pairs_up >> STEPS;
    const lines_t mine = (lines_t){0} + sides.mine;
    lines_t up = theirs & mine << STEPS;
    lines_t down = theirs & mine >> STEPS;
    up |= theirs & up << STEPS;
    down |= theirs & down >> STEPS;
    up |= pairs_up & up << 2 * STEPS;
    down |= pairs_down & down >> 2 * STEPS;
    up |= pairs_up & up << 2 * STEPS;
    down |= pairs_down & down >> 2 * STEPS;
    const lines_t ends = up << STEPS | down >> STEPS;
    return on_any_line(&ends) & sides_empty(sides);
}

/* What a disc on an empty square would flip. On each ray the opponent's run stops at the nearest
 * square that is not his, and it flips if that square is ours. */
INLINED uint64_t sides_flips(sides_t sides, square_t square)
{
    const rays_t *rays = &REVERSI_RAYS[square];
    /* Upwards the nearest stop is the lowest bit, which a subtraction finds. */
    const lines_t stops = rays->up & ~sides.theirs;
    const lines_t to_stop = (stops ^ (stops - 1)) & rays->up;
    const lines_t up = to_stop & sides.theirs & ~(lines_t)((to_stop & sides.mine) == 0);
    /* Downwards every stop casts a shadow, and the run is what stays in the light. */
    lines_t shadow = rays->down & ~sides.theirs;
    shadow |= shadow >> STEPS;
    shadow |= shadow >> 2 * STEPS;
    shadow |= shadow >> 4 * STEPS;
    const lines_t run = rays->down & ~shadow;
    const lines_t flips = up | (run & ~(lines_t)((run >> STEPS & rays->down & sides.mine) == 0));
    return on_any_line(&flips);
}

/* The position after a legal move on a square. */
INLINED sides_t sides_play(sides_t sides, square_t square)
{
    return sides_after(sides, square, sides_flips(sides, square));
}

/* Those of one side's `discs` that can be shown never to flip, by the rule of medium.lp: along each
 * line, the line is full, or the disc touches the rim or a stable disc of its colour. */
INLINED uint64_t discs_stable(uint64_t discs, uint64_t empty)
{
    lines_t open = {0};
    for (; empty; empty &= empty - 1)
        open |= REVERSI_RAYS[squares_first(empty)].up | REVERSI_RAYS[squares_first(empty)].down;
    const lines_t secure = ~(open & FLANKABLE);
    uint64_t stable = 0;
    for (;;) {
        const lines_t known = (lines_t){0} + stable;
        const lines_t unsafe = ~(secure | known << STEPS | known >> STEPS);
        const uint64_t found = discs & ~on_any_line(&unsafe);
        if (found == stable)
            return stable;
        stable = found;
    }
}

#endif

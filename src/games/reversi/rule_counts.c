#include "resolvent/games/reversi/rule_counts.h"

#include "bitboard.h"

#include "resolvent/base/memory.h"

static const uint64_t EDGES[] = {EVERY_COLUMN(0x01), EVERY_COLUMN(0x80), UINT64_C(0xFF),
                                 UINT64_C(0xFF) << 56};

const char *reversi_rule_name(reversi_rule_t rule)
{
    static const char *const NAMES[REVERSI_RULES] = {
        "corner",   "give_corner",  "x_square", "c_square", "stable",
        "frontier", "his_frontier", "wall",     "breach",   "replies",
        "options",  "reserve",      "parity",   "edge_gap", "edge_attack"};
    return NAMES[rule];
}

uint32_t reversi_rule_stage(const board_t *board)
{
    const int32_t empties = squares_count(sides_empty(sides_of(board)));
    return empties > 40 ? 0 : empties > 22 ? 1 : empties > 8 ? 2 : 3;
}

/* The squares that have one of `squares` on both sides, in their column or in their row. */
static uint64_t between(uint64_t squares)
{
    return (squares << 1 & squares >> 1 & INNER_ROWS) |
           (squares << BOARD_SIDE & squares >> BOARD_SIDE);
}

/* Those of the empty squares that touch no other. */
static uint64_t holes(uint64_t empty)
{
    uint64_t found = 0;
    for (uint64_t left = empty; left; left &= left - 1) {
        const uint64_t square = square_bit(squares_first(left));
        found |= (squares_around(square) & empty) == square ? square : 0;
    }
    return found;
}

static uint64_t region_of(square_t square, uint64_t empty)
{
    uint64_t region = square_bit(square);
    while ((squares_around(region) & empty) != region)
        region = squares_around(region) & empty;
    return region;
}

/* The moves that flip along an edge. */
static uint64_t edge_moves(sides_t sides)
{
    uint64_t moves = 0;
    for (size_t i = 0; i < LENGTH_OF(EDGES); i++)
        moves |= sides_moves((sides_t){sides.mine & EDGES[i], sides.theirs & EDGES[i]});
    return moves;
}

reversi_rule_counts_t reversi_rule_counts(const board_t *board, square_t square)
{
    const sides_t before = sides_of(board);
    const sides_t after = sides_play(before, square);
    const uint64_t mine = after.theirs;
    const uint64_t left = sides_empty(after);
    const uint64_t replies = sides_moves(after);
    const uint64_t options = sides_moves(sides_passed(after));
    const uint64_t by_corner = squares_around(left & CORNERS);
    const uint64_t bricks = before.theirs & squares_around(sides_empty(before));
    const bool is_odd = squares_count(region_of(square, sides_empty(before))) % 2 == 1;
    const uint64_t squares[REVERSI_RULES] = {
        [REVERSI_RULE_CORNER] = square_bit(square) & CORNERS,
        [REVERSI_RULE_GIVE_CORNER] = replies & CORNERS,
        [REVERSI_RULE_X_SQUARE] = mine & by_corner & INNER_SQUARES,
        [REVERSI_RULE_C_SQUARE] = mine & by_corner & ~INNER_SQUARES,
        [REVERSI_RULE_STABLE] = discs_stable(mine, left),
        [REVERSI_RULE_FRONTIER] = mine & squares_around(left),
        [REVERSI_RULE_HIS_FRONTIER] = after.mine & squares_around(left),
        [REVERSI_RULE_WALL] = left & squares_around(mine),
        [REVERSI_RULE_BREACH] = mine & bricks & between(bricks),
        [REVERSI_RULE_REPLIES] = replies & ~(by_corner & INNER_SQUARES),
        [REVERSI_RULE_OPTIONS] = options & ~CORNERS,
        [REVERSI_RULE_RESERVE] = options & ~replies & holes(left),
        [REVERSI_RULE_PARITY] = is_odd ? square_bit(square) : 0,
        [REVERSI_RULE_EDGE_GAP] = left & ~INNER_SQUARES & between(mine),
        [REVERSI_RULE_EDGE_ATTACK] = edge_moves(after) & ~CORNERS};
    reversi_rule_counts_t counts;
    for (reversi_rule_t rule = 0; rule < REVERSI_RULES; rule++)
        counts.of[rule] = (uint8_t)squares_count(squares[rule]);
    return counts;
}

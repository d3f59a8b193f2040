#include "bitboard.h"

/* A ray is that of a corner, shifted to its square. What wraps round into the next column lands on
 * the wrong side of the square's row, and is masked away. */
#define LATER_ROWS(square) EVERY_COLUMN(0xFE << (square) % BOARD_SIDE)
#define EARLIER_ROWS(square) EVERY_COLUMN((1 << (square) % BOARD_SIDE) - 1)
#define UP(square, ray) (UINT64_C(ray) << (square))
#define DOWN(square, ray) (UINT64_C(ray) >> (BOARD_SQUARES - 1 - (square)))

#define RAYS(s)                                                                                    \
    {                                                                                              \
        .up = {UP(s, 0x00000000000000FE) & LATER_ROWS(s), UP(s, 0x0101010101010100),               \
               UP(s, 0x0002040810204080) & EARLIER_ROWS(s),                                        \
               UP(s, 0x8040201008040200) & LATER_ROWS(s)},                                         \
        .down = {DOWN(s, 0x7F00000000000000) & EARLIER_ROWS(s), DOWN(s, 0x0080808080808080),       \
                 DOWN(s, 0x0102040810204000) & LATER_ROWS(s),                                      \
                 DOWN(s, 0x0040201008040201) & EARLIER_ROWS(s)},                                   \
    }
#define FOUR_RAYS(s) RAYS(s), RAYS((s) + 1), RAYS((s) + 2), RAYS((s) + 3)
#define SIXTEEN_RAYS(s) FOUR_RAYS(s), FOUR_RAYS((s) + 4), FOUR_RAYS((s) + 8), FOUR_RAYS((s) + 12)

const rays_t REVERSI_RAYS[BOARD_SQUARES] = {SIXTEEN_RAYS(0), SIXTEEN_RAYS(16), SIXTEEN_RAYS(32),
                                            SIXTEEN_RAYS(48)};

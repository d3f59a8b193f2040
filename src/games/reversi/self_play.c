#include "self_play.h"

enum { OPENING_LEAST = 4, OPENING_MOST = 14, MOVES_PER_RANDOM_ONE = 14 };

void self_play(reversi_engine_t *engine, int32_t depth, random_t *random, self_play_t *game)
{
    const uint32_t opening = OPENING_LEAST + random_below(random, OPENING_MOST - OPENING_LEAST + 1);
    board_t board = REVERSI.start;
    board_move_t moves[BOARD_MOVES_MAX];
    game->count = 0;
    for (uint32_t count = REVERSI.moves(&board, moves); count > 0;
         count = REVERSI.moves(&board, moves)) {
        board_move_t move = moves[0];
        if (move != REVERSI_PASS) {
            const self_play_turn_t turn = {.board = board,
                                           .best = midgame_choose(engine, sides_of(&board), depth),
                                           .is_random =
                                               game->count < opening ||
                                               random_below(random, MOVES_PER_RANDOM_ONE) == 0};
            game->turns[game->count++] = turn;
            move = turn.is_random ? moves[random_below(random, count)] : turn.best.move;
        }
        REVERSI.play(&board, move);
    }
    game->end = board;
}

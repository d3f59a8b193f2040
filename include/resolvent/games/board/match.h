/* A series of games between two players. */
#ifndef RESOLVENT_GAMES_BOARD_MATCH_H
#define RESOLVENT_GAMES_BOARD_MATCH_H

#include "resolvent/games/board/player.h"

/* Counted for the first of the two players. */
typedef struct {
    uint32_t wins, draws, losses;
} match_score_t;

typedef struct {
    const lineup_t *lineup;
    player_t players[2];
    uint32_t games;
    uint32_t opening_plies;
    uint64_t seed;
    /* Optional. Told of each finished game, the first player's colour in it, and the score. */
    void (*report)(void *context, const board_line_t *line, disc_t colour, match_score_t score);
    void *context;
} match_t;

/* Plays the games. They come in pairs that share a random opening, with the first player starting
 * one and the second the other. The referee checks each result. A failure names the game and its
 * moves, and `score` then holds the games before it. */
bool match_play(const match_t *match, budget_t *budget, match_score_t *score, failure_t *failure);

/* The number of games in a score. */
uint32_t match_games(match_score_t score);

/* The first player's share of the points, from 0 to 1, a draw being half a win. */
double match_share(match_score_t score);

#endif

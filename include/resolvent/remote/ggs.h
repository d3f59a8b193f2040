/* A Reversi player that runs by itself on GGS, the Generic Game Server. */
#ifndef RESOLVENT_REMOTE_GGS_H
#define RESOLVENT_REMOTE_GGS_H

#include "resolvent/games/board/match.h"
#include "resolvent/remote/address.h"

/* A game that the server has scored. */
typedef struct {
    const board_line_t *line;
    disc_t colour; /* ours */
    const char *opponent;
    double margin;    /* in discs, for us; a resignation or the clock may have set it */
    const char *path; /* of its file */
} ggs_result_t;

typedef struct {
    address_t address;
    const char *login, *password;
    const char *opponent; /* who is asked, and alone accepted; NULL to accept anyone */
    bool is_rated;        /* asks to play rated games, which only a registered login may */
    const player_t *player;
    const char *player_name;
    const char *folder; /* gets a file for each game, written after every move */
    uint32_t games;     /* to finish; 0 for no end */
    uint32_t retries;   /* connections that may fail in a row, after the first */
    uint32_t patience;  /* seconds of silence before the server is prodded, and again before it is
                           given up */
    uint64_t seed;
    /* Told what happens. The text may quote the server, unescaped, but never holds the password. */
    void (*tell)(void *context, const char *news);
    /* Told of each finished game. */
    void (*report)(void *context, const ggs_result_t *result);
    void *context;
} ggs_bot_t;

/* Checks a login against the server's rules, and that it can be part of a file's name. */
bool ggs_check_login(const char *login, failure_t *failure);

/* Logs in and plays standard 8x8 games until it has finished enough. If the connection fails, or
 * the server breaks the rules, it connects again and asks to resume the game, unless that was
 * unrated. It gives up when the retries are spent, the login is refused, the player fails or a game
 * cannot be saved; `score` then holds the games before. */
bool ggs_play(const ggs_bot_t *bot, budget_t *budget, match_score_t *score, failure_t *failure);

#endif

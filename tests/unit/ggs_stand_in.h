/* A stand-in for a GGS server, on a loopback port of its own, with the real program as its client.
 * A test plays the server's part step by step. The rules of the game are the plain ones. */
#ifndef RESOLVENT_TESTS_UNIT_GGS_STAND_IN_H
#define RESOLVENT_TESTS_UNIT_GGS_STAND_IN_H

#include "reversi_support.h"

#include "resolvent/base/process.h"

#include <stdio.h>

#define STAND_IN_PASSWORD "s3cret %s word"

typedef struct {
    int listener, stream;
    FILE *input;
    char heard[256]; /* the latest line */
    bool splits;     /* it sends its lines in random pieces */
    bool is_rated;   /* the bot has asked for rated games */
    random_t random;
    process_t bot;
    text_t folder;         /* a fresh one, for the bot's games */
    text_t output, errors; /* the bot's, once it has ended */
} stand_in_t;

/* A match between the bot, whose login is "bot", and "rival". */
typedef struct {
    uint32_t id;
    char sign;         /* the bot's */
    const char *clock; /* the bot's; the rival always has five minutes */
    plain_board_t board;
    square_t moves[BOARD_PLIES_MAX];
    uint32_t count;
    uint32_t passes[2]; /* the rival's, and the bot's */
} served_game_t;

/* Listens, and starts `reversi bot` with more arguments, which end with NULL. The password is in
 * its environment, unless that is NULL. */
stand_in_t stand_in_start(const char *password, const char *const *arguments);

/* Waits for the bot to end, takes what it printed, and returns its exit code. */
int stand_in_finish(stand_in_t *server);

/* Removes the folder, and releases everything. */
void stand_in_free(stand_in_t *server);

/* Takes the next connection. */
void stand_in_accept(stand_in_t *server);

/* Takes the next connection, up to the point at which the right password has been given. */
void stand_in_ask_password(stand_in_t *server);

/* Takes the next connection, up to the point at which the bot is open for a game. */
void stand_in_log_in(stand_in_t *server);

/* Drops the connection. */
void stand_in_hang_up(stand_in_t *server);

/* Sends lines, each with a carriage return before its line feed. */
FORMAT(2, 3) void stand_in_say(stand_in_t *server, const char *format, ...);

/* Hears the bot's next line, which must be this one. */
FORMAT(2, 3) void stand_in_expect(stand_in_t *server, const char *format, ...);

/* A match that has no moves yet. */
served_game_t served_game_new(uint32_t id, char sign);

/* Starts or resumes a match. */
void stand_in_join(stand_in_t *server, const served_game_t *game);

/* Plays on until there are `plies`, or the game is over. Every move of the bot's must be legal. */
void stand_in_play(stand_in_t *server, served_game_t *game, uint32_t plies);

/* Ends a match whose game is over, and returns the bot's margin. */
int stand_in_score(stand_in_t *server, const served_game_t *game);

/* Checks that the bot's file of that number holds exactly the game's moves, passes aside. */
void stand_in_expect_file(const stand_in_t *server, uint32_t number, const served_game_t *game);

#endif

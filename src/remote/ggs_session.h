/* What the files of the GGS player share. */
#ifndef RESOLVENT_REMOTE_GGS_SESSION_H
#define RESOLVENT_REMOTE_GGS_SESSION_H

#include "ggs_board.h"
#include "words.h"

#include "resolvent/remote/channel.h"
#include "resolvent/remote/ggs.h"

/* The latest game. It outlasts a connection, so that it can be resumed in the same file. */
typedef struct {
    char id[GGS_NAME_SIZE]; /* of its match; empty unless it is being played now */
    bool is_unfinished;     /* and may yet be finished */
    bool is_unrated;        /* the server has said so; it stores only rated games */
    board_line_t line;
    disc_t colour;
    char opponent[GGS_NAME_SIZE];
    uint32_t answered; /* the ply of the last move that we sent */
    text_t path;
} ggs_game_t;

typedef enum {
    GGS_CONNECTED,
    GGS_NAMED,      /* the login has been sent */
    GGS_IDENTIFIED, /* and the password */
    GGS_LOGGED_IN
} ggs_stage_t;

/* What lasts for one connection. */
typedef struct {
    channel_t channel;
    ggs_stage_t stage;
    bool service_is_down;
    char board_id[GGS_NAME_SIZE];   /* of the match whose board is being read; or empty */
    char unrated_id[GGS_NAME_SIZE]; /* of our latest match, if that is unrated */
    ggs_board_t board;
} ggs_link_t;

typedef struct {
    const ggs_bot_t *bot;
    budget_t *budget;
    random_t random;
    match_score_t score;
    ggs_game_t game;
    ggs_link_t link;
    failure_t failure;
    bool is_hopeless; /* connecting again would not mend the failure */
} ggs_session_t;

/* A function here that fails fills in the session's failure. */

/* ggs_session.c: whether enough games are finished. */
bool ggs_is_done(const ggs_session_t *session);

/* ggs_session.c: passes news on to the caller. */
FORMAT(2, 3) void ggs_tell(const ggs_session_t *session, const char *format, ...);

/* ggs_lobby.c: acts on a line from the server. */
bool ggs_take_line(ggs_session_t *session, const char *line);

/* ggs_lobby.c: asks for a game, unless one is being played. */
void ggs_seek(ggs_session_t *session);

/* ggs_game.c: acts on the board that has just been read, and moves if it is our turn. */
bool ggs_game_follow(ggs_session_t *session);

/* ggs_game.c: counts the game in play as finished, by a margin of discs for us. */
bool ggs_game_finish(ggs_session_t *session, double margin);

/* ggs_game.c: leaves the game in play, if there is one, without word of its result. If it is over,
 * the board decides. */
bool ggs_game_leave(ggs_session_t *session);

#endif

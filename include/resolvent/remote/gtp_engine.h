/* A Reversi player as an engine of the Go Text Protocol, version 2. It does no input or output. */
#ifndef RESOLVENT_REMOTE_GTP_ENGINE_H
#define RESOLVENT_REMOTE_GTP_ENGINE_H

#include "resolvent/games/board/player.h"
#include "resolvent/remote/gtp_clock.h"

/* GRhino's addition to the protocol. Its arguments are the 64 squares, and the side to move. */
#define GTP_SETUP_COMMAND "grhino-setup_board"

typedef struct {
    const player_t *player;
    random_t random;
    board_line_t line;
    /* Where the game stood before each `play` and `genmove`, which may add two plies or none. */
    indices_t history;
    gtp_clock_t settings; /* both clocks, at the start of a game */
    gtp_clock_t clocks[2];
    bool has_quit;
} gtp_engine_t;

/* An engine at the start of a game. The player must outlive it. */
gtp_engine_t gtp_engine_new(const player_t *player, uint64_t seed);

/* Obeys one line, and appends the whole response: nothing for a blank line or a comment. A command
 * that fails changes nothing. Passes may be played, or left out. */
void gtp_engine_obey(gtp_engine_t *engine, const char *line, budget_t *budget, text_t *response);

/* Releases the engine. */
void gtp_engine_free(gtp_engine_t *engine);

#endif

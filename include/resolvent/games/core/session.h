/* A game being played, with its history, its files and its recovery. The screen and the line mode
 * drive every game through this. Whatever fails, or is cancelled, leaves the game as it was; what
 * succeeds has been written to the recovery file. */
#ifndef RESOLVENT_GAMES_CORE_SESSION_H
#define RESOLVENT_GAMES_CORE_SESSION_H

#include "resolvent/games/core/history.h"
#include "resolvent/games/core/recovery.h"

/* Each game has a function that makes one. Until the first start, the game's record holds the
 * settings and moves that the user has asked for. */
typedef struct {
    void *game;
    const void *record;        /* the game's own, inside it */
    const struct rater *rater; /* judges its moves; see review.h */
    history_t history;
    recovery_t recovery;
    failure_t unsafe; /* why the recovery file is out of date; FAILURE_NONE if it is not */
    bool warned;      /* of that */
} session_t;

/* What can be asked of a session. */
typedef enum {
    REQUEST_START,     /* start the game in `record`, which may be the game's own */
    REQUEST_NEW,       /* start another with the same settings */
    REQUEST_LOAD,      /* start the game in the file `text`, with any variations that it holds */
    REQUEST_RESUME,    /* load the game `left`, which is then not offered again */
    REQUEST_PLAY,      /* make the move in `text`; or with none, let the machine move */
    REQUEST_CORRECT,   /* change this game to `record` */
    REQUEST_UNDO,      /* take back a move, or any request above */
    REQUEST_REDO,      /* make it again */
    REQUEST_GO_TO,     /* go to the position after `number` moves of the present line */
    REQUEST_VARIATION, /* go to the end of variation `number`, from 1 */
    REQUEST_RELOAD     /* read the rule files again */
} request_kind_t;

typedef struct {
    request_kind_t kind;
    const void *record;
    const char *text;
    const left_game_t *left;
    uint32_t number;
    bool keeps_rules; /* a start need not read the rule files again */
    text_t *notes;    /* for a load, gets a line for each warning; may be NULL */
} request_t;

/* Whether a request is one of the first four kinds. */
static inline bool request_starts_game(request_t request)
{
    return request.kind <= REQUEST_RESUME;
}

/* Does what is asked. The first request starts a game. */
bool session_do(session_t *session, request_t request, budget_t *budget, failure_t *failure);

/* Whether a game has been started. */
bool session_has_game(const session_t *session);

/* Who is to move. */
awaits_t session_awaits(const session_t *session);

/* The moves made, and those of the whole line, which are more after going back. */
uint32_t session_length(const session_t *session);
uint32_t session_line_length(const session_t *session);

/* Appends a move of the present line, counted from 0. */
void session_write_move(const session_t *session, uint32_t index, text_t *out);

/* If the user is to move, appends what they may play, as in "c4, d3 or e6". A game that has no such
 * list appends nothing. */
void session_write_legal_moves(const session_t *session, text_t *out);

/* Appends where variation `number` leaves the present line, and its moves from there. Returns false
 * if there is no such variation. */
bool session_describe_variation(const session_t *session, uint32_t number, text_t *out);

/* Fails if a file must not be replaced even if the user agrees, as one in a newer format. */
bool session_may_save(const session_t *session, const char *path, failure_t *failure);

/* Saves the game as it stands, after that check, wholly or not at all. */
bool session_save(const session_t *session, const char *path, failure_t *failure);

/* Whether leaving now would lose an unfinished game, as its recovery file could not be written. */
bool session_is_at_risk(const session_t *session);

/* Appends a warning that the game would not survive a crash, once for each time that this begins.
 */
void session_take_warning(session_t *session, text_t *out);

/* Lists the games of recovery_list() that can be read. Others, such as those of a newer version,
 * are left alone. */
left_games_t session_left_games(const session_t *session);

/* Appends how a game of that list was left, as in "cut off after 3 turns". */
void session_describe_left(const session_t *session, const left_game_t *game, text_t *out);

/* Releases the session, but not its game. An unfinished game will be offered back. */
void session_close(session_t *session);

#endif

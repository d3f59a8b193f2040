/* A game from a rule file on the game core: its record, and what follows from one. */
#ifndef RESOLVENT_GAMES_RULED_GAME_H
#define RESOLVENT_GAMES_RULED_GAME_H

#include "resolvent/games/core/review.h"
#include "resolvent/games/ruled/notation.h"
#include "resolvent/games/ruled/referee.h"

enum { RULED_CONSTANT_LIMIT = 16, RULED_NAME_SIZE = 64, RULED_PATH_SIZE = 1024 };
enum { RULED_TURNS_SIZE = 48 << 10 };

typedef enum { RULED_PLAY, RULED_WATCH, RULED_ASSIST, RULED_MODE_COUNT } ruled_mode_t;

/* As --mode and files spell them. */
extern const char *const RULED_MODE_NAMES[RULED_MODE_COUNT];

/* A record is read and written without its rule file, so it keeps the turns as they are spelt. */
typedef struct {
    char path[RULED_PATH_SIZE];
    struct {
        char name[RULED_NAME_SIZE];
        value_t value;
    } constants[RULED_CONSTANT_LIMIT];
    uint32_t constant_count;
    ruled_mode_t mode;
    uint64_t seed;
    bool is_dealt; /* otherwise the secret is yet to be drawn, by the seed */
    word_t secret[RULED_ATOM_LIMIT / WORD_BITS + 1];
    word_t flags[RULED_MOVE_LIMIT / WORD_BITS + 1];
    char turns[RULED_TURNS_SIZE]; /* a line for each: the move that was chosen, and its answer */
} ruled_record_t;

/* Start with the record alone. */
typedef struct {
    ruled_record_t record;
    char name[RULED_NAME_SIZE]; /* of its recovery files */
    ruleset_t *ruleset;
    ruled_position_t *position; /* counted */
    indices_t turn_starts;      /* the step of each turn; those between them are cascades */
    ruled_result_t result;
} ruled_game_t;

/* record.c: these three change a record, unless that would pass a limit. */
bool ruled_record_set_path(ruled_record_t *record, const char *path, failure_t *failure);
bool ruled_record_set_constant(ruled_record_t *record, const char *assignment, failure_t *failure);
bool ruled_record_add_turn(ruled_record_t *record, const char *turn, failure_t *failure);

/* record.c: reads the name of a mode. */
bool ruled_record_set_mode(ruled_record_t *record, const char *name, failure_t *failure);

/* record.c: as the core's read() and write(). */
bool ruled_record_read(void *record, const char *path, const char *text, text_t *notes,
                       failure_t *failure);
void ruled_record_write(const void *record, text_t *out);

/* Loads a record's rule file with its constants, or returns NULL. */
ruleset_t *ruled_record_load(const ruled_record_t *record, const budget_t *budget,
                             failure_t *failure);

/* Replaces the turns of a record that has the game's settings with the numbers on a board, typed
 * as rows of characters. A dot or a flag is a square that is not open. */
bool ruled_enter_board(const ruled_game_t *game, const char *picture, ruled_record_t *record,
                       failure_t *failure);

/* Appends the game's name, as in "Guess who". */
void ruled_write_title(const ruled_record_t *record, text_t *out);

/* Appends a sentence on how the game has ended, or on how many secrets are left. */
void ruled_write_status(const ruled_game_t *game, text_t *out);

/* The board of a game that has one. A person who plays is shown deductions only with the odds. */
grid_t ruled_game_board(const ruled_game_t *game, bool odds);

/* The session of a game that has its record. */
session_t ruled_session(ruled_game_t *game);

/* Releases what has been worked out. */
void ruled_game_free(ruled_game_t *game);

/* review.c: values a move by its chance of not losing. */
extern const rater_t RULED_RATER;

/* For the rater: returns the position after the first turns of a record, not counted, or NULL. */
ruled_position_t *ruled_replay(const ruleset_t *ruleset, const ruled_record_t *record,
                               uint32_t turns, indices_t *turn_starts, budget_t *budget,
                               failure_t *failure);

#endif

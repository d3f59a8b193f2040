/* What a game supplies to the core. In return it gets a history, files, recovery and a line mode.
 *
 * A game has two halves. Its *record* is a plain value that owns no memory: the settings and the
 * moves, from which all else follows. The *game* is what has been worked out from one record:
 * positions, players, reasons. The core copies, shortens and stores records, and asks the game to
 * follow one. Players are handed a position, never a record, which holds the secret.
 *
 * To learn the core, read this file, and then history.h, recovery.h and session.h. */
#ifndef RESOLVENT_GAMES_CORE_OPERATIONS_H
#define RESOLVENT_GAMES_CORE_OPERATIONS_H

#include "resolvent/base/budget.h"

typedef enum { AWAITS_USER, AWAITS_MACHINE, AWAITS_NOBODY /* the game is over */ } awaits_t;

/* Whether a game may use again the rule files that it has read and the players that it has opened.
 */
typedef enum { RULES_KEPT, RULES_REREAD } rereading_t;

/* An operation that fails, or is cancelled, leaves the game as it was. */
typedef struct {
    const char *move_noun; /* "move", "turn" or "question" */
    size_t record_size;

    /* The number of moves in a record. */
    uint32_t (*length)(const void *record);
    /* Keeps only the first `moves` of them. */
    void (*shorten)(void *record, uint32_t moves);
    /* Optional. Whether the user has written in it apart from moves, as with pencil marks. Such a
     * game is kept safe even before its first move. */
    bool (*has_notes)(const void *record);
    /* Optional. Whether undo and redo pass over this position, as a machine would reply at once. */
    bool (*is_fleeting)(const void *record);
    /* Appends the record as a game file. Two records are equal if their files are. */
    void (*write)(const void *record, text_t *out);
    /* Reads the game file at `path`, or `text` in its place unless that is NULL, over a copy of the
     * game's record, which supplies what a file may leave out. A line that starts with '#' is a
     * comment. Each warning is a line of `notes`. */
    bool (*read)(void *record, const char *path, const char *text, text_t *notes,
                 failure_t *failure);
    /* Optional. Refuses to save over a file that holds more than a saved game would. */
    bool (*may_replace)(const char *path, failure_t *failure);

    /* Makes `record` the game's own. */
    bool (*follow)(void *game, const void *record, rereading_t rereading, budget_t *budget,
                   failure_t *failure);
    /* Adds one move to a game that is not over: the one that the user has `typed`, or if that is
     * NULL, the machine's choice. It refuses an illegal move, and says why. */
    bool (*play)(void *game, const char *typed, budget_t *budget, failure_t *failure);
    /* Turns a copy of the game's record into a new game with the same settings. */
    void (*renew)(void *game, void *record);
    /* Who is to move. */
    awaits_t (*awaits)(const void *game);
    /* Optional. Appends what play() would take from the user in a game that is not over, as a
     * phrase: "c4, d3 or e6", or where there are too many to name, what they are like. */
    void (*write_legal_moves)(const void *game, text_t *out);
    /* Appends a move, counted from 0, of a record that has the game's settings. */
    void (*write_move)(const void *game, const void *record, uint32_t index, text_t *out);
} game_operations_t;

#endif

/* Hints for a user who is guessing, each giving away a little more than the last. */
#ifndef RESOLVENT_GAMES_BULLS_HINT_H
#define RESOLVENT_GAMES_BULLS_HINT_H

#include "resolvent/games/bulls/pencil.h"
#include "resolvent/games/bulls/position.h"

typedef enum {
    HINT_NONE,
    HINT_SUBJECT, /* these guesses prove something about this symbol */
    HINT_FACT,
    HINT_PROOF, /* the caller opens the proof of `cell` */
    HINT_GUESS
} hint_grade_t;

/* Zeroed hints have given nothing away. After a turn, set `grade` back to HINT_NONE. */
typedef struct {
    hint_grade_t grade;
    cell_t cell;
    bool revealed[CELLS_MAX];
} hints_t;

/* Moves to the next grade and appends its words. After the best guess it starts on another fact.
 * It prefers a fact that takes more than one reply, and passes over those that the user has marked.
 */
void hint_next(hints_t *hints, const position_t *position, const pencil_t *pencil, text_t *out);

#endif

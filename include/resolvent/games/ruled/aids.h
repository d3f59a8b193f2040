/* Conveniences for a person who plays. They use only what that person knows. */
#ifndef RESOLVENT_GAMES_RULED_AIDS_H
#define RESOLVENT_GAMES_RULED_AIDS_H

#include "resolvent/games/ruled/position.h"

/* Minesweeper's chord: a number with as many flags around it opens the other squares there. */
typedef struct {
    value_t number;
    uint32_t flagged;
    indices_t others; /* the moves that are neither made nor flagged; the caller releases them */
} chord_t;

/* Looks around a move that was answered with one number: at the moves that lose by the atoms which
 * that number counts. For any other move there are no `others`. */
chord_t ruled_chord(const ruled_position_t *position, move_id_t move, const word_t *flags);

/* More secrets than this would take too long to list at every key. */
enum { FORESEEN_LIMIT = 128 };

/* Returns, for each atom, the answer that a move would get if that atom were true; release it with
 * free(). Its move is NO_RULED_MOVE if the atom does not settle that, or more secrets are left. The
 * position must be counted. */
ruled_step_t *ruled_foresee(const ruled_position_t *position, move_id_t move);

#endif

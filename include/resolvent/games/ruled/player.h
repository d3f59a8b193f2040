/* The player of any game that is a rule file. It sees a position, and never the secret. */
#ifndef RESOLVENT_GAMES_RULED_PLAYER_H
#define RESOLVENT_GAMES_RULED_PLAYER_H

#include "resolvent/games/ruled/position.h"

/* Why a move is chosen, in the order in which the player looks for one. */
typedef enum {
    MOTIVE_REQUIRED,    /* it is safe, and the goal cannot be reached without it */
    MOTIVE_INFORMATIVE, /* it is safe, and of those its answer tells the most */
    MOTIVE_PROGRESS,    /* it is safe and tells nothing, but serves the goal or allows a move */
    MOTIVE_ENDGAME,     /* it has a risk, and wins in the most secrets */
    MOTIVE_LEAST_RISK   /* it has about the least risk, and the best prospects after it */
} motive_t;

typedef struct {
    move_id_t move; /* NO_RULED_MOVE if every move that is left would lose */
    motive_t motive;
    double risk, least_risk; /* its chance of losing, and the least among the risky moves */
    double bits;             /* of an informative move: what its answer tells, on average */
    double chance;           /* of an endgame: of winning it */
} ruled_choice_t;

/* Chooses a move. It counts the position only if it must. */
bool ruled_choose(ruled_position_t *position, budget_t *budget, ruled_choice_t *choice,
                  failure_t *failure);

/* What a move's answer tells in a counted position, in bits; from a sample if there are many
 * secrets. */
double ruled_information(const ruled_position_t *position, move_id_t move);

#endif

/* The side that holds the secret: it deals one, answers moves, and plays whole games. */
#ifndef RESOLVENT_GAMES_RULED_REFEREE_H
#define RESOLVENT_GAMES_RULED_REFEREE_H

#include "resolvent/games/ruled/position.h"

typedef enum { RULED_GOING, RULED_WON, RULED_LOST, RULED_STUCK } ruled_result_t;

/* Returns one of the secrets of a counted position, each as likely as another: the set of its true
 * atoms. Release it with free(). */
word_t *ruled_deal(const ruled_position_t *position, random_t *random);

/* Sets `*fits` to whether a set of atoms is a secret that the rules allow. */
bool ruled_check_secret(const ruleset_t *ruleset, const word_t *secret, budget_t *budget,
                        bool *fits, failure_t *failure);

/* The answer to a move. */
ruled_step_t ruled_answer(const ruled_position_t *position, move_id_t move, const word_t *secret);

/* Makes the moves that a person would not bother with: those that the goal needs, and that the
 * last answer alone shows to be safe, and so on from their answers. */
bool ruled_cascade(ruled_position_t *position, const word_t *secret, const budget_t *budget,
                   failure_t *failure);

/* Start zeroed. */
typedef struct {
    uint64_t games, wins, stuck;
    uint64_t moves, most_moves;
    uint64_t guesses;     /* the moves that had a risk */
    uint64_t safe_losses; /* the moves that lost although they were called safe */
} ruled_score_t;

/* Lets the player play one game, and adds it to a score. Each move has the whole of `budget`. */
bool ruled_play_out(const ruleset_t *ruleset, const word_t *secret, const budget_t *budget,
                    ruled_score_t *score, failure_t *failure);

#endif

/* Fits the weights of the levels `medium` and `hard` to the choices of a four-ply search. */
#ifndef RESOLVENT_GAMES_REVERSI_FITTING_H
#define RESOLVENT_GAMES_REVERSI_FITTING_H

#include "resolvent/games/reversi/rule_counts.h"

enum { REVERSI_FITTING_GAMES = 2500, REVERSI_FITTING_GAMES_MAX = 50000 };

typedef struct {
    int32_t of[REVERSI_RULES][REVERSI_RULE_STAGES];
} reversi_weights_t;

typedef struct {
    reversi_weights_t fitted, present; /* the second are those in the rule files */
    uint32_t positions;                /* that were fitted to */
    uint32_t test_positions;           /* from a quarter as many games more */
    /* In which share of the latter each set of weights chooses the search's move. */
    double fitted_agreement, present_agreement;
    double correlation; /* of the two sets */
} reversi_fit_t;

/* Plays `games` games with the evaluation of a rules folder, and fits. The same seed gives the same
 * weights. */
bool reversi_fit(const char *rules_folder, uint32_t games, uint64_t seed, reversi_fit_t *fit,
                 failure_t *failure);

#endif

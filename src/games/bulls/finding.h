/* The argument for one cell's verdict, as hints and reviews use it. */
#ifndef RESOLVENT_GAMES_BULLS_FINDING_H
#define RESOLVENT_GAMES_BULLS_FINDING_H

#include "resolvent/games/bulls/position.h"

/* A zeroed finding has no argument. */
typedef struct {
    cell_t cell;
    uint32_t steps;  /* of the argument; 0 if none was found */
    indices_t turns; /* that it cites, from 1 */
    bool builds_on_others;
    text_t argument; /* its sentences, as one paragraph */
} finding_t;

/* Of some decided cells, which must not be none, returns the one that is easiest to see. With
 * `wants_thought`, one that takes more than a single reply comes first. It is quick, and so may not
 * get to all of them. */
finding_t finding_easiest(const position_t *position, const indices_t *cells, bool wants_thought);

/* Whether its argument does more than read one reply. */
bool finding_takes_thought(const finding_t *finding);

/* Releases a finding. */
void finding_free(finding_t *finding);

#endif

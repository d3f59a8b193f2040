/* What the guesser could have known before a guess, against what they did and what they marked. */
#ifndef RESOLVENT_GAMES_BULLS_HINDSIGHT_H
#define RESOLVENT_GAMES_BULLS_HINDSIGHT_H

#include "resolvent/games/bulls/position.h"
#include "resolvent/games/bulls/record.h"
#include "resolvent/games/core/review.h"

/* If a guess goes against something provable, adds a sentence that says what, and its argument. */
void hindsight_on_guess(const record_t *record, const position_t *position, const code_t *guess,
                        assessment_t *assessment);

/* If there were pencil marks, adds sentences and figures that compare them with the verdicts. */
void hindsight_on_marks(const record_t *record, const position_t *position,
                        assessment_t *assessment);

#endif

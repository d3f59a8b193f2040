/* An atom whose argument is out of range is false. That is handy for neighbours: on the top row,
 * "Pit(r - 1, c) or Pit(r + 1, c)" just loses one alternative. But at the last t,
 * "Alive(t) -> Alive(t + 1)" loses its whole conclusion, and so says "not Alive(t)". */
#ifndef RESOLVENT_RULES_BOUNDARY_H
#define RESOLVENT_RULES_BOUNDARY_H

#include "evaluator.h"

/* Warns of the first instance of a rule in which an atom out of range forces a conclusion. */
void boundary_review(evaluator_t *evaluator, const rule_t *rule, warnings_t *warnings);

#endif

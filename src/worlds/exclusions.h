/* An announcement about knowledge cannot be written as clauses. What it does can: it rules out some
 * worlds. */
#ifndef RESOLVENT_WORLDS_EXCLUSIONS_H
#define RESOLVENT_WORLDS_EXCLUSIONS_H

#include "resolvent/worlds/situation.h"

/* Adds to the current premise clauses that, given the base, rule out just the worlds that
 * announcement number `index` does. Worlds outside `relevant`, if that is not NULL, may be left. */
bool add_exclusions(const situation_t *situation, uint32_t index, const word_t *relevant,
                    extension_t *extension, const budget_t *budget, failure_t *failure);

#endif

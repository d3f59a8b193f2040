/* Looks through a theory for rules that are valid, but likely not what their author meant. */
#ifndef RESOLVENT_RULES_REVIEW_H
#define RESOLVENT_RULES_REVIEW_H

#include "resolvent/rules/theory.h"

/* Warns of each rule that gives no clause, and of each in which an atom out of range forces a
 * conclusion. Of `budget` it uses only the cancel callback. */
void theory_review(const theory_t *theory, const budget_t *budget, warnings_t *warnings);

#endif

/* A propositional formula that comes with no rule file. */
#ifndef RESOLVENT_RULES_BARE_FORMULA_H
#define RESOLVENT_RULES_BARE_FORMULA_H

#include "resolvent/rules/program.h"

/* Returns a program with no rules that declares each name in a formula as an atom, in alphabetical
 * order, or NULL. The formula itself is not checked. */
program_t *program_of_formula(const char *text, failure_t *failure);

#endif

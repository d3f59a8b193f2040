/* A DIMACS file as a rule program, so that everything that works on rules works on it too. */
#ifndef RESOLVENT_RULES_CNF_H
#define RESOLVENT_RULES_CNF_H

#include "resolvent/rules/theory.h"

/* Whether a file with this name and text is meant as DIMACS. */
bool is_dimacs(const char *name, const char *text);

/* Variable n becomes the atom X(n), and clause n the rule cn. Appends any warning. */
program_t *program_of_dimacs(const char *name, const char *text, text_t *warning,
                             failure_t *failure);

/* If the theory's program came from a file with "c p show" or "c ind", shows only those atoms. */
void project_as_dimacs_asks(theory_t *theory);

#endif

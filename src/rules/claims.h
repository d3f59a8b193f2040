/* Keeps each "exactly", "atleast" and "atmost" of a circuit as one claim. The clauses serve the
 * prover; the claims serve whoever wants to count as a person does. */
#ifndef RESOLVENT_RULES_CLAIMS_H
#define RESOLVENT_RULES_CLAIMS_H

#include "circuit.h"

#include "resolvent/rules/theory.h"

/* Adds to the theory, under its next origin, the counts of literals that `wire` states, given the
 * true observed atoms in `premises`. Returns whether they say all that the wire does. */
bool claims_keep(theory_t *theory, const circuit_t *circuit, wire_t wire,
                 const support_t *premises);

#endif

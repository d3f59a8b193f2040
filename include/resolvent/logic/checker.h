/* The independent checker. It trusts neither engine and shares no reasoning code with them: it
 * does not even assume that clauses are sorted. Nothing is shown to a user before it passes. */
#ifndef RESOLVENT_LOGIC_CHECKER_H
#define RESOLVENT_LOGIC_CHECKER_H

#include "resolvent/base/failure.h"
#include "resolvent/logic/proof.h"

/* Whether `proof` refutes `premises`: every step is the premise it names, or the exact resolvent
 * of two earlier steps that clash on its pivot alone, and the last step is the empty clause.
 * Otherwise the failure names the first bad step, counting from 1. */
bool checker_refutes(const proof_t *proof, const store_t *premises, failure_t *failure);

/* Whether `model`, the set of true atoms, satisfies every premise. */
bool checker_satisfies(const word_t *model, const store_t *premises);

#endif

/* The verdicts on many atoms at once, without proofs. Far quicker than asking one by one, because
 * every model found is a witness for all the atoms together. */
#ifndef RESOLVENT_LOGIC_VERDICTS_H
#define RESOLVENT_LOGIC_VERDICTS_H

#include "resolvent/logic/prover.h"

/* Sets verdicts[i] to the verdict on atoms[i], for `count` atoms. If the budget runs out, those
 * not yet settled are unknown. Search stands in for the engines that are there for their traces. */
void verdicts_of_atoms(const store_t *base, const atom_t *atoms, uint32_t count, engine_t engine,
                       budget_t *budget, verdict_t *verdicts);

#endif

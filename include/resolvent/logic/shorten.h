/* Shortening a refutation. The first proof that an engine finds is seldom the one to read: it may
 * use turns that are not needed, and its length depends on the luck of its case splits. */
#ifndef RESOLVENT_LOGIC_SHORTEN_H
#define RESOLVENT_LOGIC_SHORTEN_H

#include "resolvent/logic/prover.h"

/* The steps that are worth spending on a proof that someone is waiting to read. */
enum { SHORTENING_ALLOWANCE = 2000000 };

/* Replaces the answer's refutation with the shortest found among those that use the fewest groups.
 * Resolutions on `facts`, which may be NULL, are not counted. Returns whether those groups are
 * known to be the fewest; the budget may end before they are, and the proof is then still a
 * refutation.
 *
 * The fewest groups can make for a roundabout proof. If more of them give a clearly shorter one,
 * that goes into the empty `shortcut`, unless that is NULL. The
 * results depend on nothing but the arguments. */
bool proof_shorten(answer_t *answer, const word_t *facts, budget_t *budget, proof_t *shortcut);

/* Like proof_shorten(), but with the clauses in `mask`, which must have no model. */
void proof_shorten_within(answer_t *answer, const word_t *mask, const word_t *facts,
                          budget_t *budget);

/* The number of resolvents whose pivot is not among `facts`, which may be NULL. */
uint32_t proof_effort(const proof_t *proof, const word_t *facts);

#endif

/* The search engine: unit propagation, case splits and clause learning (CDCL).
 *
 * It is a resolution prover in disguise. Each learnt clause is the end of a chain of binary
 * resolutions, and the chains that lead to the empty clause are a refutation. */
#ifndef RESOLVENT_LOGIC_SEARCH_H
#define RESOLVENT_LOGIC_SEARCH_H

#include "resolvent/base/budget.h"
#include "resolvent/base/random.h"
#include "resolvent/logic/outcome.h"
#include "resolvent/logic/trace.h"

typedef struct search search_t;

/* Zeroed options ask for every clause, no proof and no trace. */
typedef struct {
    const word_t *mask; /* the clauses to use; NULL for all. Read only by search_new(). */
    bool record;        /* keep what search_refutation() needs */
    trace_t *trace;
} search_options_t;

/* Starts a search. The store must outlive it and must not change meanwhile. */
search_t *search_new(const store_t *store, search_options_t options);

/* Releases a search. */
void search_free(search_t *search);

/* Looks for a model in which all of `assumptions` hold. It can be called again and again, and
 * keeps what it has learnt. A step of the budget is one literal propagated. */
outcome_t search_solve(search_t *search, clause_t assumptions, budget_t *budget);

/* After a satisfiable outcome: the set of true atoms. Valid until the next call of this function.
 */
const word_t *search_model(search_t *search);

/* Makes `literal` the case that the next search_solve() tries first for its atom. */
void search_prefer(search_t *search, literal_t literal);

/* Makes the next search_solve() take its cases in a random order, to find a different model or a
 * different refutation. */
void search_shuffle(search_t *search, random_t *random);

/* Makes the next search_solve() split on an atom sooner. */
void search_favour(search_t *search, atom_t atom);

/* After a recording search was unsatisfiable under no assumptions: writes the refutation to an
 * empty `proof`. Returns false, leaving it empty, if it would pass PROOF_LITERAL_LIMIT. */
bool search_refutation(const search_t *search, proof_t *proof);

/* Decides a store in one call, with a model or a refutation. `trace` may be NULL. */
result_t search_decide(const store_t *store, trace_t *trace, budget_t *budget);

#endif

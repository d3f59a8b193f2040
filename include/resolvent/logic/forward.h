/* Forward chaining, for Horn clauses: those with at most one positive literal. Such a clause says
 * that its negated atoms, the premises, together imply its positive one, or else false.
 *
 * Known atoms wait on an agenda, and each clause counts the premises that it still lacks. That
 * takes time in proportion to the size of the clauses, and ends with their least model. */
#ifndef RESOLVENT_LOGIC_FORWARD_H
#define RESOLVENT_LOGIC_FORWARD_H

#include "resolvent/base/budget.h"
#include "resolvent/logic/outcome.h"
#include "resolvent/logic/trace.h"

/* The index of the first clause of a list that is not Horn, or NO_CLAUSE. */
clause_id_t first_not_horn(const clause_list_t *clauses);

/* Decides a store. The result has a model, but never a refutation, and is unknown if a clause is
 * not Horn. `trace` may be NULL. */
result_t forward_decide(const store_t *store, trace_t *trace, budget_t *budget);

#endif

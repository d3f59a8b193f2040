/* The saturation engine: the textbook given-clause loop, with subsumption and tautology deletion.
 *
 * Take the shortest waiting clause, resolve it with the clauses taken before, and queue the
 * resolvents. Reaching the empty clause is a refutation; running out of clauses means that there
 * is a model. Two restrictions keep the number of resolvents down. */
#ifndef RESOLVENT_LOGIC_SATURATION_H
#define RESOLVENT_LOGIC_SATURATION_H

#include "resolvent/base/budget.h"
#include "resolvent/logic/outcome.h"
#include "resolvent/logic/trace.h"

/* The most clauses that one run keeps. Past it the outcome is unknown. */
enum { SATURATION_CLAUSE_LIMIT = 2000000 };

/* Set of support: every resolution descends from a clause numbered `first_support` or later, the
 * negated query. That finds short, goal-directed refutations but seldom runs dry, so it makes only
 * a brief attempt: the outcome is unsatisfiable or unknown. `trace` may be NULL. */
result_t saturation_with_support(const store_t *store, clause_id_t first_support, trace_t *trace,
                                 budget_t *budget);

/* Ordered resolution: two clauses resolve only on the greatest atom of both. That always finishes,
 * and a saturated set yields a model atom by atom. `trace` may be NULL. */
result_t saturation_ordered(const store_t *store, trace_t *trace, budget_t *budget);

#endif

/* DPLL, after Davis, Putnam, Logemann and Loveland: backtracking over truth values, with the rules
 * of the unit clause and the pure literal. It learns nothing from a conflict, and always goes back
 * to the latest split. */
#ifndef RESOLVENT_LOGIC_DPLL_H
#define RESOLVENT_LOGIC_DPLL_H

#include "resolvent/base/budget.h"
#include "resolvent/logic/outcome.h"
#include "resolvent/logic/trace.h"

/* Decides a store. The result has a model, but never a refutation. `trace` may be NULL. */
result_t dpll_decide(const store_t *store, trace_t *trace, budget_t *budget);

#endif

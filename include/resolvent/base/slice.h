/* Parts of a budget that go on counting where the whole has got to. A search is cut into thousands
 * of them, and its progress must not start from nothing in each. */
#ifndef RESOLVENT_BASE_SLICE_H
#define RESOLVENT_BASE_SLICE_H

#include "resolvent/base/budget.h"

/* At most `steps` of those that `whole` has left. */
static inline budget_t slice_begin(const budget_t *whole, uint64_t steps)
{
    budget_t slice = budget_part(whole, steps);
    slice.spent = whole->spent;
    slice.limit += whole->spent;
    return slice;
}

/* Charges `whole` with what its slice has spent, and returns whether it has any left. */
static inline bool slice_end(budget_t *whole, budget_t slice)
{
    slice.spent -= whole->spent;
    budget_absorb(whole, &slice);
    return budget_check(whole);
}

#endif

#include "resolvent/base/budget.h"

#include "resolvent/base/memory.h"

enum { STEPS_BETWEEN_CHECKS = 16384 };

bool budget_cancelled(budget_t *budget)
{
    if (budget->cancelled && budget->cancelled(budget->context, budget->spent)) {
        budget->state = BUDGET_CANCELLED;
        budget->next_check = 0;
    }
    return budget->state == BUDGET_CANCELLED;
}

bool budget_check(budget_t *budget)
{
    if (!budget_cancelled(budget) && budget->spent > budget->limit)
        budget->state = BUDGET_SPENT;
    const bool open = budget->state == BUDGET_OPEN;
    budget->next_check = open ? SMALLER(budget->spent + STEPS_BETWEEN_CHECKS, budget->limit) : 0;
    return open;
}

budget_t budget_part(const budget_t *whole, uint64_t allowance)
{
    const uint64_t left = whole->limit > whole->spent ? whole->limit - whole->spent : 0;
    return (budget_t){.limit = SMALLER(left, allowance),
                      .cancelled = whole->cancelled,
                      .context = whole->context,
                      .state = whole->state};
}

void budget_absorb(budget_t *whole, const budget_t *part)
{
    whole->spent += part->spent;
    if (part->state == BUDGET_CANCELLED) {
        whole->state = BUDGET_CANCELLED;
        whole->next_check = 0;
    }
}

bool budget_allowed(const budget_t *budget, failure_t *failure)
{
    return budget->state != BUDGET_CANCELLED ||
           failure_set(failure, FAILURE_CANCELLED, "cancelled");
}

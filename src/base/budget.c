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

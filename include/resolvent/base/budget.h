/* A bound on work. It counts steps, not seconds, so a result never depends on the clock. */
#ifndef RESOLVENT_BASE_BUDGET_H
#define RESOLVENT_BASE_BUDGET_H

#include "resolvent/base/failure.h"

#include <stdbool.h>
#include <stdint.h>

/* The bound when the user sets none. */
#define BUDGET_DEFAULT UINT64_C(1000000000)

typedef enum { BUDGET_OPEN, BUDGET_SPENT, BUDGET_CANCELLED } budget_state_t;

typedef struct {
    uint64_t limit, spent;
    /* Optional. Called now and then with the steps spent; returning true stops the work. */
    bool (*cancelled)(void *context, uint64_t spent);
    void *context;
    uint64_t next_check;
    budget_state_t state;
} budget_t;

/* A budget of `limit` steps that nobody cancels. */
static inline budget_t budget_of(uint64_t limit)
{
    return (budget_t){.limit = limit};
}

/* Whether work may go on: the slow half of budget_spend(). */
bool budget_check(budget_t *budget);

/* Records some steps and tells whether work may go on. Once false, always false. */
static inline bool budget_spend(budget_t *budget, uint64_t steps)
{
    budget->spent += steps;
    return budget->spent < budget->next_check || budget_check(budget);
}

/* Polls the cancel callback without spending, for work that has a limit of its own. */
bool budget_cancelled(budget_t *budget);

/* A budget for optional work: at most `allowance` of the steps that `whole` has left. */
budget_t budget_part(const budget_t *whole, uint64_t allowance);

/* Charges `whole` with what a part spent, and passes a cancellation on. Using up the part does not
 * end the whole. */
void budget_absorb(budget_t *whole, const budget_t *part);

/* Whether the user has let the work go on. If not, the failure says so. */
bool budget_allowed(const budget_t *budget, failure_t *failure);

#endif

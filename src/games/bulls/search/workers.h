/* Threads that run one task and spend one budget. Nothing is handed out to them: each claims the
 * piece that it is about to work on, and leaves for later a piece that another has claimed. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_WORKERS_H
#define RESOLVENT_GAMES_BULLS_SEARCH_WORKERS_H

#include "resolvent/base/budget.h"

typedef struct worker_pool worker_pool_t;

/* One thread. Only this module changes its fields. */
typedef struct {
    worker_pool_t *pool;
    uint32_t index;  /* from 0, among the threads that run at once */
    uint64_t unpaid; /* steps not yet charged to the budget */
    bool stopped, alone;
} worker_t;

typedef void task_t(void *context, worker_t *worker);

/* Runs a task on each of up to `threads` threads, the caller's among them, and waits for all. The
 * budget's callback may be called on any of them, but on one at a time. */
void workers_run(uint32_t threads, task_t *task, void *context, budget_t *budget);

/* Records some steps. Sooner or later after the budget has run out, the worker is stopped. */
void worker_spend(worker_t *worker, uint64_t steps);

/* Stops the other workers, since what they are working for has been found. */
void worker_dismiss_others(worker_t *worker);

/* Claims the piece of work that a hash code other than 0 names, or returns false if another worker
 * is doing it. This is only advice: two workers may still end up doing the same piece. */
bool worker_claim(worker_t *worker, uint64_t piece);

/* Gives up a claim. */
void worker_release(worker_t *worker, uint64_t piece);

#endif

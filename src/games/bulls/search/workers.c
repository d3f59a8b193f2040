#include "workers.h"

#include "resolvent/base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STEPS_ON_CREDIT = 4096, CLAIMS = 1024 };

struct worker_pool {
    task_t *task;
    void *context;
    bool alone;
    pthread_mutex_t lock; /* for the budget */
    budget_t *budget;
    atomic_uint started;
    atomic_bool dismissed;
    _Atomic uint64_t claims[CLAIMS];
};

static void pay(worker_t *worker)
{
    worker_pool_t *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    worker->stopped = !budget_spend(pool->budget, worker->unpaid) || atomic_load(&pool->dismissed);
    pthread_mutex_unlock(&pool->lock);
    worker->unpaid = 0;
}

static void *work(void *context)
{
    worker_pool_t *pool = context;
    worker_t worker = {.pool = pool, .index = pool->started++, .alone = pool->alone};
    pay(&worker);
    pool->task(pool->context, &worker);
    pay(&worker);
    return NULL;
}

/* If the system refuses a thread, the others do its share. */
void workers_run(uint32_t threads, task_t *task, void *context, budget_t *budget)
{
    worker_pool_t pool = {
        .task = task, .context = context, .alone = threads <= 1, .budget = budget};
    pthread_t *helpers = memory_new(threads, sizeof *helpers);
    uint32_t started = 0;
    pthread_mutex_init(&pool.lock, NULL);
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, &pool) == 0)
        started++;
    work(&pool);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&pool.lock);
    free(helpers);
}

void worker_spend(worker_t *worker, uint64_t steps)
{
    worker->unpaid += steps;
    if (worker->unpaid >= STEPS_ON_CREDIT)
        pay(worker);
}

void worker_dismiss_others(worker_t *worker)
{
    atomic_store(&worker->pool->dismissed, true);
}

bool worker_claim(worker_t *worker, uint64_t piece)
{
    return worker->alone || atomic_exchange_explicit(&worker->pool->claims[piece % CLAIMS], piece,
                                                     memory_order_relaxed) != piece;
}

void worker_release(worker_t *worker, uint64_t piece)
{
    if (!worker->alone)
        atomic_compare_exchange_strong(&worker->pool->claims[piece % CLAIMS], &piece, 0);
}

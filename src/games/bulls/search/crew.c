#include "crew.h"

#include "resolvent/base/memory.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STEPS_ON_CREDIT = 4096, CLAIMS = 1024 };

struct crew {
    task_t *task;
    void *context;
    bool alone;
    pthread_mutex_t lock; /* for the budget */
    budget_t *budget;
    atomic_bool dismissed;
    _Atomic uint64_t claims[CLAIMS];
};

static void pay(worker_t *worker)
{
    crew_t *crew = worker->crew;
    pthread_mutex_lock(&crew->lock);
    worker->stopped = !budget_spend(crew->budget, worker->unpaid) || atomic_load(&crew->dismissed);
    pthread_mutex_unlock(&crew->lock);
    worker->unpaid = 0;
}

static void *work(void *context)
{
    crew_t *crew = context;
    worker_t worker = {.crew = crew, .alone = crew->alone};
    pay(&worker);
    crew->task(crew->context, &worker);
    pay(&worker);
    return NULL;
}

/* If the system refuses a thread, the others do its share. */
void crew_run(uint32_t threads, task_t *task, void *context, budget_t *budget)
{
    crew_t crew = {.task = task, .context = context, .alone = threads <= 1, .budget = budget};
    pthread_t *helpers = memory_new(threads, sizeof *helpers);
    uint32_t started = 0;
    pthread_mutex_init(&crew.lock, NULL);
    while (started + 1 < threads && pthread_create(&helpers[started], NULL, work, &crew) == 0)
        started++;
    work(&crew);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&crew.lock);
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
    atomic_store(&worker->crew->dismissed, true);
}

bool worker_claim(worker_t *worker, uint64_t piece)
{
    return worker->alone || atomic_exchange_explicit(&worker->crew->claims[piece % CLAIMS], piece,
                                                     memory_order_relaxed) != piece;
}

void worker_release(worker_t *worker, uint64_t piece)
{
    if (!worker->alone)
        atomic_compare_exchange_strong(&worker->crew->claims[piece % CLAIMS], &piece, 0);
}

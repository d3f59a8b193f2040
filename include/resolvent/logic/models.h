/* Listing models. Two models are the same if they agree on the shown atoms. */
#ifndef RESOLVENT_LOGIC_MODELS_H
#define RESOLVENT_LOGIC_MODELS_H

#include "resolvent/base/budget.h"
#include "resolvent/base/random.h"
#include "resolvent/logic/claim.h"
#include "resolvent/logic/store.h"

/* Receives one model, the set of its true atoms, which is valid only during the call. */
typedef void model_visitor_t(void *context, const word_t *model);

typedef struct {
    const word_t *shown;    /* the atoms that tell models apart */
    uint64_t limit;         /* the most models to count */
    uint64_t patience;      /* if not 0: past this many steps, two models are enough */
    model_visitor_t *visit; /* may be NULL */
    void *context;
} enumeration_t;

typedef struct {
    uint64_t count;
    bool exact; /* false if the limit or the budget ended the count, which is then a lower bound */
} model_count_t;

/* Visits each model of the store once, in no particular order, and counts them. */
model_count_t models_enumerate(const store_t *store, enumeration_t enumeration, budget_t *budget);

/* The same, given claims that follow from the store. It is far quicker for a puzzle whose shown
 * atoms are the options of choices ("exactly 1 of these"), and whose clues count those atoms. */
model_count_t models_enumerate_by_bounds(const store_t *store, const claim_list_t *claims,
                                         enumeration_t enumeration, budget_t *budget);

/* Visits `limit` models, spread at random, or fewer if the budget ends. Some may be the same. */
void models_sample(const store_t *store, enumeration_t enumeration, random_t *random,
                   budget_t *budget);

#endif

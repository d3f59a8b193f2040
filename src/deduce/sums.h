/* What the two searches for sums share: the beam search in sums.c, and the exhaustive one in
 * covers.c. */
#ifndef RESOLVENT_DEDUCE_SUMS_H
#define RESOLVENT_DEDUCE_SUMS_H

#include "deduction.h"

#include <assert.h>

/* A bound that can still be of use, with its slack over the open literals. */
typedef struct {
    bound_t bound;
    int32_t slack;
} summand_t;

typedef struct {
    uint32_t summands[STEP_RULES_LIMIT]; /* in increasing order, and then zeros */
    uint32_t size;
    int32_t slack;
    int32_t cancelled; /* the open literals that its summands have in common */
} sum_t;

typedef VECTOR(sum_t) sums_t;

typedef struct {
    deduction_t *deduction;
    VECTOR(summand_t) summands;
    indices_t *containing; /* by literal, if it is open: the summands that count it */
    /* The sum in hand: by literal, its lower bounds less its upper bounds. */
    int32_t *coefficients;
    literals_t counted;
    int32_t *overlaps; /* by summand */
    uint32_t near_count;
} adder_t;

/* The claim of a summand. */
static inline const claim_t *claim_of(const adder_t *adder, uint32_t summand)
{
    assert(summand < adder->summands.count);
    return &adder->deduction->constraints.items[adder->summands.items[summand].bound.constraint]
                .claim;
}

/* Whether a summand is a lower bound. */
static inline bool is_lower(const adder_t *adder, uint32_t summand)
{
    return adder->summands.items[summand].bound.role == ROLE_AT_LEAST;
}

/* covers.c: appends the covers of `size` summands that leave no room to spare. */
void find_covers(const adder_t *adder, uint32_t size, sums_t *covers);

#endif

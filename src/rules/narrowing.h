/* Spares a quantifier from trying the whole product of its domains: a variable that the
 * quantifier's prerequisite mentions takes only the values found in the matching facts. */
#ifndef RESOLVENT_RULES_NARROWING_H
#define RESOLVENT_RULES_NARROWING_H

#include "evaluator.h"

typedef struct lead lead_t;

/* Start with the evaluator alone, and free the leads at the end. They are only room to work in. */
typedef struct {
    evaluator_t *evaluator;
    VECTOR(lead_t) leads;
} narrower_t;

/* Lists, in order, the places in the domain of the values that variable `index` need take, once
 * those before it are bound. Returns false if the facts offer no fewer than the domain has. */
bool narrow_down(narrower_t *narrower, const quantifier_t *quantifier, uint32_t index,
                 const domain_t *domain, indices_t *places);

#endif

/* Claims: counts of literals. One claim says what would take many clauses, and says it as a person
 * would: "exactly 2 of these". */
#ifndef RESOLVENT_LOGIC_CLAIM_H
#define RESOLVENT_LOGIC_CLAIM_H

#include "resolvent/logic/clause.h"

/* From `low` to `high` of `literals` are true, provided that all of `when` are. Someone else owns
 * both lists, and no atom stands twice in `literals`. */
typedef struct {
    clause_t literals;
    uint32_t low, high;
    clause_t when;
} claim_t;

typedef VECTOR(claim_t) claim_list_t;

/* The claim that at least one literal of a clause is true. That of the empty clause is a
 * contradiction. */
static inline claim_t claim_of_clause(clause_t clause)
{
    return (claim_t){.literals = clause, .low = 1, .high = clause.length > 0 ? clause.length : 1};
}

/* Whether a claim says no more than a clause does. */
static inline bool claim_is_clause(const claim_t *claim)
{
    return claim->low == 1 && claim->high >= claim->literals.length && claim->when.length == 0;
}

#endif

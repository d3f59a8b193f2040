/* The moves of an argument that need no supposition. */
#ifndef RESOLVENT_EXPLAIN_DEDUCTION_H
#define RESOLVENT_EXPLAIN_DEDUCTION_H

#include "argument.h"

/* An argument in the making. */
typedef struct {
    argument_t *argument;
    budget_t *budget;
    uint32_t *finding_of;  /* by literal: the finding that makes it true, or NO_INDEX */
    uint32_t *starts;      /* by literal: where its constraints start in `occurrences` */
    uint32_t *occurrences; /* constraints */
    int32_t *weights;      /* by atom: its coefficient in the sum in hand */
    uint32_t propagated;   /* the findings whose consequences have been drawn */
    uint32_t depth;
    bool assuming;  /* the query's constraints are in force */
    literal_t goal; /* deduction stops once it is found */
} deduction_t;

/* Starts on an argument that has only its constraints. */
deduction_t deduction_new(argument_t *argument, uint32_t atom_count, budget_t *budget);

/* Releases the tables, and not the argument. */
void deduction_free(deduction_t *deduction);

/* Whether a literal has been found. */
static inline bool deduction_knows(const deduction_t *deduction, literal_t literal)
{
    return literal != NO_LITERAL && deduction->finding_of[literal] != NO_INDEX;
}

/* Whether neither the atom nor its negation has been found. */
static inline bool deduction_is_open(const deduction_t *deduction, atom_t atom)
{
    return !deduction_knows(deduction, literal_of(atom, true)) &&
           !deduction_knows(deduction, literal_of(atom, false));
}

/* Appends an inference that has no findings yet. */
inference_t *deduction_begin(deduction_t *deduction, inference_kind_t kind);

/* Adds a finding to the latest inference. */
void deduction_find(deduction_t *deduction, literal_t literal);

/* Applies the query's constraints, or the others, once each. Returns true at a contradiction. */
bool deduction_sweep(deduction_t *deduction, bool assumed);

/* Draws every consequence. Returns true at a contradiction, which is then the latest inference. */
bool deduction_close(deduction_t *deduction);

#endif

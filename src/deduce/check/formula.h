/* The checker's own small logic. Every connective is a count: "and" is "all of", "or" is "at least
 * one of", and "iff" is "not exactly one of". To see whether something follows, it tries every way
 * to make the premises true and the conclusion false. */
#ifndef RESOLVENT_DEDUCE_CHECK_FORMULA_H
#define RESOLVENT_DEDUCE_CHECK_FORMULA_H

#include "resolvent/rules/proposition.h"

/* A node or its negation: twice the node's number, plus one if negated. */
typedef uint32_t formula_t;

typedef VECTOR(formula_t) formula_list_t;

/* An atom, or that from `low` to `high` of some formulas hold. */
typedef struct {
    atom_t atom; /* NO_ATOM for a count */
    uint32_t low, high;
    uint32_t first, count; /* its inputs */
} formula_node_t;

/* Formulas, in which equal ones are the same node, and those of them that are taken as true. A
 * zeroed context is empty. */
typedef struct {
    VECTOR(formula_node_t) nodes; /* each after its inputs */
    formula_list_t inputs;
    hash_t known;
    formula_list_t premises;
} context_t;

/* The negation of a formula. */
static inline formula_t formula_not(formula_t formula)
{
    return formula ^ 1;
}

/* That from `low` to `high` of some literals are true. */
formula_t formula_count(context_t *context, clause_t literals, uint32_t low, uint32_t high);

/* That all of some literals are true. */
formula_t formula_all(context_t *context, clause_t literals);

/* That at least one of `count` formulas holds. */
formula_t formula_any(context_t *context, const formula_t *formulas, uint32_t count);

/* That if `condition` holds, so does `result`. */
formula_t formula_if(context_t *context, formula_t condition, formula_t result);

/* A part of a proposition that is not modal. */
formula_t formula_of_part(context_t *context, const proposition_t *proposition, part_id_t id);

/* Takes a formula as true. */
void context_assume(context_t *context, formula_t premise);

/* Whether the premises imply a formula. Also false if the budget ends first. */
bool context_implies(const context_t *context, formula_t conclusion, budget_t *budget);

/* Releases a context and leaves it empty. */
void context_free(context_t *context);

#endif

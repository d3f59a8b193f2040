/* Works out whatever the facts alone decide: terms, conditions, and the instances of a quantifier.
 * After a failure every function returns at once with a harmless value. */
#ifndef RESOLVENT_RULES_EVALUATOR_H
#define RESOLVENT_RULES_EVALUATOR_H

#include "resolvent/base/budget.h"
#include "resolvent/rules/program.h"

/* The most steps that grounding may take. A step is about one node visited or literal written. */
#define GROUNDING_WORK_LIMIT UINT64_C(200000000)

/* The true atoms of an observed predicate: row r is atom `first_atom` + r. */
typedef struct observations {
    relation_t rows;
    atom_t first_atom;
} observations_t;

/* The true observed atoms that a truth value rests on. */
typedef indices_t support_t;

typedef struct {
    const program_t *program;
    const observations_t *observed; /* by predicate index */
    VECTOR(value_t) variables;      /* a stack, with a frame for each definition being used */
    uint32_t frame;
    budget_t work;
    failure_t *failure;
} evaluator_t;

/* Whether nothing has failed so far. */
static inline bool evaluator_ok(const evaluator_t *evaluator)
{
    return evaluator->failure->kind == FAILURE_NONE;
}

/* Fails at `place` because the work ran out or was cancelled. Returns false. */
bool evaluator_give_up(evaluator_t *evaluator, place_t place);

/* Counts some work done at `place`, and says whether to go on. */
static inline bool evaluator_spend(evaluator_t *evaluator, uint64_t steps, const place_t *place)
{
    return budget_spend(&evaluator->work, steps) ? evaluator_ok(evaluator)
                                                 : evaluator_give_up(evaluator, *place);
}

/* The value of a term that is a value or a variable. */
static inline value_t evaluate_simple_term(const evaluator_t *evaluator, const node_t *term)
{
    return term->kind == NODE_VALUE ? term->value
                                    : evaluator->variables.items[evaluator->frame + term->slot];
}

/* The value of any term. */
value_t evaluate_term(evaluator_t *evaluator, const node_t *term);

/* The value of a term that must be an integer. */
value_t evaluate_integer(evaluator_t *evaluator, const node_t *term);

/* Writes the values of an atom's arguments to `arguments`. */
void evaluate_arguments(evaluator_t *evaluator, const node_t *atom, value_t *arguments);

/* Fills an empty domain with a binder's bounds or list. */
void evaluate_range(evaluator_t *evaluator, const binder_t *binder, domain_t *domain);

/* Binds the parameters of the definition that `call` uses. Returns the frame to go back to. */
uint32_t evaluator_enter(evaluator_t *evaluator, const node_t *call);

/* Undoes evaluator_enter(). */
void evaluator_leave(evaluator_t *evaluator, uint32_t frame);

/* The truth of a formula that mentions no pred. Appends what it rests on to `support`. */
bool evaluate_condition(evaluator_t *evaluator, const node_t *condition, support_t *support);

/* The true tuples of a table or an observed predicate. */
static inline const relation_t *evaluator_rows(const evaluator_t *evaluator,
                                               const predicate_t *predicate)
{
    return predicate->kind == PREDICATE_TABLE ? &predicate->rows
                                              : &evaluator->observed[predicate->index].rows;
}

/* Sees one instance, with the variables bound and the support of its "where". Returns whether to
 * go on. */
typedef bool instance_visitor_t(void *context, const support_t *support);

/* Visits the instances of a quantifier that pass its condition, in the order of the
 * domains. It may skip those that the facts show to be of no consequence. */
void for_each_instance(evaluator_t *evaluator, const quantifier_t *quantifier,
                       instance_visitor_t *visit, void *context);

#endif

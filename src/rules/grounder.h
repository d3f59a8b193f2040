/* Walks a rule down to its instances. The outer "forall"s and "and"s only list separate things to
 * be said, so each instance below them becomes a small circuit of its own, with its bindings. */
#ifndef RESOLVENT_RULES_GROUNDER_H
#define RESOLVENT_RULES_GROUNDER_H

#include "circuit.h"

#include "resolvent/rules/theory.h"

typedef struct grounder grounder_t;

/* Receives one instance: `wire` holds, given the grounder's premises. */
typedef void instance_sink_t(grounder_t *grounder, wire_t wire);

struct grounder {
    evaluator_t evaluator;
    circuit_t circuit;
    const rule_t *rule;
    const node_t *formula; /* of the instance that the sink is given */
    bool value;            /* that it must have */
    support_t premises;
    VECTOR(const char *) variables; /* the names of the evaluator's variables */
    instance_sink_t *sink;
    void *context;
};

/* Prepares to ground over a theory's facts. `budget` lends its cancel callback. */
void grounder_init(grounder_t *grounder, const theory_t *theory, const budget_t *budget,
                   failure_t *failure);

/* Sends each instance of a rule to `sink`. A failure names the rule. */
bool grounder_run(grounder_t *grounder, const rule_t *rule, instance_sink_t *sink, void *context);

/* Sends each instance of an assertion to `sink`. The grounder must be fresh. */
void grounder_assert(grounder_t *grounder, assertion_t assertion, instance_sink_t *sink,
                     void *context);

/* For a sink: variable number `slot` of the instance in hand, and its value. */
static inline binding_t grounder_binding(const grounder_t *grounder, uint32_t slot)
{
    return (binding_t){grounder->variables.items[slot], grounder->evaluator.variables.items[slot]};
}

/* Releases the grounder. */
void grounder_free(grounder_t *grounder);

#endif

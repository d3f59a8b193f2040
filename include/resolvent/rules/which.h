/* The query "which x, y: F", taken apart into one instance of F for each binding. */
#ifndef RESOLVENT_RULES_WHICH_H
#define RESOLVENT_RULES_WHICH_H

#include "resolvent/rules/proposition.h"

enum { BINDING_LIMIT = 100000 };

/* A zeroed one is empty. */
typedef struct {
    const quantifier_t *quantifier;
    VECTOR(value_t) values; /* those of each binding in turn */
    uint32_t count;
    arena_t syntax;
} which_t;

/* Whether a typed query starts with "which" and a variable. */
bool is_which(const program_t *program, const char *text);

/* Reads such a query, and lists the bindings that pass its "where". Of `budget` it uses only the
 * cancel callback. The result must be released even on failure. */
bool which_parse(const theory_t *theory, const char *text, const budget_t *budget, which_t *which,
                 failure_t *failure);

/* The formula under one binding. */
static inline instance_t which_instance(const which_t *which, uint32_t index)
{
    const uint32_t width = which->quantifier->binder_count;
    return (instance_t){.formula = which->quantifier->body,
                        .variables = which->values.items + (size_t)index * width,
                        .variable_count = width};
}

/* Releases it and leaves it empty. */
void which_free(which_t *which);

#endif

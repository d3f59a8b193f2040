/* The name check: decides what each name in a syntax tree means, gives every variable a domain,
 * and refuses a term where a formula belongs or the other way round. */
#ifndef RESOLVENT_RULES_NAMES_H
#define RESOLVENT_RULES_NAMES_H

#include "resolvent/rules/program.h"

typedef struct {
    const program_t *program;
    arena_t *arena;
    warnings_t *warnings; /* may be NULL */
    failure_t *failure;
    bool values_first;   /* a value beats a constant of the same name */
    const node_t *sight; /* the one "sees" that the formula may have */
    VECTOR(binder_t *) scope;
} name_check_t;

/* Checks a term and completes its nodes. */
bool check_term(name_check_t *check, node_t *term);

/* Checks a formula and completes its nodes. Its free variables are the `count` parameters. */
bool check_formula(name_check_t *check, node_t *formula, binder_t *parameters, uint32_t count);

/* Whether argument `index`, from 0, of a predicate may be `value`. Fails at `place` if not. */
bool check_argument(const name_check_t *check, const predicate_t *predicate, uint32_t index,
                    value_t value, place_t place);

/* ranges.c: whether argument `index` of a checked atom or call is sure to be in range. Warns if it
 * is a variable that never is. */
bool check_fit(const name_check_t *check, const node_t *atom, uint32_t index);

/* Finds `name` in one of the program's namespaces, or fails at `place`, calling it a `kind` and
 * suggesting a near name. */
bool check_declared(const name_check_t *check, const namespace_t *space, const char *kind,
                    const char *name, place_t place, uint32_t *index);

/* Fails because `name` is used as a function symbol, and says what to write instead. */
bool fail_for_function(failure_t *failure, place_t place, const char *name);

#endif

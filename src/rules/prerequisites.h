/* What the facts must say for an instance of a quantifier to matter. An instance of "forall"
 * matters only if it can be false, and one of the others only if it can be true. narrowing.c uses
 * this to follow the facts, where it would otherwise try every value. */
#ifndef RESOLVENT_RULES_PREREQUISITES_H
#define RESOLVENT_RULES_PREREQUISITES_H

#include "resolvent/rules/program.h"

typedef enum {
    REQUIRE_ATOM,  /* an observed or table atom is true */
    REQUIRE_EQUAL, /* two terms are equal */
    REQUIRE_ALL,
    REQUIRE_ANY
} prerequisite_kind_t;

/* NULL is the prerequisite that is always met. */
struct prerequisite {
    prerequisite_kind_t kind;
    uint32_t count; /* of its terms or its parts */
    const predicate_t *predicate;
    const node_t *const *terms; /* each a value, a variable, or NULL for anything else */
    const prerequisite_t *const *parts;
};

/* The prerequisite of a checked quantifier, whose inner quantifiers have theirs. */
const prerequisite_t *prerequisite_of(const node_t *quantified, arena_t *arena);

#endif

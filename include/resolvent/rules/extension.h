/* A theory with more premises after its own, such as announcements and what an agent sees. The
 * clauses of the base keep their numbers, and each premise counts as a rule, so proofs can cite it.
 */
#ifndef RESOLVENT_RULES_EXTENSION_H
#define RESOLVENT_RULES_EXTENSION_H

#include "resolvent/rules/proposition.h"

/* Only the rules layer writes these fields. */
typedef struct extension {
    theory_t *theory;
    program_t view; /* the base's program, with a list of rules of its own */
    arena_t arena;
} extension_t;

/* Returns a copy of `base` with room for `premises` more, or NULL. The base's program must outlive
 * its use. */
extension_t *extension_new(const theory_t *base, uint32_t premises, const budget_t *budget,
                           failure_t *failure);

/* Starts the next premise, a rule with no formula. The name and the reading, which may be NULL, are
 * copied. */
void extension_begin(extension_t *extension, const char *name, const char *reading, place_t place);

/* Starts a part of the current premise. `otherwise`, which is copied and may be NULL, says what
 * would have been if one of the part's clauses were false: "a would have known". */
void extension_begin_part(extension_t *extension, const char *otherwise);

/* Adds to the current premise that an instance, which is not modal, has a truth value. Its formula
 * must outlive the extension's use. */
bool extension_add_instance(extension_t *extension, instance_t instance, bool value,
                            const budget_t *budget, failure_t *failure);

/* Adds a clause to the current premise. */
bool extension_add_clause(extension_t *extension, clause_t clause, failure_t *failure);

/* Starts one more instance of a rule of the theory's own program, and returns its origin. The
 * caller then adds its clauses to the store: they are data that no formula spells out. */
origin_id_t theory_begin_instance(theory_t *theory, const rule_t *rule);

/* Releases an extension. Accepts NULL. */
void extension_free(extension_t *extension);

#endif

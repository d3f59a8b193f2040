/* Seeded rule files over a few atoms, made together with their truth tables, and a judge of
 * arguments that tries every assignment. An assignment has bit i set if P(i + 1) is true. */
#ifndef RESOLVENT_TESTS_SUPPORT_SMALL_THEORIES_H
#define RESOLVENT_TESTS_SUPPORT_SMALL_THEORIES_H

#include "resolvent/base/random.h"
#include "resolvent/deduce/argument.h"

enum { SMALL_ATOMS = 8, SMALL_WORLDS = 1 << SMALL_ATOMS, SMALL_RULES = 9 };

typedef uint32_t assignment_t;

typedef struct {
    program_t *program;
    theory_t *theory;
    bool allows[SMALL_RULES][SMALL_WORLDS]; /* by rule */
    bool is_model[SMALL_WORLDS];
} small_theory_t;

/* Makes a file of counts, implications and literals that has a model. No rule has a reading, and
 * P's readings are "P{1}+" and "P{1}-". */
void small_theory_make(small_theory_t *small, random_t *random);

/* Releases it. */
void small_theory_free(small_theory_t *small);

/* Whether a literal, all of some literals, or a claim is true under an assignment. */
bool naive_literal(literal_t literal, assignment_t assignment);
bool naive_all(clause_t literals, assignment_t assignment);
bool naive_claim(claim_t claim, assignment_t assignment);

/* Whether each claim follows from its rule, each step from its claims and the steps that it uses,
 * and the last step concludes `goal` and supposes nothing. */
bool naive_argument_holds(const small_theory_t *small, const argument_t *argument, literal_t goal);

#endif

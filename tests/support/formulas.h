/* Seeded clause sets, and truth tables to judge them by. */
#ifndef RESOLVENT_TESTS_SUPPORT_FORMULAS_H
#define RESOLVENT_TESTS_SUPPORT_FORMULAS_H

#include "resolvent/base/random.h"
#include "resolvent/logic/store.h"

/* Clauses of `shortest` to `longest` different atoms each. Clause i is in group i % `groups`. */
store_t *random_store(uint32_t atoms, uint32_t clauses, uint32_t shortest, uint32_t longest,
                      uint32_t groups, random_t *random);

/* Whether an assignment, one bit an atom, satisfies the clauses whose groups are bits of `groups`.
 */
bool naive_satisfies(const store_t *store, uint64_t assignment, uint64_t groups);

/* Whether any assignment does. */
bool naive_satisfiable(const store_t *store, uint64_t groups);

#endif

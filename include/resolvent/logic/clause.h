/* Atoms, literals and clauses. This layer knows them only by number; names come from rules/. */
#ifndef RESOLVENT_LOGIC_CLAUSE_H
#define RESOLVENT_LOGIC_CLAUSE_H

#include "resolvent/base/bitset.h"
#include "resolvent/base/vector.h"

/* A proposition, numbered from 0. */
typedef uint32_t atom_t;

/* An atom or its negation: twice the atom, plus one if negated. Sorting literals therefore puts
 * the two signs of an atom side by side. */
typedef uint32_t literal_t;

#define NO_ATOM UINT32_MAX
#define NO_LITERAL UINT32_MAX

typedef VECTOR(literal_t) literals_t;

/* A disjunction: a view of literals that someone else owns. The empty clause is false. */
typedef struct {
    const literal_t *literals;
    uint32_t length;
} clause_t;

/* Clauses stored end to end. A zeroed list is empty. */
typedef struct {
    literals_t literals;
    indices_t ends;
} clause_list_t;

/* The literal that says `atom` has this truth value. */
static inline literal_t literal_of(atom_t atom, bool value)
{
    return 2 * atom + !value;
}

/* The atom of a literal. */
static inline atom_t literal_atom(literal_t literal)
{
    return literal / 2;
}

/* Whether the literal is an atom, and not a negated one. */
static inline bool literal_is_positive(literal_t literal)
{
    return literal % 2 == 0;
}

/* The opposite literal. */
static inline literal_t literal_negate(literal_t literal)
{
    return literal ^ 1;
}

/* Whether a literal is true in a model, which is the set of its true atoms. */
static inline bool literal_holds(literal_t literal, const word_t *model)
{
    return bitset_has(model, literal_atom(literal)) == literal_is_positive(literal);
}

/* A vector of literals seen as a clause. */
static inline clause_t clause_of(const literals_t *literals)
{
    return (clause_t){literals->items, literals->count};
}

/* Puts literals in normal form: sorted, with no repeats. Returns false for a tautology. */
bool clause_normalize(literals_t *literals);

/* Whether the clause holds this literal. */
bool clause_contains(clause_t clause, literal_t literal);

/* Whether two clauses in normal form are the same. */
bool clause_equal(clause_t a, clause_t b);

/* The hash code of a clause in normal form. */
uint32_t clause_hash(clause_t clause);

/* The resolution rule. For clauses in normal form that clash on exactly one atom, replaces
 * `resolvent` with all their other literals and returns that atom, the pivot. With no clash, or
 * with two, whose resolvent would be a tautology, returns NO_ATOM. */
atom_t clause_resolve(clause_t a, clause_t b, literals_t *resolvent);

/* The number of clauses in a list. */
static inline uint32_t clause_list_count(const clause_list_t *list)
{
    return list->ends.count;
}

/* A clause of a list. The view is valid until the list grows. */
static inline clause_t clause_list_get(const clause_list_t *list, uint32_t index)
{
    const uint32_t start = index > 0 ? list->ends.items[index - 1] : 0;
    return (clause_t){list->literals.items + start, list->ends.items[index] - start};
}

/* Appends a copy of a clause from outside the list, and returns its index. */
uint32_t clause_list_add(clause_list_t *list, clause_t clause);

/* Releases the list and leaves it empty. */
void clause_list_free(clause_list_t *list);

#endif

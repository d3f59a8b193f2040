#include "resolvent/logic/clause.h"

#include "resolvent/base/hash.h"

bool clause_normalize(literals_t *literals)
{
    VECTOR_SORT_UNIQUE(*literals);
    for (uint32_t i = 1; i < literals->count; i++)
        if (literals->items[i] == literal_negate(literals->items[i - 1]))
            return false;
    return true;
}

bool clause_contains(clause_t clause, literal_t literal)
{
    for (uint32_t i = 0; i < clause.length; i++)
        if (clause.literals[i] == literal)
            return true;
    return false;
}

bool clause_equal(clause_t a, clause_t b)
{
    return a.length == b.length &&
           (a.length == 0 || memcmp(a.literals, b.literals, a.length * sizeof(literal_t)) == 0);
}

uint32_t clause_hash(clause_t clause)
{
    return hash_bytes(clause.literals, clause.length * sizeof(literal_t));
}

/* Both clauses are sorted, so this is one pass of a merge. */
atom_t clause_resolve(clause_t a, clause_t b, literals_t *resolvent)
{
    atom_t pivot = NO_ATOM;
    resolvent->count = 0;
    VECTOR_RESERVE(*resolvent, a.length + b.length);
    for (uint32_t i = 0, j = 0; i < a.length || j < b.length;) {
        const literal_t left = i < a.length ? a.literals[i] : NO_LITERAL;
        const literal_t right = j < b.length ? b.literals[j] : NO_LITERAL;
        i += literal_atom(left) <= literal_atom(right);
        j += literal_atom(right) <= literal_atom(left);
        if (left != literal_negate(right))
            resolvent->items[resolvent->count++] = left < right ? left : right;
        else if (pivot == NO_ATOM)
            pivot = literal_atom(left);
        else
            return NO_ATOM;
    }
    return pivot;
}

uint32_t clause_list_add(clause_list_t *list, clause_t clause)
{
    VECTOR_APPEND(list->literals, clause.literals, clause.length);
    VECTOR_PUSH(list->ends, list->literals.count);
    return list->ends.count - 1;
}

void clause_list_free(clause_list_t *list)
{
    VECTOR_FREE(list->literals);
    VECTOR_FREE(list->ends);
}

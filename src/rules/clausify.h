/* From a circuit to clauses. A small formula is distributed and a small count is spelt out, so its
 * clauses speak only of the user's atoms. A large one gets helper atoms. Each helper is defined by
 * an equivalence, so it has one value in every model and changes no count. */
#ifndef RESOLVENT_RULES_CLAUSIFY_H
#define RESOLVENT_RULES_CLAUSIFY_H

#include "circuit.h"

enum {
    SPELL_OUT_LIMIT = 1000, /* the most clauses that one disjunction or count may multiply into */
    NAMED_CASES_LIMIT = 4,  /* the same for a disjunction, if its cases are to be named */
    LITERAL_LIMIT = 12000000
};

/* A helper of a counter, which "at least k" and "at least k + 1" of the same cases share. */
typedef struct {
    uint32_t cases, among, at_least;
    wire_t wire;
} counter_cell_t;

typedef struct {
    circuit_t *circuit;
    vocabulary_t *vocabulary; /* receives the helpers */
    place_t place;            /* to blame for a limit */
    /* Give the cases of a disjunction names even where they could be multiplied out. The denial of
     * "forall x: F(x)" then has a few clauses for each x, and its refutation a few steps for each.
     */
    bool names_cases;
    clause_list_t definitions; /* of the helpers; the caller empties it */
    VECTOR(counter_cell_t) cells;
    hash_t known_cells;
} clausifier_t;

/* Appends clauses that, with the definitions, are equivalent to a wire. They are not normalised. */
void clausify(clausifier_t *clausifier, wire_t wire, clause_list_t *out);

/* Releases the definitions and counters, which leaves the clausifier ready for another circuit. */
void clausifier_clear(clausifier_t *clausifier);

#endif

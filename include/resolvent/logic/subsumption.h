/* A set of clauses from which subsumed ones drop out. A clause subsumes another if its literals
 * are all among the other's: it says more, so the other is no longer needed. */
#ifndef RESOLVENT_LOGIC_SUBSUMPTION_H
#define RESOLVENT_LOGIC_SUBSUMPTION_H

#include "resolvent/logic/store.h"

typedef struct {
    store_t *store;
    VECTOR(word_t) alive;    /* the store's clauses that nothing has subsumed */
    VECTOR(tally_t) scratch; /* one for each word of the index */
    uint64_t words_read;     /* a measure of the work done */
} clause_set_t;

/* An empty set over `atom_count` atoms. */
clause_set_t clause_set_new(uint32_t atom_count);

/* Releases the set. */
void clause_set_free(clause_set_t *set);

/* Whether a living clause subsumes this one (forward subsumption). Clauses of more than TALLY_MAX
 * literals are not tried. */
bool clause_set_subsumes(clause_set_t *set, clause_t clause);

/* Adds a clause that is not empty, and removes the living clauses that it subsumes (backward
 * subsumption), listing them in `removed`. Returns its number, or NO_CLAUSE if it had been added
 * before. */
clause_id_t clause_set_add(clause_set_t *set, clause_t clause, origin_id_t origin,
                           indices_t *removed);

/* Replaces `found` with the living clauses that hold a literal. */
void clause_set_find(clause_set_t *set, literal_t literal, indices_t *found);

#endif

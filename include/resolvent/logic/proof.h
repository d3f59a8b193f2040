/* The one proof type that both engines produce: a list of clauses, each either taken from a store
 * or the binary resolvent of two earlier ones. A refutation ends with the empty clause. */
#ifndef RESOLVENT_LOGIC_PROOF_H
#define RESOLVENT_LOGIC_PROOF_H

#include "resolvent/logic/store.h"

#include <assert.h>

/* A step's place in its proof, from 0. */
typedef uint32_t step_id_t;

#define NO_STEP UINT32_MAX

/* The most literals that the steps of one proof may hold together. */
#define PROOF_LITERAL_LIMIT 50000000

typedef struct {
    clause_id_t input;    /* the clause of the store, or NO_CLAUSE for a resolvent */
    step_id_t parents[2]; /* of a resolvent */
    atom_t pivot;         /* of a resolvent */
} step_t;

/* A zeroed proof is empty. Step i derives clause i. */
typedef struct {
    VECTOR(step_t) steps;
    clause_list_t clauses;
    literals_t scratch;
} proof_t;

/* The number of steps. */
static inline uint32_t proof_length(const proof_t *proof)
{
    return proof->steps.count;
}

/* How a step was obtained. */
static inline step_t proof_step(const proof_t *proof, step_id_t id)
{
    return proof->steps.items[id];
}

/* The clause that a step derives. The view is valid until the proof grows. */
static inline clause_t proof_clause(const proof_t *proof, step_id_t id)
{
    assert(id < clause_list_count(&proof->clauses));
    return clause_list_get(&proof->clauses, id);
}

/* Whether a step copies a clause of the store. */
static inline bool step_is_input(step_t step)
{
    return step.input != NO_CLAUSE;
}

/* Whether the proof has outgrown PROOF_LITERAL_LIMIT. */
static inline bool proof_too_large(const proof_t *proof)
{
    return proof->clauses.literals.count > PROOF_LITERAL_LIMIT;
}

/* Appends a step as it is given, right or wrong. The clause must lie outside the proof. */
step_id_t proof_add(proof_t *proof, step_t step, clause_t clause);

/* Appends a clause of the store. */
step_id_t proof_add_input(proof_t *proof, const store_t *store, clause_id_t id);

/* Appends the resolvent of two steps, which must clash on exactly one atom. */
step_id_t proof_resolve(proof_t *proof, step_id_t a, step_id_t b);

/* Keeps only step `goal` and the steps it rests on, in their order. */
void proof_trim(proof_t *proof, step_id_t goal);

/* Makes a refutation derive no clause twice: the first step with a clause serves for all. */
void proof_drop_repeats(proof_t *proof);

/* Puts the steps in a new order, in which step `order[i]` comes at place i, after its parents. */
void proof_reorder(proof_t *proof, const step_id_t *order);

/* Rearranges a refutation so that its unit clauses on the atoms in `facts` are resolved with input
 * clauses straight away. A reader can then take "this clause, given the facts" as one step. */
void proof_facts_first(proof_t *proof, const word_t *facts, uint32_t atom_count);

/* Shortens a refutation that resolves with the same unit clause several times: the unit's opposite
 * is carried along instead, and resolved away once, at the end ("LowerUnits", after Fontaine, Merz
 * and Woltzenlogel Paleo). Units on `facts`, which may be NULL, stay where they are. */
void proof_lower_units(proof_t *proof, const word_t *facts);

/* The number of resolvents. */
uint32_t proof_resolutions(const proof_t *proof);

/* Releases the proof and leaves it empty. */
void proof_free(proof_t *proof);

#endif

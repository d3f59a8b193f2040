#include "resolvent/logic/proof.h"

#include "resolvent/base/memory.h"

#include <assert.h>

step_id_t proof_add(proof_t *proof, step_t step, clause_t clause)
{
    VECTOR_PUSH(proof->steps, step);
    return clause_list_add(&proof->clauses, clause);
}

step_id_t proof_add_input(proof_t *proof, const store_t *store, clause_id_t id)
{
    assert(id < store_clause_count(store));
    return proof_add(proof, (step_t){id, {NO_STEP, NO_STEP}, NO_ATOM}, store_clause(store, id));
}

step_id_t proof_resolve(proof_t *proof, step_id_t a, step_id_t b)
{
    const atom_t pivot =
        clause_resolve(proof_clause(proof, a), proof_clause(proof, b), &proof->scratch);
    assert(pivot != NO_ATOM);
    return proof_add(proof, (step_t){NO_CLAUSE, {a, b}, pivot}, clause_of(&proof->scratch));
}

/* Parents come before their resolvent, so one backward pass finds every ancestor. */
static word_t *ancestors(const proof_t *proof, step_id_t goal)
{
    word_t *needed = bitset_new(goal + 1);
    bitset_add(needed, goal);
    for (step_id_t id = goal + 1; id-- > 0;) {
        const step_t step = proof_step(proof, id);
        if (bitset_has(needed, id) && !step_is_input(step)) {
            assert(step.parents[0] < id && step.parents[1] < id);
            bitset_add(needed, step.parents[0]);
            bitset_add(needed, step.parents[1]);
        }
    }
    return needed;
}

void proof_trim(proof_t *proof, step_id_t goal)
{
    assert(goal < proof_length(proof));
    word_t *needed = ancestors(proof, goal);
    step_id_t *moved_to = memory_new(goal + 1, sizeof *moved_to);
    proof_t trimmed = {0};
    for (step_id_t id = 0; id <= goal; id++) {
        if (!bitset_has(needed, id))
            continue;
        step_t step = proof_step(proof, id);
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++)
            step.parents[side] = moved_to[step.parents[side]];
        moved_to[id] = proof_add(&trimmed, step, proof_clause(proof, id));
    }
    free(needed);
    free(moved_to);
    proof_free(proof);
    *proof = trimmed;
}

uint32_t proof_resolutions(const proof_t *proof)
{
    uint32_t count = 0;
    for (step_id_t id = 0; id < proof_length(proof); id++)
        count += !step_is_input(proof_step(proof, id));
    return count;
}

void proof_free(proof_t *proof)
{
    VECTOR_FREE(proof->steps);
    clause_list_free(&proof->clauses);
    VECTOR_FREE(proof->scratch);
}

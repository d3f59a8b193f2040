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
            bitset_add(needed, step.parents[0]);
            bitset_add(needed, step.parents[1]);
        }
    }
    return needed;
}

void proof_trim(proof_t *proof, step_id_t goal)
{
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

/* Copies the proof's input units on `facts` to `out`. Returns, for each literal, the step of `out`
 * that states it, or NO_STEP. */
static step_id_t *copy_facts(const proof_t *proof, const word_t *facts, uint32_t atom_count,
                             proof_t *out)
{
    step_id_t *stated = memory_new(2 * (size_t)atom_count, sizeof *stated);
    for (literal_t literal = 0; literal < 2 * atom_count; literal++)
        stated[literal] = NO_STEP;
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        const clause_t clause = proof_clause(proof, id);
        if (step_is_input(step) && clause.length == 1 && literal_holds(clause.literals[0], facts) &&
            literal_is_positive(clause.literals[0]))
            stated[clause.literals[0]] = proof_add(out, step, clause);
    }
    return stated;
}

static step_id_t add_simplified(proof_t *out, step_t input, clause_t clause,
                                const step_id_t *stated)
{
    if (clause.length == 1 && stated[clause.literals[0]] != NO_STEP)
        return stated[clause.literals[0]];
    step_id_t result = proof_add(out, input, clause);
    for (uint32_t i = 0; i < clause.length; i++) {
        const step_id_t fact = stated[literal_negate(clause.literals[i])];
        if (fact != NO_STEP)
            result = proof_resolve(out, result, fact);
    }
    return result;
}

/* Repeats a resolution on parents that may have lost literals. A parent that has lost the pivot
 * is already at least as strong as the resolvent, and takes its place. */
static step_id_t replay(proof_t *out, step_id_t a, step_id_t b, atom_t pivot)
{
    const step_id_t parents[] = {a, b};
    for (unsigned side = 0; side < 2; side++) {
        const clause_t clause = proof_clause(out, parents[side]);
        if (!clause_contains(clause, literal_of(pivot, true)) &&
            !clause_contains(clause, literal_of(pivot, false)))
            return parents[side];
    }
    return proof_resolve(out, a, b);
}

void proof_facts_first(proof_t *proof, const word_t *facts, uint32_t atom_count)
{
    proof_t out = {0};
    step_id_t *stated = copy_facts(proof, facts, atom_count, &out);
    step_id_t *became = memory_new(proof_length(proof), sizeof *became);
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        became[id] =
            step_is_input(step)
                ? add_simplified(&out, step, proof_clause(proof, id), stated)
                : replay(&out, became[step.parents[0]], became[step.parents[1]], step.pivot);
    }
    proof_trim(&out, became[proof_length(proof) - 1]);
    free(stated);
    free(became);
    proof_free(proof);
    *proof = out;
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

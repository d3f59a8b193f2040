/* Rearranging a refutation: the same input clauses, resolved in another order. */
#include "resolvent/logic/proof.h"

#include "resolvent/base/memory.h"

#include <assert.h>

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

/* Returns the set of the unit clauses that are used more than once. */
static word_t *units_to_lower(const proof_t *proof, const word_t *facts)
{
    word_t *used = bitset_new(proof_length(proof));
    word_t *lowered = bitset_new(proof_length(proof));
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++) {
            const step_id_t parent = step.parents[side];
            if (bitset_has(used, parent) && proof_clause(proof, parent).length == 1 &&
                !(facts && bitset_has(facts, step.pivot)))
                bitset_add(lowered, parent);
            bitset_add(used, parent);
        }
    }
    free(used);
    return lowered;
}

/* Like proof_resolve(), but returns NO_STEP if a literal that was carried along clashes too. */
static step_id_t try_resolve(proof_t *out, step_id_t a, step_id_t b)
{
    if (a == NO_STEP || b == NO_STEP ||
        clause_resolve(proof_clause(out, a), proof_clause(out, b), &out->scratch) == NO_ATOM)
        return NO_STEP;
    return proof_resolve(out, a, b);
}

static step_id_t repeat_without(const proof_t *proof, step_id_t id, const word_t *lowered,
                                const step_id_t *became, proof_t *out)
{
    const step_t step = proof_step(proof, id);
    if (step_is_input(step))
        return proof_add(out, step, proof_clause(proof, id));
    for (unsigned side = 0; side < 2; side++)
        if (bitset_has(lowered, step.parents[side]) && !bitset_has(lowered, step.parents[!side]))
            return became[step.parents[!side]];
    return try_resolve(out, became[step.parents[0]], became[step.parents[1]]);
}

void proof_lower_units(proof_t *proof, const word_t *facts)
{
    const uint32_t length = proof_length(proof);
    assert(length > 0);
    word_t *lowered = units_to_lower(proof, facts);
    step_id_t *became = memory_new(length, sizeof *became);
    proof_t out = {0};
    for (step_id_t id = 0; id < length; id++)
        became[id] = repeat_without(proof, id, lowered, became, &out);
    /* Latest first, since a unit's own derivation may now carry the earlier ones. */
    step_id_t root = became[length - 1];
    for (step_id_t id = length; id-- > 0 && root != NO_STEP;)
        if (bitset_has(lowered, id) &&
            clause_contains(proof_clause(&out, root),
                            literal_negate(proof_clause(proof, id).literals[0])))
            root = try_resolve(&out, root, became[id]);
    const bool refutes = root != NO_STEP && proof_clause(&out, root).length == 0;
    if (refutes)
        proof_trim(&out, root);
    proof_free(refutes ? proof : &out);
    if (refutes)
        *proof = out;
    free(lowered);
    free(became);
}

/* Returns the first step with the same clause as step `id`, which is filed if it is that one. */
static step_id_t first_with_clause(const proof_t *proof, step_id_t id, hash_t *known)
{
    const clause_t clause = proof_clause(proof, id);
    const uint32_t code = clause_hash(clause);
    hash_probe_t probe = hash_probe(known, code);
    for (step_id_t earlier = 0; hash_next(&probe, &earlier);)
        if (clause_equal(proof_clause(proof, earlier), clause))
            return earlier;
    hash_insert(known, code, id);
    return id;
}

void proof_drop_repeats(proof_t *proof)
{
    const uint32_t length = proof_length(proof);
    assert(length > 0);
    step_id_t *first = memory_new(length, sizeof *first);
    hash_t known = {0};
    for (step_id_t id = 0; id < length; id++) {
        step_t *step = &proof->steps.items[id];
        for (unsigned side = 0; side < 2 && !step_is_input(*step); side++)
            step->parents[side] = first[step->parents[side]];
        first[id] = first_with_clause(proof, id, &known);
    }
    if (known.count < length)
        proof_trim(proof, first[length - 1]);
    hash_free(&known);
    free(first);
}

void proof_reorder(proof_t *proof, const step_id_t *order)
{
    step_id_t *moved_to = memory_new(proof_length(proof), sizeof *moved_to);
    for (step_id_t place = 0; place < proof_length(proof); place++)
        moved_to[order[place]] = place;
    proof_t out = {0};
    for (step_id_t place = 0; place < proof_length(proof); place++) {
        step_t step = proof_step(proof, order[place]);
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++) {
            step.parents[side] = moved_to[step.parents[side]];
            assert(step.parents[side] < place);
        }
        proof_add(&out, step, proof_clause(proof, order[place]));
    }
    free(moved_to);
    proof_free(proof);
    *proof = out;
}

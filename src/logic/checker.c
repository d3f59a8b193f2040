#include "resolvent/logic/checker.h"

#include "resolvent/base/memory.h"

#include <inttypes.h>

/* While a step is checked, each literal carries a mark for every clause that holds it. */
typedef enum { IN_FIRST = 1, IN_SECOND = 2, IN_RESULT = 4 } mark_t;

static void mark(uint8_t *marks, clause_t clause, mark_t which)
{
    for (uint32_t i = 0; i < clause.length; i++)
        marks[clause.literals[i]] |= (uint8_t)which;
}

static void unmark(uint8_t *marks, clause_t clause)
{
    for (uint32_t i = 0; i < clause.length; i++)
        marks[clause.literals[i]] = 0;
}

/* Whether each literal of `clause` is in the result exactly when it ought to be: it comes from a
 * parent, it is not on the pivot, and its opposite is in neither parent. */
static bool carried_over(const uint8_t *marks, clause_t clause, atom_t pivot)
{
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        const bool in_result = marks[literal] & IN_RESULT;
        const bool in_parent = marks[literal] & (IN_FIRST | IN_SECOND);
        const bool clashes = marks[literal_negate(literal)] != 0;
        if (literal_atom(literal) == pivot ? in_result : !in_result || !in_parent || clashes)
            return false;
    }
    return true;
}

/* Whether `result` is the union of the parents less the pivot, on which they must clash. An input
 * step is checked as the "resolvent" of its premise and nothing, with no pivot. */
static bool follows(uint8_t *marks, clause_t first, clause_t second, atom_t pivot, clause_t result)
{
    mark(marks, first, IN_FIRST);
    mark(marks, second, IN_SECOND);
    mark(marks, result, IN_RESULT);
    bool good = carried_over(marks, first, pivot) && carried_over(marks, second, pivot) &&
                carried_over(marks, result, pivot);
    if (pivot != NO_ATOM) {
        const uint8_t positive = marks[literal_of(pivot, true)];
        const uint8_t negative = marks[literal_of(pivot, false)];
        good = good && ((positive == IN_FIRST && negative == IN_SECOND) ||
                        (positive == IN_SECOND && negative == IN_FIRST));
    }
    unmark(marks, first);
    unmark(marks, second);
    unmark(marks, result);
    return good;
}

/* Returns what is wrong with a step, or NULL. */
static const char *fault(const proof_t *proof, step_id_t id, const store_t *premises,
                         uint8_t *marks)
{
    const step_t step = proof_step(proof, id);
    const clause_t clause = proof_clause(proof, id);
    for (uint32_t i = 0; i < clause.length; i++)
        if (literal_atom(clause.literals[i]) >= store_atom_count(premises))
            return "mentions an unknown atom";
    if (step_is_input(step)) {
        const bool good =
            step.input < store_clause_count(premises) &&
            follows(marks, store_clause(premises, step.input), (clause_t){0}, NO_ATOM, clause);
        return good ? NULL : "is not the premise that it names";
    }
    if (step.parents[0] >= id || step.parents[1] >= id)
        return "rests on a step that does not come before it";
    const bool good = step.pivot < store_atom_count(premises) &&
                      follows(marks, proof_clause(proof, step.parents[0]),
                              proof_clause(proof, step.parents[1]), step.pivot, clause);
    return good ? NULL : "is not the resolvent of its parents";
}

bool checker_refutes(const proof_t *proof, const store_t *premises, failure_t *failure)
{
    uint8_t *marks = memory_new(2 * (size_t)store_atom_count(premises), sizeof *marks);
    const char *problem = NULL;
    uint32_t checked = 0;
    while (!problem && checked < proof_length(proof))
        problem = fault(proof, checked++, premises, marks);
    free(marks);
    if (problem)
        return failure_set(failure, FAILURE_INPUT, "step %" PRIu32 " %s", checked, problem);
    if (checked == 0 || proof_clause(proof, checked - 1).length > 0)
        return failure_set(failure, FAILURE_INPUT, "the proof does not end in the empty clause");
    return true;
}

bool checker_satisfies(const word_t *model, const store_t *premises)
{
    for (clause_id_t id = 0; id < store_clause_count(premises); id++) {
        const clause_t clause = store_clause(premises, id);
        bool satisfied = false;
        for (uint32_t i = 0; i < clause.length; i++)
            satisfied = satisfied || literal_holds(clause.literals[i], model);
        if (!satisfied)
            return false;
    }
    return true;
}

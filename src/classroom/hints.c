/* Hints. Each is the next step of a *plan*: a refutation, of which the student may have some
 * clauses already. A new plan is looked for among the student's own clauses, but one is only ever
 * exchanged for another with no more steps to go. Following a hint leaves one step fewer, so the
 * hints always end in the empty clause. */
#include "resolvent/classroom/attempt.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/shorten.h"

/* The work on a new plan, which keeps a hint within one frame of the screen. */
enum { PLANNING_ALLOWANCE = 60000 };

/* What is left of a plan. */
typedef struct {
    uint32_t steps; /* UINT32_MAX if there is no plan */
    pair_t next;
} remainder_t;

static remainder_t remainder_of(const store_t *clauses, const proof_t *plan)
{
    const uint32_t length = proof_length(plan);
    if (length == 0)
        return (remainder_t){.steps = UINT32_MAX};
    remainder_t remainder = {0};
    word_t *needed = bitset_new(length);
    bitset_add(needed, length - 1);
    /* The last step that this visits is the earliest, so the student has both its parents. */
    for (step_id_t id = length; id-- > 0 && remainder.steps != UINT32_MAX;) {
        const step_t step = proof_step(plan, id);
        if (!bitset_has(needed, id) || store_find(clauses, proof_clause(plan, id)) != NO_CLAUSE)
            continue;
        /* A plan is of no use once a clause that it starts from has been undone. */
        remainder.steps = step_is_input(step) ? UINT32_MAX : remainder.steps + 1;
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++) {
            bitset_add(needed, step.parents[side]);
            remainder.next.parents[side] =
                store_find(clauses, proof_clause(plan, step.parents[side]));
        }
    }
    free(needed);
    return remainder;
}

/* Returns a short refutation of all the clauses so far, or an empty proof if none is found soon. */
static proof_t plan_afresh(const attempt_t *attempt)
{
    answer_t answer = {.engine = ENGINE_SEARCH, .premises = attempt->clauses};
    budget_t budget = budget_of(PLANNING_ALLOWANCE);
    word_t *mask = store_mask_all(attempt->clauses);
    proof_shorten_within(&answer, mask, NULL, &budget);
    free(mask);
    return answer.proof;
}

static void choose_step(attempt_t *attempt)
{
    remainder_t best = remainder_of(attempt->clauses, &attempt->solution);
    const remainder_t kept = remainder_of(attempt->clauses, &attempt->plan);
    if (kept.steps <= best.steps)
        best = kept;
    proof_t fresh = plan_afresh(attempt);
    const remainder_t found = remainder_of(attempt->clauses, &fresh);
    if (found.steps < best.steps) {
        best = found;
        proof_free(&attempt->plan);
        attempt->plan = fresh;
    } else {
        proof_free(&fresh);
    }
    assert(best.steps > 0 && best.steps <= SOLUTION_LIMIT);
    /* The later clause is named first, as it is the more likely to be the student's own. */
    const clause_id_t *parents = best.next.parents;
    attempt->hinted = (pair_t){{LARGER(parents[0], parents[1]), SMALLER(parents[0], parents[1])}};
    attempt->remaining = best.steps;
}

void attempt_hint(attempt_t *attempt)
{
    assert(!attempt_is_finished(attempt));
    if (attempt->grade == HINT_NONE)
        choose_step(attempt);
    if (attempt->grade < HINT_STEP)
        attempt->grade++;
}

void attempt_write_hint(const attempt_t *attempt, text_t *out)
{
    assert(attempt->grade != HINT_NONE);
    const clause_id_t *parents = attempt->hinted.parents;
    literals_t resolvent = {0};
    const atom_t pivot = clause_resolve(store_clause(attempt->clauses, parents[0]),
                                        store_clause(attempt->clauses, parents[1]), &resolvent);
    text_add(out, "Resolve ");
    if (attempt->grade >= HINT_PARENT)
        text_format(out, "%u with ", parents[0] + 1);
    if (attempt->grade >= HINT_PARENT)
        text_format(out, attempt->grade == HINT_STEP ? "%u " : "a partner ", parents[1] + 1);
    text_add(out, "on ");
    names_write_literal(&attempt->names, literal_of(pivot, true), out);
    if (attempt->grade == HINT_STEP) {
        text_add(out, ", which gives ");
        names_write_clause(&attempt->names, clause_of(&resolvent), out);
    }
    text_add(out, ". From here it can be done in ");
    text_add_count(out, attempt->remaining, "step");
    text_add(out, ".");
    VECTOR_FREE(resolvent);
}

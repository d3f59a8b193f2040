/* Hints. Each is the next step of a *plan*: a refutation, of which the student may have some
 * clauses already. A new plan is looked for among the student's own clauses, but one is only ever
 * exchanged for another with no more steps to go. Following a hint leaves one step fewer, so the
 * hints always end in the empty clause. */
#include "resolvent/classroom/attempt.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/shorten.h"

/* The work on a new plan, which keeps a hint within one frame of the screen. Each try starts by
 * reading all the clauses, so with more than FEW_CLAUSES the allowance shrinks in proportion. */
enum { PLANNING_ALLOWANCE = 60000, FEW_CLAUSES = 1000 };

/* What is left of a plan. */
typedef struct {
    uint32_t steps; /* UINT32_MAX if there is no plan */
    pair_t next;
    uint32_t appeal; /* of that step */
} remainder_t;

/* Of the steps that can be made now, a hint names one that goes on from the student's latest
 * clause, or failing that from the assumption, which is the first clause. */
static uint32_t appeal_of(const attempt_t *attempt, pair_t pair)
{
    const clause_id_t later = LARGER(pair.parents[0], pair.parents[1]);
    if (later >= attempt_given_count(attempt))
        return later + 2;
    return SMALLER(pair.parents[0], pair.parents[1]) == 0 ? 2 : 1;
}

static remainder_t remainder_of(const attempt_t *attempt, const proof_t *plan)
{
    const store_t *clauses = attempt->clauses;
    const uint32_t length = proof_length(plan);
    if (length == 0)
        return (remainder_t){.steps = UINT32_MAX};
    remainder_t remainder = {0};
    word_t *needed = bitset_new(length);
    bitset_add(needed, length - 1);
    for (step_id_t id = length; id-- > 0;) {
        const step_t step = proof_step(plan, id);
        if (!bitset_has(needed, id) || store_find(clauses, proof_clause(plan, id)) != NO_CLAUSE)
            continue;
        if (step_is_input(step)) {
            remainder.steps = UINT32_MAX; /* A clause that the plan starts from has been undone. */
            break;
        }
        remainder.steps++;
        pair_t pair;
        for (unsigned side = 0; side < 2; side++) {
            bitset_add(needed, step.parents[side]);
            pair.parents[side] = store_find(clauses, proof_clause(plan, step.parents[side]));
        }
        if (pair.parents[0] != NO_CLAUSE && pair.parents[1] != NO_CLAUSE &&
            appeal_of(attempt, pair) >= remainder.appeal) {
            remainder.appeal = appeal_of(attempt, pair);
            remainder.next = pair;
        }
    }
    free(needed);
    return remainder;
}

static bool is_better(remainder_t a, remainder_t b)
{
    return a.steps < b.steps || (a.steps == b.steps && a.appeal > b.appeal);
}

/* A resolvent that only lacks one literal of a parent can do all that the parent can. Leaving such
 * parents out leads the search through the student's own clauses. */
static word_t *clauses_worth_using(const attempt_t *attempt)
{
    word_t *mask = store_mask_all(attempt->clauses);
    for (uint32_t i = 0; i < attempt->record.count; i++) {
        const clause_t resolvent = store_clause(attempt->clauses, attempt_given_count(attempt) + i);
        for (unsigned side = 0; side < 2; side++) {
            const clause_id_t parent = attempt->record.steps[i].parents[side];
            if (resolvent.length < store_clause(attempt->clauses, parent).length)
                bitset_remove(mask, parent);
        }
    }
    return mask;
}

/* Returns a short refutation of all the clauses so far, or an empty proof if none is found soon. */
static proof_t plan_afresh(const attempt_t *attempt)
{
    answer_t answer = {.engine = ENGINE_SEARCH, .premises = attempt->clauses};
    const uint32_t count = LARGER(store_clause_count(attempt->clauses), FEW_CLAUSES);
    budget_t budget = budget_of((uint64_t)PLANNING_ALLOWANCE * FEW_CLAUSES / count);
    if (budget.limit <= store_atom_count(attempt->clauses))
        return answer.proof; /* Not even one try would end. */
    word_t *mask = clauses_worth_using(attempt);
    proof_shorten_within(&answer, mask, NULL, &budget);
    free(mask);
    return answer.proof;
}

static void choose_step(attempt_t *attempt)
{
    remainder_t best = remainder_of(attempt, &attempt->solution);
    const remainder_t kept = remainder_of(attempt, &attempt->plan);
    if (is_better(kept, best))
        best = kept;
    proof_t fresh = plan_afresh(attempt);
    const remainder_t found = remainder_of(attempt, &fresh);
    if (is_better(found, best)) {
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
        text_format(out, attempt->grade == HINT_STEP ? "%u with %u " : "%u with a partner ",
                    parents[0] + 1, parents[1] + 1);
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

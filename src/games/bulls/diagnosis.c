#include "resolvent/games/bulls/diagnosis.h"

#include "resolvent/games/bulls/dialect.h"
#include "resolvent/games/bulls/strategy.h"
#include "resolvent/games/bulls/tiles.h"

enum { REPAIR_ALLOWANCE = 200000000 };

typedef struct {
    const rulebook_t *rulebook;
    const turns_t *turns;
    budget_t budget;
    diagnosis_t *diagnosis;
} mender_t;

/* A failure to ground can only be a limit or a cancellation, and leaves the count inexact. */
static candidates_t candidates_after(mender_t *mender, const turns_t *turns)
{
    failure_t failure = {0};
    theory_t *theory = rulebook_ground(mender->rulebook, turns, &mender->budget, &failure);
    candidates_t candidates = {0};
    if (theory)
        candidates = candidates_list(mender->rulebook, theory, &mender->budget);
    if (!candidates.exact && candidates.codes.count == 0)
        mender->diagnosis->complete = false;
    theory_free(theory);
    return candidates;
}

static void try_reply(mender_t *mender, uint32_t index, reply_t reply)
{
    turns_t mended = *mender->turns;
    mended.items[index].reply = reply;
    candidates_t candidates = candidates_after(mender, &mended);
    if (candidates.codes.count > 0)
        VECTOR_PUSH(mender->diagnosis->repairs,
                    (repair_t){index + 1, reply, candidates.codes.count, candidates.exact});
    VECTOR_FREE(candidates.codes);
}

static bool can_be_given(const variant_t *variant, reply_t reply)
{
    return reply.bulls + reply.cows <= variant->length &&
           (variant->replies == REPLIES_EACH_POSITION ||
            reply_equal(reply, reply_of_counts(variant, reply.bulls, reply.cows)));
}

static uint32_t tiles_changed(const variant_t *variant, reply_t a, reply_t b)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < variant->length; i++)
        count += reply_tile(a, i) != reply_tile(b, i);
    return count;
}

/* Whatever the true reply was, the secret fits the other turns. If those leave few codes, looking
 * ahead tells which replies are worth asking the prover about. */
static void mend_turn(mender_t *mender, uint32_t index, bool trusted)
{
    const variant_t *variant = &mender->rulebook->variant;
    const turn_t *turn = &mender->turns->items[index];
    turns_t others = *mender->turns;
    others.items[index] = others.items[--others.count];
    candidates_t possible = candidates_after(mender, &others);
    split_t split;
    rating_of(variant, &possible.codes, &turn->guess, &split);
    const uint32_t before = mender->diagnosis->repairs.count;
    /* A row of tiles could have been hundreds of others, so only the nearest are offered. */
    for (uint32_t distance = 0; distance <= variant->length && possible.codes.count > 0 &&
                                mender->diagnosis->repairs.count == before;
         distance++) {
        for (uint32_t i = 0; i < reply_index_count(variant); i++) {
            const reply_t reply = reply_at(variant, i);
            if (can_be_given(variant, reply) && !reply_equal(reply, turn->reply) &&
                tiles_changed(variant, reply, turn->reply) == distance &&
                (!trusted || !possible.exact || split.sizes[i] > 0))
                try_reply(mender, index, reply);
        }
    }
    VECTOR_FREE(possible.codes);
}

bool diagnose(const rulebook_t *rulebook, const theory_t *theory, const turns_t *turns,
              engine_t engine, budget_t *budget, diagnosis_t *diagnosis, failure_t *failure)
{
    *diagnosis = (diagnosis_t){.complete = true};
    question_t question;
    question_of_consistency(theory, &question);
    if (!explain(question, bulls_explain_options(rulebook, engine), budget, &diagnosis->conflict,
                 failure))
        return false;
    mender_t mender = {rulebook, turns, budget_part(budget, REPAIR_ALLOWANCE), diagnosis};
    /* Changing a turn outside the conflict would leave the conflict standing. */
    const indices_t *suspects = &diagnosis->conflict.groups;
    for (uint32_t i = 0; i < suspects->count; i++)
        mend_turn(&mender, suspects->items[i] - 1,
                  !variant_is_listable(&rulebook->variant) ||
                      !variant_is_plain(&rulebook->variant));
    diagnosis->complete = diagnosis->complete && explanation_has_proof(&diagnosis->conflict);
    budget_absorb(budget, &mender.budget);
    if (budget_allowed(budget, failure))
        return true;
    diagnosis_free(diagnosis);
    return false;
}

void diagnosis_free(diagnosis_t *diagnosis)
{
    explanation_free(&diagnosis->conflict);
    VECTOR_FREE(diagnosis->repairs);
}

#include "prospect.h"

#include "plan.h"

#include "resolvent/base/memory.h"

#include <math.h>

/* A set of up to this many codes can mostly be told apart by one guess. */
enum { TOLD_AT_ONCE = 4 };

static const policy_t UNRESTRICTED = {.strategy = STRATEGY_OPTIMAL};

/* The guesses that the codes which give one reply need in all. Returns whether that is known. */
static bool plan_part(const position_t *position, turn_t turn, budget_t *budget, uint32_t *total)
{
    outlook_t outlook = position_outlook(position);
    codes_t part = {0};
    for (uint32_t i = 0; i < outlook.candidates->count; i++) {
        const code_t *code = &outlook.candidates->items[i];
        if (reply_equal(code_score(outlook.variant, code, &turn.guess), turn.reply))
            VECTOR_PUSH(part, *code);
    }
    outlook.candidates = &part;
    /* In hard mode the turn limits what may be guessed next. */
    turns_t turns = position->turns;
    turns.items[turns.count] = turn;
    turns.count++;
    outlook.turns = &turns;
    *total = 2 * part.count - 1;
    const bool is_known = part.count <= 2 || plan_guess(UNRESTRICTED, outlook, budget, &(code_t){0},
                                                        total) == PLAN_EXACT;
    VECTOR_FREE(part);
    return is_known;
}

/* A guess costs one for each candidate, and then what each of its parts needs. */
static bool value_exactly(const position_t *position, const turn_t *turn, budget_t *budget,
                          prospect_t *prospect)
{
    const variant_t *variant = &position->rulebook->variant;
    split_t split;
    const rating_t rating = rating_of(variant, position_rated(position), &turn->guess, &split);
    uint64_t sum = rating.among;
    for (uint32_t i = 0; i < reply_index_of_win(variant); i++) {
        const turn_t possible = {turn->guess, reply_at(variant, i)};
        uint32_t total = 0;
        if (split.sizes[i] > 0 && !plan_part(position, possible, budget, &total))
            return false;
        sum += total;
        if (total > 0 && reply_equal(possible.reply, turn->reply))
            prospect->afterwards = (double)total / split.sizes[i];
    }
    prospect->value = (double)sum / rating.among;
    return true;
}

/* A few codes take just under two guesses. Getting down to a few takes a guess for every `bits`. */
static double estimate_set(double size, double bits)
{
    return size < 1 ? 1 : 2 - 1 / size + LARGER(log2(size / TOLD_AT_ONCE), 0) / bits;
}

/* Returns a guess's value, and what is left after `reply`. A sample stands for all the candidates.
 */
static double estimate_guess(const position_t *position, const turn_t *turn, double bits,
                             double *afterwards)
{
    const variant_t *variant = &position->rulebook->variant;
    split_t split;
    const rating_t rating = rating_of(variant, position_rated(position), &turn->guess, &split);
    const double scale = (double)position->total.count / rating.among;
    double sum = rating.among;
    for (uint32_t i = 0; i < reply_index_of_win(variant); i++)
        sum += split.sizes[i] * estimate_set(split.sizes[i] * scale, bits);
    if (turn->reply.bulls < variant->length)
        *afterwards = estimate_set(split.sizes[reply_index(variant, turn->reply)] * scale, bits);
    return sum / rating.among;
}

/* Both guesses are estimated alike, so that their difference is fair. It is then added to the best
 * value, which may be known exactly. */
static void estimate(const position_t *position, const turn_t *turn, bool best_is_exact,
                     prospect_t *prospect)
{
    const double bits = LARGER(position->choice.ranked[0].bits, 1);
    const double made = estimate_guess(position, turn, bits, &prospect->afterwards);
    const double best =
        estimate_guess(position, &(turn_t){.guess = prospect->best}, bits, &(double){0});
    if (!best_is_exact)
        prospect->best_value = SMALLER(made, best);
    prospect->value = prospect->best_value + LARGER(made - best, 0);
}

prospect_t prospect_of(const position_t *position, const turn_t *turn, budget_t *budget)
{
    const choice_t *choice = &position->choice;
    prospect_t prospect = {.best = choice->count > 0 ? choice->ranked[0].guess : turn->guess};
    uint32_t total = 0;
    const bool best_is_exact = plan_guess(UNRESTRICTED, position_outlook(position), budget,
                                          &prospect.best, &total) == PLAN_EXACT;
    prospect.best_value = (double)total / position->candidates.codes.count;
    prospect.is_exact = best_is_exact && value_exactly(position, turn, budget, &prospect);
    if (!prospect.is_exact)
        estimate(position, turn, best_is_exact, &prospect);
    /* A guess that repeats a symbol may even beat every code that could be the secret. */
    if (prospect.value <= prospect.best_value) {
        prospect.best = turn->guess;
        prospect.best_value = prospect.value;
    }
    return prospect;
}

/* Adding up counts. If some counts need at least 4 true literals between them, and others, which
 * cover the same literals, allow at most 4, then whatever else the others cover is false. Comparing
 * two guesses, a pair in a sudoku and the pigeonhole principle are all sums of this kind.
 *
 * The slack of a sum is how far it is from giving something. The search is a beam search: it keeps
 * the sums with the least slack, and extends each by every bound that cancels one of its literals.
 * A puzzle has too many counts for a beam, so there the commonest kind of sum is also looked for
 * exhaustively, in covers.c. */
#include "sums.h"

#include "resolvent/base/memory.h"

enum {
    BEAM_WIDTH = 64,
    /* A player can follow a sum over a few turns. A puzzle's counts are alike, and more can be
     * added. */
    TURNS_SUMMED = 5,
    /* Sums that give nothing yet are kept for suppositions if they are this near and this short. */
    NEAR_SLACK = 2,
    NEAR_SUMMANDS = 3,
    NEAR_LIMIT = 48
};

/* A clause with a negative literal reads as an implication, and nobody adds those up. */
static bool is_countable(const deduction_t *deduction, const constraint_t *constraint)
{
    const claim_t *claim = &constraint->claim;
    if (constraint->basis != BASIS_RULE || claim->when.length > 0)
        return false;
    for (uint32_t i = 0; i < claim->literals.length; i++)
        if (is_helper(deduction, claim->literals.literals[i]) ||
            (claim_is_clause(claim) && !literal_is_positive(claim->literals.literals[i])))
            return false;
    return true;
}

static void list_summands(adder_t *adder)
{
    const deduction_t *deduction = adder->deduction;
    for (inequality_id_t id = 0; id < deduction->inequalities.count; id++) {
        const inequality_t *inequality = &deduction->inequalities.items[id];
        const bound_t bound = deduction->bounds.items[inequality->first_bound];
        const constraint_t *constraint = &deduction->constraints.items[bound.constraint];
        if (inequality->bound_count > 1 || inequality->obvious ||
            !is_countable(deduction, constraint))
            continue;
        const clause_t literals = constraint->claim.literals;
        int32_t open = 0;
        for (uint32_t i = 0; i < literals.length; i++)
            open += is_open(deduction, literals.literals[i]);
        if (inequality->slack >= open)
            continue;
        for (uint32_t i = 0; i < literals.length; i++)
            if (is_open(deduction, literals.literals[i]))
                VECTOR_PUSH(adder->containing[literals.literals[i]], adder->summands.count);
        VECTOR_PUSH(adder->summands, (summand_t){bound, inequality->slack});
    }
    budget_spend(deduction->budget, deduction->inequalities.count);
}

/* Makes a sum the one in hand, and returns its degree. */
static int32_t take_up(adder_t *adder, const sum_t *sum)
{
    for (uint32_t i = 0; i < adder->counted.count; i++)
        adder->coefficients[adder->counted.items[i]] = 0;
    adder->counted.count = 0;
    int32_t degree = 0;
    for (uint32_t i = 0; i < sum->size; i++) {
        const claim_t *claim = claim_of(adder, sum->summands[i]);
        const bool lower = is_lower(adder, sum->summands[i]);
        degree += lower ? (int32_t)claim->low : -(int32_t)claim->high;
        for (uint32_t k = 0; k < claim->literals.length; k++)
            adder->coefficients[claim->literals.literals[k]] += lower ? 1 : -1;
        VECTOR_APPEND(adder->counted, claim->literals.literals, claim->literals.length);
    }
    VECTOR_SORT_UNIQUE(adder->counted);
    budget_spend(adder->deduction->budget, 2 * adder->counted.count);
    return degree;
}

static bool gives_something(const adder_t *adder, const sum_t *sum)
{
    for (uint32_t i = 0; i < adder->counted.count; i++) {
        const literal_t literal = adder->counted.items[i];
        if (is_open(adder->deduction, literal) && abs(adder->coefficients[literal]) > sum->slack)
            return true;
    }
    return sum->slack < 0;
}

static bool is_new(deduction_t *deduction, const bound_t *bounds, uint32_t count)
{
    const uint32_t code = hash_bytes(bounds, count * sizeof *bounds);
    hash_probe_t probe = hash_probe(&deduction->known_sums, code);
    for (inequality_id_t id = 0; hash_next(&probe, &id);) {
        const inequality_t *known = &deduction->inequalities.items[id];
        if (known->bound_count == count && memcmp(deduction->bounds.items + known->first_bound,
                                                  bounds, count * sizeof *bounds) == 0)
            return false;
    }
    hash_insert(&deduction->known_sums, code, deduction->inequalities.count);
    return true;
}

/* Adds the sum in hand to the deduction, unless it is there. -w x is w (not x) - w. */
static bool keep(adder_t *adder, const sum_t *sum, int32_t degree)
{
    bound_t bounds[STEP_RULES_LIMIT] = {0};
    for (uint32_t i = 0; i < sum->size; i++)
        bounds[i] = adder->summands.items[sum->summands[i]].bound;
    if (!is_new(adder->deduction, bounds, sum->size))
        return false;
    VECTOR(term_t) terms = {0};
    for (uint32_t i = 0; i < adder->counted.count; i++) {
        const literal_t literal = adder->counted.items[i];
        const int32_t weight = adder->coefficients[literal];
        if (weight != 0)
            VECTOR_PUSH(terms,
                        (term_t){weight > 0 ? literal : literal_negate(literal), abs(weight)});
        degree += weight < 0 ? -weight : 0;
    }
    deduction_add_sum(adder->deduction, bounds, sum->size, terms.items, terms.count, degree);
    VECTOR_FREE(terms);
    return true;
}

/* Whether a sum has a bound of this summand's constraint. The two bounds of one would cancel. */
static bool has_constraint_of(const adder_t *adder, const sum_t *sum, uint32_t summand)
{
    for (uint32_t i = 0; i < sum->size; i++)
        if (claim_of(adder, sum->summands[i]) == claim_of(adder, summand))
            return true;
    return false;
}

static sum_t extended(const adder_t *adder, sum_t sum, uint32_t summand)
{
    uint32_t place = sum.size++;
    for (; place > 0 && sum.summands[place - 1] > summand; place--)
        sum.summands[place] = sum.summands[place - 1];
    sum.summands[place] = summand;
    sum.slack += adder->summands.items[summand].slack - adder->overlaps[summand];
    sum.cancelled += adder->overlaps[summand];
    return sum;
}

/* Adds to `longer` the sum in hand with each summand that cancels one of its open literals. */
static void extend(adder_t *adder, const sum_t *sum, sums_t *longer)
{
    indices_t *partners = &adder->deduction->scratch;
    partners->count = 0;
    for (uint32_t i = 0; i < adder->counted.count; i++) {
        const int32_t coefficient = adder->coefficients[adder->counted.items[i]];
        const indices_t *containing = &adder->containing[adder->counted.items[i]];
        for (uint32_t k = 0; coefficient != 0 && k < containing->count; k++) {
            const uint32_t other = containing->items[k];
            if (is_lower(adder, other) == (coefficient > 0))
                continue;
            if (adder->overlaps[other] == 0)
                VECTOR_PUSH(*partners, other);
            adder->overlaps[other]++;
        }
    }
    for (uint32_t i = 0; i < partners->count; i++) {
        if (!has_constraint_of(adder, sum, partners->items[i]))
            VECTOR_PUSH(*longer, extended(adder, *sum, partners->items[i]));
        adder->overlaps[partners->items[i]] = 0;
    }
    budget_spend(adder->deduction->budget, 8 * partners->count);
}

static int compare_sums(const void *first, const void *second)
{
    const sum_t *a = first;
    const sum_t *b = second;
    if (a->slack != b->slack)
        return a->slack < b->slack ? -1 : 1;
    for (uint32_t i = 0; i < a->size; i++)
        if (a->summands[i] != b->summands[i])
            return a->summands[i] < b->summands[i] ? -1 : 1;
    return 0;
}

/* In a puzzle, no sum without slack is lost, as it may give something. */
static void keep_the_best(const adder_t *adder, sums_t *sums)
{
    if (sums->count > 1)
        qsort(sums->items, sums->count, sizeof *sums->items, compare_sums);
    uint32_t kept = 0;
    uint32_t width = 0;
    for (uint32_t i = 0; i < sums->count && width < BEAM_WIDTH; i++) {
        if (kept > 0 && compare_sums(&sums->items[i], &sums->items[kept - 1]) == 0)
            continue;
        width += adder->deduction->has_turns || sums->items[i].slack > 0;
        sums->items[kept++] = sums->items[i];
    }
    sums->count = kept;
}

/* A sum in which each summand cancels just one literal does no more than propagation does. */
static bool is_near(const adder_t *adder, const sum_t *sum)
{
    return sum->size > 1 && sum->size <= NEAR_SUMMANDS && sum->slack <= NEAR_SLACK &&
           sum->cancelled >= (int32_t)sum->size && adder->near_count < NEAR_LIMIT;
}

static uint32_t summand_limit(const adder_t *adder)
{
    return adder->deduction->has_turns ? TURNS_SUMMED : STEP_RULES_LIMIT;
}

/* Replaces the sums of some size with longer ones, unless some give something: then it returns
 * true. */
static bool advance(adder_t *adder, uint32_t size, sums_t *sums)
{
    sums_t longer = {0};
    bool found = false;
    for (uint32_t i = 0; i < sums->count && within_budget(adder->deduction); i++) {
        const sum_t *sum = &sums->items[i];
        const int32_t degree = take_up(adder, sum);
        if (sum->size > 1 && gives_something(adder, sum))
            found = keep(adder, sum, degree) || found;
        else if (is_near(adder, sum))
            adder->near_count += keep(adder, sum, degree);
        if (!found && size < summand_limit(adder))
            extend(adder, sum, &longer);
    }
    if (!found && size < summand_limit(adder) && !adder->deduction->has_turns)
        find_covers(adder, size + 1, &longer);
    keep_the_best(adder, &longer);
    VECTOR_FREE(*sums);
    *sums = longer;
    return found;
}

bool find_sums(deduction_t *deduction)
{
    const size_t literal_count = 2 * (size_t)deduction->atom_count;
    adder_t adder = {.deduction = deduction,
                     .containing = memory_new(literal_count, sizeof(indices_t)),
                     .coefficients = memory_new(literal_count, sizeof(int32_t))};
    list_summands(&adder);
    adder.overlaps = memory_new(adder.summands.count, sizeof(int32_t));
    sums_t sums = {0};
    for (uint32_t i = 0; i < adder.summands.count; i++)
        if (is_lower(&adder, i))
            VECTOR_PUSH(
                sums, (sum_t){.summands = {i}, .size = 1, .slack = adder.summands.items[i].slack});
    bool found = false;
    for (uint32_t size = 1; !found && size <= summand_limit(&adder); size++)
        found = advance(&adder, size, &sums);
    if (!found)
        deduction->agenda.count = 0;
    for (size_t i = 0; i < literal_count; i++)
        VECTOR_FREE(adder.containing[i]);
    budget_spend(deduction->budget, literal_count / 4);
    VECTOR_FREE(sums);
    VECTOR_FREE(adder.summands);
    VECTOR_FREE(adder.counted);
    free(adder.containing);
    free(adder.coefficients);
    free(adder.overlaps);
    return found;
}

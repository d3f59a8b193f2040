#include "resolvent/games/bulls/position.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/bulls/tree.h"
#include "resolvent/logic/verdicts.h"
#include "resolvent/rules/counting.h"

enum { PASSING_ALLOWANCE = 100000, WAITING_ALLOWANCE = 15000000, COUNT_ALLOWANCE = 600000 };

/* Up to about so many codes, as in eight digits with repeats, the counter finishes if it is given
 * these steps. With more codes it would mostly waste them. */
enum { COUNTABLE_CODES = 100000000, LONG_COUNT_ALLOWANCE = 8000000 };

/* If even listing this many candidates was slow, the puzzle is too hard to count. */
enum { SMALLEST_TO_COUNT = 100 };

static void count_cells(position_t *position)
{
    const rulebook_t *rulebook = position->rulebook;
    const uint32_t length = rulebook->variant.length;
    for (uint32_t i = 0; i < position->candidates.codes.count; i++) {
        const uint8_t *symbols = position->candidates.codes.items[i].symbols;
        for (uint32_t k = 0; k < length; k++) {
            if (symbols[k] >= SYMBOL_NONE)
                continue;
            position->counts[rulebook_cell(rulebook, symbols[k], k)]++;
            position->counts[rulebook_cell(rulebook, symbols[k], length)] +=
                !memchr(symbols, symbols[k], k);
        }
    }
}

/* Listing every model has proved each D(i,j) that is true in all of them. In a hard puzzle that was
 * most of the work, so it is handed on and not done twice. */
static store_t *with_settled_cells(const position_t *position)
{
    const rulebook_t *rulebook = position->rulebook;
    const uint32_t length = rulebook->variant.length;
    store_t *store = store_copy(position->theory->store);
    for (cell_t cell = 0; cell < rulebook->cell_count; cell++) {
        const uint64_t count = position->counts[cell];
        const literal_t literal = literal_of(rulebook->atoms[cell], count > 0);
        if (cell % (length + 1) < length &&
            (count == 0 || count == position->candidates.codes.count))
            store_add(store, (clause_t){&literal, 1}, (clause_tag_t){0});
    }
    return store;
}

static uint64_t allowance_of(const position_t *position, effort_t up_to)
{
    const effort_t effort = position->analysis.effort;
    if (variant_is_listable(&position->rulebook->variant) || effort > up_to)
        return UINT64_MAX;
    return effort == EFFORT_PASSING ? PASSING_ALLOWANCE : WAITING_ALLOWANCE;
}

/* Counts candidates that are too many to list. */
static void count_unlisted(position_t *position, budget_t *budget)
{
    const rulebook_t *rulebook = position->rulebook;
    const uint32_t length = rulebook->variant.length;
    word_t *shown = rulebook_code_atoms(rulebook, position->theory);
    counting_t *counting = theory_count(position->theory, shown, COUNT_DETAILED, budget);
    const model_count_t total = counting_summary(counting);
    if (total.exact || total.count > position->total.count)
        position->total = total;
    for (cell_t row = 0; total.exact && row < rulebook->cell_count; row += length + 1) {
        uint64_t *counts = &position->counts[row];
        counts[length] = 0;
        for (uint32_t k = 0; k < length; k++) {
            counts[k] = number_word(counting_marginal(counting, rulebook->atoms[row + k]));
            counts[length] += rulebook->variant.repeats ? 0 : counts[k];
        }
    }
    counting_free(counting);
    free(shown);
}

static void find_candidates(position_t *position, budget_t *budget)
{
    const rulebook_t *rulebook = position->rulebook;
    budget_t part = budget_part(budget, allowance_of(position, EFFORT_PASSING));
    position->candidates = candidates_list(rulebook, position->theory, &part);
    budget_absorb(budget, &part);
    const candidates_t *candidates = &position->candidates;
    position->total = (model_count_t){.count = candidates->codes.count, .exact = candidates->exact};
    count_cells(position);
    if (!candidates->exact && candidates->codes.count >= SMALLEST_TO_COUNT) {
        const bool countable = variant_size(&rulebook->variant) <= COUNTABLE_CODES;
        const uint64_t allowance = countable ? LONG_COUNT_ALLOWANCE : COUNT_ALLOWANCE;
        part = budget_part(budget, SMALLER(allowance_of(position, EFFORT_PASSING), allowance));
        count_unlisted(position, &part);
        budget_absorb(budget, &part);
    }
    position->agreement = candidates_compare(&rulebook->variant, &position->candidates,
                                             &position->turns, &position->disputed);
}

static void find_verdicts(position_t *position, budget_t *budget)
{
    const rulebook_t *rulebook = position->rulebook;
    if (candidates_none(&position->candidates)) {
        for (cell_t cell = 0; cell < rulebook->cell_count; cell++)
            position->verdicts[cell] = VERDICT_INCONSISTENT;
        return;
    }
    const bool settled = position->candidates.exact && position->agreement == AGREEMENT &&
                         !variant_is_listable(&rulebook->variant);
    store_t *stronger = settled ? with_settled_cells(position) : NULL;
    budget_t part = budget_part(budget, allowance_of(position, EFFORT_WAITING));
    verdicts_of_atoms(stronger ? stronger : position->theory->store, rulebook->atoms,
                      rulebook->cell_count, position->analysis.engine, &part, position->verdicts);
    budget_absorb(budget, &part);
    store_free(stronger);
}

static void choose(position_t *position, budget_t *budget)
{
    const variant_t *variant = &position->rulebook->variant;
    const bool exact = position->candidates.exact;
    if (turns_won(variant, &position->turns) ||
        (!exact && position->analysis.effort == EFFORT_PASSING))
        return;
    if (!exact)
        position->sample =
            candidates_sample(position->rulebook, position->theory,
                              position->analysis.seed + position->turns.count, budget);
    position->choice =
        strategy_choose(position->analysis.policy, position_outlook(position), budget);
}

static bool analyse(position_t *position, budget_t *budget, failure_t *failure)
{
    find_candidates(position, budget);
    find_verdicts(position, budget);
    choose(position, budget);
    return budget_allowed(budget, failure) &&
           (!candidates_none(&position->candidates) ||
            position->analysis.effort == EFFORT_PASSING ||
            diagnose(position->rulebook, position->theory, &position->turns,
                     position->analysis.engine, budget, &position->diagnosis, failure));
}

position_t *position_new(const rulebook_t *rulebook, const turns_t *turns, analysis_t analysis,
                         budget_t *budget, failure_t *failure)
{
    if (analysis.policy.strategy == STRATEGY_OPTIMAL &&
        !tree_check_variant(&rulebook->variant, analysis.policy, failure))
        return NULL;
    position_t *position = memory_new(1, sizeof *position);
    position->rulebook = rulebook;
    position->turns = *turns;
    position->analysis = analysis;
    position->theory = rulebook_ground(rulebook, turns, budget, failure);
    if (position->theory && analyse(position, budget, failure))
        return position;
    position_free(position);
    return NULL;
}

void position_free(position_t *position)
{
    if (!position)
        return;
    diagnosis_free(&position->diagnosis);
    VECTOR_FREE(position->candidates.codes);
    VECTOR_FREE(position->sample);
    theory_free(position->theory);
    free(position);
}

const codes_t *position_rated(const position_t *position)
{
    return position->sample.count > 0 ? &position->sample : &position->candidates.codes;
}

outlook_t position_outlook(const position_t *position)
{
    return (outlook_t){
        &position->rulebook->variant,     position_rated(position), position->candidates.exact,
        position->agreement == AGREEMENT, &position->turns,         position->rulebook->opening};
}

bool position_leads_to(const position_t *position, const turns_t *turns)
{
    return position->turns.count <= turns->count &&
           memcmp(position->turns.items, turns->items, position->turns.count * sizeof(turn_t)) == 0;
}

bool position_learns_nothing(const position_t *position, const code_t *guess)
{
    const variant_t *variant = &position->rulebook->variant;
    if (!position->candidates.exact) {
        for (uint32_t i = 0; i < position->turns.count; i++)
            if (code_compare(&position->turns.items[i].guess, guess) == 0)
                return true;
        return false;
    }
    split_t split;
    const rating_t rating = rating_of(variant, &position->candidates.codes, guess, &split);
    return rating.parts == 1 && !rating.is_candidate;
}

bool position_decides(const position_t *position, cell_t cell)
{
    return position->verdicts[cell] == VERDICT_TRUE || position->verdicts[cell] == VERDICT_FALSE;
}

bool position_is_settled(const position_t *position)
{
    for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++)
        if (position->verdicts[cell] == VERDICT_UNKNOWN)
            return false;
    return true;
}

literal_t position_literal(const position_t *position, cell_t cell)
{
    return literal_of(position->rulebook->atoms[cell], position->verdicts[cell] != VERDICT_FALSE);
}

typedef enum {
    NEWS_PLACED,
    NEWS_PRESENT,
    NEWS_ABSENT,
    NEWS_DISPLACED,
    NEWS_OBVIOUS,
    NEWS_KINDS
} news_t;

static bool has_true_cell(const position_t *position, cell_t first, uint32_t step, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (position->verdicts[first + i * step] == VERDICT_TRUE)
            return true;
    return false;
}

static news_t news_of(const position_t *position, cell_t cell)
{
    const variant_t *variant = &position->rulebook->variant;
    const uint32_t column = cell % (variant->length + 1);
    const cell_t row = cell - column;
    const bool placed = has_true_cell(position, row, 1, variant->length);
    if (column == variant->length && position->verdicts[cell] == VERDICT_TRUE)
        return placed ? NEWS_OBVIOUS : NEWS_PRESENT;
    if (column == variant->length)
        return NEWS_ABSENT;
    if (position->verdicts[cell] == VERDICT_TRUE)
        return NEWS_PLACED;
    const bool obvious =
        position->verdicts[row + variant->length] == VERDICT_FALSE ||
        (placed && !variant->repeats) ||
        has_true_cell(position, column, variant->length + 1, variant_symbol_count(variant));
    return obvious ? NEWS_OBVIOUS : NEWS_DISPLACED;
}

indices_t position_learned(const position_t *position, const position_t *before, bool notable)
{
    indices_t cells = {0};
    for (news_t news = NEWS_PLACED; news < (notable ? NEWS_OBVIOUS : NEWS_KINDS); news++)
        for (cell_t cell = 0; cell < position->rulebook->cell_count; cell++)
            if (position_decides(position, cell) && !(before && position_decides(before, cell)) &&
                news_of(position, cell) == news)
                VECTOR_PUSH(cells, cell);
    return cells;
}

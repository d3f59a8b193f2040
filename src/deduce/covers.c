/* Covers. Some counts, no two of which share an open literal, need n true literals between them.
 * Others hold all of those literals, and have room for just n. Then whatever else the others hold
 * is false. In a sudoku:
 *
 *   needs                       room                       is called
 *   a digit in a box            that digit in a row        pointing
 *   two or three cells          as many digits in a row    a naked pair or triple
 *   two or three digits in a row  as many cells            a hidden pair or triple
 *   a digit in two or three rows  it in as many columns    an X-wing or a swordfish
 *
 * The search is depth first. It covers what is needed, and then adds a need that overlaps the
 * cover. In a long cover each side comes from one rule, which keeps the search small and the sum
 * easy to tell. */
#include "sums.h"

#include "resolvent/base/memory.h"

/* A cover of at most this many counts may mix rules. */
enum { MIXED_LIMIT = 4 };

typedef struct {
    const adder_t *adder;
    uint32_t size;
    sums_t *covers;
    int32_t largest_need;
    literals_t *open;          /* by summand */
    uint8_t *needed, *covered; /* by literal: in how many of the chosen counts of each side */
    uint32_t chosen[STEP_RULES_LIMIT];
    uint32_t count;
    int32_t spare; /* the room, less the needs */
} coverer_t;

/* What a lower bound still needs, or less the room that an upper bound still has. */
static int32_t need_of(const coverer_t *coverer, uint32_t summand)
{
    const int32_t slack = coverer->adder->summands.items[summand].slack;
    return is_lower(coverer->adder, summand) ? (int32_t)coverer->open[summand].count - slack
                                             : -slack;
}

static const node_t *formula_of(const coverer_t *coverer, uint32_t summand)
{
    const deduction_t *deduction = coverer->adder->deduction;
    const constraint_id_t id = coverer->adder->summands.items[summand].bound.constraint;
    return deduction->theory->origins.items[deduction->constraints.items[id].origin].formula;
}

static bool fits_with_chosen(const coverer_t *coverer, uint32_t summand)
{
    const adder_t *adder = coverer->adder;
    for (uint32_t i = 0; i < coverer->count; i++) {
        const uint32_t other = coverer->chosen[i];
        if (claim_of(adder, other) == claim_of(adder, summand) ||
            (coverer->size > MIXED_LIMIT && is_lower(adder, other) == is_lower(adder, summand) &&
             formula_of(coverer, other) != formula_of(coverer, summand)))
            return false;
    }
    return true;
}

static void search(coverer_t *coverer);

/* Goes on with one more summand, if the rest could still use up the spare room. */
static void search_with(coverer_t *coverer, uint32_t summand)
{
    const int32_t spare = coverer->spare - need_of(coverer, summand);
    const int32_t left = (int32_t)(coverer->size - coverer->count - 1);
    if (spare > left * coverer->largest_need || !fits_with_chosen(coverer, summand) ||
        !budget_spend(coverer->adder->deduction->budget, 4))
        return;
    const literals_t *open = &coverer->open[summand];
    uint8_t *marks = is_lower(coverer->adder, summand) ? coverer->needed : coverer->covered;
    const int32_t spare_before = coverer->spare;
    for (uint32_t i = 0; i < open->count; i++)
        marks[open->items[i]]++;
    coverer->chosen[coverer->count++] = summand;
    coverer->spare = spare;
    search(coverer);
    coverer->spare = spare_before;
    coverer->count--;
    for (uint32_t i = 0; i < open->count; i++)
        marks[open->items[i]]--;
}

static literal_t first_uncovered(const coverer_t *coverer)
{
    for (uint32_t i = 0; i < coverer->count; i++) {
        const literals_t *open = &coverer->open[coverer->chosen[i]];
        for (uint32_t k = 0; k < open->count; k++)
            if (!coverer->covered[open->items[k]])
                return open->items[k];
    }
    return NO_LITERAL;
}

/* Whether a lower bound shares nothing with the chosen ones, and `literal` is the first of its
 * literals that is covered, so that it is tried only once. */
static bool is_next_need(const coverer_t *coverer, uint32_t summand, literal_t literal)
{
    const literals_t *open = &coverer->open[summand];
    literal_t first = NO_LITERAL;
    for (uint32_t i = open->count; i-- > 0;) {
        if (coverer->needed[open->items[i]])
            return false;
        first = coverer->covered[open->items[i]] ? open->items[i] : first;
    }
    return first == literal;
}

static void add_needs_in(coverer_t *coverer, const literals_t *room)
{
    for (uint32_t i = 0; i < room->count; i++) {
        const indices_t *containing = &coverer->adder->containing[room->items[i]];
        for (uint32_t k = 0; !coverer->needed[room->items[i]] && k < containing->count; k++) {
            const uint32_t other = containing->items[k];
            if (other > coverer->chosen[0] && is_lower(coverer->adder, other) &&
                is_next_need(coverer, other, room->items[i]))
                search_with(coverer, other);
        }
        budget_spend(coverer->adder->deduction->budget, containing->count);
    }
}

static void report(const coverer_t *coverer)
{
    sum_t sum = {.size = coverer->count, .slack = coverer->spare};
    memcpy(sum.summands, coverer->chosen, sum.size * sizeof *sum.summands);
    indices_sort_unique(sum.summands, sum.size);
    VECTOR_PUSH(*coverer->covers, sum);
}

static void search(coverer_t *coverer)
{
    const adder_t *adder = coverer->adder;
    const literal_t uncovered = first_uncovered(coverer);
    if (coverer->count == coverer->size) {
        if (uncovered == NO_LITERAL)
            report(coverer);
    } else if (uncovered != NO_LITERAL) {
        const indices_t *containing = &adder->containing[uncovered];
        for (uint32_t i = 0; i < containing->count; i++)
            if (!is_lower(adder, containing->items[i]))
                search_with(coverer, containing->items[i]);
    } else if (coverer->spare > 0) {
        for (uint32_t i = 0; i < coverer->count; i++)
            if (!is_lower(adder, coverer->chosen[i]))
                add_needs_in(coverer, &coverer->open[coverer->chosen[i]]);
    }
}

void find_covers(const adder_t *adder, uint32_t size, sums_t *covers)
{
    const uint32_t summand_count = adder->summands.count;
    const size_t literal_count = 2 * (size_t)adder->deduction->atom_count;
    coverer_t coverer = {.adder = adder,
                         .size = size,
                         .covers = covers,
                         .open = memory_new(summand_count, sizeof(literals_t)),
                         .needed = memory_new(literal_count, sizeof(uint8_t)),
                         .covered = memory_new(literal_count, sizeof(uint8_t))};
    for (uint32_t i = 0; i < summand_count; i++) {
        const clause_t literals = claim_of(adder, i)->literals;
        for (uint32_t k = 0; k < literals.length; k++)
            if (is_open(adder->deduction, literals.literals[k]))
                VECTOR_PUSH(coverer.open[i], literals.literals[k]);
        coverer.largest_need = LARGER(coverer.largest_need, need_of(&coverer, i));
    }
    for (uint32_t i = 0; i < summand_count; i++)
        if (is_lower(adder, i))
            search_with(&coverer, i);
    for (uint32_t i = 0; i < summand_count; i++)
        VECTOR_FREE(coverer.open[i]);
    free(coverer.open);
    free(coverer.needed);
    free(coverer.covered);
}

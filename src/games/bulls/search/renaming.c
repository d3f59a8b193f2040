#include "renaming.h"

/* With the usual length as a constant, the compiler unrolls the loops over the positions. */
#define FOR_LENGTH inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 4")

enum { USUAL_LENGTH = 4 };

static FOR_LENGTH void count_symbols(subset_t set, uint32_t length, census_t *census)
{
    for (uint32_t i = 0; i < set.count; i++) {
        const uint8_t *symbols = subset_code(set, i)->symbols;
        UNROLLED
        for (uint32_t position = 0; position < length; position++)
            census->counts[symbols[position]][position]++;
    }
}

void census_take(const variant_t *variant, subset_t set, census_t *census)
{
    census->length = variant->length;
    census->symbol_count = variant_symbol_count(variant);
    if (!variant->no_leading_zero || !variant_find_symbol(variant, '0', &census->pinned_symbol))
        census->pinned_symbol = SYMBOL_NONE;
    memset(census->counts, 0, census->symbol_count * sizeof *census->counts);
    if (variant->length == USUAL_LENGTH)
        count_symbols(set, USUAL_LENGTH, census);
    else
        count_symbols(set, variant->length, census);
}

/* Only sums go into a mark, and sums do not depend on the order of their terms. */
void census_mark_positions(const census_t *census, uint32_t marks[LENGTH_MAX])
{
    for (uint32_t position = 0; position < LENGTH_MAX; position++)
        marks[position] = 1;
    for (uint32_t symbol = 0; symbol < census->symbol_count; symbol++) {
        const uint16_t *counts = census->counts[symbol];
        uint32_t spread = 0;
        for (uint32_t position = 0; position < census->length; position++)
            spread += counts[position] * (counts[position] + 7U);
        const uint32_t weight = 2 * (uint32_t)scatter(spread);
        for (uint32_t position = 0; position < census->length; position++)
            marks[position] += weight * counts[position] * (counts[position] + 77U);
    }
    if (census->pinned_symbol != SYMBOL_NONE)
        marks[0] = 0;
}

void census_mark_symbols(const census_t *census, const renaming_t *renaming,
                         uint32_t marks[SYMBOLS_MAX])
{
    uint32_t weights[LENGTH_MAX];
    for (uint32_t position = 0; position < census->length; position++)
        weights[position] = 2 * (uint32_t)scatter(renaming->positions[position]);
    for (uint32_t symbol = 0; symbol < census->symbol_count; symbol++) {
        uint32_t mark = 1;
        for (uint32_t position = 0; position < census->length; position++)
            mark += weights[position] * census->counts[symbol][position];
        marks[symbol] = symbol == census->pinned_symbol ? 0 : mark;
    }
}

renaming_t renaming_identity(void)
{
    renaming_t renaming;
    for (uint32_t position = 0; position < LENGTH_MAX; position++)
        renaming.positions[position] = (uint8_t)position;
    for (uint32_t symbol = 0; symbol < SYMBOLS_MAX; symbol++)
        renaming.symbols[symbol] = (uint8_t)symbol;
    return renaming;
}

renaming_t renaming_inverse(const variant_t *variant, const renaming_t *renaming)
{
    renaming_t inverse = renaming_identity();
    for (uint32_t position = 0; position < variant->length; position++)
        inverse.positions[renaming->positions[position]] = (uint8_t)position;
    for (uint32_t symbol = 0; variant->symbols[symbol]; symbol++)
        inverse.symbols[renaming->symbols[symbol]] = (uint8_t)symbol;
    return inverse;
}

code_t renaming_apply(const variant_t *variant, const renaming_t *renaming, const code_t *code)
{
    code_t image = {0};
    for (uint32_t position = 0; position < variant->length; position++)
        image.symbols[renaming->positions[position]] = renaming->symbols[code->symbols[position]];
    return image;
}

/* Each code is read as a number. Symbols take six bits, or four in the long codes that would not
 * fit otherwise: a variant that has those and can be listed has only a few symbols. */
static FOR_LENGTH digest_t sum_digests(const renaming_t *renaming, subset_t set, uint32_t length,
                                       uint64_t seed)
{
    const uint32_t bits = length <= 10 ? 6 : 4;
    const uint64_t offset = scatter(seed);
    digest_t sum = {0};
    for (uint32_t i = 0; i < set.count; i++) {
        const uint8_t *symbols = subset_code(set, i)->symbols;
        uint64_t number = 0;
        UNROLLED
        for (uint32_t position = 0; position < length; position++)
            number |= (uint64_t)renaming->symbols[symbols[position]]
                      << bits * renaming->positions[position];
        sum = digest_with(sum, number + offset);
    }
    return sum;
}

digest_t renaming_digest(const variant_t *variant, const renaming_t *renaming, subset_t set,
                         uint64_t seed)
{
    return variant->length == USUAL_LENGTH ? sum_digests(renaming, set, USUAL_LENGTH, seed)
                                           : sum_digests(renaming, set, variant->length, seed);
}

/* Sets places[i] to where marks[i] would stand if the marks were sorted. */
static void sort_by_mark(const uint32_t *marks, uint32_t count, uint8_t *places)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = 0;
        for (uint32_t k = 0; k < count; k++)
            place += marks[k] < (uint64_t)marks[i] + (k < i);
        places[i] = (uint8_t)place;
    }
}

void renaming_standard(const variant_t *variant, subset_t set, renaming_t *standard)
{
    census_t census;
    uint32_t marks[SYMBOLS_MAX];
    census_take(variant, set, &census);
    census_mark_positions(&census, marks);
    sort_by_mark(marks, census.length, standard->positions);
    census_mark_symbols(&census, standard, marks);
    sort_by_mark(marks, census.symbol_count, standard->symbols);
}

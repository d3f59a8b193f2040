/* The ways to make from `low` to `high` of some literals true: sums of binomial coefficients. */
#include "dnnf.h"

#include "resolvent/base/memory.h"

/* Goes from "n choose k" to "n choose k + 1". */
static void next_binomial(mpz_ptr binomial, uint32_t n, uint32_t k)
{
    mpz_mul_ui(binomial, binomial, n - k);
    mpz_divexact_ui(binomial, binomial, k + 1);
}

static void add_binomials(mpz_ptr sum, uint32_t n, int64_t low, int64_t high)
{
    if (low > high)
        return;
    mpz_t binomial;
    mpz_init(binomial);
    mpz_bin_uiui(binomial, n, (uint32_t)low);
    for (uint32_t k = (uint32_t)low; k <= high; k++) {
        mpz_add(sum, sum, binomial);
        next_binomial(binomial, n, k);
    }
    mpz_clear(binomial);
}

/* A wide range is all the ways less those outside it. */
void selection_count(mpz_ptr ways, selection_t selection)
{
    const uint32_t n = selection.literals.length;
    const int64_t low = LARGER(selection.low, 0), high = SMALLER(selection.high, (int64_t)n);
    mpz_set_ui(ways, 0);
    if (high - low <= n / 2) {
        add_binomials(ways, n, low, high);
        return;
    }
    add_binomials(ways, n, 0, low - 1);
    add_binomials(ways, n, high + 1, n);
    mpz_t all;
    mpz_init(all);
    mpz_setbit(all, n);
    mpz_sub(ways, all, ways);
    mpz_clear(all);
}

void selection_count_first(mpz_ptr ways, selection_t selection)
{
    const clause_t rest = {.length = selection.literals.length - 1};
    selection_count(ways, (selection_t){rest, selection.low - 1, selection.high - 1});
}

void number_draw(mpz_ptr drawn, mpz_srcptr bound, random_t *random)
{
    const size_t bits = mpz_sizeinbase(bound, 2);
    const size_t count = bits / WORD_BITS + 1;
    word_t *words = memory_new(count, sizeof *words);
    do {
        for (size_t i = 0; i < count; i++)
            words[i] = random_word(random);
        mpz_import(drawn, count, -1, sizeof *words, 0, 0, words);
        mpz_tdiv_r_2exp(drawn, drawn, bits);
    } while (mpz_cmp(drawn, bound) >= 0);
    free(words);
}

/* How many literals are true, each number as often as it has ways. */
static uint32_t draw_size(selection_t selection, random_t *random)
{
    uint32_t size = (uint32_t)LARGER(selection.low, 0);
    if (selection.high <= size)
        return size;
    mpz_t ways, drawn;
    mpz_inits(ways, drawn, NULL);
    selection_count(ways, selection);
    number_draw(drawn, ways, random);
    mpz_bin_uiui(ways, selection.literals.length, size);
    for (; mpz_cmp(drawn, ways) >= 0; size++) {
        mpz_sub(drawn, drawn, ways);
        next_binomial(ways, selection.literals.length, size);
    }
    mpz_clears(ways, drawn, NULL);
    return size;
}

void selection_draw(selection_t selection, random_t *random, word_t *model)
{
    uint32_t wanted = draw_size(selection, random);
    for (uint32_t i = 0; i < selection.literals.length; i++) {
        const literal_t literal = selection.literals.literals[i];
        const bool chosen = random_below(random, selection.literals.length - i) < wanted;
        wanted -= chosen;
        if (chosen == literal_is_positive(literal))
            bitset_add(model, literal_atom(literal));
    }
}

/* A count that spans the whole problem, such as "there are 99 mines", would hold everything in one
 * component. It is set aside, and its literals are marked in the d-DNNF. The rest is counted by
 * how many of them are true, and each such number is weighed by the ways in which the literals
 * that nothing else mentions can make up the difference. */
#include "internal.h"

#include "resolvent/base/memory.h"

#include <assert.h>
#include <float.h>
#include <math.h>

/* A short or tight count is better kept: it cuts more cases than it joins components. If setting
 * it aside takes more than a share of the budget, it is kept after all. */
enum { SPANNING_LENGTH = 20, SPANNING_LEEWAY = 4, SPANNING_SHARE = 20 };

/* The most digits that a person is shown in full. */
enum { SHORT_DIGITS = 12 };

struct counting {
    mpz_t total;
    bool exact;
    uint32_t atom_count;
    dnnf_t dnnf;
    int64_t low, high; /* the bounds on the marked literals */
    mpz_t *weights;    /* by how many of them the d-DNNF makes true */
    uint32_t powers;
    mpz_t *marginals; /* by atom, once they have been asked for */
};

/* The claim to set aside, or NULL. */
static const claim_t *spanning_claim(const count_request_t *request)
{
    const claim_t *longest = NULL;
    uint32_t length = 0, second_length = 0;
    for (uint32_t i = 0; i < request->claim_count; i++) {
        const claim_t *claim = &request->claims[i];
        second_length = LARGER(second_length, SMALLER(length, claim->literals.length));
        if (claim->literals.length > length) {
            longest = claim;
            length = claim->literals.length;
        }
    }
    if (length < SPANNING_LENGTH || length < 2 * second_length || longest->when.length > 0 ||
        claim_is_clause(longest) || longest->high < SPANNING_LEEWAY ||
        longest->low + SPANNING_LEEWAY > length)
        return NULL;
    for (uint32_t i = 0; i < length; i++)
        if (!bitset_has(request->shown, literal_atom(longest->literals.literals[i])))
            return NULL;
    return longest;
}

/* What the spare literals must do if `power` of the other marked ones are true. */
static selection_t spare_selection(const counting_t *counting, uint32_t power)
{
    return (selection_t){clause_of(&counting->dnnf.spare), counting->low - power,
                         counting->high - power};
}

static mpz_srcptr whole_polynomial(const counting_t *counting)
{
    return counting->dnnf.values[counting->dnnf.root];
}

/* Sets `sum`, which may be the polynomial itself, to the models that a polynomial stands for. */
static void weigh(const counting_t *counting, mpz_srcptr polynomial, mpz_t *weights, mpz_ptr sum)
{
    mpz_t coefficient, weighed;
    mpz_inits(coefficient, weighed, NULL);
    for (uint32_t power = 0; power < counting->powers; power++) {
        dnnf_coefficient(&counting->dnnf, polynomial, power, coefficient);
        mpz_addmul(weighed, coefficient, weights[power]);
    }
    mpz_swap(sum, weighed);
    mpz_clears(coefficient, weighed, NULL);
}

static mpz_t *weights_by(const counting_t *counting, void (*count)(mpz_ptr, selection_t))
{
    mpz_t *weights = numbers_new(counting->powers);
    for (uint32_t power = 0; power < counting->powers; power++)
        count(weights[power], spare_selection(counting, power));
    return weights;
}

/* Counts with a record. `spanning` may be NULL. */
static bool count_in_detail(counting_t *counting, const count_request_t *request,
                            const claim_t *spanning, budget_t *budget)
{
    dnnf_t *dnnf = &counting->dnnf;
    dnnf_free(dnnf);
    counting->low = spanning ? spanning->low : 0;
    counting->high = spanning ? spanning->high : 0;
    if (spanning) {
        dnnf->marked = bitset_new(2 * request->atom_count);
        for (uint32_t i = 0; i < spanning->literals.length; i++)
            bitset_add(dnnf->marked, spanning->literals.literals[i]);
    }
    if (!cases_count(request, spanning, dnnf, counting->total, budget))
        return false;
    if (mpz_sgn(counting->total) == 0)
        return true;
    if (!dnnf_evaluate(dnnf, counting->total, budget))
        return false;
    counting->powers = dnnf_powers(dnnf, whole_polynomial(counting));
    counting->weights = weights_by(counting, selection_count);
    weigh(counting, whole_polynomial(counting), counting->weights, counting->total);
    return true;
}

/* GMP's own functions take a long, which may have only 32 bits. */
static void set_word(mpz_ptr number, uint64_t word)
{
    mpz_import(number, 1, 1, sizeof word, 0, 0, &word);
}

counting_t *counting_of(model_count_t count, uint32_t atom_count)
{
    counting_t *counting = memory_new(1, sizeof *counting);
    mpz_init(counting->total);
    set_word(counting->total, count.count);
    counting->exact = count.exact;
    counting->atom_count = atom_count;
    return counting;
}

counting_t *counting_new(count_request_t request, budget_t *budget)
{
    counting_t *counting = counting_of((model_count_t){0}, request.atom_count);
    const claim_t *spanning = spanning_claim(&request);
    if (spanning) {
        budget_t part = budget_part(budget, budget->limit / SPANNING_SHARE);
        counting->exact = count_in_detail(counting, &request, spanning, &part);
        budget_absorb(budget, &part);
    }
    if (!counting->exact && request.detail == COUNT_DETAILED)
        counting->exact = count_in_detail(counting, &request, NULL, budget);
    else if (!counting->exact)
        counting->exact = cases_count(&request, NULL, NULL, counting->total, budget);
    if (!counting->exact && counting_summary(counting).count < request.known)
        set_word(counting->total, request.known);
    return counting;
}

void counting_free(counting_t *counting)
{
    if (!counting)
        return;
    mpz_clear(counting->total);
    numbers_free(counting->weights, counting->powers);
    numbers_free(counting->marginals, counting->atom_count);
    dnnf_free(&counting->dnnf);
    free(counting);
}

bool counting_is_exact(const counting_t *counting)
{
    return counting->exact;
}

bool counting_is_zero(const counting_t *counting)
{
    return counting->exact && mpz_sgn(counting->total) == 0;
}

mpz_srcptr counting_total(const counting_t *counting)
{
    return counting->total;
}

uint64_t number_word(mpz_srcptr number)
{
    assert(mpz_sizeinbase(number, 2) <= WORD_BITS);
    uint64_t word = 0;
    mpz_export(&word, NULL, 1, sizeof word, 0, 0, number);
    return word;
}

model_count_t counting_summary(const counting_t *counting)
{
    if (mpz_sizeinbase(counting->total, 2) >= WORD_BITS)
        return (model_count_t){.count = INT64_MAX};
    return (model_count_t){.count = number_word(counting->total), .exact = counting->exact};
}

void number_write(mpz_srcptr number, text_t *out)
{
    char *digits = memory_new(mpz_sizeinbase(number, 10) + 2, 1);
    text_add(out, mpz_get_str(digits, 10, number));
    free(digits);
}

/* The digits are cut, not rounded, so that a lower bound stays one. */
void counting_write_short(const counting_t *counting, text_t *out)
{
    text_t digits = {0};
    number_write(counting->total, &digits);
    const bool is_long = digits.length > SHORT_DIGITS;
    text_add(out, !counting->exact ? "at least " : is_long ? "about " : "");
    if (is_long)
        text_format(out, "%c.%.2se%zu", digits.bytes[0], digits.bytes + 1, digits.length - 1);
    else
        text_add(out, digits.bytes);
    text_free(&digits);
}

static void find_spare_marginals(counting_t *counting)
{
    const literals_t *spare = &counting->dnnf.spare;
    mpz_t *weights = weights_by(counting, selection_count_first);
    mpz_t with;
    mpz_init(with);
    weigh(counting, whole_polynomial(counting), weights, with);
    for (uint32_t i = 0; i < spare->count; i++) {
        mpz_ptr marginal = counting->marginals[literal_atom(spare->items[i])];
        if (literal_is_positive(spare->items[i]))
            mpz_set(marginal, with);
        else
            mpz_sub(marginal, counting->total, with);
    }
    mpz_clear(with);
    numbers_free(weights, counting->powers);
}

static void find_marginals(counting_t *counting)
{
    mpz_t *marginals = counting->marginals = numbers_new(counting->atom_count);
    if (mpz_sgn(counting->total) == 0)
        return;
    assert(counting->weights);
    dnnf_marginals(&counting->dnnf, marginals);
    for (atom_t atom = 0; atom < counting->atom_count; atom++)
        if (mpz_sgn(marginals[atom]) != 0)
            weigh(counting, marginals[atom], counting->weights, marginals[atom]);
    if (counting->dnnf.spare.count > 0)
        find_spare_marginals(counting);
}

mpz_srcptr counting_marginal(counting_t *counting, atom_t atom)
{
    assert(counting->exact && atom < counting->atom_count);
    if (!counting->marginals)
        find_marginals(counting);
    return counting->marginals[atom];
}

double counting_odds(counting_t *counting, atom_t atom)
{
    mpz_srcptr marginal = counting_marginal(counting, atom);
    if (mpz_sgn(marginal) == 0 || mpz_cmp(marginal, counting->total) == 0)
        return mpz_sgn(marginal);
    /* Either number may be too large for a double. */
    long above = 0, below = 0;
    const double ratio = mpz_get_d_2exp(&above, marginal) / mpz_get_d_2exp(&below, counting->total);
    const double odds = ldexp(ratio, (int)(above - below));
    return SMALLER(LARGER(odds, DBL_MIN), 1 - DBL_EPSILON);
}

void odds_write(double odds, text_t *out)
{
    if (odds == 0 || odds == 1)
        text_add(out, odds == 0 ? "0%" : "100%");
    else if (odds < 0.001 || odds > 0.999)
        text_add(out, odds < 0.001 ? "<0.1%" : ">99.9%");
    else
        text_format(out, "%.1f%%", 100 * odds);
}

void counting_draw(const counting_t *counting, random_t *random, word_t *model)
{
    assert(counting->exact && counting->weights && mpz_sgn(counting->total) > 0);
    mpz_t drawn, coefficient;
    mpz_inits(drawn, coefficient, NULL);
    number_draw(drawn, counting->total, random);
    uint32_t power = 0;
    for (;; power++) {
        dnnf_coefficient(&counting->dnnf, whole_polynomial(counting), power, coefficient);
        mpz_submul(drawn, coefficient, counting->weights[power]);
        if (mpz_sgn(drawn) < 0)
            break;
    }
    mpz_clears(drawn, coefficient, NULL);
    dnnf_draw(&counting->dnnf, power, random, model);
    selection_draw(spare_selection(counting, power), random, model);
}

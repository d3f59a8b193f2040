/* The counter, against truth tables, enumeration and binomial coefficients. */
#include "suites.h"

#include "resolvent/base/arena.h"
#include "resolvent/base/memory.h"
#include "resolvent/logic/counting.h"

#include <math.h>

enum { MOST_ATOMS = 64 };

/* Some claims over at most MOST_ATOMS atoms. */
typedef struct {
    claim_list_t claims;
    uint32_t atom_count;
    word_t shown;
    arena_t arena;
} problem_t;

/* Returns literals of `length` different atoms that lie close together, so that there are
 * components. */
static clause_t random_literals(problem_t *problem, uint32_t length, uint32_t reach,
                                random_t *random)
{
    literal_t *literals = arena_new(&problem->arena, length + 1, sizeof *literals);
    reach = SMALLER(LARGER(reach, length), problem->atom_count);
    const atom_t first = random_below(random, problem->atom_count - reach + 1);
    for (uint32_t i = 0, taken = 0; taken < length; i++)
        if (random_below(random, reach - i) < length - taken)
            literals[taken++] = literal_of(first + i, random_below(random, 2));
    return (clause_t){literals, length};
}

static claim_t random_claim(problem_t *problem, uint32_t reach, random_t *random)
{
    if (random_below(random, 3) > 0)
        return claim_of_clause(
            random_literals(problem, 2 + random_below(random, 2), reach, random));
    const uint32_t length = 2 + random_below(random, 4);
    const uint32_t low = random_below(random, length);
    return (claim_t){.literals = random_literals(problem, length, reach, random),
                     .low = low,
                     .high = low + random_below(random, length - low + 1),
                     .when = random_literals(problem, random_below(random, 3), reach, random)};
}

static problem_t random_problem(uint32_t atoms, uint32_t claims, random_t *random)
{
    problem_t problem = {.atom_count = atoms, .shown = UINT64_MAX >> (WORD_BITS - atoms)};
    const uint32_t reach = 3 + random_below(random, atoms);
    for (uint32_t i = 0; i < claims; i++) {
        const claim_t claim = random_claim(&problem, reach, random);
        VECTOR_PUSH(problem.claims, claim);
    }
    const word_t half = random_word(random);
    if (random_below(random, 2))
        problem.shown &= ~(half & random_word(random));
    return problem;
}

/* Adds a count of the kind that the counter sets aside. */
static void add_spanning_count(problem_t *problem, random_t *random)
{
    const uint32_t low = 4 + random_below(random, 8);
    const claim_t claim = {.literals = random_literals(problem, 20, MOST_ATOMS, random),
                           .low = low,
                           .high = low + random_below(random, 2)};
    for (uint32_t i = 0; i < claim.literals.length; i++)
        bitset_add(&problem->shown, literal_atom(claim.literals.literals[i]));
    VECTOR_PUSH(problem->claims, claim);
}

static void problem_free(problem_t *problem)
{
    VECTOR_FREE(problem->claims);
    arena_free(&problem->arena);
}

/* Whether a claim may yet hold, given the values of the atoms below `decided`. */
static bool may_hold(const claim_t *claim, word_t model, uint32_t decided)
{
    for (uint32_t i = 0; i < claim->when.length; i++)
        if (literal_atom(claim->when.literals[i]) >= decided ||
            !literal_holds(claim->when.literals[i], &model))
            return true;
    uint32_t held = 0, open = 0;
    for (uint32_t i = 0; i < claim->literals.length; i++) {
        const literal_t literal = claim->literals.literals[i];
        open += literal_atom(literal) >= decided;
        held += literal_atom(literal) < decided && literal_holds(literal, &model);
    }
    return held <= claim->high && held + open >= claim->low;
}

static void list_from(const problem_t *problem, word_t model, uint32_t decided, indices_t *models)
{
    for (uint32_t i = 0; i < problem->claims.count; i++)
        if (!may_hold(&problem->claims.items[i], model, decided))
            return;
    if (decided == problem->atom_count) {
        VECTOR_PUSH(*models, (uint32_t)(model & problem->shown));
        return;
    }
    list_from(problem, model, decided + 1, models);
    list_from(problem, model | bitset_bit(decided), decided + 1, models);
}

/* Returns the different models of a problem of at most 32 atoms, sorted. */
static indices_t list_models(const problem_t *problem)
{
    indices_t models = {0};
    list_from(problem, 0, 0, &models);
    VECTOR_SORT_UNIQUE(models);
    return models;
}

static count_request_t request_of(const problem_t *problem, count_detail_t detail)
{
    return (count_request_t){.claims = problem->claims.items,
                             .claim_count = problem->claims.count,
                             .atom_count = problem->atom_count,
                             .shown = &problem->shown,
                             .detail = detail};
}

static counting_t *count_fully(count_request_t request)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    counting_t *counting = counting_new(request, &budget);
    ck_assert(counting_is_exact(counting));
    return counting;
}

static void expect_total(count_request_t request, uint64_t total)
{
    counting_t *counting = count_fully(request);
    ck_assert_uint_eq(counting_summary(counting).count, total);
    counting_free(counting);
}

static void expect_marginals(const problem_t *problem, const indices_t *models)
{
    counting_t *counting = count_fully(request_of(problem, COUNT_DETAILED));
    ck_assert_uint_eq(counting_summary(counting).count, models->count);
    for (atom_t atom = 0; atom < problem->atom_count; atom++) {
        uint32_t with = 0;
        for (uint32_t i = 0; i < models->count; i++)
            with += models->items[i] >> atom & 1;
        if (bitset_has(&problem->shown, atom))
            ck_assert_uint_eq(mpz_get_ui(counting_marginal(counting, atom)), with);
    }
    counting_free(counting);
}

static void expect_sound_bound(const problem_t *problem, uint64_t total, random_t *random)
{
    count_request_t request = request_of(problem, (count_detail_t)random_below(random, 2));
    request.known = total > 0 && random_below(random, 2);
    budget_t budget = budget_of(random_below(random, 400));
    counting_t *counting = counting_new(request, &budget);
    const model_count_t count = counting_summary(counting);
    ck_assert(count.exact ? count.count == total : count.count <= total);
    counting_free(counting);
}

static void compare_with_brute_force(uint64_t seed, unsigned rounds)
{
    random_t random = {seed};
    unsigned satisfiable = 0;
    for (unsigned round = 0; round < rounds; round++) {
        const bool large = round % 16 == 0;
        const uint32_t atoms = large ? 20 + random_below(&random, 8) : 5 + random_below(&random, 9);
        const uint32_t claims = large ? 2 * atoms : random_below(&random, 3 * atoms);
        problem_t problem = random_problem(atoms, claims, &random);
        if (round % 32 == 0)
            add_spanning_count(&problem, &random);
        indices_t models = list_models(&problem);
        count_request_t request = request_of(&problem, COUNT_TOTAL);
        request.cache_limit = round % 3 == 0 ? 200 : 0;
        expect_total(request, models.count);
        expect_marginals(&problem, &models);
        expect_sound_bound(&problem, models.count, &random);
        satisfiable += models.count > 0;
        VECTOR_FREE(models);
        problem_free(&problem);
    }
    ck_assert(satisfiable > rounds / 3 && satisfiable < rounds);
}

START_TEST(counts_marginals_and_bounds_agree_with_brute_force)
{
    compare_with_brute_force(1, 1000);
}
END_TEST

START_TEST(they_agree_at_length)
{
    compare_with_brute_force(2, 60000);
}
END_TEST

/* Near the threshold there are many dead ends, and so many learnt clauses. Several such formulas
 * hang on one atom, so that one of them may fail after another has been cached. */
static void compare_with_enumeration(uint64_t seed, unsigned rounds)
{
    random_t random = {seed};
    for (unsigned round = 0; round < rounds; round++) {
        problem_t problem = {.atom_count = MOST_ATOMS, .shown = UINT64_MAX};
        store_t *store = store_new(MOST_ATOMS);
        const uint32_t parts = 1 + round % 3, size = 60 / parts;
        for (uint32_t i = 0; i < 255; i++) {
            const atom_t first = i % parts * size;
            literal_t literals[4];
            for (size_t k = 0; k < 3; k++)
                literals[k] = 2 * first + random_below(&random, 2 * size);
            literals[3] = 2 * 60 + random_below(&random, 8);
            store_add(store, (clause_t){literals, 3 + (i % 7 == 0)}, (clause_tag_t){0});
        }
        for (clause_id_t id = 0; id < store_clause_count(store); id++)
            VECTOR_PUSH(problem.claims, claim_of_clause(store_clause(store, id)));
        problem.shown = round % 2 ? UINT64_MAX : random_word(&random);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const enumeration_t enumeration = {.shown = &problem.shown, .limit = 20000};
        const model_count_t listed = models_enumerate(store, enumeration, &budget);
        for (count_detail_t detail = COUNT_TOTAL; listed.exact && detail <= COUNT_DETAILED;
             detail++)
            expect_total(request_of(&problem, detail), listed.count);
        problem_free(&problem);
        store_free(store);
    }
}

START_TEST(learning_loses_no_model)
{
    compare_with_enumeration(3, 60);
}
END_TEST

START_TEST(learning_loses_no_model_at_length)
{
    compare_with_enumeration(4, 6000);
}
END_TEST

/* Returns the chi-squared statistic of ten draws a model, less its mean, in standard deviations. */
static double unevenness(const problem_t *problem, const indices_t *models, random_t *random)
{
    counting_t *counting = count_fully(request_of(problem, COUNT_DETAILED));
    uint32_t *hits = memory_new(models->count, sizeof *hits);
    for (uint32_t i = 0; i < 10 * models->count; i++) {
        word_t model = 0;
        counting_draw(counting, random, &model);
        uint32_t place = 0;
        while (place < models->count && models->items[place] != model)
            place++;
        ck_assert_uint_lt(place, models->count);
        hits[place]++;
    }
    double statistic = 0;
    for (uint32_t i = 0; i < models->count; i++)
        statistic += (hits[i] - 10.0) * (hits[i] - 10.0) / 10;
    free(hits);
    counting_free(counting);
    return (statistic - (models->count - 1)) / sqrt(2.0 * (models->count - 1));
}

START_TEST(draws_pass_a_chi_squared_test)
{
    random_t random = {5};
    for (unsigned tested = 0; tested < 12;) {
        const uint32_t atoms = _i ? 22 : 12;
        problem_t problem = random_problem(atoms, _i ? 2 * atoms : atoms, &random);
        if (_i)
            add_spanning_count(&problem, &random);
        indices_t models = list_models(&problem);
        if (models.count >= 30 && models.count <= 500) {
            ck_assert_double_lt(fabs(unevenness(&problem, &models, &random)), 4);
            tested++;
        }
        VECTOR_FREE(models);
        problem_free(&problem);
    }
}
END_TEST

/* Exactly 100 of 300 atoms are true, and of each of the first 50 pairs exactly one. */
START_TEST(large_counts_are_binomial_coefficients)
{
    literal_t literals[300];
    word_t shown[5];
    memset(shown, 0xFF, sizeof shown);
    for (atom_t atom = 0; atom < 300; atom++)
        literals[atom] = literal_of(atom, true);
    claim_t claims[51] = {{.literals = {literals, 300}, .low = 100, .high = 100}};
    for (size_t i = 0; i < 50; i++)
        claims[i + 1] = (claim_t){.literals = {literals + 2 * i, 2}, .low = 1, .high = 1};
    counting_t *counting = count_fully((count_request_t){.claims = claims,
                                                         .claim_count = 51,
                                                         .atom_count = 300,
                                                         .shown = shown,
                                                         .detail = COUNT_DETAILED});
    mpz_t expected;
    mpz_init(expected);
    mpz_bin_uiui(expected, 200, 50);
    mpz_mul_2exp(expected, expected, 50);
    ck_assert_int_eq(mpz_cmp(counting_total(counting), expected), 0);
    ck_assert_double_eq_tol(counting_odds(counting, 7), 0.5, 1e-12);
    ck_assert_double_eq_tol(counting_odds(counting, 299), 0.25, 1e-12);
    ck_assert(!counting_summary(counting).exact);
    mpz_clear(expected);
    counting_free(counting);
}
END_TEST

/* Atom 0 is hidden, and true if some other is. That leaves the others free, with no case to split
 * on. With the clause "0 is true" the definition is used, and stays. */
START_TEST(an_unused_definition_costs_nothing)
{
    enum { OTHERS = 40 };
    literal_t some[OTHERS + 1] = {literal_of(0, false)};
    literal_t pairs[OTHERS][2];
    problem_t problem = {.atom_count = OTHERS + 1, .shown = bitset_bit(OTHERS + 1) - 2};
    for (atom_t atom = 1; atom <= OTHERS; atom++) {
        some[atom] = literal_of(atom, true);
        pairs[atom - 1][0] = literal_of(0, true);
        pairs[atom - 1][1] = literal_of(atom, false);
        VECTOR_PUSH(problem.claims, claim_of_clause((clause_t){pairs[atom - 1], 2}));
    }
    VECTOR_PUSH(problem.claims, claim_of_clause((clause_t){some, OTHERS + 1}));
    budget_t budget = budget_of(OTHERS);
    counting_t *counting = counting_new(request_of(&problem, COUNT_TOTAL), &budget);
    ck_assert_uint_eq(counting_summary(counting).count, bitset_bit(OTHERS));
    counting_free(counting);
    VECTOR_PUSH(problem.claims, claim_of_clause((clause_t){pairs[0], 1}));
    expect_total(request_of(&problem, COUNT_TOTAL), bitset_bit(OTHERS) - 1);
    problem_free(&problem);
}
END_TEST

void add_counting_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "counting");
    tcase_add_test(tests, counts_marginals_and_bounds_agree_with_brute_force);
    tcase_add_test(tests, learning_loses_no_model);
    tcase_add_loop_test(tests, draws_pass_a_chi_squared_test, 0, 2);
    tcase_add_test(tests, large_counts_are_binomial_coefficients);
    tcase_add_test(tests, an_unused_definition_costs_nothing);
    tests = long_case(suite, "counting at length");
    tcase_add_test(tests, they_agree_at_length);
    tcase_add_test(tests, learning_loses_no_model_at_length);
}

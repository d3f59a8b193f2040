/* The prover, against truth tables. */
#include "../support/formulas.h"
#include "suites.h"

#include "resolvent/logic/checker.h"
#include "resolvent/logic/cores.h"
#include "resolvent/logic/lrat.h"
#include "resolvent/logic/models.h"
#include "resolvent/logic/saturation.h"
#include "resolvent/logic/search.h"
#include "resolvent/logic/shorten.h"

enum { ROUNDS = 400, GROUPS = 6 };

static store_t *small_store(random_t *random, uint32_t groups)
{
    const uint32_t atoms = 3 + random_below(random, 8);
    return random_store(atoms, atoms * (1 + random_below(random, 5)), 1 + random_below(random, 3),
                        3, groups, random);
}

static void expect_result(result_t result, const store_t *store, bool satisfiable)
{
    failure_t failure = {0};
    ck_assert_int_eq(result.outcome, satisfiable ? OUTCOME_SATISFIABLE : OUTCOME_UNSATISFIABLE);
    if (satisfiable)
        ck_assert(naive_satisfies(store, result.model[0], UINT64_MAX));
    else
        ck_assert_msg(checker_refutes(&result.refutation, store, &failure), "%s", failure.cause);
    result_free(&result);
}

START_TEST(resolution_needs_exactly_one_clash)
{
    const literal_t p_q[] = {0, 2};
    const literal_t not_p_not_q[] = {1, 3};
    const literal_t not_p_q[] = {1, 2};
    literals_t resolvent = {0};
    ck_assert_uint_eq(clause_resolve((clause_t){p_q, 2}, (clause_t){not_p_not_q, 2}, &resolvent),
                      NO_ATOM);
    ck_assert_uint_eq(clause_resolve((clause_t){p_q, 2}, (clause_t){p_q, 2}, &resolvent), NO_ATOM);
    ck_assert_uint_eq(clause_resolve((clause_t){p_q, 2}, (clause_t){not_p_q, 2}, &resolvent), 0);
    ck_assert(clause_equal(clause_of(&resolvent), (clause_t){&p_q[1], 1}));
    VECTOR_FREE(resolvent);
}
END_TEST

START_TEST(both_engines_agree_with_the_truth_table)
{
    random_t random = {1};
    unsigned refuted = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        store_t *store = small_store(&random, 1);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const bool satisfiable = naive_satisfiable(store, UINT64_MAX);
        expect_result(search_decide(store, NULL, &budget), store, satisfiable);
        expect_result(saturation_ordered(store, NULL, &budget), store, satisfiable);
        refuted += !satisfiable;
        store_free(store);
    }
    ck_assert(refuted > ROUNDS / 10 && refuted < ROUNDS - ROUNDS / 10);
}
END_TEST

/* Large enough to restart and to forget clauses, or too large for the index; the last ones have
 * unit clauses too. */
START_TEST(long_searches_give_evidence_that_checks)
{
    random_t random = {(uint64_t)_i};
    store_t *store = _i < 3 ? random_store(150, 660, 3, 3, 1, &random)
                            : random_store(30, 5000, 6, 7, 1, &random);
    for (literal_t unit = 0; _i > 3 && unit < 6 * (literal_t)(_i - 3); unit += 3)
        store_add(store, (clause_t){&unit, 1}, (clause_tag_t){0});
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    result_t result = search_decide(store, NULL, &budget);
    ck_assert(result.model ? checker_satisfies(result.model, store)
                           : checker_refutes(&result.refutation, store, &failure));
    result_free(&result);
    store_free(store);
}
END_TEST

static uint64_t naive_count(const store_t *store, word_t shown)
{
    bool seen[1 << 11] = {false};
    uint64_t count = 0;
    for (uint64_t assignment = 0; assignment >> store_atom_count(store) == 0; assignment++) {
        if (naive_satisfies(store, assignment, UINT64_MAX) && !seen[assignment & shown]) {
            seen[assignment & shown] = true;
            count++;
        }
    }
    return count;
}

START_TEST(listing_agrees_with_the_truth_table)
{
    random_t random = {2};
    for (unsigned round = 0; round < 2 * ROUNDS; round++) {
        store_t *store = small_store(&random, 1);
        const word_t all = bitset_bit(store_atom_count(store)) - 1;
        const word_t shown = round % 2 ? all : all & random_below(&random, 1 << 11);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        const model_count_t listed =
            models_enumerate(store, (enumeration_t){.shown = &shown, .limit = UINT64_MAX}, &budget);
        ck_assert(listed.exact);
        ck_assert_uint_eq(listed.count, naive_count(store, shown));
        store_free(store);
    }
}
END_TEST

START_TEST(a_spent_budget_is_never_a_wrong_answer)
{
    random_t random = {3};
    unsigned unknown = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        store_t *store = small_store(&random, 1);
        const word_t shown = bitset_bit(store_atom_count(store)) - 1;
        const uint64_t truth = naive_count(store, shown);
        budget_t budget = budget_of(random_below(&random, 40));
        const model_count_t count =
            models_enumerate(store, (enumeration_t){.shown = &shown, .limit = UINT64_MAX}, &budget);
        ck_assert(count.exact ? count.count == truth : count.count <= truth);
        budget = budget_of(random_below(&random, 12));
        const result_t result = round % 2 ? search_decide(store, NULL, &budget)
                                          : saturation_ordered(store, NULL, &budget);
        unknown += result.outcome == OUTCOME_UNKNOWN;
        if (result.outcome != OUTCOME_UNKNOWN)
            expect_result(result, store, truth > 0);
        store_free(store);
    }
    ck_assert_uint_gt(unknown, 0);
}
END_TEST

static store_t *refutable_store(random_t *random, uint32_t groups)
{
    store_t *store = random_store(7, 60, 3, 3, groups, random);
    while (naive_satisfiable(store, UINT64_MAX)) {
        store_free(store);
        store = random_store(7, 60, 3, 3, groups, random);
    }
    return store;
}

/* Changes one thing about one step. */
static void corrupt(proof_t *proof, random_t *random)
{
    const step_id_t id = random_below(random, proof_length(proof) - 1);
    step_t *step = &proof->steps.items[id];
    const uint32_t way = random_below(random, 4);
    if (way == 0)
        proof->clauses.literals.items[proof->clauses.ends.items[id] - 1] ^= 1;
    else if (way == 1)
        proof->steps.count = --proof->clauses.ends.count;
    else if (step_is_input(*step))
        step->input++;
    else if (way == 2)
        step->pivot++;
    else
        step->parents[0] = id;
}

START_TEST(the_checker_rejects_a_corrupted_proof)
{
    random_t random = {4};
    for (unsigned round = 0; round < ROUNDS; round++) {
        store_t *store = refutable_store(&random, 1);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        failure_t failure = {0};
        result_t result = search_decide(store, NULL, &budget);
        proof_lower_units(&result.refutation, NULL);
        ck_assert(checker_refutes(&result.refutation, store, &failure));
        corrupt(&result.refutation, &random);
        ck_assert(!checker_refutes(&result.refutation, store, &failure));
        result_free(&result);
        store_free(store);
    }
}
END_TEST

static uint32_t note_core(void *context, const word_t *core, uint32_t size)
{
    ck_assert_uint_eq(word_count(core[0]), size);
    *(word_t *)context |= bitset_bit((uint32_t)core[0]);
    return UINT32_MAX;
}

static bool is_minimal_core(const store_t *store, uint64_t parts)
{
    bool minimal = !naive_satisfiable(store, 2 * parts + 1);
    for (uint64_t part = 1; minimal && part <= parts; part *= 2)
        minimal = !(parts & part) || naive_satisfiable(store, 2 * (parts & ~part) + 1);
    return minimal;
}

START_TEST(every_minimal_core_is_found)
{
    random_t random = {5};
    for (unsigned round = 0; round < ROUNDS / 4; round++) {
        store_t *store = refutable_store(&random, GROUPS);
        budget_t budget = budget_of(BUDGET_DEFAULT);
        word_t found = 0;
        word_t shrunk = bitset_bit(GROUPS - 1) - 1;
        ck_assert(cores_enumerate(partition_by_group(store), note_core, &found, &budget));
        for (uint32_t parts = 0; parts >> (GROUPS - 1) == 0; parts++)
            ck_assert_int_eq(bitset_has(&found, parts), is_minimal_core(store, parts));
        ck_assert(core_minimize(partition_by_group(store), &shrunk, &budget) &&
                  is_minimal_core(store, shrunk));
        store_free(store);
    }
}
END_TEST

static const char FOUR_CASES[] = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";

static const struct {
    const char *proof;
    lrat_result_t result;
} LRAT_CASES[] = {
    {"5 1 0 1 2 0\n6 -1 0 3 4 0\n7 0 5 6 0\n", LRAT_HOLDS},
    {"5 1 0 1 2 0\n5 d 1 2 0\n9 0 5 3 4 0\n", LRAT_HOLDS}, /* a deletion and a chain of hints */
    {"5 0 0\n", LRAT_FAILS},                               /* the empty clause from nothing */
    {"5 1 0 1 2 0\n", LRAT_FAILS},
    {"", LRAT_FAILS},
    {"5 1 0 1 3 0\n6 0 5 3 4 0\n", LRAT_FAILS},
    {"5 0 1 4 0\n", LRAT_FAILS}, /* two clashes at once */
    {"4 d 1 0\n5 1 0 1 2 0\n6 0 5 3 4 0\n", LRAT_FAILS},
    {"5 0 5 0\n", LRAT_FAILS},
    {"5 1 0 -3 1 -4 2 0\n6 0 5 3 4 0\n", LRAT_HOLDS}, /* RAT */
    {"5 1 0 -3 1 0\n6 0 5 3 4 0\n", LRAT_FAILS},      /* a resolvent is left out */
    {"5 1 0 -3 1 -4 0\n6 0 5 3 4 0\n", LRAT_FAILS},
    {"5 1 0 -3 1 -3 1 0\n6 0 5 3 4 0\n", LRAT_FAILS},
    {"5 3 0 0\n6 -3 0 0\n7 0 5 6 0\n", LRAT_FAILS},
    {"5 3 0 0\n5 d 5 0\n6 -3 0 0\n7 1 0 1 2 0\n8 0 7 3 4 0\n", LRAT_HOLDS},
    {"5 3 1 0 0\n6 -3 -1 0 0\n7 1 0 1 2 0\n8 0 7 3 4 0\n",
     LRAT_HOLDS}, /* a tautology needs no hint */
    {"5 0 -1 0\n", LRAT_FAILS},
    {"5 1 0 1 x 0\n", LRAT_UNREADABLE},
};

START_TEST(lrat_is_judged_rightly)
{
    cnf_t cnf;
    failure_t failure = {0};
    ck_assert(dimacs_parse("f.cnf", FOUR_CASES, &cnf, &failure));
    ck_assert_int_eq(lrat_check(&cnf, "f.lrat", LRAT_CASES[_i].proof, &failure),
                     LRAT_CASES[_i].result);
    cnf_free(&cnf);
}
END_TEST

enum { RAT_ATOMS = 3, RAT_CLAUSES = 4 };

/* Appends a random clause of two literals, which may be the same. Returns the assignments that
 * satisfy it, one bit for each. */
static unsigned add_random_pair(random_t *random, text_t *out)
{
    unsigned models = 0;
    for (unsigned i = 0; i < 2; i++) {
        const literal_t literal = (literal_t)random_below(random, 2 * RAT_ATOMS);
        text_format(out, "%d ", (int)literal_number(literal));
        for (word_t model = 0; model < 1U << RAT_ATOMS; model++)
            models |= (unsigned)literal_holds(literal, &model) << model;
    }
    text_add(out, "0 ");
    return models;
}

/* A RAT step may lose models, but never the last one. */
START_TEST(a_step_that_is_accepted_keeps_a_model)
{
    random_t random = {7};
    unsigned fatal = 0;
    unsigned narrowing = 0;
    for (unsigned round = 0; round < 4000; round++) {
        text_t clauses = {0};
        text_t step = {0};
        unsigned before = ~0U;
        text_format(&clauses, "p cnf %d %d\n", RAT_ATOMS, RAT_CLAUSES);
        for (unsigned i = 0; i < RAT_CLAUSES; i++)
            before &= add_random_pair(&random, &clauses);
        text_add(&step, "9 ");
        const unsigned after = before & add_random_pair(&random, &step);
        for (uint32_t hints = random_below(&random, 5); hints > 0; hints--) {
            text_add(&step, random_below(&random, 3) > 0 ? "-" : "");
            text_format(&step, "%u ", 1 + random_below(&random, RAT_CLAUSES));
        }
        text_add(&step, "0\n");
        cnf_t cnf;
        failure_t failure = {0};
        ck_assert(dimacs_parse("f.cnf", clauses.bytes, &cnf, &failure));
        lrat_check(&cnf, "f.lrat", step.bytes, &failure);
        const bool accepted = strstr(failure.cause, "never derives") != NULL;
        const bool loses_all = before != 0 && after == 0;
        ck_assert_msg(!(accepted && loses_all), "%s\n%s", clauses.bytes, step.bytes);
        fatal += loses_all;
        narrowing += accepted && after != before;
        cnf_free(&cnf);
        text_free(&clauses);
        text_free(&step);
    }
    ck_assert(fatal > 100 && narrowing > 100);
}
END_TEST

static const struct {
    const char *text;
    uint32_t clauses;
    bool warns;
} DIMACS_CASES[] = {
    {"c a\np  cnf\t3 2 \n 1\t-2\nc between\n3 0 -1 0\n%\n0\n", 2, false},
    {"p cnf 0 0\n", 0, false},
    {"p cnf 1 1\n0\n", 1, false},
    {"p cnf 1 5\n1 0\n", 1, true},
    {"p cnf 1 1\n1 7 0\n", 1, true},
    {"p cnf 2 1\n1 2", 1, true},
};

START_TEST(dimacs_is_read_as_it_is_found)
{
    cnf_t cnf;
    failure_t failure = {0};
    ck_assert_msg(dimacs_parse("f.cnf", DIMACS_CASES[_i].text, &cnf, &failure), "%s",
                  failure.cause);
    ck_assert_uint_eq(clause_list_count(&cnf.clauses), DIMACS_CASES[_i].clauses);
    ck_assert_int_eq(cnf.warning.length > 0, DIMACS_CASES[_i].warns);
    cnf_free(&cnf);
}
END_TEST

void add_logic_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "logic");
    tcase_add_test(tests, resolution_needs_exactly_one_clash);
    tcase_add_test(tests, both_engines_agree_with_the_truth_table);
    tcase_add_loop_test(tests, long_searches_give_evidence_that_checks, 0, 10);
    tcase_add_test(tests, listing_agrees_with_the_truth_table);
    tcase_add_test(tests, a_spent_budget_is_never_a_wrong_answer);
    tcase_add_test(tests, the_checker_rejects_a_corrupted_proof);
    tcase_add_test(tests, every_minimal_core_is_found);
    tcase_add_test(tests, a_step_that_is_accepted_keeps_a_model);
    ADD_TABLE_TEST(tests, lrat_is_judged_rightly, LRAT_CASES);
    ADD_TABLE_TEST(tests, dimacs_is_read_as_it_is_found, DIMACS_CASES);
}

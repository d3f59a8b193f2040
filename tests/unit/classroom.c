/* Hints, exercises, and the comparison of two files. */
#include "../support/homework.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/classroom/attempt.h"
#include "resolvent/classroom/equivalence.h"
#include "resolvent/classroom/marking.h"

static bool play(attempt_t *attempt, pair_t pair)
{
    text_t typed = {0};
    text_format(&typed, "%u %u", pair.parents[0] + 1, pair.parents[1] + 1);
    const bool good = attempt_session(attempt).history.operations->play(attempt, typed.bytes, NULL,
                                                                        &(failure_t){0});
    text_free(&typed);
    return good;
}

static void go_back_to(attempt_t *attempt, uint32_t steps)
{
    attempt->record.count = steps;
    attempt_session(attempt).history.operations->follow(attempt, &attempt->record, RULES_KEPT, NULL,
                                                        NULL);
}

/* Random steps, among which are hints that are not followed, and undos. */
static void wander(attempt_t *attempt, uint32_t tries, random_t *random)
{
    for (uint32_t i = 0; i < tries && !attempt_is_finished(attempt); i++) {
        const uint32_t count = store_clause_count(attempt->clauses);
        const uint32_t way = random_below(random, 40);
        if (way == 0)
            attempt_hint(attempt);
        else if (way == 1)
            go_back_to(attempt, random_below(random, attempt->record.count + 1));
        else
            play(attempt, (pair_t){{random_below(random, count), random_below(random, count)}});
    }
}

/* Each hint must be a step, and leave fewer to go. The file of the result must be marked right. */
static void follow_hints(attempt_t *attempt)
{
    for (uint32_t to_go = proof_resolutions(&attempt->solution); !attempt_is_finished(attempt);) {
        attempt_hint(attempt);
        ck_assert_uint_le(attempt->remaining, to_go);
        to_go = attempt->remaining - 1;
        ck_assert(play(attempt, attempt->hinted));
    }
    text_t file = {0};
    attempt_session(attempt).history.operations->write(&attempt->record, &file);
    marks_t marks = mark_text(&attempt->task, file.bytes);
    ck_assert(marks_hold(&marks));
    ck_assert_uint_eq(marks.resolutions, attempt->record.count);
    marks_free(&marks);
    text_free(&file);
}

static attempt_t *attempt_at(const char *rules)
{
    worked_exercise_t worked;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    ck_assert_msg(exercise_work(rules, &budget, &worked, &failure), "%s", failure.cause);
    attempt_t *attempt = attempt_new(&worked.explanation, &failure);
    ck_assert_msg(attempt, "%s", failure.cause);
    worked_exercise_free(&worked);
    return attempt;
}

static const char PIGEONS[] = "domain p = 1..4. domain h = 1..3. pred In(p, h). observed Shut(h).\n"
                              "observed Home(p). fact Home(1). fact Home(2). fact Home(3).\n"
                              "fact Home(4). fact Shut(1).\n"
                              "rule a: forall x in p: Home(x) implies exists y in h: In(x, y).\n"
                              "rule b: forall y in h: atmost 1 of x in p: In(x, y).\n"
                              "query Shut(1) and In(1, 1).";

START_TEST(hints_end_in_the_empty_clause)
{
    random_t random = {3};
    uint32_t wandered = 0;
    for (uint32_t seed = 0; seed < (uint32_t)_i; seed++) {
        text_t rules = {0};
        const exercise_order_t order = {.atoms = 3 + seed % 6, .steps = 1 + seed % 7, .seed = seed};
        ck_assert(exercise_write(order, &rules, &(failure_t){0}));
        attempt_t *attempt = attempt_at(seed % 20 == 0 ? PIGEONS : rules.bytes);
        wander(attempt, random_below(&random, 200), &random);
        wandered += attempt->record.count > 3 && !attempt_is_finished(attempt);
        follow_hints(attempt);
        attempt_free(attempt);
        text_free(&rules);
    }
    ck_assert_uint_ge(wandered, (uint32_t)_i / 4);
}
END_TEST

START_TEST(hints_finish_after_the_last_free_step)
{
    random_t random = {4};
    attempt_t *attempt = attempt_at(PIGEONS);
    while (attempt->record.count < FREE_STEP_LIMIT) {
        const uint32_t count = store_clause_count(attempt->clauses);
        const pair_t pair = {{random_below(&random, count), random_below(&random, count)}};
        if (store_clause(attempt->clauses, pair.parents[0]).length > 2)
            play(attempt, pair);
    }
    for (clause_id_t id = 0; id < FREE_STEP_LIMIT; id++)
        ck_assert(!play(attempt, (pair_t){{id, FREE_STEP_LIMIT}}));
    ck_assert(!attempt_is_finished(attempt));
    follow_hints(attempt);
    attempt_free(attempt);
}
END_TEST

/* The student goes the long way round, by B and C, until only one step is left that way. */
START_TEST(hints_continue_from_the_students_clauses)
{
    attempt_t *attempt =
        attempt_at("pred A. pred B. pred C. pred G. rule a: A. rule ag: not A or G."
                   "rule b: B. rule bc: not B or C. rule cg: not C or G. query G.");
    ck_assert_uint_eq(proof_resolutions(&attempt->solution), 2);
    const clause_id_t given = attempt_given_count(attempt);
    ck_assert(play(attempt, (pair_t){{0, 5}}) && play(attempt, (pair_t){{given, 4}}));
    attempt_hint(attempt);
    ck_assert_uint_eq(attempt->remaining, 1);
    ck_assert_uint_eq(attempt->hinted.parents[0], given + 1);
    attempt_free(attempt);
}
END_TEST

/* Tries every series of so many steps. Any can be put in the order of its pairs of parents, so only
 * that order is tried, from the pair `first` and `second` on. */
static bool can_refute(bit_clause_t *clauses, uint32_t count, uint32_t steps, uint32_t first,
                       uint32_t second)
{
    for (uint32_t i = first; i < count && steps > 0; i++) {
        for (uint32_t j = i == first ? second : 0; j < i; j++) {
            const bit_clause_t a = clauses[i];
            const bit_clause_t b = clauses[j];
            const uint32_t clash = (a.plain & b.negated) | (a.negated & b.plain);
            clauses[count] =
                (bit_clause_t){(a.plain | b.plain) & ~clash, (a.negated | b.negated) & ~clash};
            const uint32_t width = word_count(clauses[count].plain | clauses[count].negated);
            /* A step removes at most one literal. */
            if (word_count(clash) == 1 && width < steps &&
                (width == 0 || can_refute(clauses, count + 1, steps - 1, i, j + 1)))
                return true;
        }
    }
    return false;
}

START_TEST(exercises_have_their_length)
{
    for (uint32_t steps = 1; steps <= EXERCISE_STEPS_MAX; steps++) {
        for (uint32_t seed = 0; seed < (uint32_t)_i; seed++) {
            const exercise_order_t order = {.atoms = (steps == 1   ? 1
                                                      : steps <= 3 ? 2
                                                                   : 3) +
                                                     seed % 8,
                                            .steps = steps,
                                            .seed = seed};
            homework_t homework; /* It has checked that the file is consistent. */
            homework_make(order, &homework);
            ck_assert_uint_eq(homework.worked.program->queries.count, 1);
            ck_assert(order.atoms < 5 || homework.premise_count >= steps + 1 + 3);
            ck_assert(can_refute(homework.premises, homework.premise_count, steps, 0, 0));
            ck_assert(!can_refute(homework.premises, homework.premise_count, steps - 1, 0, 0));
            worked_exercise_free(&homework.worked);
        }
    }
}
END_TEST

/* A truth table over A to F has a bit for each assignment, in which A is the lowest bit. */
typedef uint64_t table_t;

static const table_t ATOMS[] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

static table_t random_formula(uint32_t atoms, uint32_t depth, random_t *random, text_t *out)
{
    static const char *const joints[] = {" and ", " or ", " implies ", " iff ", " iff "};
    if (depth == 0) {
        const uint32_t atom = random_below(random, atoms);
        const bool plain = random_below(random, 2);
        text_format(out, "%s%c", plain ? "" : "not ", (char)('A' + atom));
        return plain ? ATOMS[atom] : ~ATOMS[atom];
    }
    const uint32_t joint = random_below(random, LENGTH_OF(joints));
    text_add(out, "(");
    const table_t a = random_formula(atoms, depth - 1, random, out);
    text_add(out, joints[joint]);
    const table_t b = random_formula(atoms, random_below(random, 2) ? depth - 1 : 0, random, out);
    text_add(out, ")");
    const table_t tables[] = {a & b, a | b, ~a | b, ~(a ^ b), ~(a ^ b)};
    return tables[joint];
}

/* Writes a file that shows A to D, and returns its table over those. */
static uint16_t random_file(bool is_reversed, random_t *random, text_t *out)
{
    const uint32_t atoms = random_below(random, 2) ? 4 : 6;
    for (uint32_t i = 0; i < atoms; i++)
        text_format(out, "pred %c. ", (char)('A' + (is_reversed ? atoms - 1 - i : i)));
    text_add(out, "show A, B, C, D.\n");
    table_t table = ~(table_t)0;
    for (uint32_t rules = 1 + random_below(random, 2); rules > 0; rules--) {
        text_format(out, "rule r%u: ", rules);
        table &= random_formula(atoms, random_below(random, 7), random, out);
        text_add(out, ".\n");
    }
    return (uint16_t)(table | table >> 16 | table >> 32 | table >> 48);
}

static uint32_t row_of(const theory_t *theory, const word_t *model)
{
    uint32_t row = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const predicate_t *pred = program_predicate(theory->program, (char[]){(char)('A' + i), 0});
        row |= (uint32_t)bitset_has(model, pred->first_atom) << i;
    }
    return row;
}

START_TEST(equal_agrees_with_truth_tables)
{
    random_t random = {5};
    uint32_t seen[STRENGTH_INCOMPARABLE + 1] = {0};
    uint32_t with_helpers = 0;
    for (int round = 0; round < _i; round++) {
        const random_t start = random;
        budget_t budget = budget_of(BUDGET_DEFAULT);
        failure_t failure = {0};
        program_t *programs[2];
        theory_t *theories[2];
        uint16_t tables[2];
        for (unsigned side = 0; side < 2; side++) {
            text_t text = {0};
            if (round % 5 == 0)
                random = start; /* the same rules, with the atoms in another order */
            tables[side] = random_file(side == 1, &random, &text);
            programs[side] = program_parse("file", text.bytes, (overrides_t){0}, &failure);
            ck_assert_msg(programs[side], "%s", failure.cause);
            theories[side] = theory_ground(programs[side], NULL, 0, &budget, &failure);
            with_helpers += theories[side]->vocabulary.entries.count > 0;
            text_free(&text);
        }
        equivalence_t result;
        ck_assert(equivalence_decide((const theory_t *[]){theories[0], theories[1]},
                                     (const char *[]){"a", "b"}, &budget, &result, &failure));
        const bool only[2] = {tables[0] & ~tables[1], tables[1] & ~tables[0]};
        const strength_t relations[2][2] = {{STRENGTH_EQUIVALENT, STRENGTH_STRONGER},
                                            {STRENGTH_WEAKER, STRENGTH_INCOMPARABLE}};
        ck_assert_int_eq(result.relation, relations[only[0]][only[1]]);
        seen[result.relation]++;
        for (unsigned side = 0; side < 2; side++) {
            const separation_t *found = &result.only[side];
            ck_assert(!only[side] || found->objectors.count > 0);
            ck_assert(!only[side] ||
                      (tables[side] & ~tables[!side]) >> row_of(theories[side], found->model) & 1);
            theory_free(theories[side]);
            program_free(programs[side]);
        }
        equivalence_free(&result);
    }
    for (strength_t relation = 0; relation <= STRENGTH_INCOMPARABLE; relation++)
        ck_assert_uint_ge(seen[relation], 20);
    ck_assert_uint_ge(with_helpers, 20);
}
END_TEST

void add_classroom_tests(Suite *suite)
{
    TCase *quick = quick_case(suite, "classroom");
    tcase_add_loop_test(quick, hints_end_in_the_empty_clause, 100, 101);
    tcase_add_test(quick, hints_finish_after_the_last_free_step);
    tcase_add_test(quick, hints_continue_from_the_students_clauses);
    tcase_add_loop_test(quick, exercises_have_their_length, 5, 6);
    tcase_add_loop_test(quick, equal_agrees_with_truth_tables, 400, 401);
    TCase *slow = long_case(suite, "classroom-long");
    tcase_add_loop_test(slow, hints_end_in_the_empty_clause, 5000, 5001);
    tcase_add_loop_test(slow, exercises_have_their_length, 200, 201);
    tcase_add_loop_test(slow, equal_agrees_with_truth_tables, 20000, 20001);
}

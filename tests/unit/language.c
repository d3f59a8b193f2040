/* The rule language, feature by feature, and its errors. */
#include "suites.h"

#include "resolvent/rules/counting.h"
#include "resolvent/rules/theory.h"

/* Returns the number of models, or -1 after a failure. */
static int64_t count_models(const char *text, failure_t *failure)
{
    budget_t budget = budget_of(BUDGET_DEFAULT);
    program_t *program = program_parse("t.rules", text, (overrides_t){0}, failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, failure) : NULL;
    const int64_t count =
        theory ? (int64_t)theory_count_models(theory, theory->shown, &budget).count : -1;
    theory_free(theory);
    program_free(program);
    return count;
}

#define ABC "pred A. pred B. pred C. "
#define FIVE "domain d = 1..5. pred P(d). "

static const struct {
    const char *text;
    int64_t models;
} PROGRAMS[] = {
    {"", 1},
    {ABC "A or B and C.", 5},
    {ABC "not A and B.", 2},
    {ABC "A implies B implies C.", 7},
    {ABC "A implies B iff C.", 4},
    {ABC "¬A ∧ (B ∨ C) → false. ~A & !B | C -> true. A <=> B. B ↔ C.", 2},
    {ABC "A AND NOT B.", 2},
    {ABC "show A, B. A or C.", 4},
    {FIVE "Forall i, j (P(i) AND P(j)) implies i = j.", 6},
    {FIVE "∃ i: P(i) and ∀ j where j != i: not P(j).", 5},
    {FIVE "exactly 2 of i where i mod 2 = 1: P(i).", 12},
    {FIVE "forall i: P(i) implies P(i + 1).", 1},
    {FIVE "P(-7 / 2 + 5). P(abs(-2)). P(-1 mod 5).", 4},
    {FIVE "define two(x): P(x) and P(x + 1). exists x: two(x).", 19},
    {FIVE "table t(d, d) = {(1,2), (2,3)}. forall a, b where t(a,b): P(a) iff P(b).", 8},
    {FIVE "table t(d) = {1, 5}. forall a where t(a): P(a).", 8},
    {FIVE "observed O(d). fact O(2). forall i: O(i) iff P(i).", 1},
    {FIVE "forall i in 2..3, j in {1, 2}: P(i + j).", 4},
    {"const N = 3. const M = N * 2. domain d = N..M. pred P(d).", 16},
    {"domain thing = {table, rule}. pred In(thing). pred Knows. In(table) and Knows.", 2},
    {"const N = 0. domain d = 1..N. pred P(d). forall i: P(i).", 1},
    {"domain d = 1..40. pred P(d). exactly 3 of i: P(i).", 9880},
    {"domain d = 1..62. pred P(d).", INT64_C(1) << 62},
    {"domain d = 1..12. pred P(d). pred Q(d). exists i: P(i) and Q(i).", 16777216 - 531441},
    /* How far a quantifier reaches. */
    {FIVE "pred Q. ∀x (P(x)) → Q.", 63},
    {FIVE "pred Q. ∀x: P(x) → Q.", 33},
    {FIVE "pred Q. ∀x P(x) → Q and x > 1.", 17},
    {FIVE "pred Q. ∃x P(x) → Q and -x < -4.", 63},
    {FIVE "pred x. ∀x (P(x)) → x.", 63},
    {FIVE "∀x (P(x)) → ∀x (not P(x)).", 31},
    {FIVE "∀x (P(x)) → ∃y in 1..x - 1: true.", 16},
    {FIVE "define f(x): ∀x (P(x)) or x = 1. f(1).", 32},
    {FIVE "not ∀x (P(x)) and P(1).", 15},
    {FIVE "exactly 1 of x (P(x)) or P(1).", 20},
    /* Other notations. */
    {FIVE "all x y.(P(x) & P(y) -> x = y).", 6},
    {FIVE "∀x∀y[P(x) ∧ P[y] ⊃ x = y].", 6},
    {FIVE "∃xP(x).", 31},
    {FIVE "-all x.P(x).", 31},
    {FIVE "--all x.P(x).", 1},
    {FIVE "∀x x = 3 → P(x).", 16},
    {FIVE "at least 4 of x P(x). at most 4 of x: P(x).", 5},
    {FIVE "exactly 1 of P(1), P(2).", 16},
    {ABC "exactly 1 of A, B, C.", 3},
    {ABC "exactly 1 of A, B, C -> A.", 6},
    {ABC "atleast 2 of (A, not B, B and C).", 3},
    {ABC "atmost 1 of (A or B), C.", 5},
    {ABC "(count of A, B, C) > 1.", 4},
    {ABC "A xor B xor C.", 4},
    {ABC "exactly 2 of True, (A or B), False.", 6},
    /* Words of those notations, and of predicates, as names. */
    {"pred all, some, xor, that, at, for, True. all and not some. xor or that. not True.", 12},
    {"pred all, xor. all xor xor. xor.", 1},
    {"domain all = {xor, some}. pred at(all). forall least in all (at(least)). at(xor).", 1},
    {FIVE "forall all (P(all)).", 1},
    {FIVE "forall xP (P(xP)).", 1},
    {FIVE "exactly 1 of P (P(P)).", 5},
    {FIVE "pred x, y. exactly 1 of x, y (P(x) and P(y)).", 20},
};

START_TEST(a_program_has_its_models)
{
    failure_t failure = {0};
    const int64_t count = count_models(PROGRAMS[_i].text, &failure);
    ck_assert_msg(count == PROGRAMS[_i].models, "%s: %lld; %s", PROGRAMS[_i].text, (long long)count,
                  failure.cause);
}
END_TEST

static const struct {
    const char *text, *message;
} ERRORS[] = {
    {"pred Rain.\nRian.", "t.rules:2:1: "},
    {"pred Rain.\nRian.", "did you mean 'Rain'?"},
    {"pred Rain.\nRain and.", "  Rain and.\n          ^"},
    {"pred Rain", "full stop"},
    {"perd Rain.", "did you mean 'pred'?"},
    {"pred A. pred A.", "already"},
    {"pred A \"never closed.", "t.rules:1:8"},
    {FIVE "forall item: P(item) or P(iten).", "did you mean 'item'?"},
    {FIVE "P(P).", "is a predicate, but a value belongs here"},
    {FIVE "P(d(1)).", "no function symbols"},
    {"domain c = {red}. pred P(c). forall x in c where x + 1 = 2: P(x).", "no order or arithmetic"},
    {"domain a = 1..2. agents a. agents a.", "already declared"},
    {"domain a = 1..2. domain b = 1..3. agents a. pred P. question q(x in b): P.", "who answers"},
    {"domain a = 1..2. agents a. pred P. question q(x in a): x knows P.", "asks about facts"},
    {FIVE "P(6).", "out of range"},
    {FIVE "P(1, 2).", "argument"},
    {FIVE "forall x: x > 1.", " in "},
    {FIVE "domain e = 1..2. pred Q(e). forall x: P(x) or Q(x).", " in "},
    {FIVE "forall x where P(x): P(x).", "pred"},
    {FIVE "rule r: forall x in d: P(x / (x - x)).", "by zero (in rule 'r')"},
    {FIVE "rule r: forall x in d: P(x * 1000000000000 * 1000000000000).", "(in rule 'r')"},
    {FIVE "define f(x): f(x).", "t.rules:1:"},
    {"domain p = {a, b}. pred P(p). forall x: P(x) or x < b.", "name"},
    {ABC "A = B.", "between formulas, write 'iff'"},
    {ABC "(A and B) == not C.", "between formulas, write 'iff'"},
    {FIVE "P(1) != P(2).", "between formulas, write 'xor'"},
    {ABC "A <= B.", "'B implies A'"},
    {ABC "A ^ B.", "'and' or 'xor'"},
    {FIVE "all x P(next(x)).", "'exists y: next(x, y) and P(y)'"},
    {FIVE "forall x: P(x) = 2.", "no function symbols"},
    {FIVE "function next(d): d.", "make 'next' a predicate"},
    {FIVE "pred next(d) -> d.", "make 'next' a predicate"},
    {ABC "A or B xor C.", "need brackets"},
    {ABC "A xor B or C.", "need brackets"},
    {ABC "exactly 1 of A, B or C.", "put it in braces"},
    {ABC "exactly 1 of A, Bb, C.", "'Bb' is not declared"},
    {ABC "[A or B).", "expected ']'"},
    {FIVE "∀x Pp(x).", "did you mean 'P'?"},
    {FIVE "∀x and P(x).", "expected ':'"},
    {FIVE "(∀x P(x)) or P(x).", "'x' is not a bound variable"},
    {"domain d = 5..1.", "empty"},
    {"domain d = 1..2000000.", "limit"},
    {"domain d = 1..1000. pred P(d, d, d).", "limit"},
    {"include \"no-such-file.rules\".", "no-such-file.rules"},
    {"pred A \"{1}\".", "{1}"},
    {"pred A. A \033[2J.", "\\x1b"},
};

START_TEST(an_error_names_its_place_and_cause)
{
    failure_t failure = {0};
    text_t message = {0};
    ck_assert_int_eq(count_models(ERRORS[_i].text, &failure), -1);
    failure_describe(&failure, &message);
    ck_assert_msg(failure.line > 0 && strstr(message.bytes, ERRORS[_i].message), "%s",
                  message.bytes);
    text_free(&message);
}
END_TEST

static const char *const NESTINGS[] = {
    "(",   "not ", "A implies ", "A iff ",           "forall x in 1..1: ", "[",       "A xor ",
    "∀x ", "(∀x)", "all x.",     "exactly 1 of A, ", "exactly 1 of {",     "A = not "};

START_TEST(deep_nesting_is_refused)
{
    failure_t failure = {0};
    text_t text = {0};
    text_add(&text, "pred A. ");
    for (unsigned i = 0; i < 100000; i++)
        text_add(&text, NESTINGS[_i]);
    text_add(&text, "A.");
    ck_assert_int_eq(count_models(text.bytes, &failure), -1);
    ck_assert_int_eq(failure.kind, FAILURE_LIMIT);
    text_free(&text);
}
END_TEST

/* Trying every combination would take 10^12 steps. */
START_TEST(grounding_follows_the_facts)
{
    failure_t failure = {0};
    ck_assert_int_eq(
        count_models("domain d = 1..10000. observed O(d, d, d). pred A. fact O(7, 8, 9)."
                     "forall x, y, z: O(x, y, z) implies A.",
                     &failure),
        1);
}
END_TEST

START_TEST(a_query_may_have_a_reading)
{
    failure_t failure = {0};
    program_t *program = program_parse(
        "t.rules", "pred A. query A. query \"is it so?\": not A. query goal \"so\": A or A.",
        (overrides_t){0}, &failure);
    ck_assert_msg(program, "%s", failure.cause);
    const rule_t *queries = program->queries.items;
    ck_assert_ptr_null(queries[0].reading);
    ck_assert_str_eq(queries[1].reading, "is it so?");
    ck_assert_str_eq(queries[1].text, "not A");
    ck_assert_str_eq(queries[2].reading, "so");
    ck_assert_str_eq(queries[2].text, "A or A");
    program_free(program);
}
END_TEST

void add_language_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "language");
    ADD_TABLE_TEST(tests, a_program_has_its_models, PROGRAMS);
    ADD_TABLE_TEST(tests, an_error_names_its_place_and_cause, ERRORS);
    ADD_TABLE_TEST(tests, deep_nesting_is_refused, NESTINGS);
    tcase_add_test(tests, grounding_follows_the_facts);
    tcase_add_test(tests, a_query_may_have_a_reading);
}

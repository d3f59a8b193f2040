/* The grounder and the prover together, against an evaluator that walks a formula's own tree. The
 * formulas are made as trees here and handed over as text, so the parser is judged too. */
#include "suites.h"

#include "resolvent/explain/explanation.h"
#include "resolvent/rules/counting.h"

/* P(1..3) and E(1..3, 1..3) make 12 atoms. The observed O holds of 1 and 3. */
enum { SIZE = 3, ATOMS = SIZE + SIZE * SIZE, VARIABLES = 8, NODES = 400 };

static const char DECLARATIONS[] =
    "domain d = 1..3. pred P(d). pred E(d, d). observed O(d). fact O(1), O(3).\n";

typedef enum {
    F_P,
    F_E,
    F_O,
    F_LESS,
    F_NOT,
    F_AND,
    F_OR,
    F_IMPLIES,
    F_IFF,
    F_FORALL,
    F_EXISTS,
    F_EXACTLY,
    F_ATLEAST,
    F_ATMOST,
    F_KINDS
} kind_t;

/* A variable plus an offset, or the offset alone. */
typedef struct {
    int variable, offset;
} term_t;

typedef struct formula {
    kind_t kind;
    term_t terms[2];
    const struct formula *parts[2]; /* of a quantifier: its body, and its condition or NULL */
    int first, binders, bound;
} formula_t;

typedef struct {
    random_t random;
    formula_t nodes[NODES];
    unsigned used;
} maker_t;

static int below(maker_t *maker, int bound)
{
    return (int)random_below(&maker->random, (uint32_t)bound);
}

static term_t make_term(maker_t *maker, int variables)
{
    if (variables == 0 || below(maker, 6) == 0)
        return (term_t){-1, 1 + below(maker, SIZE)};
    return (term_t){variables - 1 - below(maker, variables < 3 ? variables : 3),
                    below(maker, 5) == 0};
}

static formula_t *make_leaf(maker_t *maker, int variables, kind_t kind)
{
    formula_t *formula = &maker->nodes[maker->used++];
    *formula = (formula_t){.kind = kind};
    formula->terms[0] = make_term(maker, variables);
    formula->terms[1] = make_term(maker, variables);
    return formula;
}

static const formula_t *make(maker_t *maker, int depth, int variables)
{
    static const kind_t leaves[] = {F_P, F_P, F_E, F_E, F_E, F_E, F_O, F_LESS};
    if (depth == 0)
        return make_leaf(maker, variables, leaves[below(maker, 8)]);
    formula_t *formula =
        make_leaf(maker, variables, (kind_t)(F_NOT + below(maker, F_KINDS - F_NOT)));
    if (formula->kind >= F_FORALL) {
        formula->first = variables;
        formula->binders = variables < 2 ? 1 + below(maker, 3 - variables) : 1;
        formula->bound = below(maker, formula->binders == 1 ? 4 : 7);
        variables += formula->binders;
        formula->parts[1] = below(maker, 3) == 0
                                ? make_leaf(maker, variables, below(maker, 2) ? F_O : F_LESS)
                                : NULL;
    } else if (formula->kind != F_NOT) {
        formula->parts[1] = make(maker, below(maker, depth), variables);
    }
    formula->parts[0] = make(maker, depth - 1, variables);
    return formula;
}

static void write_term(term_t term, text_t *out)
{
    if (term.variable < 0)
        text_format(out, "%d", term.offset);
    else
        text_format(out, term.offset ? "x%d + 1" : "x%d", term.variable);
}

static void write_formula(const formula_t *formula, text_t *out)
{
    static const char *const words[F_KINDS] = {"P",      "E",       "O",         "",      "not ",
                                               " and ",  " or ",    " implies ", " iff ", "forall",
                                               "exists", "exactly", "atleast",   "atmost"};
    const kind_t kind = formula->kind;
    text_format(out, "%s(", kind <= F_NOT ? words[kind] : "");
    if (kind <= F_LESS)
        write_term(formula->terms[0], out);
    if (kind == F_E || kind == F_LESS) {
        text_add(out, kind == F_E ? ", " : " < ");
        write_term(formula->terms[1], out);
    }
    if (kind >= F_FORALL) {
        text_format(out, kind >= F_EXACTLY ? "%s %d of" : "%s", words[kind], formula->bound);
        for (int i = 0; i < formula->binders; i++)
            text_format(out, "%s x%d", i > 0 ? "," : "", formula->first + i);
        text_add(out, formula->parts[1] ? " in d where " : " in d");
        if (formula->parts[1])
            write_formula(formula->parts[1], out);
        text_add(out, ": ");
    }
    if (kind >= F_NOT)
        write_formula(formula->parts[0], out);
    if (kind > F_NOT && kind < F_FORALL) {
        text_add(out, words[kind]);
        write_formula(formula->parts[1], out);
    }
    text_add(out, ")");
}

static bool holds(const formula_t *formula, unsigned world, int *values);

static bool quantifier_holds(const formula_t *formula, unsigned world, int *values)
{
    int cases = 0;
    int true_cases = 0;
    const int instances = formula->binders == 1 ? 3 : formula->binders == 2 ? 9 : 27;
    for (int instance = 0; instance < instances; instance++) {
        for (int i = 0, rest = instance; i < formula->binders; i++, rest /= SIZE)
            values[formula->first + i] = 1 + rest % SIZE;
        if (!formula->parts[1] || holds(formula->parts[1], world, values)) {
            cases++;
            true_cases += holds(formula->parts[0], world, values);
        }
    }
    const bool results[] = {true_cases == cases, true_cases > 0, true_cases == formula->bound,
                            true_cases >= formula->bound, true_cases <= formula->bound};
    return results[formula->kind - F_FORALL];
}

static bool holds(const formula_t *formula, unsigned world, int *values)
{
    const term_t *terms = formula->terms;
    const int a = terms[0].offset + (terms[0].variable < 0 ? 0 : values[terms[0].variable]);
    const int b = terms[1].offset + (terms[1].variable < 0 ? 0 : values[terms[1].variable]);
    if (formula->kind <= F_LESS) {
        const bool results[] = {a <= SIZE && world >> (a - 1) & 1,
                                a <= SIZE && b <= SIZE && world >> (SIZE * a + b - 1) & 1,
                                a == 1 || a == 3, a < b};
        return results[formula->kind];
    }
    if (formula->kind >= F_FORALL)
        return quantifier_holds(formula, world, values);
    const bool left = holds(formula->parts[0], world, values);
    const bool right = formula->parts[1] && holds(formula->parts[1], world, values);
    const bool results[] = {!left, left && right, left || right, !left || right, left == right};
    return results[formula->kind - F_NOT];
}

static unsigned counts_within(const formula_t *formula)
{
    if (!formula || formula->kind <= F_LESS)
        return 0;
    return (formula->kind > F_EXISTS) + counts_within(formula->parts[0]) +
           counts_within(formula->parts[1]);
}

static void expect_verdict(const theory_t *theory, const formula_t *query, engine_t engine,
                           verdict_t expected)
{
    text_t text = {0};
    question_t question;
    explanation_t explanation;
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    write_formula(query, &text);
    ck_assert_msg(question_parse(theory, text.bytes, CONSTANTS_FIRST, &budget, &question, &failure),
                  "%s", failure.cause);
    ck_assert_msg(
        explain(question, (explain_options_t){.engine = engine}, &budget, &explanation, &failure),
        "%s", failure.cause);
    ck_assert_msg(explanation.answer.verdict == expected, "%s given %s", text.bytes,
                  theory->program->sources.items[0]->text);
    /* A count of counts is argued case by case, which may pass the limit on steps. */
    ck_assert_msg(expected == VERDICT_NEITHER || reasons_have_argument(&explanation.reasons) ||
                      counts_within(query) > 1,
                  "%s has no argument", text.bytes);
    explanation_free(&explanation);
    text_free(&text);
}

/* Returns whether the grounder needed helper atoms. */
static bool compare_once(maker_t *maker)
{
    maker->used = 0;
    const formula_t *rule = make(maker, 1 + below(maker, 3), 0);
    const formula_t *query = make(maker, below(maker, 3), 0);
    uint64_t worlds[2] = {0, 0};
    int values[VARIABLES] = {0};
    for (unsigned world = 0; world >> ATOMS == 0; world++)
        if (holds(rule, world, values))
            worlds[holds(query, world, values)]++;
    text_t text = {0};
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    text_add(&text, DECLARATIONS);
    write_formula(rule, &text);
    text_add(&text, ".");
    program_t *program = program_parse("random", text.bytes, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
    ck_assert_msg(theory, "%s: %s", failure.cause, text.bytes);
    const model_count_t count = theory_count_models(theory, theory->shown, &budget);
    ck_assert_msg(count.exact && count.count == worlds[0] + worlds[1], "%s", text.bytes);
    const verdict_t verdicts[2][2] = {{VERDICT_INCONSISTENT, VERDICT_TRUE},
                                      {VERDICT_FALSE, VERDICT_NEITHER}};
    const bool helped = store_atom_count(theory->store) > ATOMS + 2;
    expect_verdict(theory, query, ENGINE_SEARCH, verdicts[worlds[0] > 0][worlds[1] > 0]);
    if (store_clause_count(theory->store) < 100 && query->kind < F_FORALL &&
        (query->kind <= F_LESS || query->parts[0]->kind <= F_LESS) && !helped)
        expect_verdict(theory, query, ENGINE_SATURATION, verdicts[worlds[0] > 0][worlds[1] > 0]);
    theory_free(theory);
    program_free(program);
    text_free(&text);
    return helped;
}

static void compare(uint64_t seed, unsigned rounds)
{
    maker_t maker = {.random = {seed}};
    unsigned helped = 0;
    for (unsigned round = 0; round < rounds; round++)
        helped += compare_once(&maker);
    ck_assert_uint_gt(helped, 0);
}

START_TEST(random_formulas_mean_what_their_trees_say)
{
    compare(1, 200);
}
END_TEST

START_TEST(many_more_random_formulas_do)
{
    compare(2, 4000);
}
END_TEST

void add_meaning_tests(Suite *suite)
{
    tcase_add_test(quick_case(suite, "meaning"), random_formulas_mean_what_their_trees_say);
    tcase_add_test(long_case(suite, "meaning at length"), many_more_random_formulas_do);
}

/* All five provers, and "which", on random rule files, against truth tables worked out here. */
#include "suites.h"

#include "resolvent/explain/events.h"
#include "resolvent/explain/explanation.h"
#include "resolvent/logic/forward.h"
#include "resolvent/worlds/listing.h"

enum { ATOMS = 6, ROWS = 1 << ATOMS };

/* A set of rows. In row r, P(i) is bit i of r. */
typedef uint64_t rows_t;

static rows_t rows_of_atom(unsigned atom)
{
    rows_t rows = 0;
    for (unsigned row = 0; row < ROWS; row++)
        rows |= (rows_t)(row >> atom & 1) << row;
    return rows;
}

/* Appends a random formula, and returns the rows in which it is true. */
static rows_t write_formula(random_t *random, unsigned depth, text_t *out)
{
    static const char *const joints[] = {" and ", " or ", " implies ", " iff "};
    if (depth == 0) {
        const unsigned atom = random_below(random, ATOMS);
        const bool negated = random_below(random, 3) == 0;
        text_format(out, "%sP(%u)", negated ? "not " : "", atom);
        return negated ? ~rows_of_atom(atom) : rows_of_atom(atom);
    }
    const unsigned joint = random_below(random, 4);
    text_add(out, "(");
    const rows_t a = write_formula(random, depth - 1, out);
    text_add(out, joints[joint]);
    const rows_t b = write_formula(random, random_below(random, depth), out);
    text_add(out, ")");
    return (rows_t[]){a & b, a | b, ~a | b, ~(a ^ b)}[joint];
}

static verdict_t verdict_in(rows_t models, rows_t query)
{
    static const verdict_t verdicts[2][2] = {{VERDICT_INCONSISTENT, VERDICT_FALSE},
                                             {VERDICT_TRUE, VERDICT_NEITHER}};
    return verdicts[(models & query) != 0][(models & ~query) != 0];
}

/* Each row of a table must have the right values, and every event must have words. */
static void check_trace(const explanation_t *explanation, rows_t models, rows_t query)
{
    const trace_t *trace = &explanation->answer.trace;
    rows_t seen = 0;
    for (uint32_t i = 0; i < trace_length(trace); i++) {
        const event_t event = trace_event(trace, i);
        text_t meaning = {0};
        event_explain(&explanation->question, event, &meaning);
        ck_assert(meaning.length > 0);
        text_free(&meaning);
        if (!event_is_row(event.kind))
            continue;
        unsigned row = 0;
        for (unsigned atom = 0; atom < ATOMS; atom++)
            row |= (unsigned)literal_is_positive(event.clause.literals[atom]) << atom;
        seen |= (rows_t)1 << row;
        ck_assert((event.kind == EVENT_ROW_MODEL) == (models >> row & 1));
        ck_assert(event.holds == (query >> row & 1));
    }
    ck_assert(explanation->answer.engine != ENGINE_TRUTH_TABLE || seen == UINT64_MAX);
}

/* Returns whether the engine took the question. */
static bool check_query(const theory_t *theory, engine_t engine, rows_t models, random_t *random)
{
    text_t text = {0};
    const rows_t query = write_formula(random, random_below(random, 4), &text);
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    question_t question;
    explanation_t explanation;
    ck_assert(question_parse(theory, text.bytes, CONSTANTS_FIRST, &budget, &question, &failure));
    const bool horn = first_not_horn(&theory->store->clauses) == NO_CLAUSE &&
                      first_not_horn(&question.query.affirmed) == NO_CLAUSE &&
                      first_not_horn(&question.query.denied) == NO_CLAUSE;
    const bool taken =
        explain(question, (explain_options_t){.engine = engine}, &budget, &explanation, &failure);
    ck_assert_msg(taken || (engine == ENGINE_FORWARD && !horn && strstr(failure.cause, "Horn")),
                  "%s", failure.cause);
    if (taken) {
        ck_assert_msg(explanation.answer.verdict == verdict_in(models, query), "%s by %s in %s",
                      text.bytes, engine_name(engine), theory->program->sources.items[0]->text);
        check_trace(&explanation, models, query);
    }
    explanation_free(&explanation);
    text_free(&text);
    return taken;
}

/* Without a query, the list is that of the atoms. */
static void check_list(const theory_t *theory, engine_t engine, rows_t models, const char *query,
                       rows_t (*meaning)(unsigned))
{
    situation_t situation = {.base = theory};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    verdict_list_t list;
    ck_assert(situation_list_verdicts(&situation, query, engine, &budget, &list, &failure));
    ck_assert_uint_eq(list.entries.count, ATOMS);
    for (unsigned i = 0; i < ATOMS; i++)
        ck_assert(list.entries.items[i].verdict == verdict_in(models, meaning(i)));
    verdict_list_free(&list);
    situation_free(&situation);
}

static const char WHICH[] = "which i: not P(i) or (i > 2 and P(i - 2))";

static rows_t rows_of_which(unsigned i)
{
    return ~rows_of_atom(i) | (i > 2 ? rows_of_atom(i - 2) : 0);
}

static void compare(uint64_t seed, unsigned rounds)
{
    random_t random = {seed};
    unsigned chained = 0;
    for (unsigned round = 0; round < rounds; round++) {
        text_t text = {0};
        rows_t models = UINT64_MAX;
        text_add(&text, "domain d = 0..5. pred P(d).\n");
        for (unsigned rules = 1 + random_below(&random, 4); rules > 0; rules--) {
            models &= write_formula(&random, random_below(&random, round % 2 ? 5 : 2), &text);
            text_add(&text, ".\n");
        }
        failure_t failure = {0};
        program_t *program = program_parse("random", text.bytes, (overrides_t){0}, &failure);
        theory_t *theory = theory_ground(program, NULL, 0, &(budget_t){0}, &failure);
        for (engine_t engine = ENGINE_SEARCH; engine < ENGINE_FORWARD; engine++)
            check_query(theory, engine, models, &random);
        chained += check_query(theory, ENGINE_FORWARD, models, &random);
        check_list(theory, (engine_t)(round % ENGINE_FORWARD), models, NULL, rows_of_atom);
        check_list(theory, (engine_t)(round % ENGINE_FORWARD), models, WHICH, rows_of_which);
        theory_free(theory);
        program_free(program);
        text_free(&text);
    }
    ck_assert(chained > rounds / 10 && chained < rounds);
}

START_TEST(provers_and_lists_agree_with_truth_tables)
{
    compare(1, 150);
}
END_TEST

START_TEST(they_do_on_many_more_files)
{
    compare(2, 5000);
}
END_TEST

void add_method_tests(Suite *suite)
{
    tcase_add_test(quick_case(suite, "methods"), provers_and_lists_agree_with_truth_tables);
    tcase_add_test(long_case(suite, "methods at length"), they_do_on_many_more_files);
}

/* Rules that get a warning, and rules much like them that must not. */
#include "suites.h"

#include "resolvent/rules/review.h"

#define SHOP                                                                                       \
    "domain who = {ann, bob}. domain day = 1..3. pred Paid(who), Open(day), Rain(day), Party.\n"

static const struct {
    const char *rule;
    const char *warning; /* part of it, or NULL if there must be none */
} CASES[] = {
    /* A quantifier that would mean something else if it ran to the right. */
    {"∀x(Paid(x)) → Party.", "t.rules:2: note that this is read as '(∀x(Paid(x))) → Party'"},
    {"query not exists x (Paid(x)) # who?\n and Party.", "'not (exists x (Paid(x))) and Party'"},
    {"Party and ∃x ∀d (Paid(x) or Rain(d)) or Open(1).", "and (∃x ∀d (Paid(x) or Rain(d))) or"},
    {"atmost 1 of x (Paid(x)) and Party.", "'(atmost 1 of x (Paid(x))) and Party'"},
    {"∀x (∃x (Paid(x)) and Paid(x)).", "'∀x ((∃x (Paid(x))) and Paid(x))'"},
    {"∀d in 2..1 (Rain(d)) and Party.", "'(∀d in 2..1 (Rain(d))) and Party'"},
    {"∀x(Paid(x)) and Party.", NULL},
    {"Party → ∀x(Paid(x)).", NULL},
    {"∀x Paid(x) → Party.", NULL},
    {"∀x: Paid(x) → Party.", NULL},
    {"Forall x, y (Paid(x) and Paid(y)) implies x = y.", NULL},
    {"Party & Rain(1) >> Open(1).", "Python"},
    {"(Party & Rain(1)) >> Open(1).", NULL},
    /* No clause. */
    {"rule r: Party or not Party.", "t.rules:2: rule 'r' gives no clause: it is true"},
    {"rule r: forall d where d > 3: Open(d).", "rule 'r' gives no clause: there are no values"},
    {"rule a: Party. rule b: not not Party.", "rule 'b' gives no clause"},
    {"observed Sale(day). fact Sale(1). Sale(2) -> Party.", "gives no clause"},
    {"observed Sale(day). forall d: Sale(d) -> Open(d).", NULL},
    {"observed Sale(day). define any: exists d: Sale(d). any -> Party.", NULL},
    /* A variable that never fits. */
    {"forall x, d in day: Paid(x) or Open(d).",
     "x ranges over day, which shares no value with who"},
    {"forall x, d in day: Paid(x) or Open(d).", "write 'x in who'"},
    {"query exists d in 4..9: Open(d).", "the range of d shares no value with day"},
    {"query exists d in {ann, 0}: Open(d).", "the range of d shares no value with day"},
    {"define owes(p): not Paid(p). query forall d in day: owes(d).", "argument 1 of owes"},
    {"query exists d in 3..9: Open(d).", NULL},
    {"query exists d in {ann, 1}: Open(d) or Paid(d).", NULL},
    /* An atom out of range. */
    {"forall d: Open(d) -> Open(d + 1).",
     "Open(4) is out of range and so false, which makes Open(3) false"},
    {"forall d: not Open(d) or Open(d + 1).", "makes Open(3) false"},
    {"forall d: not (Open(d) and not Open(d + 1)).", "makes Open(3) false"},
    {"forall d: Open(d) iff Open(d - 1).",
     "Open(0) is out of range and so false, which makes Open(1) false"},
    {"forall d: not Rain(d - 1) -> Open(d).", "makes Open(1) true"},
    {"forall d: Open(d) and Rain(d) -> Open(d + 1).", "forces a conclusion"},
    {"forall d: Party -> Rain(d) -> Open(d + 1).", "forces a conclusion"},
    {"forall d in day: Open(d + 1).", "Open(4) is out of range"},
    {"forall d in 1..4: Party -> Open(d).", "makes Party false"},
    {"forall d: Rain(d) -> atleast 2 of k in 0..1: Open(d + k).", "makes Rain(3) false"},
    {"define next(d): Open(d + 1). forall d: Rain(d) -> next(d).", "makes Rain(3) false"},
    {"forall d: Rain(d) or Open(d + 3) and Open(1 / 0) or Party. forall d: Open(d) -> Open(d + 1).",
     "makes Open(3) false"},
    {"forall d where d < 3: Open(d) -> Open(d + 1).", NULL},
    {"forall d: d < 3 and Open(d) -> Open(d + 1).", NULL},
    {"forall d: Open(d - 1) -> Open(d).", NULL},
    {"forall d: Open(d) -> not Open(d + 1).", NULL},
    {"forall d: Open(d) iff Rain(d - 1) or Rain(d + 1).", NULL},
    {"forall d: Open(d) -> Rain(d - 1) or Rain(d + 1).", NULL},
    {"forall d: Open(d) -> exactly 1 of k in -1..1: Rain(d + k).", NULL},
    {"exists d: Open(d) and Open(d + 1).", NULL},
    {"pred On(day, who). forall d: On(d, ann) iff On(d + 1, bob).", NULL},
};

static text_t warnings_of(const char *rules)
{
    text_t text = {0};
    text_format(&text, "%s%s", SHOP, rules);
    failure_t failure = {0};
    program_t *program = program_parse("t.rules", text.bytes, (overrides_t){0}, &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &(budget_t){0}, &failure) : NULL;
    ck_assert_msg(theory, "%s: %s", rules, failure.cause);
    warnings_t warnings = {0};
    text_add(&warnings.lines, text_string(&program->warnings.lines));
    theory_review(theory, &(budget_t){0}, &warnings);
    theory_free(theory);
    program_free(program);
    text_free(&text);
    return warnings.lines;
}

START_TEST(a_likely_slip_gets_a_warning_and_nothing_else_does)
{
    text_t lines = warnings_of(CASES[_i].rule);
    const char *wanted = CASES[_i].warning;
    ck_assert_msg(wanted ? strstr(text_string(&lines), wanted) != NULL : lines.length == 0,
                  "%s: '%s'", CASES[_i].rule, text_string(&lines));
    text_free(&lines);
}
END_TEST

START_TEST(warnings_stop_at_their_limit)
{
    text_t rules = {0};
    for (unsigned i = 0; i < 3 * WARNING_LIMIT; i++)
        text_add(&rules, "true.\n");
    text_t lines = warnings_of(rules.bytes);
    unsigned count = 1;
    for (const char *cursor = lines.bytes; *cursor; cursor++)
        count += *cursor == '\n';
    ck_assert_uint_eq(count, WARNING_LIMIT + 1);
    ck_assert(strstr(lines.bytes, "more warnings"));
    text_free(&lines);
    text_free(&rules);
}
END_TEST

void add_warning_tests(Suite *suite)
{
    TCase *tests = quick_case(suite, "warnings");
    ADD_TABLE_TEST(tests, a_likely_slip_gets_a_warning_and_nothing_else_does, CASES);
    tcase_add_test(tests, warnings_stop_at_their_limit);
}

/* Marking, against a marker that is handed the proof's structure and never reads text. */
#include "../support/homework.h"
#include "../support/small_theories.h"
#include "suites.h"

#include "resolvent/base/memory.h"
#include "resolvent/classroom/marking.h"
#include "resolvent/explain/export.h"

static bool same(bit_clause_t a, bit_clause_t b)
{
    return a.plain == b.plain && a.negated == b.negated;
}

static mistake_t naive_judge(const homework_t *homework, const homework_line_t *lines, uint32_t at)
{
    const homework_line_t line = lines[at];
    if (line.is_garbled)
        return MISTAKE_UNREADABLE;
    if (line.cited[0] == 0) {
        for (uint32_t i = 0; i < homework->premise_count; i++)
            if (same(line.clause, homework->premises[i]))
                return MISTAKE_NONE;
        return MISTAKE_NOT_A_PREMISE;
    }
    if (line.cited[0] > at || line.cited[1] > at)
        return MISTAKE_BAD_REFERENCE;
    if (lines[line.cited[0] - 1].is_garbled || lines[line.cited[1] - 1].is_garbled)
        return MISTAKE_NONE;
    const bit_clause_t a = lines[line.cited[0] - 1].clause;
    const bit_clause_t b = lines[line.cited[1] - 1].clause;
    const uint32_t clash = (a.plain & b.negated) | (a.negated & b.plain);
    if (word_count(clash) != 1)
        return clash ? MISTAKE_TWO_CLASHES : MISTAKE_NO_CLASH;
    const bit_clause_t right = {(a.plain | b.plain) & ~clash, (a.negated | b.negated) & ~clash};
    return same(line.clause, right) ? MISTAKE_NONE : MISTAKE_WRONG_RESOLVENT;
}

static void corrupt(homework_line_t *lines, uint32_t *count, uint32_t atoms, random_t *random)
{
    homework_line_t *line = &lines[random_below(random, *count)];
    const uint32_t atom = 1U << random_below(random, atoms);
    const uint32_t way = random_below(random, 8);
    if (way < 2)
        *(way == 0 ? &line->clause.plain : &line->clause.negated) ^= atom;
    else if (way < 5 && line->cited[0] > 0)
        line->cited[way % 2] = 1 + random_below(random, *count + 1);
    else if (way == 5)
        line->cited[0] = 0;
    else if (way == 6 && line > lines) /* A first line that is garbled might be a heading. */
        line->is_garbled = true;
    else if (*count > 2)
        --*count;
}

/* Expects just the mistakes that the naive marker finds, and counts them by kind. */
static void expect_marks(const homework_t *homework, const homework_line_t *lines, uint32_t count,
                         const marks_t *marks, const char *text, uint32_t *seen)
{
    uint32_t found = 0;
    bool is_finished = lines[count - 1].is_garbled;
    for (uint32_t i = 0; i <= count; i++) {
        mistake_t kind = is_finished ? MISTAKE_NONE : MISTAKE_UNFINISHED;
        if (i < count) {
            kind = naive_judge(homework, lines, i);
            is_finished |= !lines[i].is_garbled && same(lines[i].clause, (bit_clause_t){0});
        }
        if (kind == MISTAKE_NONE)
            continue;
        const correction_t *correction = &marks->corrections.items[found];
        ck_assert_msg(found < marks->corrections.count && correction->kind == kind &&
                          correction->line == SMALLER(i + 1, count) + 1,
                      "no %s at step %u of:\n%s", mistake_name(kind), i + 1, text);
        seen[kind]++;
        found++;
    }
    ck_assert_msg(found == marks->corrections.count, "too many mistakes in:\n%s", text);
    seen[MISTAKE_NONE] += found == 0;
}

START_TEST(corruptions_are_found_at_their_lines)
{
    random_t random = {1};
    uint32_t seen[MISTAKE_UNFINISHED + 1] = {0};
    for (uint32_t seed = 0; seed < (uint32_t)_i; seed++) {
        const exercise_order_t order = {
            .atoms = seed % 9 == 0 ? 26 : 3 + seed % 4, .steps = 2 + seed % 6, .seed = seed};
        homework_t homework;
        task_t task;
        homework_make(order, &homework);
        ck_assert(task_of(&homework.worked.explanation, &task, &(failure_t){0}));
        for (uint32_t round = 0; round < 60; round++) {
            homework_t copy = homework;
            for (uint32_t i = 0; i < round % 4; i++)
                corrupt(copy.lines, &copy.line_count, order.atoms, &random);
            text_t text = {0};
            homework_write(copy.lines, copy.line_count, &random, &text);
            marks_t marks = mark_text(&task, text.bytes);
            expect_marks(&homework, copy.lines, copy.line_count, &marks, text.bytes, seen);
            marks_free(&marks);
            text_free(&text);
        }
        task_free(&task);
        worked_exercise_free(&homework.worked);
    }
    for (mistake_t kind = MISTAKE_NONE; kind <= MISTAKE_UNFINISHED; kind++)
        ck_assert_msg(seen[kind] >= 20, "too few of kind %d", kind);
}
END_TEST

static uint32_t expect_accepted(question_t question, engine_t engine)
{
    explanation_t explanation;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    task_t task;
    ck_assert(explain(question, (explain_options_t){.engine = engine}, &budget, &explanation,
                      &(failure_t){0}));
    ck_assert(task_of(&explanation, &task, &(failure_t){0}));
    const bool has_proof = explanation_has_proof(&explanation);
    for (folding_t folding = FOLD_FACTS; has_proof && folding <= FOLD_NONE; folding++) {
        text_t text = {0};
        export_explanation(&explanation,
                           (detail_t){.folding = folding, .line_limit = UINT32_MAX, .trace = true},
                           &text);
        marks_t marks = mark_text(&task, text.bytes);
        ck_assert_msg(marks_hold(&marks), "line %u of:\n%.1500s", marks.corrections.items[0].line,
                      text.bytes);
        ck_assert_uint_eq(marks.resolutions, proof_resolutions(&explanation.answer.proof));
        marks_free(&marks);
        text_free(&text);
    }
    task_free(&task);
    explanation_free(&explanation);
    return has_proof;
}

START_TEST(every_printed_proof_is_accepted)
{
    random_t random = {2};
    uint32_t proofs = 0;
    for (int round = 0; round < _i; round++) {
        small_theory_t small;
        small_theory_make(&small, &random);
        for (atom_t atom = 0; atom < SMALL_ATOMS; atom++) {
            question_t question;
            question_of_literal(small.theory, literal_of(atom, true), &question);
            proofs += expect_accepted(question, round % 4 ? ENGINE_SEARCH : ENGINE_SATURATION);
        }
        small_theory_free(&small);
    }
    ck_assert_uint_ge(proofs, (uint32_t)_i);
}
END_TEST

static const char RULES[] = "domain n = -1..2. pred A. pred B. pred R. pred D(n, n).\n"
                            "observed Seen(n). fact Seen(1). fact Seen(2).\n"
                            "rule one: A or D(-1, 2). rule B: not A.\n"
                            "rule three: Seen(1) and D(-1, 2) implies B. query B.";

#define START "1. A | D(-1,2)\n2. ~A\n"
#define END "4. ~D(-1,2) | B\n5. B from 3, 4\n6. ~B\n7. {} from 5, 6\n"

static const struct {
    const char *text;
    uint32_t line; /* of the first mistake */
    mistake_t kind;
} WRITTEN[] = {
    {START "3. D (−1, 2) 1,2 on A\n" END "QED\n□\n", 0, MISTAKE_NONE},
    {START "3. D(-1,2) 1,2\n" END "25 December 2026\n2041\n", 0, MISTAKE_NONE},
    {START "| 3 | D(-1,2) | 1,2 |\n|---|\n| 8 | A \\| D(-1,2) | one |\n" END, 0, MISTAKE_NONE},
    {START "3 & D(-1,2) & 1,2 \\\\\n8 & $\\lnot${}A & B \\\\\n" END, 0, MISTAKE_NONE},
    {"1. Homework\nB follows.\n" START "# 9. A\n3. D(-1,2) # from 1, 2\n" END, 0, MISTAKE_NONE},
    {"C1: $A \\lor D(-1,2)$\nC2 = \\neg A\nC3: D(-1,2) R(C1, C2)\n" END, 0, MISTAKE_NONE},
    {"1. A | D(-1,2) turn 2, line 14\n2. ~A B\n3. D(-1,2) - from 1 and 2\n" END, 0, MISTAKE_NONE},
    {START "3. D(-1,2), from lines 1 and 2 (week 3)\n" END, 0, MISTAKE_NONE},
    {"1. B | ~D(-1,2) | ~Seen(1)\n2. Seen(1)\n", 2, MISTAKE_UNFINISHED},
    {"1. B | ~D(-1,2) | ~Seen(2)\n", 1, MISTAKE_NOT_A_PREMISE},
    {"1. Z\n2. ~A\n", 1, MISTAKE_NOT_A_PREMISE},
    {"1. ~A, Z\n", 1, MISTAKE_NOT_A_PREMISE},
    {"1. false\n", 1, MISTAKE_NOT_A_PREMISE},
    {START "3. ~A R\n", 3, MISTAKE_UNREADABLE},
    {START "3. ~A -> B\n", 3, MISTAKE_UNREADABLE},
    {START "3. ~(A | B)\n", 3, MISTAKE_UNREADABLE},
    {START "3. {~A\n", 3, MISTAKE_UNREADABLE},
    {START "3. {~A}, {}\n", 3, MISTAKE_UNFINISHED},
    {START "D(-1,2) from 1, 2\n", 3, MISTAKE_UNREADABLE},
    {START "3. D(-1,2) from 1\n", 3, MISTAKE_BAD_REFERENCE},
    {START "3. D(-1,2) from 1, 2, 2\n", 3, MISTAKE_BAD_REFERENCE},
    {START "3. D(-1,2) from 1, 4294967298\n", 3, MISTAKE_BAD_REFERENCE},
    {START "3. false from 3, 3\n", 3, MISTAKE_BAD_REFERENCE},
    {START "2. ~B\n", 3, MISTAKE_BAD_REFERENCE},
    {"Ann Lee\n", 0, MISTAKE_UNREADABLE},
};

START_TEST(text_is_read_as_a_marker_would)
{
    worked_exercise_t worked;
    budget_t budget = budget_of(BUDGET_DEFAULT);
    failure_t failure = {0};
    task_t task;
    ck_assert_msg(exercise_work(RULES, &budget, &worked, &failure), "%s", failure.cause);
    ck_assert(task_of(&worked.explanation, &task, &failure));
    marks_t marks = mark_text(&task, WRITTEN[_i].text);
    const correction_t first = marks_hold(&marks) ? (correction_t){0} : marks.corrections.items[0];
    ck_assert_msg(first.kind == WRITTEN[_i].kind && first.line == WRITTEN[_i].line, "%u: %s",
                  first.line, text_string(&first.message));
    marks_free(&marks);
    task_free(&task);
    worked_exercise_free(&worked);
}
END_TEST

void add_marking_tests(Suite *suite)
{
    TCase *quick = quick_case(suite, "marking");
    tcase_add_loop_test(quick, corruptions_are_found_at_their_lines, 60, 61);
    tcase_add_loop_test(quick, every_printed_proof_is_accepted, 40, 41);
    ADD_TABLE_TEST(quick, text_is_read_as_a_marker_would, WRITTEN);
    TCase *slow = long_case(suite, "marking-long");
    tcase_add_loop_test(slow, corruptions_are_found_at_their_lines, 5000, 5001);
    tcase_add_loop_test(slow, every_printed_proof_is_accepted, 3000, 3001);
}

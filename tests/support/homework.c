#include "homework.h"

#include "resolvent/base/memory.h"

#define ANY(random, array) ((array)[random_below(random, LENGTH_OF(array))])

static bit_clause_t bits_of(clause_t clause)
{
    bit_clause_t bits = {0};
    for (uint32_t i = 0; i < clause.length; i++)
        *(literal_is_positive(clause.literals[i]) ? &bits.plain : &bits.negated) |=
            1U << literal_atom(clause.literals[i]);
    return bits;
}

void homework_make(exercise_order_t order, homework_t *homework)
{
    text_t rules = {0};
    failure_t failure = {0};
    budget_t budget = budget_of(BUDGET_DEFAULT);
    if (!exercise_write(order, &rules, &failure) ||
        !exercise_work(rules.bytes, &budget, &homework->worked, &failure))
        abort();
    text_free(&rules);
    const answer_t *answer = &homework->worked.explanation.answer;
    if (answer->verdict != VERDICT_TRUE || proof_length(&answer->proof) > HOMEWORK_LINES)
        abort();
    homework->premise_count = store_clause_count(answer->premises);
    for (clause_id_t id = 0; id < homework->premise_count; id++)
        homework->premises[id] = bits_of(store_clause(answer->premises, id));
    homework->line_count = proof_length(&answer->proof);
    for (step_id_t id = 0; id < homework->line_count; id++) {
        const step_t step = proof_step(&answer->proof, id);
        homework->lines[id] =
            (homework_line_t){.clause = bits_of(proof_clause(&answer->proof, id))};
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++)
            homework->lines[id].cited[side] = step.parents[side] + 1;
    }
}

static void write_clause(bit_clause_t clause, random_t *random, text_t *out)
{
    static const char *const empties[] = {"false", "{}", "[]", "□", "⊥", "{ }"};
    static const char *const negations[] = {"~", "¬", "-", "!", "not ", "¬ "};
    static const char *const styles[][3] = {{"", " | ", ""},   {"", "∨", ""}, {"{", ", ", "}"},
                                            {"(", " v ", ")"}, {"", ",", ""}, {"", " or ", ""}};
    if ((clause.plain | clause.negated) == 0) {
        text_add(out, ANY(random, empties));
        return;
    }
    const char *const *style = ANY(random, styles);
    const char *joint = style[0];
    const uint32_t first = random_below(random, EXERCISE_ATOMS_MAX);
    for (uint32_t i = 0; i < 2 * EXERCISE_ATOMS_MAX; i++) {
        const uint32_t atom = (first + i / 2) % EXERCISE_ATOMS_MAX;
        if ((i % 2 ? clause.negated : clause.plain) >> atom & 1) {
            text_format(out, "%s%s%c", joint, i % 2 ? ANY(random, negations) : "",
                        (char)('A' + atom));
            joint = style[1];
        }
    }
    text_add(out, style[2]);
}

void homework_write(const homework_line_t *lines, uint32_t count, random_t *random, text_t *out)
{
    static const char *const tops[] = {"Ann Lee", "Name: Bo", "2041 Cy Young", "25 December"};
    static const char *const labels[][2] = {
        {"", ". "}, {"", ") "}, {"", ":"}, {" (", ") "}, {"", "\t"}};
    static const char *const remarks[] = {"", " premise", "\t(given)", "  negated goal", " rule 2"};
    static const char *const citations[][3] = {{" from ", ", ", ""},
                                               {" (", ",", ")"},
                                               {"  ", "+", " on A"},
                                               {" Res(", ", ", ")"},
                                               {"\t[", " and ", "]"}};
    text_format(out, "%s\n", ANY(random, tops));
    for (uint32_t i = 0; i < count; i++) {
        const char *const *label = ANY(random, labels);
        const char *const *citation = ANY(random, citations);
        text_format(out, "%s%u%s", label[0], i + 1, label[1]);
        write_clause(lines[i].clause, random, out);
        text_add(out, lines[i].is_garbled ? " & A" : "");
        if (lines[i].cited[0] > 0)
            text_format(out, "%s%u%s%u%s\n", citation[0], lines[i].cited[0], citation[1],
                        lines[i].cited[1], citation[2]);
        else
            text_format(out, "%s\n", ANY(random, remarks));
    }
}

#include "resolvent/explain/moves.h"

#include "sentences.h"

#include "resolvent/explain/english.h"

/* Of more literals than this, a result gives the number. */
enum { RESULT_LIMIT = 12 };

static const char TOO_HARD[] = "This move is too hard to argue within the budget. The prover "
                               "settles it, and its Steps are the proof.";

const char *technique_name(technique_t technique)
{
    static const char *const NAMES[TECHNIQUE_COUNT] = {"givens", "rule", "sum", "supposition",
                                                       "prover"};
    return NAMES[technique];
}

static void write_rule(const rule_t *rule, text_t *out)
{
    if (rule->reading)
        text_add(out, rule->reading);
    else
        write_rule_name(rule, out);
}

void move_write_place(const theory_t *theory, const puzzle_move_t *move, const char *lead,
                      text_t *out)
{
    if (move->origins.count == 1 && move->observed.count == 0)
        write_instance(theory->program, theory->origins.items[move->origins.items[0]].rule,
                       theory_assertion(theory, move->origins.items[0]), lead, out);
}

/* Names the rules that a move cites, and for a single instance its variables. */
static void write_rules_cited(const theory_t *theory, const puzzle_move_t *move, text_t *out)
{
    const rule_t *previous = NULL;
    for (uint32_t i = 0; i < move->origins.count; i++) {
        const rule_t *rule = theory->origins.items[move->origins.items[i]].rule;
        if (!rule || rule == previous)
            continue;
        text_add(out, previous ? "; " : ": ");
        write_rule(rule, out);
        previous = rule;
    }
    move_write_place(theory, move, ", for ", out);
    if (move->observed.count > 0 && move->observed.count <= STEP_RULES_LIMIT) {
        text_add(out, ", where ");
        english_list(&theory->vocabulary, clause_of(&move->observed), JOIN_AND, out);
    }
}

void move_write_hint(const theory_t *theory, const puzzle_move_t *move, text_t *out)
{
    static const char *const HINTS[TECHNIQUE_COUNT] = {
        "Start with what is given", "One rule is enough", "Compare some counts",
        "Suppose something about the marked places, and see it fail",
        "The next move is too hard to argue within the budget"};
    text_add(out, HINTS[move->technique]);
    if (move->technique == TECHNIQUE_RULE || move->technique == TECHNIQUE_SUM)
        write_rules_cited(theory, move, out);
    text_add(out, ".");
}

void move_write_result(const theory_t *theory, const puzzle_move_t *move, text_t *out)
{
    if (move->technique == TECHNIQUE_GIVENS && move->deduced > RESULT_LIMIT)
        text_add_count(out, move->deduced, "given");
    else
        english_list(&theory->vocabulary, puzzle_move_deduced(move), JOIN_AND, out);
}

/* In a long argument, a solver does not go through the candidates that are struck out already, but
 * names the few that are left: "r7c9 is 4 or 5". */
typedef struct {
    const question_t *question;
    clause_t struck; /* the literals that the move cites as settled */
} pencil_marks_t;

static bool narrows_down(const pencil_marks_t *marks, const link_t *link)
{
    const constraint_t *constraint = &link->citations[0].constraint;
    if (link->kind != LINK_RULE || link->citation_count != 1 || constraint->claim.low != 1 ||
        constraint->claim.when.length > 0 || constraint->facts.length > 0 ||
        (link->conclusions.length > 0 && !literal_is_positive(link->conclusions.literals[0])))
        return false;
    uint32_t struck = 0;
    const clause_t literals = constraint->claim.literals;
    for (uint32_t i = 0; i < literals.length; i++) {
        if (!literal_is_positive(literals.literals[i]) ||
            clause_contains(link->premises, literals.literals[i]))
            return false;
        struck += clause_contains(marks->struck, literal_negate(literals.literals[i]));
    }
    return struck > 0 && struck + 2 <= literals.length;
}

static bool write_what_is_left(const void *context, const theory_t *theory, const link_t *link,
                               text_t *out)
{
    const pencil_marks_t *marks = context;
    if (!narrows_down(marks, link))
        return false;
    const constraint_t *constraint = &link->citations[0].constraint;
    literals_t left = {0};
    for (uint32_t i = 0; i < constraint->claim.literals.length; i++)
        if (!clause_contains(marks->struck, literal_negate(constraint->claim.literals.literals[i])))
            VECTOR_PUSH(left, constraint->claim.literals.literals[i]);
    english_list(&theory->vocabulary, clause_of(&left), JOIN_OR, out);
    write_source(&(writer_t){.question = marks->question}, constraint, out);
    VECTOR_FREE(left);
    return true;
}

/* Takes the premises that write_what_is_left() makes needless out of a link. */
static void leave_out_the_struck(const pencil_marks_t *marks, arena_t *arena, link_t *link)
{
    literal_t *kept = arena_new(arena, link->premises.length, sizeof *kept);
    uint32_t count = 0;
    for (uint32_t i = 0; i < link->premises.length; i++)
        if (!clause_contains(marks->struck, link->premises.literals[i]))
            kept[count++] = link->premises.literals[i];
    link->premises = (clause_t){kept, count};
}

void move_tell(const theory_t *theory, puzzle_move_t *move, reasons_t *reasons)
{
    if (move->technique == TECHNIQUE_PROVER) {
        *reasons = (reasons_t){0};
        VECTOR_PUSH(reasons->lemmas, "");
        VECTOR_PUSH(reasons->outline, (reason_entry_t){.kind = ENTRY_NOTICE, .text = TOO_HARD});
        return;
    }
    question_t question;
    question_of_literal(theory, move->settles.items[0], &question);
    static const dialect_t PENCIL = {.write_grounds = write_what_is_left};
    const pencil_marks_t marks = {&question, clause_of(&move->rests_on)};
    for (step_index_t i = 0; i < move->argument.steps.count; i++) {
        argument_step_t *step = &move->argument.steps.items[i];
        for (link_t *link = step->links; link < step->links + step->link_count; link++)
            if (narrows_down(&marks, link))
                leave_out_the_struck(&marks, &move->argument.arena, link);
    }
    reasons_tell(&question, VERDICT_TRUE, move->argument,
                 (explain_options_t){.dialect = &PENCIL, .context = &marks}, reasons);
    move->argument = (argument_t){0};
    question_free(&question);
}

void move_write_reasons(const reasons_t *reasons, bool with_sweeps, text_t *out)
{
    const argument_step_t *steps = reasons->argument.steps.items;
    if (!reasons_have_argument(reasons))
        text_add_wrapped(out, "     ", reasons->outline.items[0].text, TEXT_WIDTH);
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++) {
        if (steps[i].links[0].kind == LINK_SWEEP && !with_sweeps)
            return;
        text_t lead = {0};
        text_format(&lead, "%*s- ", 3 + 2 * (int)steps[i].depth, "");
        text_add_wrapped(out, lead.bytes, reasons->texts.items[i], TEXT_WIDTH);
        text_free(&lead);
    }
}

void write_sweep(const writer_t *writer, const argument_step_t *step, text_t *out)
{
    const link_t *link = &step->links[0];
    const theory_t *theory = writer->question->theory;
    text_t sentence = {0};
    /* The placement is named, unless it is all that the step before has shown. */
    const bool just_said = clause_equal(step_last_link(step - 1)->conclusions, link->premises);
    text_add(&sentence, just_said ? "then " : "as ");
    if (!just_said) {
        english_list(&writer->question->vocabulary, link->premises, JOIN_AND, &sentence);
        text_add(&sentence, ", ");
    }
    english_list(&writer->question->vocabulary, link->conclusions, JOIN_AND, &sentence);
    const rule_t *rules[STEP_RULES_LIMIT];
    uint32_t count = 0;
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const rule_t *rule = theory->origins.items[link->citations[i].constraint.origin].rule;
        if (rule && (count == 0 || rules[count - 1] != rule))
            rules[count++] = rule;
    }
    if (count < 2)
        write_source(writer, &link->citations[0].constraint, &sentence);
    for (uint32_t i = 0; count >= 2 && i < count; i++) {
        text_add(&sentence, i == 0 ? " (rules " : "");
        text_add_separator(&sentence, i, count, "and");
        text_format(&sentence, "%s%s", rules[i]->name, i + 1 == count ? ")" : "");
    }
    add_sentence(&sentence, out);
}

void clue_write(const theory_t *theory, clue_t clue, text_t *out)
{
    if (clue.literal != NO_LITERAL && (!clue.rule || clue.binding_count > 0)) {
        vocabulary_read(&theory->vocabulary, clue.literal, out);
        return;
    }
    write_rule(clue.rule, out);
    if (clue.binding_count > 0) {
        assertion_t assertion = theory_assertion(theory, clue.first);
        assertion.binding_count = clue.binding_count;
        write_instance(theory->program, clue.rule, assertion, ", for ", out);
    }
}

#include "resolvent/explain/explanation.h"

#include "premises.h"
#include "sentences.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/walkthrough.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/cores.h"
#include "resolvent/logic/saturation.h"
#include "resolvent/logic/shorten.h"
#include "resolvent/rules/answer.h"

/* A smallest conflict is a result in itself, and worth more work than a shorter proof is. */
enum { CONFLICT_ALLOWANCE = 40000000, CULPRITS_NAMED = 12 };

typedef VECTOR(row_t) rows_t;

static bool same_statement(const origin_t *a, const origin_t *b)
{
    return a->rule == b->rule && a->fact == b->fact;
}

/* One row for each rule and each fact. `part_of` gets the row of each clause. */
static rows_t rows_by_statement(const theory_t *theory, uint32_t *part_of)
{
    rows_t rows = {0};
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++) {
        if (id == 0 || !same_statement(theory_origin(theory, id), theory_origin(theory, id - 1)))
            VECTOR_PUSH(rows, (row_t){0});
        row_add(&VECTOR_LAST(rows), id);
        part_of[id] = rows.count - 1;
    }
    return rows;
}

/* Narrows a contradiction down to rules and facts that are all needed, and proves it from those. */
static void find_culprits(explanation_t *explanation, budget_t *budget)
{
    const theory_t *theory = explanation->question.theory;
    answer_t *answer = &explanation->answer;
    uint32_t *part_of = memory_new(store_clause_count(theory->store), sizeof *part_of);
    rows_t rows = rows_by_statement(theory, part_of);
    const partition_t partition = {answer->premises, rows.items, rows.count};
    word_t *core = bitset_new(rows.count);
    for (step_id_t id = 0; id < proof_length(&answer->proof); id++)
        if (step_is_input(proof_step(&answer->proof, id)))
            bitset_add(core, part_of[proof_step(&answer->proof, id).input]);
    explanation->minimal = core_minimize(partition, core, budget);
    word_t *mask = partition_mask(partition, core);
    budget_t part = budget_part(budget, SHORTENING_ALLOWANCE + budget->spent);
    proof_shorten_within(answer, mask, explanation->question.query.facts, &part);
    budget_absorb(budget, &part);
    for (uint32_t i = 0; i < rows.count; i++) {
        row_word_t first = rows.items[i].items[0];
        if (bitset_has(core, i))
            VECTOR_PUSH(explanation->culprits, word_take(&first.bits, first.index));
        VECTOR_FREE(rows.items[i]);
    }
    VECTOR_FREE(rows);
    free(mask);
    free(core);
    free(part_of);
}

static indices_t groups_used(const answer_t *answer)
{
    indices_t groups = {0};
    for (step_id_t id = 0; id < proof_length(&answer->proof); id++) {
        const step_t step = proof_step(&answer->proof, id);
        if (step_is_input(step) && store_tag(answer->premises, step.input).group > 0)
            VECTOR_PUSH(groups, store_tag(answer->premises, step.input).group);
    }
    VECTOR_SORT_UNIQUE(groups);
    return groups;
}

static void shorten(explanation_t *explanation, budget_t *budget, proof_t *shortcut)
{
    answer_t *answer = &explanation->answer;
    const bool conflict = answer->verdict == VERDICT_INCONSISTENT;
    budget_t part = budget_part(budget, conflict ? CONFLICT_ALLOWANCE : SHORTENING_ALLOWANCE);
    if (conflict && store_group_count(answer->premises) <= 1)
        find_culprits(explanation, &part);
    else
        explanation->minimal = proof_shorten(answer, explanation->question.query.facts, &part,
                                             conflict ? NULL : shortcut);
    budget_absorb(budget, &part);
}

/* The steps are the shortest proof, which may use more turns than the fewest. */
static bool make_readable(explanation_t *explanation, budget_t *budget, failure_t *failure)
{
    answer_t *answer = &explanation->answer;
    proof_t shortcut = {0};
    shorten(explanation, budget, &shortcut);
    explanation->groups = groups_used(answer);
    bool good = budget_allowed(budget, failure);
    if (proof_length(&shortcut) > 0) {
        good = good && checker_refutes(&answer->proof, answer->premises, failure);
        proof_free(&answer->proof);
        answer->proof = shortcut;
    }
    proof_drop_repeats(&answer->proof);
    walkthrough_arrange(&explanation->question, &answer->proof);
    explanation->step_groups = groups_used(answer);
    good = good && checker_refutes(&answer->proof, answer->premises, failure);
    if (good)
        reasons_find(&explanation->question, answer->verdict, answer, explanation->options, budget,
                     &explanation->reasons);
    return good;
}

/* The possible worlds have settled a question of knowledge, and there is nothing to prove. */
static bool adopt_ruling(const question_t *question, answer_t *answer)
{
    const ruling_t *ruling = ruling_of(question);
    if (ruling->kind != RULED_BY_WORLDS)
        return false;
    answer->verdict = ruling->worlds.verdict;
    for (unsigned value = 0; value < 2 && answer->verdict == VERDICT_NEITHER; value++)
        answer->witnesses[value] =
            memory_copy(ruling->worlds.witnesses[value], bitset_words(question->query.atom_count),
                        sizeof(word_t));
    return true;
}

bool explain(question_t question, explain_options_t options, budget_t *budget,
             explanation_t *explanation, failure_t *failure)
{
    *explanation = (explanation_t){.question = question, .options = options};
    answer_t *answer = &explanation->answer;
    bool good = adopt_ruling(&question, answer) ||
                question_answer(&explanation->question, options.engine, budget, answer, failure);
    good = good &&
           (!explanation_has_proof(explanation) || make_readable(explanation, budget, failure));
    if (!good || !budget_allowed(budget, failure)) {
        explanation_free(explanation);
        return false;
    }
    for (unsigned value = 0; value < 2 && answer->verdict == VERDICT_NEITHER; value++) {
        text_t *out = &explanation->witnesses[value];
        if (options.dialect && options.dialect->write_model)
            options.dialect->write_model(options.context, answer->witnesses[value], out);
        else
            write_shown_atoms(question.theory, answer->witnesses[value], out);
    }
    return true;
}

void explanation_write_question(const explanation_t *explanation, text_t *out)
{
    const question_t *question = &explanation->question;
    if (explanation->answer.verdict == VERDICT_INCONSISTENT && strcmp(question->text, "true") == 0)
        text_add(out, "Can it all be true");
    else if (question->reading)
        text_add(out, question->reading);
    else if (question->literal != NO_LITERAL)
        vocabulary_read(&question->vocabulary, question->literal, out);
    else
        text_add_one_line(out, question->text);
}

void explanation_write_culprit(const theory_t *theory, clause_id_t id, text_t *out)
{
    if (theory_origin(theory, id)->rule) {
        write_rule_name(theory_origin(theory, id)->rule, out);
    } else {
        text_add(out, "fact ");
        vocabulary_write_clause(&theory->vocabulary, store_clause(theory->store, id), out);
    }
}

static void write_culprits(const explanation_t *explanation, text_t *out)
{
    const indices_t *culprits = &explanation->culprits;
    const uint32_t named = SMALLER(culprits->count, CULPRITS_NAMED);
    text_add(out, culprits->count == 1 ? "This cannot hold: " : "These conflict: ");
    for (uint32_t i = 0; i < named; i++) {
        text_add_separator(out, i, culprits->count, "and");
        explanation_write_culprit(explanation->question.theory, culprits->items[i], out);
    }
    if (named < culprits->count)
        text_format(out, " and %u more", culprits->count - named);
    text_add(out, explanation->minimal && culprits->count > 1 ? ". Without any one, the rest agree."
                                                              : ".");
}

static void write_turns(const explanation_t *explanation, const indices_t *groups, text_t *out)
{
    text_format(out, "%s ", explanation_turn_word(explanation, groups->count > 1));
    for (uint32_t i = 0; i < groups->count; i++) {
        text_add_separator(out, i, groups->count, "and");
        text_format(out, "%u", groups->items[i]);
    }
}

static bool is_within(const indices_t *some, const indices_t *all)
{
    for (uint32_t i = 0; i < some->count; i++)
        if (!clause_contains((clause_t){all->items, all->count}, some->items[i]))
            return false;
    return true;
}

static void write_groups(const explanation_t *explanation, text_t *out)
{
    text_add(out, "Uses ");
    write_turns(explanation, &explanation->groups, out);
    text_add(out, explanation->minimal ? "." : "; fewer may do.");
    indices_t argued = argument_groups(&explanation->reasons.argument);
    if (!is_within(&argued, &explanation->groups)) {
        text_add(out, " The Reasons take an easier way, by ");
        write_turns(explanation, &argued, out);
        text_add(out, ".");
    }
    VECTOR_FREE(argued);
    if (!is_within(&explanation->step_groups, &explanation->groups)) {
        text_add(out, " The Steps take a shorter way, by ");
        write_turns(explanation, &explanation->step_groups, out);
        text_add(out, ".");
    }
}

static void write_why_unknown(const answer_t *answer, text_t *out)
{
    if (!answer->is_too_large) {
        text_add(out,
                 "The budget ran out before this was settled. A larger --budget lets it go on.");
        return;
    }
    text_add(out, "Before this was settled, the proof grew past its limit of ");
    if (answer->engine == ENGINE_SATURATION)
        text_format(out, "%d clauses or ", SATURATION_CLAUSE_LIMIT);
    text_format(out, "%d literals.", PROOF_LITERAL_LIMIT);
}

void explanation_write_basis(const explanation_t *explanation, text_t *out)
{
    if (explanation->answer.verdict == VERDICT_UNKNOWN)
        write_why_unknown(&explanation->answer, out);
    else if (ruling_of(&explanation->question)->account)
        text_add(out, ruling_of(&explanation->question)->account);
    else if (explanation->answer.verdict == VERDICT_NEITHER)
        text_add(out, "It can be true and it can be false, so neither can be proved.");
    else if (explanation->culprits.count > 0)
        write_culprits(explanation, out);
    else if (explanation->groups.count > 0)
        write_groups(explanation, out);
    else if (!write_premises(&explanation->question, &explanation->answer, out))
        text_add(out, explanation->question.theory->told.count > 0 &&
                              store_group_count(explanation->answer.premises) > 1
                          ? "Uses the rules alone."
                          : "Follows from the rules and facts.");
    const verdict_t verdict = explanation->answer.verdict;
    if (explanation->question.quantified && !ruling_of(&explanation->question)->account &&
        (verdict == VERDICT_TRUE || verdict == VERDICT_FALSE))
        text_add(out, " The verdict holds over these finite domains.");
}

void write_shown_atoms(const void *context, const word_t *model, text_t *out)
{
    const theory_t *theory = context;
    literals_t atoms = theory_shown_atoms(theory, model);
    for (uint32_t i = 0; i < atoms.count; i++) {
        text_add(out, i > 0 ? " " : "");
        vocabulary_write(&theory->vocabulary, atoms.items[i], "", out);
    }
    text_add(out, atoms.count == 0 ? "(every shown atom is false)" : "");
    VECTOR_FREE(atoms);
}

void explanation_free(explanation_t *explanation)
{
    question_free(&explanation->question);
    answer_free(&explanation->answer);
    reasons_free(&explanation->reasons);
    VECTOR_FREE(explanation->groups);
    VECTOR_FREE(explanation->step_groups);
    VECTOR_FREE(explanation->culprits);
    text_free(&explanation->witnesses[false]);
    text_free(&explanation->witnesses[true]);
}

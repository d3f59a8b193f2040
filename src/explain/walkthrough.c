#include "resolvent/explain/walkthrough.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/explain/english.h"

#define NO_LINE UINT32_MAX

/* A proof this short is easier to read whole than with lemmas. */
enum { SHORT_PROOF = 5 };

typedef struct {
    clause_id_t input; /* the input that the step is, once facts are folded; or NO_CLAUSE */
    bool assumed;      /* it rests on the query */
    uint32_t size;     /* the resolutions under it, shared ones counted each time, to a ceiling */
    uint32_t line;
} note_t;

static note_t *take_notes(const question_t *question, const proof_t *proof, folding_t folding)
{
    note_t *notes = memory_new(proof_length(proof), sizeof *notes);
    const uint32_t own = store_clause_count(question->theory->store);
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        note_t note = {step.input, step.input >= own, 0, NO_LINE};
        if (!step_is_input(step)) {
            const note_t a = notes[step.parents[0]];
            const note_t b = notes[step.parents[1]];
            /* proof_facts_first() has put each fact second. */
            const bool folded = folding != FOLD_NONE && a.input != NO_CLAUSE && !a.assumed &&
                                vocabulary_is_observed(&question->vocabulary, step.pivot);
            note = (note_t){folded ? a.input : NO_CLAUSE, a.assumed || b.assumed,
                            folded ? 0 : SMALLER(a.size + b.size + 1, INT32_MAX / 2), NO_LINE};
        }
        notes[id] = note;
    }
    return notes;
}

/* A lemma that is most of the proof would hide the very thing that was asked. */
static bool is_lemma(const proof_t *proof, const note_t *notes, step_id_t id)
{
    const note_t whole = notes[proof_length(proof) - 1];
    return whole.assumed && whole.size > SHORT_PROOF && !notes[id].assumed &&
           proof_clause(proof, id).length == 1 && notes[id].size > 1 &&
           notes[id].size <= whole.size / 3 * 2;
}

/* The parent to lay out next, or NO_STEP. The larger goes first, so that the smaller stands right
 * above the resolvent; between equals, the query does. */
static step_id_t next_parent(step_t step, const note_t *notes)
{
    const note_t a = notes[step.parents[0]];
    const note_t b = notes[step.parents[1]];
    const bool swapped = b.size > a.size || (b.size == a.size && b.assumed && !a.assumed);
    for (unsigned i = 0; i < 2; i++)
        if (notes[step.parents[i ^ swapped]].line == NO_LINE)
            return step.parents[i ^ swapped];
    return NO_STEP;
}

/* Marks the steps that folding hides behind an input line. */
static word_t *steps_behind_inputs(const proof_t *proof, const note_t *notes)
{
    word_t *behind = bitset_new(proof_length(proof));
    for (step_id_t id = proof_length(proof); id-- > 0;) {
        const step_t step = proof_step(proof, id);
        for (unsigned side = 0; side < 2 && !step_is_input(step); side++)
            if (notes[id].input != NO_CLAUSE || bitset_has(behind, id))
                bitset_add(behind, step.parents[side]);
    }
    return behind;
}

void walkthrough_arrange(const question_t *question, proof_t *proof)
{
    note_t *notes = take_notes(question, proof, FOLD_FACTS);
    word_t *behind = steps_behind_inputs(proof, notes);
    indices_t order = {0};
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        if (bitset_has(behind, id)) {
            notes[id].line = order.count;
            VECTOR_PUSH(order, id);
        }
    }
    indices_t stack = {0}; /* A proof can be far deeper than the call stack. */
    for (VECTOR_PUSH(stack, proof_length(proof) - 1); stack.count > 0;) {
        const step_t step = proof_step(proof, VECTOR_LAST(stack));
        const step_id_t parent = step_is_input(step) ? NO_STEP : next_parent(step, notes);
        if (parent != NO_STEP) {
            VECTOR_PUSH(stack, parent);
            continue;
        }
        notes[VECTOR_LAST(stack)].line = order.count;
        VECTOR_PUSH(order, VECTOR_POP(stack));
    }
    assert(order.count == proof_length(proof));
    proof_reorder(proof, order.items);
    VECTOR_FREE(stack);
    VECTOR_FREE(order);
    free(behind);
    free(notes);
}

static line_kind_t kind_of_line(const proof_t *proof, const note_t *notes, step_id_t id,
                                folding_t folding)
{
    if (notes[id].input != NO_CLAUSE)
        return LINE_INPUT;
    return folding == FOLD_ALL && is_lemma(proof, notes, id) ? LINE_LEMMA : LINE_RESOLVENT;
}

static literals_t new_helpers(const vocabulary_t *vocabulary, clause_t clause, word_t *defined)
{
    literals_t helpers = {0};
    for (uint32_t i = 0; i < clause.length; i++) {
        const atom_t atom = literal_atom(clause.literals[i]);
        const atom_entry_t *entry = vocabulary_entry(vocabulary, atom);
        if (entry && entry->kind != ATOM_DECLARED && !bitset_has(defined, atom)) {
            bitset_add(defined, atom);
            VECTOR_PUSH(helpers, literal_of(atom, true));
        }
    }
    return helpers;
}

walkthrough_t walkthrough_of(const question_t *question, const answer_t *answer, folding_t folding)
{
    const proof_t *proof = &answer->proof;
    note_t *notes = take_notes(question, proof, folding);
    word_t *shown = bitset_new(proof_length(proof));
    bitset_add(shown, proof_length(proof) - 1);
    for (step_id_t id = proof_length(proof); id-- > 0;)
        for (unsigned side = 0; side < 2 && bitset_has(shown, id); side++)
            if (kind_of_line(proof, notes, id, folding) == LINE_RESOLVENT)
                bitset_add(shown, proof_step(proof, id).parents[side]);
    walkthrough_t lines = {0};
    word_t *defined = bitset_new(vocabulary_size(&question->vocabulary));
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        if (!bitset_has(shown, id))
            continue;
        const step_t step = proof_step(proof, id);
        line_t line = {.kind = kind_of_line(proof, notes, id, folding),
                       .step = id,
                       .input = notes[id].input,
                       .defines =
                           new_helpers(&question->vocabulary, proof_clause(proof, id), defined)};
        if (line.kind == LINE_RESOLVENT) {
            line.parents[0] = SMALLER(notes[step.parents[0]].line, notes[step.parents[1]].line);
            line.parents[1] = LARGER(notes[step.parents[0]].line, notes[step.parents[1]].line);
        }
        notes[id].line = lines.count;
        VECTOR_PUSH(lines, line);
    }
    free(defined);
    free(shown);
    free(notes);
    return lines;
}

void walkthrough_free(walkthrough_t *lines)
{
    for (uint32_t i = 0; i < lines->count; i++)
        VECTOR_FREE(lines->items[i].defines);
    VECTOR_FREE(*lines);
}

void line_write_tag(const explanation_t *explanation, const line_t *line, text_t *out)
{
    const theory_t *theory = explanation->question.theory;
    const step_id_t *parents = explanation->answer.proof.steps.items[line->step].parents;
    if (line->kind == LINE_RESOLVENT)
        text_format(out, "%u,%u", SMALLER(parents[0], parents[1]) + 1,
                    LARGER(parents[0], parents[1]) + 1);
    else if (line->kind == LINE_LEMMA)
        text_add(out, "lemma");
    else if (line->input >= store_clause_count(theory->store))
        text_add(out, "assume");
    else if (store_tag(theory->store, line->input).group > 0)
        text_format(out, "%s %u", explanation_turn_word(explanation, false),
                    store_tag(theory->store, line->input).group);
    else
        text_add(out, theory_rule_name(theory, line->input));
}

void helper_write_definition(const vocabulary_t *vocabulary, literal_t helper, text_t *out)
{
    const atom_entry_t *entry = vocabulary_entry(vocabulary, literal_atom(helper));
    vocabulary_write(vocabulary, helper, "", out);
    text_add(out, " means: ");
    if (entry->kind == ATOM_COUNTER)
        text_format(out, "at least %u of the first %u of these %s true: ", entry->at_least,
                    entry->among, entry->at_least == 1 ? "is" : "are");
    text_add(out, entry->about);
}

static void write_folded_facts(const question_t *question, const answer_t *answer,
                               const line_t *line, text_t *out)
{
    const clause_t whole = store_clause(answer->premises, line->input);
    literals_t facts = {0};
    for (uint32_t i = 0; i < whole.length; i++)
        if (!clause_contains(proof_clause(&answer->proof, line->step), whole.literals[i]))
            VECTOR_PUSH(facts, literal_negate(whole.literals[i]));
    text_add(out, facts.count > 0 ? "; since " : "");
    english_list(&question->vocabulary, clause_of(&facts), JOIN_AND, out);
    VECTOR_FREE(facts);
}

void line_write_source(const question_t *question, const answer_t *answer, const line_t *line,
                       text_t *out)
{
    const theory_t *theory = question->theory;
    if (line->input >= store_clause_count(theory->store)) {
        text_format(out, "assumed for a contradiction: that the query is %s",
                    answer->verdict == VERDICT_TRUE ? "false" : "true");
        return;
    }
    const origin_t *origin = theory_origin(theory, line->input);
    const place_t place = theory_place(theory, line->input);
    if (origin->rule)
        text_format(out, "rule '%s'", origin->rule->name);
    else
        text_add(out, place.source ? "a fact" : "a fact that was told");
    if (place.source)
        text_format(out, ", %s:%u", file_base_name(place.source->name), place.line);
    assertion_write_bindings(theory->program,
                             theory_assertion(theory, store_tag(theory->store, line->input).origin),
                             0, ", with ", out);
    if (line->step != NO_STEP)
        write_folded_facts(question, answer, line, out);
}

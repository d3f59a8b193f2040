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

walkthrough_t walkthrough_of(const question_t *question, const answer_t *answer, folding_t folding)
{
    const proof_t *proof = &answer->proof;
    note_t *notes = take_notes(question, proof, folding);
    walkthrough_t lines = {0};
    indices_t stack = {0}; /* A proof can be far deeper than the call stack. */
    for (VECTOR_PUSH(stack, proof_length(proof) - 1); stack.count > 0;) {
        const step_id_t id = VECTOR_LAST(stack);
        const step_t step = proof_step(proof, id);
        line_t line = {.kind = LINE_INPUT, .step = id, .input = notes[id].input};
        if (line.input == NO_CLAUSE)
            line.kind =
                folding == FOLD_ALL && is_lemma(proof, notes, id) ? LINE_LEMMA : LINE_RESOLVENT;
        if (line.kind == LINE_RESOLVENT && next_parent(step, notes) != NO_STEP) {
            VECTOR_PUSH(stack, next_parent(step, notes));
            continue;
        }
        if (line.kind == LINE_RESOLVENT) {
            line.parents[0] = SMALLER(notes[step.parents[0]].line, notes[step.parents[1]].line);
            line.parents[1] = LARGER(notes[step.parents[0]].line, notes[step.parents[1]].line);
        }
        notes[VECTOR_POP(stack)].line = lines.count;
        VECTOR_PUSH(lines, line);
    }
    VECTOR_FREE(stack);
    free(notes);
    return lines;
}

void line_write_tag(const question_t *question, const line_t *line, text_t *out)
{
    const theory_t *theory = question->theory;
    if (line->kind == LINE_RESOLVENT)
        text_format(out, "%u,%u", line->parents[0] + 1, line->parents[1] + 1);
    else if (line->kind == LINE_LEMMA)
        text_add(out, "lemma");
    else if (line->input >= store_clause_count(theory->store))
        text_add(out, "assume");
    else if (store_tag(theory->store, line->input).group > 0)
        text_format(out, "guess %u", store_tag(theory->store, line->input).group);
    else
        text_add(out, theory_rule_name(theory, line->input));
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
    english_facts(&question->vocabulary, clause_of(&facts), out);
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

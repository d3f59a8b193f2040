#include "resolvent/explain/export.h"

#include "resolvent/base/file.h"
#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/explain/events.h"
#include "resolvent/logic/dimacs.h"

enum { CLAUSE_COLUMN = 48, PARENTS_COLUMN = 30 };

const char *verdict_phrase(verdict_t verdict)
{
    if (verdict == VERDICT_TRUE)
        return "provably true";
    return verdict == VERDICT_FALSE ? "provably false" : verdict_name(verdict);
}

static void write_verdict(const explanation_t *explanation, text_t *out)
{
    text_t text = {0};
    explanation_write_question(explanation, &text);
    text_format(&text, "? Verdict: %s.", verdict_phrase(explanation->answer.verdict));
    text_take_paragraph(out, "", &text);
    explanation_write_basis(explanation, &text);
    text_take_paragraph(out, "", &text);
}

void export_section_heading(const reasons_t *reasons, lemma_t lemma, text_t *out)
{
    if (lemma > 0)
        text_format(out, "Lemma %u: %s.", lemma, reasons->lemmas.items[lemma]);
    else
        text_add(out, "The main argument.");
}

/* On paper each lemma is proved before it is used. */
static void write_reasons(const reasons_t *reasons, text_t *out)
{
    text_add(out, "\nReasons\n");
    if (!reasons_have_argument(reasons))
        text_add_wrapped(out, "  ", reasons->outline.items[0].text, TEXT_WIDTH);
    lemma_t lemma = 0;
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++) {
        const argument_step_t *step = &reasons->argument.steps.items[i];
        text_t text = {0};
        if (step->repeats)
            continue;
        if (step->lemma != lemma) {
            export_section_heading(reasons, step->lemma, &text);
            text_take_paragraph(out, "", &text);
        }
        lemma = step->lemma;
        text_format(&text, "%*s- ", 2 + 2 * (int)step->depth, "");
        text_add_wrapped(out, text.bytes, reasons->texts.items[i], TEXT_WIDTH);
        text_free(&text);
    }
}

/* Appends at least two spaces, up to a column of the text that began at offset `start`. */
static void pad_to(size_t column, size_t start, text_t *out)
{
    const size_t width = utf8_length(out->bytes + start, out->length - start);
    text_format(out, "%*s", (int)(width + 2 < column ? column - width : 2), "");
}

void export_justification(const explanation_t *explanation, const line_t *line, text_t *out)
{
    const question_t *question = &explanation->question;
    const proof_t *proof = &explanation->answer.proof;
    line_write_tag(explanation, line, out);
    if (line->kind == LINE_RESOLVENT) {
        text_add(out, " on ");
        vocabulary_write(&question->vocabulary,
                         literal_of(proof_step(proof, line->step).pivot, true), "", out);
    } else if (line->input < store_clause_count(question->theory->store) &&
               store_tag(question->theory->store, line->input).group > 0) {
        text_format(out, ", %s", theory_rule_name(question->theory, line->input));
    }
}

static void write_line(const explanation_t *explanation, const line_t *line, text_t *out)
{
    const question_t *question = &explanation->question;
    const size_t start = out->length;
    vocabulary_write_clause(&question->vocabulary,
                            proof_clause(&explanation->answer.proof, line->step), out);
    pad_to(CLAUSE_COLUMN, start, out);
    export_justification(explanation, line, out);
    text_add(out, "\n");
    for (uint32_t i = 0; i < line->defines.count; i++) {
        text_t definition = {0};
        helper_write_definition(&question->vocabulary, line->defines.items[i], &definition);
        text_take_paragraph(out, "        ", &definition);
    }
}

void export_steps_summary(const explanation_t *explanation, const walkthrough_t *lines, text_t *out)
{
    text_add(out, "checked; ");
    text_add_count(out, proof_resolutions(&explanation->answer.proof), "resolution");
    const uint32_t folded = proof_length(&explanation->answer.proof) - lines->count;
    if (folded > 0)
        text_format(out, "; %u steps on observed facts folded", folded);
}

static void write_steps(const explanation_t *explanation, detail_t detail, text_t *out)
{
    walkthrough_t lines =
        walkthrough_of(&explanation->question, &explanation->answer, detail.folding);
    text_add(out, "\nSteps (");
    export_steps_summary(explanation, &lines, out);
    text_add(out, ")\n");
    for (uint32_t i = 0; i < SMALLER(lines.count, detail.line_limit); i++) {
        text_format(out, "%4u  ", line_number(&lines.items[i]));
        write_line(explanation, &lines.items[i], out);
    }
    if (lines.count > detail.line_limit)
        text_format(out, "      ... and %u more; a text export has them all\n",
                    lines.count - detail.line_limit);
    walkthrough_free(&lines);
}

static void write_legend(const trace_t *trace, text_t *out)
{
    legend_t legend = trace_legend(trace);
    text_add(out, legend.count > 0 ? "Legend\n" : "");
    for (uint32_t i = 0; i < legend.count; i++)
        text_format(out, "  %-10s %s\n", legend.items[i].word, legend.items[i].meaning);
    VECTOR_FREE(legend);
}

static void write_trace(const explanation_t *explanation, text_t *out)
{
    const trace_t *trace = &explanation->answer.trace;
    const engine_t engine = explanation->answer.engine;
    if (engine_resolves(engine))
        text_format(out, "\nSearch (the %s engine)\n", engine_name(engine));
    else
        text_format(out, "\n%s\n", engine_title(engine));
    for (uint32_t i = 0; i < trace_length(trace); i++) {
        const size_t start = out->length;
        text_t parents = {0};
        text_add(out, "  ");
        event_write(&explanation->question, trace_event(trace, i), UINT32_MAX, out);
        event_write_parents(&explanation->question, trace_event(trace, i), &parents);
        if (parents.length > 0)
            pad_to(PARENTS_COLUMN, start, out);
        text_format(out, "%s\n", text_string(&parents));
        text_free(&parents);
    }
    write_legend(trace, out);
}

void export_explanation(const explanation_t *explanation, detail_t detail, text_t *out)
{
    write_verdict(explanation, out);
    export_evidence(explanation, detail, out);
}

void export_evidence(const explanation_t *explanation, detail_t detail, text_t *out)
{
    if (explanation->answer.verdict == VERDICT_NEITHER) {
        text_add_wrapped(out, "  true in:  ", text_string(&explanation->witnesses[true]),
                         TEXT_WIDTH);
        text_add_wrapped(out, "  false in: ", text_string(&explanation->witnesses[false]),
                         TEXT_WIDTH);
    }
    if (explanation_has_proof(explanation))
        write_reasons(&explanation->reasons, out);
    if (explanation_has_proof(explanation) && detail.line_limit > 0)
        write_steps(explanation, detail, out);
    if (detail.trace)
        write_trace(explanation, out);
}

void export_dimacs(const vocabulary_t *vocabulary, const store_t *store, text_t *out)
{
    for (atom_t atom = 0; atom < store_atom_count(store); atom++) {
        text_format(out, "c %u ", atom + 1);
        vocabulary_write(vocabulary, literal_of(atom, true), "", out);
        text_add(out, "\n");
    }
    dimacs_write(store, out);
}

static void write_rule_heading(const theory_t *theory, clause_id_t first, uint32_t count,
                               text_t *out)
{
    const rule_t *rule = theory_origin(theory, first)->rule;
    text_format(out, "\n# %s", rule ? rule->name : "facts");
    if (rule)
        text_format(out, " (%s:%u)", file_base_name(rule->place.source->name), rule->place.line);
    if (store_tag(theory->store, first).group > 0)
        text_format(out, ", turn %u", store_tag(theory->store, first).group);
    text_add(out, ": ");
    text_add_count(out, count, "clause");
    text_format(out, "%s%s\n", rule && rule->reading ? "; " : "",
                rule && rule->reading ? rule->reading : "");
}

void export_clause_run(const theory_t *theory, clause_id_t first, text_t *out)
{
    const clause_id_t end = theory_run_end(theory, first);
    write_rule_heading(theory, first, end - first, out);
    for (clause_id_t id = first; id < end; id++) {
        vocabulary_write_clause(&theory->vocabulary, store_clause(theory->store, id), out);
        text_add(out, "\n");
    }
}

void export_clauses(const theory_t *theory, text_t *out)
{
    const store_t *store = theory->store;
    text_add(out, "# ");
    text_add_count(out, store_clause_count(store), "clause");
    text_add(out, " over ");
    text_add_count(out, store_atom_count(store), "atom");
    text_add(out, "\n");
    for (clause_id_t first = 0; first < store_clause_count(store);
         first = theory_run_end(theory, first))
        export_clause_run(theory, first, out);
}

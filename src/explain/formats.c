/* A proof as a whole file, in each format. */
#include "resolvent/explain/export.h"

#include "resolvent/base/utf8.h"
#include "resolvent/explain/handout.h"
#include "resolvent/logic/lrat.h"

/* Graphviz refuses a string of 16 KB. A label is broken at the first space after so many bytes, and
 * between any two characters after twice as many. */
enum { LABEL_WIDTH = 72 };

/* Appends text as the inside of a Graphviz string, and releases it. */
static void write_dot_string(text_t *text, text_t *out)
{
    text_t safe = {0};
    utf8_add_escaped(&safe, text_string(text), false);
    size_t width = 0;
    for (const char *cursor = text_string(&safe); *cursor; cursor++, width++) {
        const bool starts_character = ((unsigned char)*cursor & 0xc0) != 0x80;
        if (width >= (*cursor == ' ' ? LABEL_WIDTH : 2 * LABEL_WIDTH) && starts_character) {
            text_add(out, "\\n\" +\n    \"");
            width = 0;
        }
        text_add(out, *cursor == '"' || *cursor == '\\' ? "\\" : "");
        text_add_bytes(out, cursor, 1);
    }
    text_free(&safe);
    text_free(text);
}

static void write_dot_node(const explanation_t *explanation, const walkthrough_t *lines,
                           const line_t *line, text_t *out)
{
    const uint32_t number = line_number(line);
    const question_t *question = &explanation->question;
    const proof_t *proof = &explanation->answer.proof;
    text_t text = {0};
    text_format(out, "  s%u [label=\"%u: ", number, number);
    vocabulary_write_clause(&question->vocabulary, proof_clause(proof, line->step), &text);
    write_dot_string(&text, out);
    for (uint32_t i = 0; i < line->defines.count; i++) {
        text_add(out, "\\n");
        helper_write_definition(&question->vocabulary, line->defines.items[i], &text);
        write_dot_string(&text, out);
    }
    if (line->kind == LINE_INPUT) {
        text_add(out, "\\n");
        line_write_tag(explanation, line, &text);
        write_dot_string(&text, out);
        text_add(out, "\", fillcolor=\"#dce9f7\"];\n");
        return;
    }
    text_add(out, proof_clause(proof, line->step).length == 0 ? "\", fillcolor=\"#f7dcdc\"];\n"
                                                              : "\"];\n");
    for (unsigned side = 0; side < 2; side++) {
        text_format(out, "  s%u -> s%u [label=\"", line_number(&lines->items[line->parents[side]]),
                    number);
        if (side == 1)
            vocabulary_write(&question->vocabulary,
                             literal_of(proof_step(proof, line->step).pivot, true), "", &text);
        write_dot_string(&text, out);
        text_add(out, "\"];\n");
    }
}

static void write_dot(const explanation_t *explanation, text_t *out)
{
    walkthrough_t lines = walkthrough_of(&explanation->question, &explanation->answer, FOLD_FACTS);
    text_t title = {0};
    text_format(&title, "%s: %s", explanation->question.text,
                verdict_name(explanation->answer.verdict));
    text_add(out, "digraph proof {\n  label=\"");
    write_dot_string(&title, out);
    text_add(out, "\";\n  labelloc=t;\n"
                  "  node [shape=box, style=\"rounded,filled\", fillcolor=white];\n");
    for (uint32_t i = 0; i < lines.count; i++)
        write_dot_node(explanation, &lines, &lines.items[i], out);
    text_add(out, "}\n");
    walkthrough_free(&lines);
}

static void write_handout(const explanation_t *explanation, detail_t detail, export_t format,
                          text_t *out)
{
    document_t document = {0};
    handout_add(explanation, detail, &document);
    (format == EXPORT_LATEX ? document_write_latex : document_write_markdown)(&document, out);
    document_free(&document);
}

void export_proof(const explanation_t *explanation, export_t format, text_t *out)
{
    const answer_t *answer = &explanation->answer;
    const detail_t detail = {
        .folding = FOLD_FACTS, .line_limit = UINT32_MAX, .trace = !engine_resolves(answer->engine)};
    if (format == EXPORT_TEXT)
        export_explanation(explanation, detail, out);
    else if (format == EXPORT_LATEX || format == EXPORT_MARKDOWN)
        write_handout(explanation, detail, format, out);
    else if (format == EXPORT_DOT)
        write_dot(explanation, out);
    else if (format == EXPORT_CNF)
        export_dimacs(&explanation->question.vocabulary, answer->premises, out);
    else
        lrat_write(&answer->proof, store_clause_count(answer->premises), out);
}

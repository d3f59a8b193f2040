#include "resolvent/explain/handout.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"
#include "resolvent/explain/events.h"
#include "resolvent/rules/stages.h"

/* A tree fits if it has at most so many lines of the proof, levels and characters side by side. */
enum { TREE_LINES = 60, TREE_DEPTH = 16, TREE_WIDTH = 190, TREE_GAP = 4 };

/* The most rules that are quoted, and the bytes of a question in a title. */
enum { PREMISE_LIMIT = 60, TITLE_BYTES = 300 };

/* Replaces the ASCII signs in clauses as this program writes them. */
static const char *with_signs(document_t *document, text_t *ascii)
{
    static const char *const signs[][2] = {
        {"~", "¬"}, {" | ", " ∨ "}, {" & ", " ∧ "}, {" -> ", " → "}};
    text_t text = {0};
    for (const char *cursor = text_string(ascii); *cursor;) {
        size_t i = 0;
        while (i < LENGTH_OF(signs) && strncmp(cursor, signs[i][0], strlen(signs[i][0])) != 0)
            i++;
        if (i < LENGTH_OF(signs))
            text_add(&text, signs[i][1]);
        else
            text_add_bytes(&text, cursor, 1);
        cursor += i < LENGTH_OF(signs) ? strlen(signs[i][0]) : 1;
    }
    text_free(ascii);
    return arena_take_text(&document->arena, &text);
}

static const char *symbols_of(document_t *document, const char *formula)
{
    text_t text = {0};
    formula_write_symbols(formula, &text);
    return arena_take_text(&document->arena, &text);
}

static const char *clause_of_line(const explanation_t *explanation, const line_t *line,
                                  document_t *document)
{
    const clause_t clause = proof_clause(&explanation->answer.proof, line->step);
    text_t text = {0};
    vocabulary_write_clause(&explanation->question.vocabulary, clause, &text);
    const char *written = with_signs(document, &text);
    return clause.length == 0 ? "⊥" : written;
}

/* The rules that the proof uses, in the order of the theory. */
static void add_premises(const explanation_t *explanation, document_t *document)
{
    const theory_t *theory = explanation->question.theory;
    const proof_t *proof = &explanation->answer.proof;
    indices_t inputs = {0};
    for (step_id_t id = 0; id < proof_length(proof); id++)
        if (proof_step(proof, id).input < store_clause_count(theory->store))
            VECTOR_PUSH(inputs, proof_step(proof, id).input);
    VECTOR_SORT_UNIQUE(inputs);
    const rule_t *previous = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < inputs.count; i++) {
        const rule_t *rule = theory_origin(theory, inputs.items[i])->rule;
        if (!rule || rule == previous || !(rule->formula || rule->reading))
            continue;
        if (count == 0)
            document_add(document, BLOCK_HEADING, 0, "The rules used");
        /* A rule that only says "true" gets its clauses from a game, and its reading says how. */
        const bool is_stated =
            rule->formula && !(rule->formula->kind == NODE_TRUE && rule->reading);
        if (count < PREMISE_LIMIT)
            document_add(document, BLOCK_POINT, 0, "%s: %s", rule->name,
                         is_stated ? symbols_of(document, rule->text) : rule->reading);
        previous = rule;
        count++;
    }
    if (count > PREMISE_LIMIT)
        document_add(document, BLOCK_LINE, 0, "and %u more", count - PREMISE_LIMIT);
    VECTOR_FREE(inputs);
}

static void add_argument(const reasons_t *reasons, document_t *document)
{
    if (reasons_have_argument(reasons))
        document_add(document, BLOCK_HEADING, 0, "The argument");
    lemma_t lemma = 0;
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++) {
        const argument_step_t *step = &reasons->argument.steps.items[i];
        text_t heading = {0};
        if (step->repeats)
            continue;
        if (step->lemma != lemma) {
            export_section_heading(reasons, step->lemma, &heading);
            document_add(document, BLOCK_PARAGRAPH, 0, "%s",
                         arena_take_text(&document->arena, &heading));
        }
        lemma = step->lemma;
        document_add(document, BLOCK_POINT, step->depth, "%s", reasons->texts.items[i]);
    }
}

static void add_steps(const explanation_t *explanation, const walkthrough_t *lines,
                      document_t *document)
{
    text_t text = {0};
    export_steps_summary(explanation, lines, &text);
    document_add(document, BLOCK_HEADING, 0, "The proof (%s)",
                 arena_take_text(&document->arena, &text));
    document_begin_table(document, BLOCK_TABLE, 3, 1);
    document_add_cell(document, "Step");
    document_add_cell(document, "Clause");
    document_add_cell(document, "From");
    for (uint32_t i = 0; i < lines->count; i++) {
        document_add_cell(document, "%u", line_number(&lines->items[i]));
        document_add_cell(document, "%s", clause_of_line(explanation, &lines->items[i], document));
        export_justification(explanation, &lines->items[i], &text);
        document_add_cell(document, "%s", arena_take_text(&document->arena, &text));
    }
    for (uint32_t i = 0; i < lines->count; i++) {
        for (uint32_t k = 0; k < lines->items[i].defines.count; k++) {
            helper_write_definition(&explanation->question.vocabulary,
                                    lines->items[i].defines.items[k], &text);
            document_add(document, BLOCK_POINT, 0, "%s", arena_take_text(&document->arena, &text));
        }
    }
}

typedef struct {
    const explanation_t *explanation;
    const walkthrough_t *lines;
    document_t *document;
    bool drawn[TREE_LINES];
    uint32_t depth; /* the greatest so far */
} drawing_t;

/* Fills in the tree of a line, and returns its width. A step that is used again is a leaf then. */
static size_t draw(drawing_t *drawing, uint32_t index, uint32_t depth, proof_tree_t *tree)
{
    const line_t *line = &drawing->lines->items[index];
    text_t label = {0};
    text_format(&label, "(%u) %s", line_number(line),
                clause_of_line(drawing->explanation, line, drawing->document));
    const size_t own = utf8_length(label.bytes, label.length);
    tree->label = arena_take_text(&drawing->document->arena, &label);
    drawing->depth = LARGER(drawing->depth, depth);
    if (line->kind != LINE_RESOLVENT || drawing->drawn[index])
        return own;
    drawing->drawn[index] = true;
    size_t above = TREE_GAP;
    for (unsigned side = 0; side < 2; side++) {
        proof_tree_t *parent = arena_new(&drawing->document->arena, 1, sizeof *parent);
        tree->parents[side] = parent;
        above += draw(drawing, line->parents[side], depth + 1, parent);
    }
    return LARGER(own, above);
}

static void add_tree(const explanation_t *explanation, const walkthrough_t *lines,
                     document_t *document)
{
    if (lines->count > TREE_LINES || lines->count == 1)
        return;
    drawing_t drawing = {.explanation = explanation, .lines = lines, .document = document};
    proof_tree_t *tree = arena_new(&document->arena, 1, sizeof *tree);
    if (draw(&drawing, lines->count - 1, 1, tree) > TREE_WIDTH || drawing.depth > TREE_DEPTH)
        return;
    document_add(document, BLOCK_HEADING, 0, "The tree");
    VECTOR_PUSH(document->blocks, (block_t){.kind = BLOCK_TREE, .tree = tree});
}

static void add_row(const question_t *question, event_t event, document_t *document)
{
    const bool is_head = event.kind == EVENT_TABLE;
    if (is_head)
        document_begin_table(document, BLOCK_VALUES, event.clause.length + 2, event.clause.length);
    for (uint32_t i = 0; i < event.clause.length; i++) {
        text_t cell = {0};
        if (is_head)
            vocabulary_write(&question->vocabulary, event.clause.literals[i], "", &cell);
        else
            text_add(&cell, literal_is_positive(event.clause.literals[i]) ? "T" : "F");
        document_add_cell(document, "%s", cell.bytes);
        text_free(&cell);
    }
    document_add_cell(document, "%s", is_head ? "KB" : event.kind == EVENT_ROW_MODEL ? "T*" : "F");
    document_add_cell(document, "%s", is_head ? "query" : event.holds ? "T" : "F");
}

static void add_event(const question_t *question, event_t event, document_t *document)
{
    text_t text = {0};
    text_t parents = {0};
    event_write(question, event, UINT32_MAX, &text);
    event_write_parents(question, event, &parents);
    text_format(&text, "%s%s", parents.length > 0 ? ", " : "", text_string(&parents));
    text_free(&parents);
    const char *line = with_signs(document, &text);
    const uint32_t indent = (uint32_t)strspn(line, " ");
    document_add(document, indent == 0 ? BLOCK_PARAGRAPH : BLOCK_LINE, indent > 0 ? indent - 1 : 0,
                 "%s", line + indent);
}

static void add_trace(const explanation_t *explanation, document_t *document)
{
    const trace_t *trace = &explanation->answer.trace;
    document_add(document, BLOCK_HEADING, 0, "%s", engine_title(explanation->answer.engine));
    for (uint32_t i = 0; i < trace_length(trace); i++) {
        const event_t event = trace_event(trace, i);
        if (event.kind == EVENT_TABLE_END)
            document_end_values(document);
        if (event.kind == EVENT_TABLE || event_is_row(event.kind))
            add_row(&explanation->question, event, document);
        else
            add_event(&explanation->question, event, document);
    }
    legend_t legend = trace_legend(trace);
    if (legend.count > 0)
        document_add(document, BLOCK_HEADING, 0, "Legend");
    for (uint32_t i = 0; i < legend.count; i++)
        document_add(document, BLOCK_POINT, 0, "%s: %s", legend.items[i].word,
                     legend.items[i].meaning);
    VECTOR_FREE(legend);
}

void handout_add_evidence(const explanation_t *explanation, detail_t detail, document_t *document)
{
    if (explanation->answer.verdict == VERDICT_NEITHER) {
        document_add(document, BLOCK_HEADING, 0, "Two witnesses, as their true atoms");
        document_add(document, BLOCK_POINT, 0, "True in: %s",
                     text_string(&explanation->witnesses[true]));
        document_add(document, BLOCK_POINT, 0, "False in: %s",
                     text_string(&explanation->witnesses[false]));
    }
    if (explanation_has_proof(explanation)) {
        walkthrough_t lines =
            walkthrough_of(&explanation->question, &explanation->answer, detail.folding);
        add_premises(explanation, document);
        add_argument(&explanation->reasons, document);
        add_steps(explanation, &lines, document);
        add_tree(explanation, &lines, document);
        walkthrough_free(&lines);
    }
    if (detail.trace && trace_length(&explanation->answer.trace) > 0)
        add_trace(explanation, document);
}

void handout_add(const explanation_t *explanation, detail_t detail, document_t *document)
{
    const question_t *question = &explanation->question;
    text_t text = {0};
    text_t typed = {0};
    explanation_write_question(explanation, &text);
    text_add_one_line(&typed, question->text);
    const char *formula = symbols_of(document, question->text);
    const bool has_reading = strcmp(text_string(&text), text_string(&typed)) != 0;
    text_free(&typed);
    if (has_reading)
        text_add_capitalized(&typed, text_string(&text));
    else
        text_add(&typed, formula);
    text_shorten(&typed, TITLE_BYTES);
    text_free(&text);
    document_add(document, BLOCK_TITLE, 0, "%s?", arena_take_text(&document->arena, &typed));
    explanation_write_basis(explanation, &text);
    if (has_reading && explanation->answer.verdict != VERDICT_INCONSISTENT)
        document_add(document, BLOCK_PARAGRAPH, 0, "Query: %s", formula);
    document_add(document, BLOCK_PARAGRAPH, 0, "Verdict: %s. %s",
                 verdict_phrase(explanation->answer.verdict),
                 arena_take_text(&document->arena, &text));
    handout_add_evidence(explanation, detail, document);
}

/* Returns a stage in the signs of logic, with its lines joined by semicolons. */
static const char *stage_in_signs(const question_t *question, bool value, stage_t stage,
                                  document_t *document)
{
    text_t lines = {0};
    text_t joined = {0};
    stage_write_query(question, value, stage, &lines);
    for (const char *line = text_string(&lines); *line; line += strcspn(line, "\n") + 1) {
        text_t one = {0};
        text_add_bytes(&one, line, strcspn(line, "\n"));
        text_add(&joined, joined.length > 0 ? ";  " : "");
        text_add(&joined, stage == STAGE_CLAUSES ? with_signs(document, &one)
                                                 : symbols_of(document, text_string(&one)));
        text_free(&one);
    }
    text_free(&lines);
    return arena_take_text(&document->arena, &joined);
}

/* A law that changes nothing gets no row. */
void handout_add_stages(const question_t *question, bool value, document_t *document)
{
    document_begin_table(document, BLOCK_TABLE, 2, 1);
    document_add_cell(document, "Stage");
    document_add_cell(document, "Formula");
    const char *previous = "";
    for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT; stage++) {
        const char *formula = stage_in_signs(question, value, stage, document);
        if (stage != STAGE_CLAUSES && strcmp(formula, previous) == 0)
            continue;
        document_add_cell(document, "%s", stage_name(stage));
        document_add_cell(document, "%s", formula);
        previous = formula;
    }
}

/* The command `formula`: all that a first course asks about one propositional formula. */
#include "answers.h"
#include "commands.h"
#include "stages.h"

#include "resolvent/explain/handout.h"
#include "resolvent/rules/bare_formula.h"
#include "resolvent/rules/stages.h"
#include "resolvent/worlds/columns.h"

typedef struct {
    explanation_t explanation;
    truth_columns_t table; /* with no rows if it is too large */
} study_t;

static void write_finding(const study_t *study, text_t *out)
{
    static const char *const findings[] = {
        [VERDICT_UNKNOWN] = "unknown: the budget ran out",
        [VERDICT_TRUE] = "valid: it is true whatever its atoms are",
        [VERDICT_FALSE] = "unsatisfiable: it is false whatever its atoms are",
        [VERDICT_NEITHER] = "neither valid nor unsatisfiable",
        [VERDICT_INCONSISTENT] = "inconsistent"};
    const truth_columns_t *table = &study->table;
    text_format(out, "Verdict: %s.", findings[study->explanation.answer.verdict]);
    if (study->explanation.answer.verdict != VERDICT_NEITHER || table->row_count == 0)
        return;
    uint32_t count = 0;
    for (uint32_t row = 0; row < table->row_count; row++)
        count += bitset_has(VECTOR_LAST(table->columns).truth, row);
    text_format(out, " It is true in %u of the %u rows.", count, table->row_count);
}

/* The stages are those of what the proof assumes: a valid formula is proved by its denial. */
static bool is_valid(const study_t *study)
{
    return study->explanation.answer.verdict == VERDICT_TRUE;
}

static void add_table(const truth_columns_t *table, bool in_symbols, document_t *document)
{
    if (table->row_count == 0)
        return;
    document_add(document, BLOCK_HEADING, 0, "Truth table");
    document_begin_table(document, BLOCK_VALUES, table->columns.count, table->atom_count);
    for (uint32_t i = 0; i < table->columns.count; i++) {
        text_t heading = {0};
        if (in_symbols)
            formula_write_symbols(table->columns.items[i].heading, &heading);
        else
            text_add(&heading, table->columns.items[i].heading);
        document_add_cell(document, "%s", heading.bytes);
        text_free(&heading);
    }
    for (uint32_t row = 0; row < table->row_count; row++)
        for (uint32_t i = 0; i < table->columns.count; i++)
            document_add_cell(document, bitset_has(table->columns.items[i].truth, row) ? "T" : "F");
    document_end_values(document);
}

static bool write_handouts(const options_t *options, const study_t *study, failure_t *failure)
{
    const question_t *question = &study->explanation.question;
    if (!wants_document(options))
        return true;
    document_t document = {0};
    text_t text = {0};
    formula_write_symbols(question->text, &text);
    document_add(&document, BLOCK_TITLE, 0, "%s", arena_take_text(&document.arena, &text));
    write_finding(study, &text);
    document_add(&document, BLOCK_PARAGRAPH, 0, "%s", arena_take_text(&document.arena, &text));
    add_table(&study->table, true, &document);
    document_add(&document, BLOCK_HEADING, 0, "The way to conjunctive normal form");
    handout_add_stages(question, true, &document);
    if (is_valid(study)) {
        document_add(&document, BLOCK_HEADING, 0, "The same for its denial, which is refuted");
        handout_add_stages(question, false, &document);
    }
    handout_add_evidence(&study->explanation, detail_from(options), &document);
    return write_document(options, &document, failure);
}

static void print_study(const options_t *options, const study_t *study)
{
    const question_t *question = &study->explanation.question;
    document_t table = {0};
    text_t text = {0};
    text_add_one_line(&text, question->text);
    text_add(&text, "\n");
    write_finding(study, &text);
    text_add(&text, "\n");
    add_table(&study->table, false, &table);
    document_write_text(&table, &text);
    document_free(&table);
    text_add(&text, "\nThe way to conjunctive normal form\n\n");
    json_decref(write_query_stages(question, true, &text));
    if (is_valid(study)) {
        text_add(&text, "\nThe same for its denial, which is refuted\n\n");
        json_decref(write_query_stages(question, false, &text));
    }
    text_add(&text, study->explanation.answer.verdict == VERDICT_NEITHER ? "\nWitnesses\n" : "");
    export_evidence(&study->explanation, detail_from(options), &text);
    print_text(&text);
}

static json_t *json_of_table(const truth_columns_t *table)
{
    json_t *columns = json_array();
    json_t *rows = json_array();
    for (uint32_t i = 0; i < table->columns.count; i++)
        json_array_append_new(columns, json_of_string(table->columns.items[i].heading));
    for (uint32_t row = 0; row < table->row_count; row++) {
        json_t *values = json_array();
        for (uint32_t i = 0; i < table->columns.count; i++)
            json_array_append_new(values,
                                  json_boolean(bitset_has(table->columns.items[i].truth, row)));
        json_array_append_new(rows, values);
    }
    return json_pack("{sI so so}", "atom_count", (json_int_t)table->atom_count, "columns", columns,
                     "rows", rows);
}

static json_t *json_of_study(const options_t *options, const study_t *study)
{
    json_t *object = json_of_explanation(&study->explanation);
    text_t unused = {0};
    if (study->table.row_count > 0)
        json_put(object, "table", json_of_table(&study->table));
    json_put(object, "stages", write_query_stages(&study->explanation.question, true, &unused));
    json_put(object, "denial", write_query_stages(&study->explanation.question, false, &unused));
    put_trace(options, &study->explanation, object);
    text_free(&unused);
    return object;
}

/* A formula with too many atoms for a table still gets all the rest. */
static void fill_table(study_t *study)
{
    failure_t failure = {0};
    if (truth_columns_fill(&study->explanation.question, &study->table, &failure))
        return;
    truth_columns_free(&study->table);
    text_t warning = {0};
    text_format(&warning, "the table is left out: %s", failure.cause);
    print_warnings(&warning);
}

static exit_code_t study_formula(const options_t *options, const theory_t *theory)
{
    const char *text = options->operands.items[0];
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    question_t question;
    study_t study = {0};
    if (!question_parse(theory, text, CONSTANTS_FIRST, &budget, &question, &failure) ||
        !explain(question, (explain_options_t){.engine = options->engine}, &budget,
                 &study.explanation, &failure))
        return report_failure(&failure);
    warnings_t warnings = formula_warnings(theory->program, text);
    print_warnings(&warnings.lines);
    fill_table(&study);
    const bool good = write_proof_exports(options, &study.explanation, &failure) &&
                      write_handouts(options, &study, &failure);
    if (good && options->values[FLAG_JSON])
        print_json(json_of_study(options, &study));
    else if (good)
        print_study(options, &study);
    const exit_code_t code =
        good ? exit_code_of(study.explanation.answer.verdict) : report_failure(&failure);
    truth_columns_free(&study.table);
    explanation_free(&study.explanation);
    return code;
}

exit_code_t command_formula(const options_t *options)
{
    const budget_t budget = budget_from(options);
    failure_t failure = {0};
    program_t *program = program_of_formula(options->operands.items[0], &failure);
    theory_t *theory = program ? theory_ground(program, NULL, 0, &budget, &failure) : NULL;
    const exit_code_t code = theory ? study_formula(options, theory) : report_failure(&failure);
    theory_free(theory);
    program_free(program);
    return code;
}

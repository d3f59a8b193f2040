#include "answers.h"

#include "stages.h"

#include "resolvent/base/memory.h"
#include "resolvent/explain/events.h"
#include "resolvent/explain/handout.h"

enum { LINES_PRINTED = 200 };

static json_t *json_of_literal(const vocabulary_t *vocabulary, literal_t literal)
{
    text_t text = {0};
    vocabulary_write(vocabulary, literal, "-", &text);
    return json_of_text(&text);
}

json_t *json_of_indices(const indices_t *indices)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < indices->count; i++)
        json_array_append_new(list, json_integer(indices->items[i]));
    return list;
}

json_t *json_of_model(const theory_t *theory, const word_t *model)
{
    literals_t atoms = theory_shown_atoms(theory, model);
    json_t *list = json_of_literals(&theory->vocabulary, clause_of(&atoms));
    VECTOR_FREE(atoms);
    return list;
}

/* A long proof has millions of literals but few different ones, so `known` keeps one of each. */
static json_t *json_of_clause(const vocabulary_t *vocabulary, clause_t clause, json_t **known)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        if (known[literal])
            json_incref(known[literal]);
        else
            known[literal] = json_of_literal(vocabulary, literal);
        json_array_append_new(list, known[literal]);
    }
    return list;
}

static json_t **no_known_literals(const store_t *store)
{
    return memory_new(2 * (size_t)store_atom_count(store), sizeof(json_t *));
}

static json_t *json_of_step(const explanation_t *explanation, step_id_t id, json_t **known)
{
    const question_t *question = &explanation->question;
    const answer_t *answer = &explanation->answer;
    const step_t step = proof_step(&answer->proof, id);
    json_t *object = json_pack("{sI}", "id", (json_int_t)id + 1);
    json_put(object, "clause",
             json_of_clause(&question->vocabulary, proof_clause(&answer->proof, id), known));
    if (step_is_input(step)) {
        json_put(object, "rule", json_of_string(theory_rule_name(question->theory, step.input)));
        if (store_tag(answer->premises, step.input).group > 0)
            json_put(object, "turn", json_integer(store_tag(answer->premises, step.input).group));
    } else {
        json_put(
            object, "parents",
            json_pack("[II]", (json_int_t)step.parents[0] + 1, (json_int_t)step.parents[1] + 1));
        json_put(object, "pivot",
                 json_of_literal(&question->vocabulary, literal_of(step.pivot, true)));
    }
    return object;
}

static void put_helpers(json_t *object, const explanation_t *explanation)
{
    const vocabulary_t *vocabulary = &explanation->question.vocabulary;
    walkthrough_t lines = walkthrough_of(&explanation->question, &explanation->answer, FOLD_NONE);
    json_t *helpers = json_array();
    for (uint32_t i = 0; i < lines.count; i++) {
        for (uint32_t k = 0; k < lines.items[i].defines.count; k++) {
            text_t definition = {0};
            helper_write_definition(vocabulary, lines.items[i].defines.items[k], &definition);
            json_array_append_new(helpers, json_of_text(&definition));
        }
    }
    if (json_array_size(helpers) > 0)
        json_put(object, "helpers", json_incref(helpers));
    json_decref(helpers);
    walkthrough_free(&lines);
}

static void put_proof(json_t *object, const explanation_t *explanation)
{
    json_t *steps = json_array();
    json_t **known = no_known_literals(explanation->answer.premises);
    for (step_id_t id = 0; id < proof_length(&explanation->answer.proof); id++)
        json_array_append_new(steps, json_of_step(explanation, id, known));
    free(known);
    json_put(object, "resolutions", json_integer(proof_resolutions(&explanation->answer.proof)));
    json_put(object, "steps", steps);
    json_put(object, "reasons", json_of_reasons(&explanation->reasons));
    if (explanation->answer.verdict != VERDICT_INCONSISTENT &&
        reasons_have_argument(&explanation->reasons))
        json_put(object, "argument",
                 json_of_argument(&explanation->question, &explanation->reasons));
    put_helpers(object, explanation);
}

static json_t *json_of_culprits(const explanation_t *explanation)
{
    const theory_t *theory = explanation->question.theory;
    json_t *list = json_array();
    for (uint32_t i = 0; i < explanation->culprits.count; i++) {
        const clause_id_t id = explanation->culprits.items[i];
        text_t name = {0};
        if (theory_origin(theory, id)->rule)
            text_add(&name, theory_rule_name(theory, id));
        else
            explanation_write_culprit(theory, id, &name);
        json_array_append_new(list, json_of_text(&name));
    }
    return list;
}

json_t *json_of_explanation(const explanation_t *explanation)
{
    const answer_t *answer = &explanation->answer;
    const theory_t *theory = explanation->question.theory;
    json_t *object = json_pack("{so ss}", "query", json_of_string(explanation->question.text),
                               "verdict", verdict_name(answer->verdict));
    if (explanation->culprits.count > 0)
        json_put(object, "conflicting_rules", json_of_culprits(explanation));
    if (explanation_has_proof(explanation))
        put_proof(object, explanation);
    if (answer->verdict == VERDICT_NEITHER)
        json_put(object, "witnesses",
                 json_pack("{so so}", "true", json_of_model(theory, answer->witnesses[true]),
                           "false", json_of_model(theory, answer->witnesses[false])));
    return object;
}

detail_t detail_from(const options_t *options)
{
    const bool unfold = options->values[FLAG_UNFOLD];
    return (detail_t){.folding = unfold ? FOLD_NONE : FOLD_FACTS,
                      .line_limit = unfold ? UINT32_MAX : LINES_PRINTED,
                      .trace = options->values[FLAG_TRACE] || !engine_resolves(options->engine)};
}

void put_trace(const options_t *options, const explanation_t *explanation, json_t *object)
{
    const trace_t *trace = &explanation->answer.trace;
    if (!detail_from(options).trace)
        return;
    json_t *events = json_array();
    for (uint32_t i = 0; i < trace_length(trace); i++) {
        text_t line = {0};
        text_t parents = {0};
        text_t meaning = {0};
        event_write(&explanation->question, trace_event(trace, i), UINT32_MAX, &line);
        event_write_parents(&explanation->question, trace_event(trace, i), &parents);
        event_explain(&explanation->question, trace_event(trace, i), &meaning);
        json_array_append_new(events,
                              json_pack("{so so so}", "text", json_of_text(&line), "parents",
                                        json_of_text(&parents), "meaning", json_of_text(&meaning)));
    }
    json_put(object, "trace", events);
}

void print_explanation(const options_t *options, const explanation_t *explanation)
{
    text_t text = {0};
    export_explanation(explanation, detail_from(options), &text);
    print_text(&text);
}

bool wants_proof_export(const options_t *options)
{
    for (flag_t flag = FLAG_TEXT; flag <= FLAG_LRAT; flag++)
        if (options->values[flag])
            return true;
    return false;
}

bool wants_document(const options_t *options)
{
    return options->values[FLAG_LATEX] || options->values[FLAG_MARKDOWN];
}

bool write_document(const options_t *options, document_t *document, failure_t *failure)
{
    bool good = true;
    for (flag_t flag = FLAG_LATEX; good && flag <= FLAG_MARKDOWN; flag++) {
        text_t text = {0};
        if (!options->values[flag])
            continue;
        (flag == FLAG_LATEX ? document_write_latex : document_write_markdown)(document, &text);
        good = write_output(options, options->values[flag], &text, failure);
    }
    document_free(document);
    return good;
}

bool write_exports(const options_t *options, const explanation_t *explanation, failure_t *failure)
{
    document_t document = {0};
    if (!write_proof_exports(options, explanation, failure))
        return false;
    if (wants_document(options))
        handout_add(explanation, detail_from(options), &document);
    return write_document(options, &document, failure);
}

bool write_proof_exports(const options_t *options, const explanation_t *explanation,
                         failure_t *failure)
{
    for (export_t format = EXPORT_TEXT; format <= EXPORT_LRAT; format++) {
        const char *path = options->values[FLAG_TEXT + format];
        text_t text = {0};
        if (path && format != EXPORT_TEXT && !explanation_has_proof(explanation)) {
            text_format(&text, "%s is not written: a verdict of '%s' has no refutation", path,
                        verdict_name(explanation->answer.verdict));
            print_warnings(&text);
        } else if (path) {
            export_proof(explanation, format, &text);
            if (!write_output(options, path, &text, failure))
                return false;
        }
    }
    return true;
}

exit_code_t exit_code_of(verdict_t verdict)
{
    if (verdict == VERDICT_INCONSISTENT)
        return EXIT_INCONSISTENT;
    return verdict == VERDICT_UNKNOWN ? EXIT_LIMIT : EXIT_DONE;
}

static json_t *json_of_clauses(const theory_t *theory, bool in_game)
{
    const store_t *store = theory->store;
    json_t *list = json_array();
    json_t **known = no_known_literals(store);
    for (clause_id_t id = 0; id < store_clause_count(store); id++) {
        json_t *entry =
            json_pack("{so so}", "clause",
                      json_of_clause(&theory->vocabulary, store_clause(store, id), known), "rule",
                      json_of_string(theory_rule_name(theory, id)));
        if (in_game)
            json_put(entry, "turn", json_integer(store_tag(store, id).group));
        json_array_append_new(list, entry);
    }
    free(known);
    return json_pack("{sI sI so}", "atom_count", (json_int_t)store_atom_count(store),
                     "clause_count", (json_int_t)store_clause_count(store), "clauses", list);
}

exit_code_t print_clauses(const options_t *options, const theory_t *theory, bool in_game)
{
    text_t text = {0};
    if (options->values[FLAG_DIMACS] &&
        (options->values[FLAG_JSON] || options->values[FLAG_STAGES]))
        return report_usage(
            "--dimacs is a format of its own, and goes with neither --json nor --stages");
    if (options->values[FLAG_STAGES])
        return print_stages(options, theory);
    if (options->values[FLAG_JSON])
        print_json(json_of_clauses(theory, in_game));
    else if (options->values[FLAG_DIMACS])
        export_dimacs(&theory->vocabulary, theory->store, &text);
    else
        export_clauses(theory, &text);
    print_text(&text);
    return EXIT_DONE;
}

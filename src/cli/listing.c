#include "listing.h"

#include "answers.h"

#include "resolvent/rules/stages.h"
#include "resolvent/worlds/listing.h"

static json_t *json_of_value(const program_t *program, value_t value)
{
    if (!value_is_name(value))
        return json_integer(value);
    text_t name = {0};
    program_write_value(program, value, &name);
    return json_of_text(&name);
}

static json_t *json_of_bindings(const program_t *program, const verdict_list_t *list,
                                const char *query)
{
    json_t *answers = json_array();
    for (uint32_t i = 0; i < list->entries.count; i++) {
        const instance_t instance = which_instance(&list->which, i);
        json_t *bindings = json_object();
        for (uint32_t k = 0; k < instance.variable_count; k++)
            json_put(bindings, list->which.quantifier->binders[k].name,
                     json_of_value(program, instance.variables[k]));
        json_array_append_new(answers, json_pack("{so ss}", "bindings", bindings, "verdict",
                                                 verdict_name(list->entries.items[i].verdict)));
    }
    return json_pack("{so so}", "query", json_of_string(query), "answers", answers);
}

static json_t *json_of_atoms(const verdict_list_t *list)
{
    json_t *verdicts = json_object();
    for (uint32_t i = 0; i < list->entries.count; i++)
        json_put(verdicts, list->entries.items[i].label,
                 json_string(verdict_name(list->entries.items[i].verdict)));
    return json_pack("{so}", "verdicts", verdicts);
}

static bool write_handouts(const options_t *options, const verdict_list_t *list, const char *query,
                           failure_t *failure)
{
    document_t document = {0};
    text_t title = {0};
    formula_write_symbols(query ? query : "All verdicts", &title);
    document_add(&document, BLOCK_TITLE, 0, "%s", arena_take_text(&document.arena, &title));
    document_begin_table(&document, BLOCK_TABLE, 2, 1);
    document_add_cell(&document, "Verdict");
    document_add_cell(&document, query ? "Binding" : "Atom");
    for (uint32_t i = 0; i < list->entries.count && wants_document(options); i++) {
        document_add_cell(&document, "%s", verdict_phrase(list->entries.items[i].verdict));
        document_add_cell(&document, "%s", list->entries.items[i].label);
    }
    return write_document(options, &document, failure);
}

/* Says which rules conflict: in `object` with --json, and otherwise in print. */
static bool explain_conflict(const options_t *options, const theory_t *theory, json_t *object,
                             failure_t *failure)
{
    budget_t budget = budget_from(options);
    question_t question;
    explanation_t explanation;
    question_of_consistency(theory, &question);
    if (!explain(question, (explain_options_t){0}, &budget, &explanation, failure))
        return false;
    json_t *whole = json_of_explanation(&explanation);
    json_t *culprits = json_object_get(whole, "conflicting_rules");
    if (culprits)
        json_object_set(object, "conflicting_rules", culprits);
    if (!options->values[FLAG_JSON])
        print_explanation(options, &explanation);
    json_decref(whole);
    explanation_free(&explanation);
    return true;
}

static exit_code_t print_list(const options_t *options, const theory_t *theory,
                              const verdict_list_t *list, const char *query)
{
    const bool inconsistent = verdict_list_count(list, VERDICT_INCONSISTENT) > 0;
    json_t *object = query ? json_of_bindings(theory->program, list, query) : json_of_atoms(list);
    failure_t failure = {0};
    const bool good = write_handouts(options, list, query, &failure) &&
                      (!inconsistent || explain_conflict(options, theory, object, &failure));
    text_t text = {0};
    if (good && options->values[FLAG_JSON])
        print_json(json_incref(object));
    else if (good && !inconsistent)
        verdict_list_write(list, &text);
    print_text(&text);
    json_decref(object);
    if (!good)
        return report_failure(&failure);
    if (inconsistent)
        return EXIT_INCONSISTENT;
    return verdict_list_count(list, VERDICT_UNKNOWN) > 0 ? EXIT_LIMIT : EXIT_DONE;
}

exit_code_t print_verdict_list(const options_t *options, situation_t *situation, const char *query)
{
    if (wants_proof_export(options) || options->values[FLAG_TRACE])
        return report_usage("a list of verdicts has no proof and no trace; ask about one of them");
    warnings_t warnings =
        query ? formula_warnings(situation->base->program, query) : (warnings_t){0};
    print_warnings(&warnings.lines);
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    verdict_list_t list;
    const exit_code_t code =
        situation_list_verdicts(situation, query, options->engine, &budget, &list, &failure)
            ? print_list(options, situation_theory(situation), &list, query)
            : report_failure(&failure);
    verdict_list_free(&list);
    return code;
}

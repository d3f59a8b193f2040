#include "answers.h"
#include "commands.h"
#include "counts.h"
#include "listing.h"
#include "puzzles.h"
#include "rule_file.h"

#include "resolvent/explain/handout.h"
#include "resolvent/logic/models.h"
#include "resolvent/rules/which.h"
#include "resolvent/tui/tui.h"
#include "resolvent/worlds/situation.h"

#include <errno.h>
#include <inttypes.h>

/* The models that are listed unless --limit says otherwise. */
enum { DEFAULT_LIST_LIMIT = 200000 };

typedef exit_code_t workspace_use_t(const options_t *options, workspace_t *workspace);
typedef exit_code_t situation_use_t(const options_t *options, situation_t *situation);

/* Loads the file that the first operand names, and runs `use` on it, or else `consult` on what its
 * announcements leave. */
static exit_code_t with_workspace(const options_t *options, workspace_use_t *use,
                                  situation_use_t *consult)
{
    rule_file_t file;
    exit_code_t code =
        (use ? rule_file_load : rule_file_open)(options, options->operands.items[0], &file);
    if (code == EXIT_DONE)
        code = use ? use(options, &file.workspace) : consult(options, &file.situation);
    rule_file_free(&file);
    return code;
}

static exit_code_t open_workbench(const options_t *options, workspace_t *workspace)
{
    failure_t failure = {0};
    return tui_workbench(screen_options(options), workspace, options->engine, &failure)
               ? EXIT_DONE
               : report_failure(&failure);
}

exit_code_t command_open(const options_t *options)
{
    return with_workspace(options, open_workbench, NULL);
}

static exit_code_t ground(const options_t *options, situation_t *situation)
{
    return print_clauses(options, situation_theory(situation), false);
}

exit_code_t command_ground(const options_t *options)
{
    return with_workspace(options, NULL, ground);
}

static json_t *json_of_answer(const options_t *options, const explanation_t *explanation)
{
    const question_t *question = &explanation->question;
    json_t *object = json_of_explanation(explanation);
    put_trace(options, explanation, object);
    if (ruling_of(question)->account) {
        text_t account = {0};
        text_add(&account, ruling_of(question)->account);
        json_put(object, "account", json_of_text(&account));
    }
    if (ruling_of(question)->possible)
        json_put(object, "cannot_rule_out",
                 json_of_model(question->theory, ruling_of(question)->possible));
    return object;
}

/* Answers a question and prints the answer, or with --json adds it to `answers`. If the flags ask
 * for a document, it is added to that too. */
static exit_code_t answer(const options_t *options, question_t question, json_t *answers,
                          document_t *document)
{
    budget_t budget = budget_from(options);
    explanation_t explanation;
    failure_t failure = {0};
    const bool good = explain(question, (explain_options_t){.engine = options->engine}, &budget,
                              &explanation, &failure) &&
                      write_proof_exports(options, &explanation, &failure);
    if (good && wants_document(options))
        handout_add(&explanation, detail_from(options), document);
    const exit_code_t code =
        good ? exit_code_of(explanation.answer.verdict) : report_failure(&failure);
    if (good && options->values[FLAG_JSON])
        json_array_append_new(answers, json_of_answer(options, &explanation));
    else if (good)
        print_explanation(options, &explanation);
    explanation_free(&explanation);
    return code;
}

static exit_code_t answer_own_queries(const options_t *options, situation_t *situation,
                                      json_t *answers, document_t *document)
{
    const program_t *program = situation->base->program;
    exit_code_t code = EXIT_DONE;
    for (uint32_t i = 0; i < program->queries.count && code != EXIT_BAD_INPUT; i++) {
        question_t question;
        failure_t failure = {0};
        budget_t budget = budget_from(options);
        const rule_t *query = &program->queries.items[i];
        if (!situation_question(situation, query->text, query->formula, &budget, &question,
                                &failure)) {
            json_array_clear(answers);
            return report_failure(&failure);
        }
        if (i > 0 && !options->values[FLAG_JSON])
            print_format("\n----------------------------------------\n");
        const exit_code_t own = answer(options, question, answers, document);
        code = own == EXIT_DONE ? code : own;
    }
    return code;
}

static exit_code_t ask(const options_t *options, situation_t *situation)
{
    const theory_t *theory = situation->base;
    const char *query = options->operands.count > 1 ? options->operands.items[1] : NULL;
    if (query && options->values[FLAG_ALL])
        return report_usage("--all asks about every shown atom, so it takes no QUERY");
    if (options->values[FLAG_ALL] || (query && is_which(theory->program, query)))
        return print_verdict_list(options, situation, query);
    if (!query && theory->program->queries.count == 0)
        return report_usage("the file has no 'query' of its own, so 'ask' needs a QUERY");
    if (!query && theory->program->queries.count > 1 && wants_proof_export(options))
        return report_usage("an export holds one proof, so 'ask' needs a QUERY");
    budget_t budget = budget_from(options);
    question_t question;
    failure_t failure = {0};
    if (query && !situation_parse(situation, query, &budget, &question, &failure))
        return report_failure(&failure);
    warnings_t warnings = query ? formula_warnings(theory->program, query) : (warnings_t){0};
    print_warnings(&warnings.lines);
    json_t *answers = json_array();
    document_t document = {0};
    exit_code_t code = query ? answer(options, question, answers, &document)
                             : answer_own_queries(options, situation, answers, &document);
    if (document.blocks.count > 0 && code != EXIT_BAD_INPUT &&
        !write_document(options, &document, &failure))
        code = report_failure(&failure);
    document_free(&document);
    if (json_array_size(answers) > 0 && code != EXIT_BAD_INPUT)
        print_json(query ? json_incref(json_array_get(answers, 0))
                         : json_pack("{sO}", "queries", answers));
    json_decref(answers);
    return code;
}

exit_code_t command_ask(const options_t *options)
{
    return with_workspace(options, NULL, ask);
}

/* With no announcement no world is listed. The worlds are the models, unless some pred is not
 * shown. */
static json_t *json_of_unlisted_worlds(const options_t *options, const theory_t *theory,
                                       model_count_t count)
{
    json_t *object = json_object();
    if (!theory->program->agents || !options->values[FLAG_JSON])
        return object;
    budget_t budget = budget_from(options);
    if (!program_shows_all(theory->program))
        count = worlds_count_unlisted(theory, &budget);
    if (count.exact)
        json_put(object, "worlds", json_pack("[I]", (json_int_t)count.count));
    return object;
}

/* The worlds at first and after each announcement, if the file speaks of such things. */
static json_t *json_of_worlds(const options_t *options, const situation_t *situation,
                              model_count_t count)
{
    if (!situation->worlds)
        return json_of_unlisted_worlds(options, situation->base, count);
    json_t *list = json_array();
    for (uint32_t i = 0; i <= situation->announcements.count; i++)
        json_array_append_new(
            list, json_integer(worlds_count(situation->worlds, situation_after(situation, i))));
    return json_pack("{so}", "worlds", list);
}

static void print_worlds(const situation_t *situation)
{
    text_t text = {0};
    text_add(&text, "Worlds at first and after each announcement:");
    for (uint32_t i = 0; i <= situation->announcements.count; i++)
        text_format(&text, "%s %u", i > 0 ? "," : "",
                    worlds_count(situation->worlds, situation_after(situation, i)));
    print_paragraph(&text);
}

/* Ends `count` and `models`. `object` holds what JSON has so far. No models get a diagnosis. */
static exit_code_t finish_count(const options_t *options, const theory_t *theory,
                                model_count_t count, json_t *object)
{
    exit_code_t code = count.exact ? EXIT_DONE : EXIT_LIMIT;
    json_t *answers = json_array();
    if (count.exact && count.count == 0) {
        question_t question;
        question_of_consistency(theory, &question);
        answer(options, question, answers, NULL);
        code = EXIT_INCONSISTENT;
    }
    json_put(object, "models", json_integer((json_int_t)count.count));
    json_put(object, "exact", json_boolean(count.exact));
    json_t *culprits = json_object_get(json_array_get(answers, 0), "conflicting_rules");
    if (culprits)
        json_object_set(object, "conflicting_rules", culprits);
    if (options->values[FLAG_JSON])
        print_json(json_incref(object));
    json_decref(object);
    json_decref(answers);
    return code;
}

static exit_code_t count_models(const options_t *options, situation_t *situation)
{
    const theory_t *theory = situation_theory(situation);
    const bool detailed = options->values[FLAG_MARGINALS];
    budget_t budget = budget_from(options);
    counting_t *counting =
        situation_count(situation, detailed ? COUNT_DETAILED : COUNT_TOTAL, &budget);
    const model_count_t count = counting_summary(counting);
    const bool known = counting_is_exact(counting);
    json_t *object = json_of_worlds(options, situation, count);
    json_t *destination = options->values[FLAG_JSON] ? object : NULL;
    show_total(counting, destination);
    if (!destination && situation->worlds)
        print_worlds(situation);
    if (detailed && known)
        show_marginals(theory, counting, destination);
    else if (detailed)
        warn_of_no_detail("marginals", &budget);
    counting_free(counting);
    const exit_code_t code = finish_count(options, theory, count, object);
    return code == EXIT_LIMIT && known ? EXIT_DONE : code;
}

exit_code_t command_count(const options_t *options)
{
    return with_workspace(options, NULL, count_models);
}

typedef struct {
    const theory_t *theory;
    json_t *list; /* NULL when printing text */
} lister_t;

static void list_model(void *context, const word_t *model)
{
    const lister_t *lister = context;
    text_t line = {0};
    if (lister->list) {
        json_array_append_new(lister->list, json_of_model(lister->theory, model));
        return;
    }
    write_shown_atoms(lister->theory, model, &line);
    text_add(&line, "\n");
    print_text(&line);
}

static exit_code_t list_models(const options_t *options, situation_t *situation)
{
    const theory_t *theory = situation_theory(situation);
    const bool limited = options->values[FLAG_LIMIT];
    lister_t lister = {theory, options->values[FLAG_JSON] ? json_array() : NULL};
    budget_t budget = budget_from(options);
    const model_count_t count = situation_enumerate(
        situation, limited ? options->limit : DEFAULT_LIST_LIMIT, list_model, &lister, &budget);
    const bool as_asked = limited && count.count == options->limit;
    text_t warning = {0};
    if (!count.exact && !as_asked)
        text_format(&warning, "the list stops after %" PRIu64 " models; --%s raises the limit",
                    count.count, budget.state == BUDGET_OPEN ? "limit" : "budget");
    print_warnings(&warning);
    json_t *object = json_of_worlds(options, situation, count);
    if (lister.list)
        json_put(object, "list", lister.list);
    const exit_code_t code = finish_count(options, theory, count, object);
    return code == EXIT_LIMIT && as_asked ? EXIT_DONE : code;
}

static exit_code_t sample_models(const options_t *options, situation_t *situation)
{
    const theory_t *theory = situation_theory(situation);
    failure_t failure = {0};
    uint64_t draws = 0;
    if (options->values[FLAG_LIMIT])
        return report_usage("--sample says how many models to list, so --limit cannot too");
    if (!options_number(options, FLAG_SAMPLE, 1, DEFAULT_LIST_LIMIT, &draws, &failure))
        return report_usage(failure.cause);
    budget_t budget = budget_from(options);
    counting_t *counting = situation_count(situation, COUNT_DETAILED, &budget);
    const bool known = counting_is_exact(counting);
    lister_t lister = {theory, options->values[FLAG_JSON] ? json_array() : NULL};
    random_t random = {options->seed};
    for (uint64_t i = 0; known && !counting_is_zero(counting) && i < draws; i++) {
        word_t *model = bitset_new(store_atom_count(theory->store));
        counting_draw(counting, &random, model);
        list_model(&lister, model);
        free(model);
    }
    if (!known)
        warn_of_no_detail("fair draws", &budget);
    const model_count_t count = counting_summary(counting);
    json_t *object = json_of_worlds(options, situation, count);
    show_total(counting, object);
    if (lister.list)
        json_put(object, "list", lister.list);
    counting_free(counting);
    const exit_code_t code = finish_count(options, theory, count, object);
    return code == EXIT_LIMIT && known ? EXIT_DONE : code;
}

exit_code_t command_models(const options_t *options)
{
    return with_workspace(options, NULL,
                          options->values[FLAG_SAMPLE] ? sample_models : list_models);
}

static exit_code_t explain_puzzle(const options_t *options, situation_t *situation)
{
    return print_solution(options, situation_theory(situation));
}

exit_code_t command_explain(const options_t *options)
{
    return with_workspace(options, NULL, explain_puzzle);
}

static exit_code_t survey_clues(const options_t *options, situation_t *situation)
{
    if (situation->announcements.count > 0)
        return report_usage("'clues' is for puzzles without announcements; 'count' shows what each "
                            "of those leaves");
    return print_survey(options, situation_theory(situation));
}

exit_code_t command_clues(const options_t *options)
{
    return with_workspace(options, NULL, survey_clues);
}

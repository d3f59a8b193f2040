/* The commands `prove`, `equal` and `exercise`. */
#include "classroom.h"

#include "answers.h"
#include "commands.h"

#include "resolvent/base/file.h"
#include "resolvent/classroom/equivalence.h"
#include "resolvent/classroom/exercise.h"
#include "resolvent/tui/prove.h"

enum { DEFAULT_ATOMS = 5, DEFAULT_STEPS = 4 };

exit_code_t answer_query(const options_t *options, rule_file_t *file, const char *query,
                         uint32_t index, explanation_t *explanation)
{
    const program_t *program = file->workspace.theory->program;
    *explanation = (explanation_t){0};
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    question_t question;
    bool good = true;
    if (query) {
        good = situation_parse(&file->situation, query, &budget, &question, &failure);
    } else if (program->queries.count > 0) {
        const rule_t *own = &program->queries.items[index];
        good = situation_question(&file->situation, own->text, own->formula, &budget, &question,
                                  &failure);
    } else {
        question_of_consistency(situation_theory(&file->situation), &question);
    }
    if (!good || !explain(question, (explain_options_t){0}, &budget, explanation, &failure))
        return report_failure(&failure);
    /* A file that contradicts itself is an exercise as it stands. */
    if (query || program->queries.count > 0 || explanation->answer.verdict == VERDICT_INCONSISTENT)
        return EXIT_DONE;
    return report_usage("the file has no 'query' of its own, so one must be given");
}

/* Without a typed query, it takes the first of the file's that has a proof. */
static exit_code_t choose_query(const options_t *options, rule_file_t *file,
                                explanation_t *explanation)
{
    const char *query = options->operands.count > 1 ? options->operands.items[1] : NULL;
    const uint32_t count = query ? 1 : file->workspace.theory->program->queries.count;
    exit_code_t code = answer_query(options, file, query, 0, explanation);
    for (uint32_t i = 1; code == EXIT_DONE && i < count && !explanation_has_proof(explanation);
         i++) {
        explanation_free(explanation);
        code = answer_query(options, file, NULL, i, explanation);
    }
    return code;
}

static exit_code_t prove(const options_t *options, const explanation_t *explanation)
{
    failure_t failure = {0};
    attempt_t *attempt = attempt_new(explanation, &failure);
    if (!attempt)
        return report_failure(&failure);
    attempt->is_strict = options->values[FLAG_STRICT];
    exit_code_t code = EXIT_DONE;
    if (options->values[FLAG_PLAIN] || !tui_available())
        code = prove_plain(options, attempt);
    else if (!tui_prove(screen_options(options), attempt, &failure))
        code = report_failure(&failure);
    attempt_free(attempt);
    return code;
}

exit_code_t command_prove(const options_t *options)
{
    rule_file_t file;
    explanation_t explanation = {0};
    exit_code_t code = rule_file_open(options, options->operands.items[0], &file);
    if (code == EXIT_DONE)
        code = choose_query(options, &file, &explanation);
    if (code == EXIT_DONE)
        code = prove(options, &explanation);
    explanation_free(&explanation);
    rule_file_free(&file);
    return code;
}

typedef struct {
    const theory_t *theories[2];
    const char *names[2];
    equivalence_t result;
} file_pair_t;

static void write_objector(const theory_t *theory, clause_id_t id, text_t *out)
{
    const rule_t *rule = theory_origin(theory, id)->rule;
    explanation_write_culprit(theory, id, out);
    if (rule && rule->text) {
        text_add(out, " (");
        text_add_one_line(out, rule->text);
        text_add(out, ")");
    }
}

static void print_separation(const file_pair_t *pair, unsigned side)
{
    const separation_t *only = &pair->result.only[side];
    text_t text = {0};
    text_t model = {0};
    text_format(&text, "\nOnly %s allows the case in which just these atoms are true:\n",
                pair->names[side]);
    write_shown_atoms(pair->theories[side], only->model, &model);
    text_add_wrapped(&text, "    ", text_string(&model), TEXT_WIDTH);
    text_free(&model);
    print_text(&text);
    text_format(&text, "%s rejects it by ", pair->names[!side]);
    for (uint32_t i = 0; i < only->objectors.count; i++) {
        text_add_separator(&text, i, only->objectors.count, "and");
        write_objector(pair->theories[!side], only->objectors.items[i], &text);
    }
    text_add(&text, ".");
    print_paragraph(&text);
}

static void print_relation(const file_pair_t *pair)
{
    static const char *const phrases[][2] = {
        [STRENGTH_EQUIVALENT] = {"is equivalent to", "they have the same models"},
        [STRENGTH_STRONGER] = {"is stronger than", "it says more, and has fewer models"},
        [STRENGTH_WEAKER] = {"is weaker than", "it says less, and has more models"},
        [STRENGTH_INCOMPARABLE] = {"is incomparable with",
                                   "each has a model that the other has not"}};
    text_t text = {0};
    text_format(&text, "%s %s %s: %s.", pair->names[0], phrases[pair->result.relation][0],
                pair->names[1], phrases[pair->result.relation][1]);
    print_paragraph(&text);
    for (unsigned side = 0; side < 2; side++)
        if (pair->result.only[side].model)
            print_separation(pair, side);
}

static json_t *json_of_relation(const file_pair_t *pair)
{
    static const char *const fields[][2] = {{"only_first", "second_rejects_by"},
                                            {"only_second", "first_rejects_by"}};
    json_t *object = json_pack("{ss}", "relation", strength_name(pair->result.relation));
    for (unsigned side = 0; side < 2; side++) {
        const separation_t *only = &pair->result.only[side];
        if (!only->model)
            continue;
        json_t *rules = json_array();
        for (uint32_t i = 0; i < only->objectors.count; i++)
            json_array_append_new(rules, json_of_string(theory_rule_name(
                                             pair->theories[!side], only->objectors.items[i])));
        json_put(object, fields[side][0], json_of_model(pair->theories[side], only->model));
        json_put(object, fields[side][1], rules);
    }
    return object;
}

static exit_code_t compare(const options_t *options, const rule_file_t files[2])
{
    file_pair_t pair = {0};
    for (unsigned side = 0; side < 2; side++) {
        pair.theories[side] = situation_theory(&files[side].situation);
        pair.names[side] = file_display_name(files[side].workspace.path);
    }
    budget_t budget = budget_from(options);
    failure_t failure = {0};
    if (!equivalence_decide(pair.theories, pair.names, &budget, &pair.result, &failure))
        return report_failure(&failure);
    if (options->values[FLAG_JSON])
        print_json(json_of_relation(&pair));
    else
        print_relation(&pair);
    equivalence_free(&pair.result);
    return EXIT_DONE;
}

exit_code_t command_equal(const options_t *options)
{
    rule_file_t files[2] = {0};
    exit_code_t code = EXIT_DONE;
    for (unsigned side = 0; side < 2 && code == EXIT_DONE; side++)
        code = rule_file_open(options, options->operands.items[side], &files[side]);
    if (code == EXIT_DONE)
        code = compare(options, files);
    rule_file_free(&files[0]);
    rule_file_free(&files[1]);
    return code;
}

exit_code_t command_exercise(const options_t *options)
{
    uint64_t atoms = DEFAULT_ATOMS;
    uint64_t steps = DEFAULT_STEPS;
    failure_t failure = {0};
    text_t rules = {0};
    if (!options_number(options, FLAG_ATOMS, 1, EXERCISE_ATOMS_MAX, &atoms, &failure) ||
        !options_number(options, FLAG_STEPS, 1, EXERCISE_STEPS_MAX, &steps, &failure))
        return report_usage(failure.cause);
    const exercise_order_t order = {
        .atoms = (uint32_t)atoms, .steps = (uint32_t)steps, .seed = options->seed};
    if (!exercise_write(order, &rules, &failure))
        return report_usage(failure.cause);
    if (options->values[FLAG_JSON])
        print_json(json_pack("{si si so}", "atoms", (int)atoms, "steps", (int)steps, "rules",
                             json_of_text(&rules)));
    else
        print_text(&rules);
    return EXIT_DONE;
}

#include "stages.h"

#include "resolvent/rules/stages.h"

/* Adds a stage to both forms of the result, and releases its lines. */
static void add_stage(stage_t stage, text_t *lines, json_t *stages, text_t *out)
{
    text_format(out, "%s# %s\n%s", stage > STAGE_WRITTEN ? "\n" : "", stage_name(stage),
                text_string(lines));
    json_put(stages, stage_name(stage), json_of_text(lines));
}

json_t *write_query_stages(const question_t *question, bool value, text_t *out)
{
    json_t *stages = json_object();
    for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT; stage++) {
        text_t lines = {0};
        stage_write_query(question, value, stage, &lines);
        add_stage(stage, &lines, stages, out);
    }
    return stages;
}

static void write_rule(const theory_t *theory, const rule_t *rule, json_t *object, text_t *out)
{
    json_t *stages = json_object();
    for (stage_t stage = STAGE_WRITTEN; stage < STAGE_COUNT; stage++) {
        text_t lines = {0};
        stage_write(theory, rule, stage, &lines);
        add_stage(stage, &lines, stages, out);
    }
    json_put(object, "stages", stages);
}

/* The text of the file's first query of this name. "query" is also the first of all. */
static const char *find_query(const program_t *program, const char *name)
{
    for (uint32_t i = 0; i < program->queries.count; i++)
        if (strcmp(program->queries.items[i].name, name) == 0 || strcmp(name, "query") == 0)
            return program->queries.items[i].text;
    return NULL;
}

/* Whether a text that is no formula was more likely meant as the name of a rule. */
static bool looks_like_a_name(const program_t *program, const char *text)
{
    return !program_predicate(program, text) &&
           (!strpbrk(text, " ()|&~!<>=") || strncmp(text, "line ", 5) == 0);
}

static bool write_query(const options_t *options, const theory_t *theory, json_t *object,
                        text_t *out, failure_t *failure)
{
    const char *name = options->values[FLAG_STAGES];
    const char *own = find_query(theory->program, name);
    const budget_t budget = budget_from(options);
    question_t question;
    if (!question_parse(theory, own ? own : name, CONSTANTS_FIRST, &budget, &question, failure)) {
        if (own || !looks_like_a_name(theory->program, name))
            return false;
        namespace_suggest(&theory->program->rule_names, name, out);
        *failure = (failure_t){0};
        return failure_set(failure, FAILURE_INPUT, "there is no rule '%s'%s", name,
                           text_string(out));
    }
    json_put(object, "query", json_of_string(question.text));
    json_put(object, "stages", write_query_stages(&question, true, out));
    text_add(out, "\n## Its denial, which a proof assumes and refutes\n\n");
    json_put(object, "denial", write_query_stages(&question, false, out));
    question_free(&question);
    return true;
}

exit_code_t print_stages(const options_t *options, const theory_t *theory)
{
    const char *name = options->values[FLAG_STAGES];
    const program_t *program = theory->program;
    json_t *object = json_pack("{so}", "rule", json_of_string(name));
    text_t text = {0};
    failure_t failure = {0};
    uint32_t index = 0;
    bool good = true;
    if (namespace_find(&program->rule_names, name, &index))
        write_rule(theory, &program->rules.items[index], object, &text);
    else
        good = write_query(options, theory, object, &text, &failure);
    if (good && options->values[FLAG_JSON])
        print_json(json_incref(object));
    else if (good)
        print_text(&text);
    json_decref(object);
    text_free(&text);
    return good ? EXIT_DONE : report_failure(&failure);
}

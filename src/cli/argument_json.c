#include "argument_json.h"

json_t *json_of_literals(const vocabulary_t *vocabulary, clause_t literals)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < literals.length; i++) {
        text_t text = {0};
        vocabulary_write(vocabulary, literals.literals[i], "-", &text);
        json_array_append_new(list, json_of_text(&text));
    }
    return list;
}

static json_t *json_of_sentence(const char *text, lemma_t lemma, uint32_t depth)
{
    return json_pack("{so sI sI}", "text", json_of_string(text), "lemma", (json_int_t)lemma,
                     "depth", (json_int_t)depth);
}

json_t *json_of_reasons(const reasons_t *reasons)
{
    json_t *list = json_array();
    if (!reasons_have_argument(reasons))
        json_array_append_new(list, json_of_sentence(reasons->outline.items[0].text, 0, 0));
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++) {
        const argument_step_t *step = &reasons->argument.steps.items[i];
        if (!step->repeats)
            json_array_append_new(
                list, json_of_sentence(reasons->texts.items[i], step->lemma, step->depth));
    }
    return list;
}

/* Adds a list to an object unless it is empty, and releases it. */
static void put_list(json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list) > 0)
        json_put(object, key, list);
    else
        json_decref(list);
}

static json_t *put_claim(json_t *object, const vocabulary_t *vocabulary, claim_t claim)
{
    json_put(object, "literals", json_of_literals(vocabulary, claim.literals));
    json_put(object, "low", json_integer(claim.low));
    json_put(object, "high", json_integer(claim.high));
    put_list(object, "when", json_of_literals(vocabulary, claim.when));
    return object;
}

static json_t *json_of_rule(const question_t *question, const constraint_t *constraint)
{
    const char *name = "query";
    if (constraint->origin != ORIGIN_OF_QUERY) {
        const rule_t *rule = question->theory->origins.items[constraint->origin].rule;
        name = rule ? rule->name : "fact";
    }
    json_t *object = json_pack("{so}", "rule", json_of_string(name));
    if (constraint->group > 0)
        json_put(object, "turn", json_integer(constraint->group));
    return put_claim(object, &question->vocabulary, constraint->claim);
}

/* Only what the last link concludes is of use to other steps. */
static json_t *json_of_conclusions(const vocabulary_t *vocabulary, const link_t *link)
{
    json_t *list = json_array();
    if (link_is_contradiction(link))
        json_array_append_new(list,
                              put_claim(json_object(), vocabulary, claim_of_clause((clause_t){0})));
    for (uint32_t i = 0; i < link->conclusions.length; i++) {
        const clause_t literal = {&link->conclusions.literals[i], 1};
        json_array_append_new(list, put_claim(json_object(), vocabulary, claim_of_clause(literal)));
    }
    return list;
}

static json_t *json_of_step(const question_t *question, const reasons_t *reasons,
                            step_index_t index)
{
    const vocabulary_t *vocabulary = &question->vocabulary;
    const argument_step_t *step = &reasons->argument.steps.items[index];
    json_t *uses = json_array();
    json_t *rules = json_array();
    for (uint32_t i = 0; i < step->uses.count; i++)
        json_array_append_new(uses, json_integer(step->uses.items[i] + 1));
    for (const link_t *link = step->links; link < step->links + step->link_count; link++)
        for (uint32_t i = 0; i < link->citation_count; i++)
            json_array_append_new(rules, json_of_rule(question, &link->citations[i].constraint));
    json_t *object = json_pack("{sI so}", "id", (json_int_t)index + 1, "text",
                               json_of_string(reasons->texts.items[index]));
    put_list(object, "supposing", json_of_literals(vocabulary, step->supposing));
    put_list(object, "uses", uses);
    put_list(object, "known", json_of_literals(vocabulary, step->known));
    put_list(object, "rules", rules);
    json_put(object, "concludes", json_of_conclusions(vocabulary, step_last_link(step)));
    if (step->repeats)
        json_put(object, "repeats", json_true());
    return object;
}

json_t *json_of_argument(const question_t *question, const reasons_t *reasons)
{
    json_t *list = json_array();
    for (step_index_t i = 0; i < reasons->argument.steps.count; i++)
        json_array_append_new(list, json_of_step(question, reasons, i));
    return list;
}

#include "resolvent/rules/which.h"

#include "grounder.h"
#include "lookahead.h"

#include "resolvent/rules/question.h"

typedef struct {
    which_t *which;
    evaluator_t *evaluator;
} collector_t;

bool is_which(const program_t *program, const char *text)
{
    const source_t source = {.name = "query", .text = text};
    failure_t failure = {0};
    const parser_t parser = parser_of(program, &source, NULL, &failure);
    return starts_which(&parser);
}

static bool collect(void *context, const support_t *support)
{
    (void)support;
    const collector_t *collector = context;
    which_t *which = collector->which;
    if (which->count == BINDING_LIMIT)
        return fail_at(collector->evaluator->failure, FAILURE_LIMIT,
                       which->quantifier->binders[0].place,
                       "'which' has more than %d bindings, which is the limit", BINDING_LIMIT);
    VECTOR_APPEND(which->values, collector->evaluator->variables.items,
                  which->quantifier->binder_count);
    which->count++;
    return true;
}

bool which_parse(const theory_t *theory, const char *text, const budget_t *budget, which_t *which,
                 failure_t *failure)
{
    *which = (which_t){0};
    const node_t *formula = formula_parse_which(theory->program, text, &which->syntax, failure);
    if (!formula)
        return false;
    if (formula->kind != NODE_EXISTS)
        return fail_at(failure, FAILURE_INPUT, formula->place,
                       "'which' must govern the whole query; put a ':' after its variables");
    which->quantifier = formula->quantifier;
    quantifier_t every = *formula->quantifier;
    every.required = NULL; /* A binding that the facts make false is listed too. */
    grounder_t grounder;
    grounder_init(&grounder, theory, budget, failure);
    collector_t collector = {.which = which, .evaluator = &grounder.evaluator};
    for_each_instance(&grounder.evaluator, &every, collect, &collector);
    grounder_free(&grounder);
    return failure->kind == FAILURE_NONE;
}

void which_free(which_t *which)
{
    VECTOR_FREE(which->values);
    arena_free(&which->syntax);
    *which = (which_t){0};
}

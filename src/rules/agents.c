/* The statements "agents" and "question". */
#include "loader.h"
#include "rewriting.h"

#include "resolvent/rules/proposition.h"
#include "resolvent/rules/reading.h"

static const char ANSWER[] = "answer#";

void read_agents(loader_t *loader, parser_t *parser)
{
    program_t *program = loader->program;
    const place_t place = parser->token.place;
    const char *name = parse_name(parser, "the name of a domain");
    uint32_t index = 0;
    if (!check_declared(&loader->check, &program->domain_names, "domain", name, place, &index))
        return;
    if (program->agents)
        fail_at(loader->failure, FAILURE_INPUT, place, "the agents are already declared, as '%s'",
                program->agents->name);
    program->agents = program->domains.items[index];
    if (program->agents->size > AGENT_LIMIT)
        fail_at(loader->failure, FAILURE_LIMIT, place,
                "there are more than %d agents, which is the limit", AGENT_LIMIT);
}

static quantifier_t read_parameters(parser_t *parser)
{
    const place_t place = parser->token.place;
    quantifier_t parameters = {0};
    parser_expect(parser, TOKEN_OPEN, "the agent who answers, as in '(me in seat)',");
    parse_binders(parser, &parameters);
    parser_expect(parser, TOKEN_CLOSE, "',' or ')'");
    if (parameters.binder_count >= ARITY_LIMIT)
        fail_at(parser->failure, FAILURE_LIMIT, place,
                "a question has more than %d parameters, which is the limit", ARITY_LIMIT - 1);
    return parameters;
}

/* Returns a copy of some parameters, with one more for the answer. */
static quantifier_t *with_answer(parser_t *parser, quantifier_t parameters, place_t place)
{
    const uint32_t count = parameters.binder_count++;
    binder_t *binders = arena_new(parser->arena, count + 1, sizeof *binders);
    vector_copy(binders, parameters.binders, count * sizeof *binders);
    node_t *const zero = make_integer(parser, place, 0);
    binders[count] =
        (binder_t){.name = ANSWER,
                   .place = place,
                   .range = RANGE_LIST,
                   .terms = {arena_copy(parser->arena, &zero, 1, sizeof(node_t *)), 1}};
    parameters.binders = binders;
    return arena_copy(parser->arena, &parameters, 1, sizeof parameters);
}

/* Reads a term or a formula, and returns the formula that the answer is its value. */
static node_t *read_answer(const program_t *program, parser_t *parser,
                           const quantifier_t *parameters, answer_form_t *form)
{
    const place_t place = parser->token.place;
    node_t *asked = parse_body(parser, parameters->binders, parameters->binder_count);
    node_t *answer = make_name(parser, place, ANSWER);
    const bool is_sign = node_is_sign(asked) && !program_predicate(program, asked->name);
    if (is_sign || (asked->kind > NODE_NAME && asked->kind < NODE_TRUE)) {
        *form = is_sign ? FORM_SIGN : FORM_NUMBER;
        return rewrite_counts(parser, make_binary(parser, NODE_EQUAL, place, asked, answer));
    }
    *form = FORM_YES_NO;
    return make_binary(
        parser, NODE_IFF, place, asked,
        make_binary(parser, NODE_EQUAL, place, answer, make_integer(parser, place, 1)));
}

bool read_asked(loader_t *loader, parser_t *parser, quantifier_t parameters,
                question_rule_t *question)
{
    predicate_t *definition = &question->definition;
    quantifier_t *all = with_answer(parser, parameters, definition->place);
    all->body = read_answer(loader->program, parser, all, &question->form);
    node_t *whole = make_node(parser, NODE_FORALL, definition->place, NULL, 0);
    whole->quantifier = all;
    if (!check_formula(&loader->check, whole, NULL, 0))
        return false;
    all->required = NULL; /* every value makes a card, whatever the tables say */
    question->parameters = all;
    definition->kind = PREDICATE_DEFINED;
    definition->arity = all->binder_count;
    definition->parameters = all->binders;
    definition->body = all->body;
    return true;
}

static void check_question(loader_t *loader, const question_rule_t *question)
{
    const predicate_t *definition = &question->definition;
    const domain_t *agents = loader->program->agents;
    const domain_t *first = definition->parameters[0].domain;
    uint32_t number = 0;
    if (namespace_find(&loader->program->question_names, definition->name, &number))
        fail_at(loader->failure, FAILURE_INPUT, definition->place,
                "there is already a question '%s'", definition->name);
    if (!agents || !first || !domain_equal(agents, first))
        fail_at(loader->failure, FAILURE_INPUT, definition->parameters[0].place,
                "a question's first parameter is the agent who answers, so it ranges over the "
                "domain that 'agents' names");
    if (definition->body->modal)
        fail_at(loader->failure, FAILURE_INPUT, definition->place,
                "a question asks about facts, not about what agents know");
    if (question->reading && !reading_fits(question->reading, definition->arity - 1, &number))
        fail_at(loader->failure, FAILURE_INPUT, definition->place,
                "the reading has {%u}, but '%s' has no such parameter", number, definition->name);
}

void read_question(loader_t *loader, parser_t *parser)
{
    program_t *program = loader->program;
    const place_t place = parser->token.place;
    question_rule_t *question = arena_new(parser->arena, 1, sizeof *question);
    const char *name = parse_name(parser, "the question's name");
    const quantifier_t parameters = read_parameters(parser);
    question->reading = parse_optional_string(parser);
    parser_expect(parser, TOKEN_COLON, "':'");
    question->definition = (predicate_t){.name = name, .place = place};
    if (!read_asked(loader, parser, parameters, question))
        return;
    check_question(loader, question);
    namespace_add(&program->question_names, name);
    VECTOR_PUSH(program->questions, question);
}

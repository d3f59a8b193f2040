/* The statements "move" and "goal". */
#include "loader.h"

#include "resolvent/rules/moves.h"

static bool accept_word(parser_t *parser, const char *word)
{
    if (!token_is_word(parser->token, word))
        return false;
    parser_advance(parser);
    return true;
}

/* Reads the parameters, which become the arguments of the move's predicate. */
static quantifier_t read_parameters(loader_t *loader, parser_t *parser, predicate_t *predicate)
{
    quantifier_t parameters = {0};
    if (!parser_accept(parser, TOKEN_OPEN) || parser_accept(parser, TOKEN_CLOSE))
        return parameters;
    parse_binders(parser, &parameters);
    parser_expect(parser, TOKEN_CLOSE, "',' or ')'");
    if (parameters.binder_count >= ARITY_LIMIT)
        fail_at(loader->failure, FAILURE_LIMIT, predicate->place,
                "a move has more than %d parameters, which is the limit", ARITY_LIMIT - 1);
    for (uint32_t i = 0; i < parameters.binder_count && parser_ok(parser); i++) {
        binder_t *binder = &parameters.binders[i];
        binder->domain = predicate->domains[i] = loader_domain_of(loader, binder);
        predicate->arity = predicate->rows.arity = i + 1;
    }
    return parameters;
}

static void refuse_knowledge(loader_t *loader, const node_t *formula, place_t place)
{
    if (formula->modal)
        fail_at(loader->failure, FAILURE_INPUT, place,
                "a move or a goal speaks of facts, not of what agents know");
}

static const node_t *read_part(loader_t *loader, parser_t *parser, const quantifier_t *parameters)
{
    const place_t place = parser->token.place;
    node_t *formula = parse_body(parser, parameters->binders, parameters->binder_count);
    if (check_formula(&loader->check, formula, parameters->binders, parameters->binder_count))
        refuse_knowledge(loader, formula, place);
    return formula;
}

static void read_reveal(loader_t *loader, parser_t *parser, const quantifier_t *parameters,
                        move_rule_t *move)
{
    const place_t place = parser->token.place;
    if (move->reveal_count == REVEAL_LIMIT) {
        fail_at(loader->failure, FAILURE_LIMIT, place,
                "a move reveals more than %d things, which is the limit", REVEAL_LIMIT);
        return;
    }
    reveal_t *reveal = &move->reveals[move->reveal_count++];
    reveal->question.definition = (predicate_t){.name = move->predicate->name, .place = place};
    if (read_asked(loader, parser, *parameters, &reveal->question))
        refuse_knowledge(loader, reveal->question.definition.body, place);
    reveal->words[true] = parse_optional_string(parser);
    if (!reveal->words[true] || !parser_accept(parser, TOKEN_SLASH))
        return;
    reveal->words[false] = parse_optional_string(parser);
    if (!reveal->words[false])
        parser_expect(parser, TOKEN_STRING, "the word for no, in quotes,");
}

/* Reads "where", "loses" or "reveals" with what follows it, if one that is still missing is next.
 */
static bool read_clause(loader_t *loader, parser_t *parser, const quantifier_t *parameters,
                        move_rule_t *move)
{
    const place_t place = parser->token.place;
    if (!move->condition && parser_accept(parser, TOKEN_WHERE)) {
        move->condition = read_part(loader, parser, parameters);
        if (move->condition->open)
            fail_at(loader->failure, FAILURE_INPUT, place,
                    "the player must know which moves are allowed, so 'where' cannot mention a "
                    "pred; say that with 'loses'");
    } else if (!move->loses && accept_word(parser, "loses")) {
        move->loses = read_part(loader, parser, parameters);
    } else if (move->reveal_count == 0 && accept_word(parser, "reveals")) {
        do
            read_reveal(loader, parser, parameters, move);
        while (parser_accept(parser, TOKEN_COMMA));
    } else {
        return false;
    }
    return true;
}

void read_move(loader_t *loader, parser_t *parser)
{
    move_rule_t *move = arena_new(parser->arena, 1, sizeof *move);
    predicate_t *predicate = declare_predicate(loader, parser, PREDICATE_OBSERVED);
    predicate->is_move = true;
    move->predicate = predicate;
    const quantifier_t parameters = read_parameters(loader, parser, predicate);
    predicate->readings[true] = read_reading(parser, predicate);
    while (parser_ok(parser) && parser->token.kind != TOKEN_STOP)
        if (!read_clause(loader, parser, &parameters, move))
            parser_expect(parser, TOKEN_STOP,
                          "'where', 'loses' or 'reveals', each at most once, or a full stop");
    VECTOR_PUSH(loader->program->moves, move);
}

void read_goal(loader_t *loader, parser_t *parser)
{
    rule_t *goal = &loader->program->goal;
    if (goal->formula)
        fail_at(loader->failure, FAILURE_INPUT, parser->token.place,
                "there is already a goal, on line %u; join the two with 'and'", goal->place.line);
    *goal = (rule_t){.name = "goal", .place = parser->token.place};
    goal->reading = parse_optional_string(parser);
    if (goal->reading)
        parser_expect(parser, TOKEN_COLON, "':'");
    goal->formula = read_part(loader, parser, &(quantifier_t){0});
}

#include "parser.h"

#include "resolvent/base/memory.h"

parser_t parser_of(const program_t *program, const source_t *source, arena_t *arena,
                   failure_t *failure)
{
    parser_t parser = {
        .program = program, .arena = arena, .failure = failure, .after_token = {source, 0, 1}};
    parser_advance(&parser);
    return parser;
}

void parser_advance(parser_t *parser)
{
    parser->after_previous = parser->after_token;
    parser->previous = parser->token.kind;
    parser->token = lexer_next(&parser->after_token, parser->failure);
}

token_t parser_peek(const parser_t *parser)
{
    place_t ahead = parser->after_token;
    return lexer_next(&ahead, parser->failure);
}

bool parser_accept(parser_t *parser, token_kind_t kind)
{
    if (!parser_ok(parser) || parser->token.kind != kind)
        return false;
    parser_advance(parser);
    return true;
}

static void fail_expecting(parser_t *parser, const char *what)
{
    const token_t token = parser->token;
    const int length = (int)SMALLER(token.length, 40);
    if (token.kind == TOKEN_END)
        fail_at(parser->failure, FAILURE_INPUT, parser->after_previous,
                "expected %s, but the text ends here", what);
    else /* What is missing usually belongs at the end of the line before. */
        fail_at(parser->failure, FAILURE_INPUT,
                token.place.line > parser->after_previous.line && parser->after_previous.offset > 0
                    ? parser->after_previous
                    : token.place,
                "expected %s before %s'%.*s'", what, token.kind >= TOKEN_NOT ? "the keyword " : "",
                length, token_start(token));
}

bool parser_expect(parser_t *parser, token_kind_t kind, const char *what)
{
    if (parser_accept(parser, kind))
        return true;
    fail_expecting(parser, what);
    return false;
}

void parser_expect_close(parser_t *parser, token_t open, bool in_list)
{
    if (open.kind == TOKEN_OPEN_SQUARE)
        parser_expect(parser, TOKEN_CLOSE_SQUARE, in_list ? "',' or ']'" : "']'");
    else if (open.kind == TOKEN_OPEN_BRACE)
        parser_expect(parser, TOKEN_CLOSE_BRACE, in_list ? "',' or '}'" : "'}'");
    else
        parser_expect(parser, TOKEN_CLOSE, in_list ? "',' or ')'" : "')'");
}

bool parser_names_predicate(const parser_t *parser, token_t token)
{
    if (token.kind != TOKEN_NAME)
        return false;
    if (token_is_word(token, "True") || token_is_word(token, "False"))
        return true;
    text_t name = {0};
    uint32_t index = 0;
    text_add_bytes(&name, token_start(token), token.length);
    const bool found = program_predicate(parser->program, text_string(&name)) ||
                       namespace_find(&parser->program->question_names, text_string(&name), &index);
    text_free(&name);
    return found;
}

const char *parse_name(parser_t *parser, const char *what)
{
    const token_t token = parser->token;
    return parser_expect(parser, TOKEN_NAME, what)
               ? arena_string(parser->arena, token_start(token), token.length)
               : "";
}

const char *parse_optional_string(parser_t *parser)
{
    const token_t token = parser->token;
    if (!parser_accept(parser, TOKEN_STRING))
        return NULL;
    text_t text = {0};
    token_unquote(token, &text);
    const char *string = arena_take_text(parser->arena, &text);
    return string;
}

bool parser_within_depth(parser_t *parser, uint32_t depth, place_t place)
{
    return depth <= NESTING_LIMIT ||
           fail_at(parser->failure, FAILURE_LIMIT, place,
                   "the formula is nested more than %d deep, which is the limit", NESTING_LIMIT);
}

node_t *parse_nested(parser_t *parser, node_t *(*parse)(parser_t *))
{
    if (!parser_within_depth(parser, parser->depth + 1, parser->token.place) || !parser_ok(parser))
        return make_node(parser, NODE_FALSE, parser->token.place, NULL, 0);
    parser->depth++;
    node_t *node = parse(parser);
    parser->depth--;
    return node;
}

nodes_t parse_list(parser_t *parser, node_t *(*parse)(parser_t *))
{
    node_list_t list = {0};
    do {
        node_t *item = parse(parser);
        VECTOR_PUSH(list, item);
    } while (parser_accept(parser, TOKEN_COMMA));
    const nodes_t nodes = {arena_copy(parser->arena, list.items, list.count, sizeof(node_t *)),
                           list.count};
    VECTOR_FREE(list);
    return nodes;
}

node_t *parser_note_term(parser_t *parser, node_t *node)
{
    const node_t *operand = node;
    while (operand->kind == NODE_NEGATIVE) /* which in a formula would be a negation */
        operand = operand->children.items[0];
    if (parser->scopes)
        scopes_use(parser->scopes, operand);
    return node;
}

node_t *make_node(parser_t *parser, node_kind_t kind, place_t place, node_t *const *children,
                  uint32_t count)
{
    node_t *node = arena_new(parser->arena, 1, sizeof *node);
    *node = (node_t){.kind = kind, .place = place, .depth = 1};
    node->children = (nodes_t){arena_copy(parser->arena, children, count, sizeof(node_t *)), count};
    for (uint32_t i = 0; i < count; i++)
        node->depth = LARGER(node->depth, children[i]->depth + 1);
    parser_within_depth(parser, node->depth, place);
    return node;
}

node_t *make_unary(parser_t *parser, node_kind_t kind, place_t place, node_t *child)
{
    return make_node(parser, kind, place, &child, 1);
}

node_t *make_binary(parser_t *parser, node_kind_t kind, place_t place, node_t *left, node_t *right)
{
    node_t *const children[] = {left, right};
    return make_node(parser, kind, place, children, 2);
}

node_t *make_name(parser_t *parser, place_t place, const char *name)
{
    node_t *node = make_node(parser, NODE_NAME, place, NULL, 0);
    node->name = name;
    return node;
}

node_t *make_integer(parser_t *parser, place_t place, value_t value)
{
    node_t *node = make_node(parser, NODE_VALUE, place, NULL, 0);
    node->value = value;
    return node;
}

node_t *make_quantified(parser_t *parser, node_kind_t kind, place_t place, quantifier_t *quantifier)
{
    node_t *node = make_node(parser, kind, place, NULL, 0);
    node->quantifier = quantifier;
    node->depth +=
        LARGER(quantifier->body->depth, quantifier->condition ? quantifier->condition->depth : 0);
    return node;
}

/* One grammar serves terms and formulas, because a "(" does not say which of them it opens. The
 * name check later makes sure that each stands where it may. */
#include "parser.h"

#include "resolvent/base/memory.h"

/* Whether a name may take arguments. In "forall x in 1..N (...)" the bracket is not N's. */
typedef enum { NAMES_BARE, NAMES_WITH_ARGUMENTS } names_t;

static node_t *parse_stretch(parser_t *parser);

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
    const char *string = arena_string(parser->arena, text_string(&text), text.length);
    text_free(&text);
    return string;
}

bool parser_within_depth(parser_t *parser, uint32_t depth, place_t place)
{
    return depth <= NESTING_LIMIT ||
           fail_at(parser->failure, FAILURE_LIMIT, place,
                   "the formula is nested more than %d deep, which is the limit", NESTING_LIMIT);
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

static node_t *make_unary(parser_t *parser, node_kind_t kind, place_t place, node_t *child)
{
    return make_node(parser, kind, place, &child, 1);
}

node_t *make_binary(parser_t *parser, node_kind_t kind, place_t place, node_t *left, node_t *right)
{
    node_t *const children[] = {left, right};
    return make_node(parser, kind, place, children, 2);
}

/* Calls `parse` one level down. Every cycle in the grammar passes through here, so the limit on
 * nesting also bounds the stack. */
static node_t *nested(parser_t *parser, node_t *(*parse)(parser_t *))
{
    if (!parser_within_depth(parser, parser->depth + 1, parser->token.place) || !parser_ok(parser))
        return make_node(parser, NODE_FALSE, parser->token.place, NULL, 0);
    parser->depth++;
    node_t *node = parse(parser);
    parser->depth--;
    return node;
}

static nodes_t parse_list(parser_t *parser, node_t *(*parse)(parser_t *))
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

node_t *parse_inner_formula(parser_t *parser)
{
    /* A declaration's term is in no formula, but may have brackets. */
    return nested(parser, parser->scopes ? parse_stretch : parse_formula);
}

static node_t *parse_argument(parser_t *parser)
{
    return parser_note_term(parser, parse_inner_formula(parser));
}

static node_t *parse_bracketed(parser_t *parser)
{
    const token_t open = parser->token;
    if (!parser_accept(parser, TOKEN_OPEN_SQUARE))
        parser_expect(parser, TOKEN_OPEN, "'('");
    node_t *inner = parse_inner_formula(parser);
    parser_expect_close(parser, open, false);
    return inner;
}

static node_t *parse_named(parser_t *parser, names_t names)
{
    const place_t place = parser->token.place;
    const char *name = parse_name(parser, "a name");
    const token_t open = parser->token;
    nodes_t arguments = {0};
    if (names == NAMES_WITH_ARGUMENTS && token_opens(open)) {
        parser_advance(parser);
        if (!token_closes(parser->token))
            arguments = parse_list(parser, parse_argument);
        parser_expect_close(parser, open, true);
    }
    node_t *node = make_node(parser, NODE_NAME, place, arguments.items, arguments.count);
    node->name = name;
    return node;
}

static node_t *parse_primary(parser_t *parser, names_t names)
{
    const token_t token = parser->token;
    if (names == NAMES_WITH_ARGUMENTS && starts_count(parser))
        return parse_count(parser);
    if (token.kind == TOKEN_NAME)
        return parse_named(parser, names);
    if (token_opens(token))
        return parse_bracketed(parser);
    if (parser_accept(parser, TOKEN_ABS))
        return make_unary(parser, NODE_ABS, token.place,
                          parser_note_term(parser, parse_bracketed(parser)));
    node_t *leaf = make_node(parser, NODE_FALSE, token.place, NULL, 0);
    if (parser_accept(parser, TOKEN_NUMBER)) {
        leaf->kind = NODE_VALUE;
        leaf->value = token.number;
    } else if (parser_accept(parser, TOKEN_TRUE)) {
        leaf->kind = NODE_TRUE;
    } else {
        parser_expect(parser, TOKEN_FALSE,
                      names == NAMES_BARE ? "a value" : "a formula or a value");
    }
    return leaf;
}

static node_t *parse_signed(parser_t *parser, names_t names)
{
    const place_t place = parser->token.place;
    uint32_t signs = 0;
    while (parser_accept(parser, TOKEN_MINUS))
        signs++;
    node_t *node = parse_primary(parser, names);
    for (; signs > 0 && parser_ok(parser); signs--)
        node = make_unary(parser, NODE_NEGATIVE, place, node);
    return node;
}

static node_t *parse_product(parser_t *parser, names_t names)
{
    node_t *left = parse_signed(parser, names);
    for (;;) {
        const place_t place = parser->token.place;
        const node_kind_t kind = parser_accept(parser, TOKEN_STAR)    ? NODE_MULTIPLY
                                 : parser_accept(parser, TOKEN_SLASH) ? NODE_DIVIDE
                                 : parser_accept(parser, TOKEN_MOD)   ? NODE_MODULO
                                                                      : NODE_NAME;
        if (kind == NODE_NAME)
            return left;
        parser_note_term(parser, left);
        left = make_binary(parser, kind, place, left,
                           parser_note_term(parser, parse_signed(parser, names)));
    }
}

static node_t *parse_sum(parser_t *parser, names_t names)
{
    node_t *left = parse_product(parser, names);
    for (;;) {
        const token_t sign = parser->token;
        if (!parser_accept(parser, TOKEN_PLUS) && !parser_accept(parser, TOKEN_MINUS))
            return left;
        parser_note_term(parser, left);
        left = make_binary(parser, sign.kind == TOKEN_PLUS ? NODE_ADD : NODE_SUBTRACT, sign.place,
                           left, parser_note_term(parser, parse_product(parser, names)));
    }
}

node_t *parse_bare_sum(parser_t *parser)
{
    return parse_sum(parser, NAMES_BARE);
}

node_t *parse_term(parser_t *parser)
{
    return parser_note_term(parser, parse_bare_sum(parser));
}

nodes_t parse_terms(parser_t *parser)
{
    return parse_list(parser, parse_term);
}

static node_t *parse_comparison(parser_t *parser)
{
    node_t *left = parse_sum(parser, NAMES_WITH_ARGUMENTS);
    const token_t sign = parser->token;
    if (!token_is_comparison(sign))
        return left;
    parser_note_term(parser, left);
    parser_advance(parser);
    const node_kind_t kind = NODE_EQUAL + (sign.kind - TOKEN_EQUAL);
    /* "A = not B" is read, so that the name check can say what to write instead. */
    const bool formula = parser->token.kind == TOKEN_NOT || starts_quantifier(parser);
    node_t *right = formula ? parse_operand(parser)
                            : parser_note_term(parser, parse_sum(parser, NAMES_WITH_ARGUMENTS));
    if (token_is_comparison(parser->token))
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "comparisons do not chain; write 'a < b and b < c'");
    return rewrite_counts(parser, make_binary(parser, kind, sign.place, left, right));
}

bool starts_formula(const parser_t *parser)
{
    const token_kind_t kind = parser->token.kind;
    return kind == TOKEN_NAME || kind == TOKEN_NUMBER || kind == TOKEN_NOT || kind == TOKEN_TRUE ||
           kind == TOKEN_FALSE || kind == TOKEN_ABS || kind == TOKEN_COMMON ||
           token_opens(parser->token) || starts_quantifier(parser);
}

/* Passes the "that" of "knows that", unless it is the name of what is known. */
static void skip_that(parser_t *parser)
{
    if (!token_is_word(parser->token, "that"))
        return;
    parser_t ahead = *parser;
    parser_advance(&ahead);
    const bool may_be_atom = ahead.token.kind == TOKEN_OPEN || token_is_xor(ahead.token);
    if (may_be_atom && parser_names_predicate(parser, parser->token))
        return;
    if (starts_formula(&ahead) ||
        (ahead.token.kind == TOKEN_MINUS && parser_names_predicate(parser, parser_peek(&ahead))))
        *parser = ahead;
}

/* Passes a minus that can only mean "not". Before an atom, it is the name check that decides. */
static bool accept_minus_as_not(parser_t *parser)
{
    if (parser->token.kind != TOKEN_MINUS)
        return false;
    parser_t ahead = *parser;
    for (uint32_t signs = 0; signs < NESTING_LIMIT && ahead.token.kind == TOKEN_MINUS; signs++)
        parser_advance(&ahead);
    return (ahead.token.kind == TOKEN_NOT || starts_quantifier(&ahead)) &&
           parser_accept(parser, TOKEN_MINUS);
}

/* Reads what follows "common". */
static node_t *parse_common(parser_t *parser, place_t place)
{
    node_list_t parts = {0};
    if (token_is_word(parser->token, "among") && parser_peek(parser).kind == TOKEN_OPEN_BRACE) {
        parser_advance(parser);
        parser_advance(parser);
        const nodes_t group = parse_terms(parser);
        VECTOR_APPEND(parts, group.items, group.count);
        parser_expect(parser, TOKEN_CLOSE_BRACE, "',' or '}'");
    }
    node_t *body = parse_operand(parser);
    VECTOR_PUSH(parts, body);
    node_t *node = make_node(parser, NODE_COMMON, place, parts.items, parts.count);
    VECTOR_FREE(parts);
    return node;
}

/* "after" is not reserved, so it is the operator only where a name could not stand. */
static bool starts_after(const parser_t *parser)
{
    if (!token_is_word(parser->token, "after"))
        return false;
    parser_t ahead = *parser;
    parser_advance(&ahead);
    if (token_opens(ahead.token))
        return !parser_names_predicate(parser, parser->token);
    if (ahead.token.kind == TOKEN_MINUS)
        return parser_names_predicate(parser, parser_peek(&ahead));
    return ahead.token.kind == TOKEN_WHETHER ||
           (starts_formula(&ahead) && !token_is_xor(ahead.token));
}

static node_t *parse_after(parser_t *parser)
{
    const place_t place = parser->token.place;
    parser_advance(parser);
    const node_kind_t kind = parser_accept(parser, TOKEN_WHETHER) ? NODE_AFTER_WHETHER : NODE_AFTER;
    node_t *announced = parse_inner_formula(parser);
    parser_expect(parser, TOKEN_COLON, "':', as in 'after P: a knows Q',");
    return make_binary(parser, kind, place, announced, parse_inner_formula(parser));
}

static node_t *parse_negation(parser_t *parser)
{
    const place_t place = parser->token.place;
    if (parser_accept(parser, TOKEN_NOT) || accept_minus_as_not(parser))
        return make_unary(parser, NODE_NOT, place, parse_operand(parser));
    if (parser_accept(parser, TOKEN_COMMON))
        return parse_common(parser, place);
    if (starts_after(parser))
        return parse_after(parser);
    if (starts_quantifier(parser))
        return parse_quantified(parser);
    node_t *left = parse_comparison(parser);
    if (parser->token.kind != TOKEN_SEES && parser->token.kind != TOKEN_KNOWS)
        return left;
    parser_note_term(parser, left);
    if (parser_accept(parser, TOKEN_SEES))
        return make_binary(parser, NODE_SEES, place, left, parse_inner_formula(parser));
    parser_advance(parser);
    const node_kind_t kind = parser_accept(parser, TOKEN_WHETHER) ? NODE_KNOWS_WHETHER : NODE_KNOWS;
    if (kind == NODE_KNOWS)
        skip_that(parser);
    return make_binary(parser, kind, place, left, parse_operand(parser));
}

node_t *parse_operand(parser_t *parser)
{
    return nested(parser, parse_negation);
}

/* Like parser_accept(), for a connective that stands between two formulas. */
static bool accept_connective(parser_t *parser, token_kind_t kind)
{
    const token_t token = parser->token;
    if (!parser_accept(parser, kind == TOKEN_XOR && token_is_xor(token) ? token.kind : kind))
        return false;
    scopes_connect(parser->scopes, token);
    return true;
}

/* A run of "and" or of "or" is one node, so that a long one does not count as deep. */
static node_t *parse_run(parser_t *parser, node_t *first, token_kind_t connective,
                         node_t *(*parse)(parser_t *))
{
    if (parser->token.kind != connective)
        return first;
    node_list_t parts = {0};
    VECTOR_PUSH(parts, first);
    while (accept_connective(parser, connective)) {
        node_t *part = parse(parser);
        VECTOR_PUSH(parts, part);
    }
    node_t *node = make_node(parser, connective == TOKEN_AND ? NODE_AND : NODE_OR, first->place,
                             parts.items, parts.count);
    VECTOR_FREE(parts);
    return node;
}

static node_t *parse_conjunction(parser_t *parser)
{
    return parse_run(parser, parse_negation(parser), TOKEN_AND, parse_negation);
}

/* Reads a run of "or" or one of "xor". Books disagree on which of them binds more tightly. */
static node_t *parse_disjunction(parser_t *parser)
{
    node_t *left = parse_conjunction(parser);
    if (!token_is_xor(parser->token))
        left = parse_run(parser, left, TOKEN_OR, parse_conjunction);
    else
        for (place_t place = parser->token.place; accept_connective(parser, TOKEN_XOR);
             place = parser->token.place)
            left =
                make_unary(parser, NODE_NOT, place,
                           make_binary(parser, NODE_IFF, place, left, parse_conjunction(parser)));
    if (token_is_xor(parser->token) || parser->token.kind == TOKEN_OR)
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "'or' and 'xor' need brackets to say which comes first");
    return left;
}

static node_t *parse_implication(parser_t *parser)
{
    node_t *left = parse_disjunction(parser);
    const place_t place = parser->token.place;
    if (!accept_connective(parser, TOKEN_IMPLIES))
        return left;
    return make_binary(parser, NODE_IMPLIES, place, left, nested(parser, parse_implication));
}

static node_t *parse_stretch(parser_t *parser)
{
    const stretch_t outer = scopes_open(parser->scopes);
    node_t *left = parse_implication(parser);
    for (place_t place = parser->token.place; accept_connective(parser, TOKEN_IFF);
         place = parser->token.place)
        left = make_binary(parser, NODE_IFF, place, left, parse_implication(parser));
    scopes_close(parser->scopes, outer);
    return left;
}

static node_t *parse_once(parser_t *parser, const binder_t *parameters, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        scopes_bind(parser->scopes, &parameters[i]);
    return parse_stretch(parser);
}

/* scope.h says why it may take two readings. */
node_t *parse_body(parser_t *parser, const binder_t *parameters, uint32_t count)
{
    scopes_t scopes = {0};
    parser->scopes = &scopes;
    const parser_t start = *parser;
    node_t *formula = parse_once(parser, parameters, count);
    if (parser_ok(parser) && scopes_restart(&scopes)) {
        *parser = start;
        formula = parse_once(parser, parameters, count);
    }
    scopes_note(&scopes, start.token.place, parser->after_previous.offset, parser->warnings);
    scopes_free(&scopes);
    parser->scopes = NULL;
    return formula;
}

node_t *parse_formula(parser_t *parser)
{
    return parse_body(parser, NULL, 0);
}

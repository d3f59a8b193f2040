/* One grammar serves terms and formulas, because a "(" does not say which of them it opens. The
 * name check later makes sure that each stands where it may. */
#include "parser.h"

#include "resolvent/base/memory.h"

typedef VECTOR(node_t *) node_list_t;

/* Whether a name may take arguments. In "forall x in 1..N (...)" the bracket is not N's. */
typedef enum { NAMES_BARE, NAMES_WITH_ARGUMENTS } names_t;

static node_t *parse_scope(parser_t *parser, node_kind_t kind, place_t place, node_t *count);

parser_t parser_of(const source_t *source, arena_t *arena, failure_t *failure)
{
    parser_t parser = {.arena = arena, .failure = failure, .after_token = {source, 0, 1}};
    parser_advance(&parser);
    return parser;
}

void parser_advance(parser_t *parser)
{
    parser->after_previous = parser->after_token;
    parser->token = lexer_next(&parser->after_token, parser->failure);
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

static bool within_depth(parser_t *parser, uint32_t depth, place_t place)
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
    within_depth(parser, node->depth, place);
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
    if (!within_depth(parser, parser->depth + 1, parser->token.place) || !parser_ok(parser))
        return make_node(parser, NODE_FALSE, parser->token.place, NULL, 0);
    parser->depth++;
    node_t *node = parse(parser);
    parser->depth--;
    return node;
}

static nodes_t parse_list(parser_t *parser, token_kind_t separator, node_t *(*parse)(parser_t *))
{
    node_list_t list = {0};
    do {
        node_t *item = parse(parser);
        VECTOR_PUSH(list, item);
    } while (parser_accept(parser, separator));
    const nodes_t nodes = {arena_copy(parser->arena, list.items, list.count, sizeof(node_t *)),
                           list.count};
    VECTOR_FREE(list);
    return nodes;
}

static node_t *parse_inner_formula(parser_t *parser)
{
    return nested(parser, parse_formula);
}

static node_t *parse_bracketed(parser_t *parser)
{
    parser_expect(parser, TOKEN_OPEN, "'('");
    node_t *inner = parse_inner_formula(parser);
    parser_expect(parser, TOKEN_CLOSE, "')'");
    return inner;
}

static node_t *parse_named(parser_t *parser, names_t names)
{
    const place_t place = parser->token.place;
    const char *name = parse_name(parser, "a name");
    nodes_t arguments = {0};
    if (names == NAMES_WITH_ARGUMENTS && parser_accept(parser, TOKEN_OPEN) &&
        !parser_accept(parser, TOKEN_CLOSE)) {
        arguments = parse_list(parser, TOKEN_COMMA, parse_inner_formula);
        parser_expect(parser, TOKEN_CLOSE, "',' or ')'");
    }
    node_t *node = make_node(parser, NODE_NAME, place, arguments.items, arguments.count);
    node->name = name;
    return node;
}

/* "count" is an ordinary name unless "of" follows. */
static bool starts_count(const parser_t *parser)
{
    place_t ahead = parser->after_token;
    return token_is_word(parser->token, "count") &&
           lexer_next(&ahead, parser->failure).kind == TOKEN_OF;
}

static node_t *parse_count(parser_t *parser)
{
    const place_t place = parser->token.place;
    parser_advance(parser);
    parser_advance(parser);
    return parse_scope(parser, NODE_COUNT, place, NULL);
}

static node_t *parse_primary(parser_t *parser, names_t names)
{
    const token_t token = parser->token;
    if (names == NAMES_WITH_ARGUMENTS && starts_count(parser))
        return parse_count(parser);
    if (token.kind == TOKEN_NAME)
        return parse_named(parser, names);
    if (token.kind == TOKEN_OPEN)
        return parse_bracketed(parser);
    if (parser_accept(parser, TOKEN_ABS))
        return make_unary(parser, NODE_ABS, token.place, parse_bracketed(parser));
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
        left = make_binary(parser, kind, place, left, parse_signed(parser, names));
    }
}

static node_t *parse_sum(parser_t *parser, names_t names)
{
    node_t *left = parse_product(parser, names);
    for (;;) {
        const token_t sign = parser->token;
        if (!parser_accept(parser, TOKEN_PLUS) && !parser_accept(parser, TOKEN_MINUS))
            return left;
        left = make_binary(parser, sign.kind == TOKEN_PLUS ? NODE_ADD : NODE_SUBTRACT, sign.place,
                           left, parse_product(parser, names));
    }
}

node_t *parse_term(parser_t *parser)
{
    return parse_sum(parser, NAMES_BARE);
}

nodes_t parse_terms(parser_t *parser)
{
    return parse_list(parser, TOKEN_COMMA, parse_term);
}

static bool is_comparison(token_t token)
{
    return token.kind >= TOKEN_EQUAL && token.kind <= TOKEN_GREATER_EQUAL;
}

static node_t *parse_comparison(parser_t *parser)
{
    node_t *left = parse_sum(parser, NAMES_WITH_ARGUMENTS);
    const token_t sign = parser->token;
    if (!is_comparison(sign))
        return left;
    parser_advance(parser);
    node_t *right = parse_sum(parser, NAMES_WITH_ARGUMENTS);
    if (is_comparison(parser->token))
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "comparisons do not chain; write 'a < b and b < c'");
    return rewrite_counts(parser, make_binary(parser, NODE_EQUAL + (sign.kind - TOKEN_EQUAL),
                                              sign.place, left, right));
}

void parse_range(parser_t *parser, binder_t *binder)
{
    if (parser_accept(parser, TOKEN_OPEN_BRACE)) {
        binder->range = RANGE_LIST;
        binder->terms = parse_terms(parser);
        parser_expect(parser, TOKEN_CLOSE_BRACE, "',' or '}'");
        return;
    }
    node_t **ends = arena_new(parser->arena, 2, sizeof(node_t *));
    ends[0] = parse_term(parser);
    const bool named = ends[0]->kind == NODE_NAME && parser->token.kind != TOKEN_DOTS;
    if (!named && parser_expect(parser, TOKEN_DOTS, "'..'"))
        ends[1] = parse_term(parser);
    binder->range = named ? RANGE_DOMAIN : RANGE_BOUNDS;
    binder->terms = (nodes_t){ends, ends[1] ? 2 : 1};
}

void parse_binders(parser_t *parser, quantifier_t *quantifier)
{
    VECTOR(binder_t) binders = {0};
    uint32_t covered = 0;
    do {
        binder_t binder = {.place = parser->token.place};
        binder.name = parse_name(parser, "a variable");
        VECTOR_PUSH(binders, binder);
        if (!parser_accept(parser, TOKEN_IN))
            continue;
        parse_range(parser, &binder);
        for (; covered < binders.count; covered++) {
            binders.items[covered].range = binder.range;
            binders.items[covered].terms = binder.terms;
        }
    } while (within_depth(parser, binders.count, parser->token.place) &&
             parser_accept(parser, TOKEN_COMMA));
    quantifier->binders = arena_copy(parser->arena, binders.items, binders.count, sizeof(binder_t));
    quantifier->binder_count = binders.count;
    VECTOR_FREE(binders);
}

static bool starts_quantifier(token_t token)
{
    return token.kind >= TOKEN_FORALL && token.kind <= TOKEN_ATMOST;
}

/* Reads the binders, the condition and the body. */
static node_t *parse_scope(parser_t *parser, node_kind_t kind, place_t place, node_t *count)
{
    quantifier_t *quantifier = arena_new(parser->arena, 1, sizeof *quantifier);
    quantifier->count = count;
    parse_binders(parser, quantifier);
    if (parser_accept(parser, TOKEN_WHERE))
        quantifier->condition = parse_inner_formula(parser);
    if (quantifier->condition ||
        (parser->token.kind != TOKEN_OPEN && !starts_quantifier(parser->token)))
        parser_expect(parser, TOKEN_COLON, "':'");
    quantifier->body = parse_inner_formula(parser);
    node_t *node = make_node(parser, kind, place, NULL, 0);
    node->quantifier = quantifier;
    node->depth +=
        LARGER(quantifier->body->depth, quantifier->condition ? quantifier->condition->depth : 0);
    return node;
}

static node_t *parse_quantified(parser_t *parser)
{
    const token_t keyword = parser->token;
    parser_advance(parser);
    node_t *count = NULL;
    if (keyword.kind >= TOKEN_EXACTLY) {
        count = parse_term(parser);
        parser_expect(parser, TOKEN_OF, "'of'");
    }
    return parse_scope(parser, NODE_FORALL + (keyword.kind - TOKEN_FORALL), keyword.place, count);
}

static node_t *parse_negation(parser_t *parser)
{
    const place_t place = parser->token.place;
    if (parser_accept(parser, TOKEN_NOT))
        return make_unary(parser, NODE_NOT, place, nested(parser, parse_negation));
    if (parser_accept(parser, TOKEN_COMMON))
        return make_unary(parser, NODE_COMMON, place, nested(parser, parse_negation));
    if (starts_quantifier(parser->token))
        return parse_quantified(parser);
    node_t *left = parse_comparison(parser);
    if (parser_accept(parser, TOKEN_SEES))
        return make_binary(parser, NODE_SEES, place, left, parse_inner_formula(parser));
    if (!parser_accept(parser, TOKEN_KNOWS))
        return left;
    const node_kind_t kind = parser_accept(parser, TOKEN_WHETHER) ? NODE_KNOWS_WHETHER : NODE_KNOWS;
    return make_binary(parser, kind, place, left, nested(parser, parse_negation));
}

/* A run of "and" or of "or" is one node, so that a long one does not count as deep. */
static node_t *join(parser_t *parser, node_kind_t kind, nodes_t parts)
{
    return parts.count == 1
               ? parts.items[0]
               : make_node(parser, kind, parts.items[0]->place, parts.items, parts.count);
}

static node_t *parse_conjunction(parser_t *parser)
{
    return join(parser, NODE_AND, parse_list(parser, TOKEN_AND, parse_negation));
}

static node_t *parse_implication(parser_t *parser)
{
    node_t *left = join(parser, NODE_OR, parse_list(parser, TOKEN_OR, parse_conjunction));
    const place_t place = parser->token.place;
    if (!parser_accept(parser, TOKEN_IMPLIES))
        return left;
    return make_binary(parser, NODE_IMPLIES, place, left, nested(parser, parse_implication));
}

node_t *parse_formula(parser_t *parser)
{
    node_t *left = parse_implication(parser);
    for (place_t place = parser->token.place; parser_accept(parser, TOKEN_IFF);
         place = parser->token.place)
        left = make_binary(parser, NODE_IFF, place, left, parse_implication(parser));
    return left;
}

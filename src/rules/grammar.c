/* One grammar serves terms and formulas, because a "(" does not say which of them it opens. The
 * name check later makes sure that each stands where it may. From the tightest binding to the
 * loosest, this file reads terms, comparisons, quantifiers and connectives. */
#include "grammar.h"
#include "lookahead.h"
#include "rewriting.h"

/* Whether a name may take arguments. In "forall x in 1..N (...)" the bracket is not N's. */
typedef enum { NAMES_BARE, NAMES_WITH_ARGUMENTS } names_t;

static node_t *parse_count(parser_t *parser);
static node_t *parse_operand(parser_t *parser);
static node_t *parse_stretch(parser_t *parser);

/* Reads as long a formula as it can, inside another. */
static node_t *parse_inner_formula(parser_t *parser)
{
    /* A declaration's term is in no formula, but may have brackets. */
    return parse_nested(parser, parser->scopes ? parse_stretch : parse_formula);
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

/* Reads a term, or a name that is no term, such as a domain's. */
static node_t *parse_bare_sum(parser_t *parser)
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

void parse_range(parser_t *parser, binder_t *binder)
{
    if (parser_accept(parser, TOKEN_OPEN_BRACE)) {
        binder->range = RANGE_LIST;
        binder->terms = parse_terms(parser);
        parser_expect(parser, TOKEN_CLOSE_BRACE, "',' or '}'");
        return;
    }
    if (parser->token.kind == TOKEN_OPEN_SQUARE)
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "write a range as 1..9, and a list as {dog, zebra}");
    node_t **ends = arena_new(parser->arena, 2, sizeof(node_t *));
    ends[0] = parse_bare_sum(parser);
    const bool bounded = ends[0]->kind != NODE_NAME || parser->token.kind == TOKEN_DOTS;
    if (bounded)
        parser_note_term(parser, ends[0]);
    if (bounded && parser_expect(parser, TOKEN_DOTS, "'..'"))
        ends[1] = parse_term(parser);
    binder->range = bounded ? RANGE_BOUNDS : RANGE_DOMAIN;
    binder->terms = (nodes_t){ends, ends[1] ? 2 : 1};
}

void parse_binders(parser_t *parser, quantifier_t *quantifier)
{
    VECTOR(binder_t) binders = {0};
    uint32_t covered = 0;
    do {
        split_from_predicate(parser);
        binder_t binder = {.place = parser->token.place};
        binder.name = parse_name(parser, "a variable");
        VECTOR_PUSH(binders, binder);
        if (parser_accept(parser, TOKEN_IN)) {
            parse_range(parser, &binder);
            for (; covered < binders.count; covered++) {
                binders.items[covered].range = binder.range;
                binders.items[covered].terms = binder.terms;
            }
        }
        if (parser->scopes)
            scopes_bind(parser->scopes, &binder);
    } while (parser_within_depth(parser, binders.count, parser->token.place) &&
             (parser_accept(parser, TOKEN_COMMA) ||
              (covered < binders.count && is_further_variable(parser))));
    quantifier->binders = arena_copy(parser->arena, binders.items, binders.count, sizeof(binder_t));
    quantifier->binder_count = binders.count;
    VECTOR_FREE(binders);
}

/* What stands in front of a quantifier's variables. */
typedef struct {
    node_kind_t kind;
    place_t place;
    token_kind_t before; /* the token in front of it all */
    bool bracketed;      /* as in "(∀x)" */
    node_t *count;
} head_t;

/* Reads a body that has no colon before it. */
static void parse_bare_body(parser_t *parser, head_t head, quantifier_t *quantifier)
{
    scopes_t *scopes = parser->scopes;
    if (head.bracketed ||
        (parser->token.kind != TOKEN_OPEN && !is_quantifier_keyword(parser->token)))
        scopes->textbook_only = true;
    if (!head.bracketed && !parser_accept(parser, TOKEN_STOP) && !starts_formula(parser) &&
        parser->token.kind != TOKEN_MINUS)
        parser_expect(parser, TOKEN_COLON, "':'");
    if (scopes_is_wide(scopes, head.place.offset)) {
        quantifier->body = parse_inner_formula(parser);
        scopes_unbind(scopes, quantifier->binder_count, NULL);
        return;
    }
    quantifier->body = parse_operand(parser);
    const bool counts = head.kind != NODE_FORALL && head.kind != NODE_EXISTS;
    const narrow_t narrow = {.start = head.place.offset,
                             .end = parser->after_previous.offset,
                             .before = head.before,
                             .distributes =
                                 !counts && !quantifier_may_be_empty(parser->program, quantifier)};
    scopes_unbind(scopes, quantifier->binder_count, &narrow);
}

/* Reads the binders, the condition and the body. */
static node_t *parse_after_head(parser_t *parser, head_t head)
{
    quantifier_t *quantifier = arena_new(parser->arena, 1, sizeof *quantifier);
    quantifier->count = head.count;
    parse_binders(parser, quantifier);
    if (head.bracketed)
        parser_expect(parser, TOKEN_CLOSE, "')'");
    if (parser_accept(parser, TOKEN_WHERE))
        quantifier->condition = parse_inner_formula(parser);
    if (quantifier->condition || parser->token.kind == TOKEN_COLON) {
        parser_expect(parser, TOKEN_COLON, "':'");
        quantifier->body = parse_inner_formula(parser);
        scopes_unbind(parser->scopes, quantifier->binder_count, NULL);
    } else {
        parse_bare_body(parser, head, quantifier);
    }
    return make_quantified(parser, head.kind, head.place, quantifier);
}

/* Reads "{A, B or C}", with any kind of bracket, or "A, (B or C)". */
static nodes_t parse_cases(parser_t *parser)
{
    const token_t open = parser->token;
    nodes_t first = {0};
    if (open.kind == TOKEN_OPEN_BRACE || (token_opens(open) && !starts_quantifier(parser))) {
        parser_advance(parser);
        first = parse_list(parser, parse_inner_formula);
        parser_expect_close(parser, open, true);
        if (first.count > 1 || open.kind == TOKEN_OPEN_BRACE || !parser_accept(parser, TOKEN_COMMA))
            return first;
    }
    const nodes_t rest = parse_list(parser, parse_operand);
    node_t **cases = arena_new(parser->arena, first.count + rest.count, sizeof(node_t *));
    vector_copy(cases, first.items, first.count * sizeof(node_t *));
    vector_copy(cases + first.count, rest.items, rest.count * sizeof(node_t *));
    /* In English, "one of A, B or C" lists three cases. */
    if (parser->token.kind == TOKEN_AND || parser->token.kind == TOKEN_OR ||
        token_is_xor(parser->token))
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "it is unclear whether the list goes on here; put it in braces, as in 'exactly 1 "
                "of {A, B, C}'");
    return (nodes_t){cases, first.count + rest.count};
}

static node_t *parse_quantified(parser_t *parser)
{
    head_t head = {.place = parser->token.place, .before = parser->previous};
    head.bracketed = parser_accept(parser, TOKEN_OPEN);
    head.kind = parse_quantifier_word(parser);
    if (head.kind >= NODE_EXACTLY) {
        head.count = parse_term(parser);
        parser_expect(parser, TOKEN_OF, "'of'");
        if (starts_listed_cases(parser))
            return rewrite_cases(parser, head.kind, head.place, head.count, parse_cases(parser));
    } else if (head.kind == NODE_EXISTS && *token_start(parser->token) == '!' &&
               parser_accept(parser, TOKEN_NOT)) {
        head.kind = NODE_EXACTLY;
        head.count = make_integer(parser, head.place, 1);
    }
    return parse_after_head(parser, head);
}

static node_t *parse_count(parser_t *parser)
{
    const head_t head = {.kind = NODE_COUNT, .place = parser->token.place};
    parser_advance(parser);
    parser_advance(parser);
    return starts_listed_cases(parser)
               ? rewrite_cases(parser, head.kind, head.place, NULL, parse_cases(parser))
               : parse_after_head(parser, head);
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

/* Reads what "not" would govern: one bracket, atom, comparison, negation or quantifier. */
static node_t *parse_operand(parser_t *parser)
{
    return parse_nested(parser, parse_negation);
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
    return make_binary(parser, NODE_IMPLIES, place, left, parse_nested(parser, parse_implication));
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

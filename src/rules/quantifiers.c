/* Reads quantifiers, in this language's own form and in those of textbooks and other programs:
 *
 *     forall x, y in d: F      ∀x F      (∀x)F      all x y.F      ∃!x F      at most 2 of x: F
 *
 * Words such as "all" are not reserved. They count only where a name could not stand. */
#include "parser.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/utf8.h"

typedef struct {
    const char *first, *second; /* the second may be NULL */
    node_kind_t kind;
} phrase_t;

static const phrase_t PHRASES[] = {
    {"all", NULL, NODE_FORALL},   {"All", NULL, NODE_FORALL},   {"for", "all", NODE_FORALL},
    {"For", "all", NODE_FORALL},  {"some", NULL, NODE_EXISTS},  {"Some", NULL, NODE_EXISTS},
    {"exist", NULL, NODE_EXISTS}, {"for", "some", NODE_EXISTS}, {"at", "least", NODE_ATLEAST},
    {"at", "most", NODE_ATMOST},  {"which", NULL, NODE_EXISTS}, {"Which", NULL, NODE_EXISTS},
};

static bool is_quantifier_keyword(token_t token)
{
    return token.kind >= TOKEN_FORALL && token.kind <= TOKEN_ATMOST;
}

/* The phrase that comes next, or NULL. Each is two names in a row, if its variable is counted. */
static const phrase_t *next_phrase(const parser_t *parser)
{
    for (size_t i = 0; parser->token.kind == TOKEN_NAME && i < LENGTH_OF(PHRASES); i++) {
        if (!token_is_word(parser->token, PHRASES[i].first))
            continue;
        const token_t next = parser_peek(parser);
        if (PHRASES[i].second ? token_is_word(next, PHRASES[i].second)
                              : next.kind == TOKEN_NAME && !token_is_xor(next))
            return &PHRASES[i];
    }
    return NULL;
}

/* Whether a token can come after another among variables and their ranges, brackets aside. */
static bool continues_binders(token_kind_t previous, token_kind_t kind)
{
    if (kind == TOKEN_NAME || kind == TOKEN_NUMBER)
        return previous != TOKEN_NAME && previous != TOKEN_NUMBER && previous != TOKEN_CLOSE_BRACE;
    return kind == TOKEN_COMMA || kind == TOKEN_IN || kind == TOKEN_DOTS ||
           kind == TOKEN_OPEN_BRACE || kind == TOKEN_CLOSE_BRACE;
}

/* Whether "(∀x)" or "(∃x, y in d)" comes next. */
static bool starts_bracketed_prefix(const parser_t *parser)
{
    if (parser->token.kind != TOKEN_OPEN)
        return false;
    const token_kind_t first = parser_peek(parser).kind;
    if (first != TOKEN_FORALL && first != TOKEN_EXISTS)
        return false;
    parser_t ahead = *parser;
    parser_advance(&ahead);
    parser_advance(&ahead);
    parser_accept(&ahead, TOKEN_NOT);
    while (continues_binders(ahead.previous, ahead.token.kind))
        parser_advance(&ahead);
    return ahead.token.kind == TOKEN_CLOSE;
}

bool starts_quantifier(const parser_t *parser)
{
    return is_quantifier_keyword(parser->token) || next_phrase(parser) ||
           starts_bracketed_prefix(parser);
}

bool starts_which(const parser_t *parser)
{
    return (token_is_word(parser->token, "which") || token_is_word(parser->token, "Which")) &&
           next_phrase(parser);
}

bool bracket_holds_formula(const parser_t *parser)
{
    parser_t ahead = *parser;
    uint32_t depth = 0;
    do {
        const token_t token = ahead.token;
        depth += token_opens(token);
        depth -= token_closes(token);
        parser_advance(&ahead);
        if (token.kind == TOKEN_KNOWS || token.kind == TOKEN_SEES ||
            (token_opens(ahead.token) && parser_names_predicate(parser, token)))
            return true;
    } while (depth > 0 && ahead.token.kind != TOKEN_END);
    return false;
}

/* Whether the name that comes next, with no comma before it, is one more variable, as the y of
 * "all x y.R(x,y)" is, and not the start of the body, as in "∀x p" or "∀x x = a". */
static bool is_further_variable(const parser_t *parser)
{
    if (parser->token.kind != TOKEN_NAME || starts_quantifier(parser) ||
        parser_names_predicate(parser, parser->token))
        return false;
    const token_t next = parser_peek(parser);
    if (token_opens(next)) /* With no space between, it is more likely a misspelt predicate. */
        return next.place.offset > parser->after_token.offset;
    return next.kind == TOKEN_NAME || next.kind == TOKEN_STOP || next.kind == TOKEN_COLON ||
           next.kind == TOKEN_IN || next.kind == TOKEN_WHERE || next.kind == TOKEN_NOT ||
           is_quantifier_keyword(next);
}

/* Books print "∀xP(x)" with no space. Cuts such a name after its first letter. */
static void split_from_predicate(parser_t *parser)
{
    if (parser->token.kind != TOKEN_NAME)
        return;
    const char *second = token_start(parser->token);
    utf8_next(&second);
    const uint32_t length = (uint32_t)(second - token_start(parser->token));
    token_t rest = parser->token;
    rest.place.offset += length;
    rest.length -= length;
    if (!parser_names_predicate(parser, rest))
        return;
    parser_t ahead = *parser;
    parser_advance(&ahead);
    if (token_opens(ahead.token) && !bracket_holds_formula(&ahead)) {
        parser->token.length = length;
        parser->after_token = rest.place;
    }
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

/* Errs towards "yes": the names are not checked yet, so it is not known which domain is meant. */
static bool may_be_empty(const program_t *program, const quantifier_t *quantifier)
{
    for (uint32_t i = 0; i < program->domains.count; i++)
        if (program->domains.items[i]->size == 0)
            return true;
    for (uint32_t i = 0; i < quantifier->binder_count; i++) {
        const binder_t *binder = &quantifier->binders[i];
        node_t *const *ends = binder->terms.items;
        if (binder->range == RANGE_BOUNDS &&
            (binder->terms.count < 2 || ends[0]->kind != NODE_VALUE ||
             ends[1]->kind != NODE_VALUE || ends[0]->value > ends[1]->value))
            return true;
    }
    return false;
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
                             .distributes = !counts && !may_be_empty(parser->program, quantifier)};
    scopes_unbind(scopes, quantifier->binder_count, &narrow);
}

node_t *make_quantified(parser_t *parser, node_kind_t kind, place_t place, quantifier_t *quantifier)
{
    node_t *node = make_node(parser, kind, place, NULL, 0);
    node->quantifier = quantifier;
    node->depth +=
        LARGER(quantifier->body->depth, quantifier->condition ? quantifier->condition->depth : 0);
    return node;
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

static node_kind_t parse_quantifier_word(parser_t *parser)
{
    const phrase_t *phrase = next_phrase(parser);
    const token_kind_t keyword = parser->token.kind;
    if (starts_which(parser) && !(parser->lists && parser->after_previous.offset == 0))
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "'which' can only start a typed query about a rule file, as in: resolvent ask FILE "
                "'which x: P(x)'");
    parser_advance(parser);
    if (phrase && phrase->second)
        parser_advance(parser);
    if (phrase)
        return phrase->kind;
    /* After a failure there is no keyword, and any kind will do. */
    return parser_ok(parser) ? NODE_FORALL + (keyword - TOKEN_FORALL) : NODE_FORALL;
}

node_t *parse_quantified(parser_t *parser)
{
    head_t head = {.place = parser->token.place, .before = parser->previous};
    head.bracketed = parser_accept(parser, TOKEN_OPEN);
    head.kind = parse_quantifier_word(parser);
    if (head.kind >= NODE_EXACTLY) {
        head.count = parse_term(parser);
        parser_expect(parser, TOKEN_OF, "'of'");
        if (starts_listed_cases(parser))
            return parse_listed_cases(parser, head.kind, head.place, head.count);
    } else if (head.kind == NODE_EXISTS && *token_start(parser->token) == '!' &&
               parser_accept(parser, TOKEN_NOT)) {
        head.kind = NODE_EXACTLY;
        head.count = make_integer(parser, head.place, 1);
    }
    return parse_after_head(parser, head);
}

bool starts_count(const parser_t *parser)
{
    return token_is_word(parser->token, "count") && parser_peek(parser).kind == TOKEN_OF;
}

node_t *parse_count(parser_t *parser)
{
    const head_t head = {.kind = NODE_COUNT, .place = parser->token.place};
    parser_advance(parser);
    parser_advance(parser);
    return starts_listed_cases(parser) ? parse_listed_cases(parser, head.kind, head.place, NULL)
                                       : parse_after_head(parser, head);
}

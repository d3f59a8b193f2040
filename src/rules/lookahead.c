#include "lookahead.h"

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

bool is_quantifier_keyword(token_t token)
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

node_kind_t parse_quantifier_word(parser_t *parser)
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

bool starts_count(const parser_t *parser)
{
    return token_is_word(parser->token, "count") && parser_peek(parser).kind == TOKEN_OF;
}

bool starts_formula(const parser_t *parser)
{
    const token_kind_t kind = parser->token.kind;
    return kind == TOKEN_NAME || kind == TOKEN_NUMBER || kind == TOKEN_NOT || kind == TOKEN_TRUE ||
           kind == TOKEN_FALSE || kind == TOKEN_ABS || kind == TOKEN_COMMON ||
           token_opens(parser->token) || starts_quantifier(parser);
}

bool starts_after(const parser_t *parser)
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

/* Whether the bracket that comes next has an atom with arguments or an agent in it, and so is a
 * quantifier's body and not a list of arguments. */
static bool bracket_holds_formula(const parser_t *parser)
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

/* "x, y" and "A, B" look alike. What follows the names tells them apart, or else whether one of
 * them is a predicate. A variable may share its name with a predicate. */
bool starts_listed_cases(const parser_t *parser)
{
    if (parser->token.kind != TOKEN_NAME)
        return starts_formula(parser) || parser->token.kind == TOKEN_OPEN_BRACE ||
               parser->token.kind == TOKEN_MINUS;
    if (starts_quantifier(parser))
        return true;
    parser_t ahead = *parser;
    bool any_predicate = false;
    do {
        any_predicate |= parser_names_predicate(parser, ahead.token);
    } while (parser_accept(&ahead, TOKEN_NAME) && parser_accept(&ahead, TOKEN_COMMA));
    const token_kind_t next = ahead.token.kind;
    if (ahead.previous == TOKEN_COMMA)
        return any_predicate;
    if (next == TOKEN_IN || next == TOKEN_WHERE || next == TOKEN_COLON ||
        (next >= TOKEN_FORALL && next <= TOKEN_ATMOST))
        return false;
    if (next == TOKEN_OPEN)
        return any_predicate && !bracket_holds_formula(&ahead);
    return any_predicate || next == TOKEN_KNOWS || token_is_comparison(ahead.token);
}

bool is_further_variable(const parser_t *parser)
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

void split_from_predicate(parser_t *parser)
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

void skip_that(parser_t *parser)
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

bool accept_minus_as_not(parser_t *parser)
{
    if (parser->token.kind != TOKEN_MINUS)
        return false;
    parser_t ahead = *parser;
    for (uint32_t signs = 0; signs < NESTING_LIMIT && ahead.token.kind == TOKEN_MINUS; signs++)
        parser_advance(&ahead);
    return (ahead.token.kind == TOKEN_NOT || starts_quantifier(&ahead)) &&
           parser_accept(parser, TOKEN_MINUS);
}

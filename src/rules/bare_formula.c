#include "resolvent/rules/bare_formula.h"

#include "lookahead.h"

typedef VECTOR(const char *) names_t;

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_atom(const parser_t *parser)
{
    const token_t token = parser->token;
    return token.kind == TOKEN_NAME && !token_is_xor(token) && !starts_quantifier(parser) &&
           !starts_count(parser) && !parser_names_predicate(parser, token);
}

static bool is_beyond_propositions(const parser_t *parser)
{
    const token_kind_t kind = parser->token.kind;
    return kind == TOKEN_FORALL || kind == TOKEN_EXISTS || kind >= TOKEN_SEES ||
           (is_atom(parser) && token_opens(parser_peek(parser)));
}

static names_t find_names(parser_t *parser)
{
    names_t names = {0};
    while (parser_ok(parser) && parser->token.kind != TOKEN_END) {
        if (is_beyond_propositions(parser))
            fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                    "'formula' takes plain atoms, such as P or B12, with a connective between "
                    "them; arguments, quantifiers and agents need a rule file, and 'ask'");
        if (is_atom(parser)) {
            const char *name = parse_name(parser, "a name");
            VECTOR_PUSH(names, name);
        } else if (starts_quantifier(parser) && token_is_word(parser->token, "at")) {
            parser_advance(parser);
            parser_advance(parser);
        } else {
            parser_advance(parser);
        }
    }
    if (names.count > 1)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

program_t *program_of_formula(const char *text, failure_t *failure)
{
    const program_t nothing = {0};
    arena_t arena = {0};
    /* A typed query may end in a question mark, which the lexer refuses. */
    const source_t source = {.name = "query",
                             .text = arena_string(&arena, text, strcspn(text, "?"))};
    failure->kind = FAILURE_NONE;
    parser_t parser = parser_of(&nothing, &source, &arena, failure);
    names_t names = find_names(&parser);
    text_t declarations = {0};
    for (uint32_t i = 0; i < names.count; i++)
        if (i == 0 || strcmp(names.items[i], names.items[i - 1]) != 0)
            text_format(&declarations, "pred %s.\n", names.items[i]);
    program_t *program = parser_ok(&parser) ? program_parse("formula", text_string(&declarations),
                                                            (overrides_t){0}, failure)
                                            : NULL;
    text_free(&declarations);
    VECTOR_FREE(names);
    arena_free(&arena);
    return program;
}

/* What every reader of the language is built from: moving over tokens, and making nodes. After a
 * failure a parser sees only the end of the text and still returns nodes, so a caller needs to
 * check for failure just once, at the end. */
#ifndef RESOLVENT_RULES_PARSER_H
#define RESOLVENT_RULES_PARSER_H

#include "scope.h"

typedef struct {
    const program_t *program; /* so far; some notations need to know the predicates */
    arena_t *arena;
    warnings_t *warnings; /* may be NULL */
    failure_t *failure;
    token_t token; /* the next one to be used */
    place_t after_token;
    place_t after_previous;
    token_kind_t previous;
    uint32_t depth;
    bool lists;       /* the text may start with "which", which is then read as "exists" */
    scopes_t *scopes; /* NULL outside a formula */
} parser_t;

/* A parser at the start of a source. Its nodes and names go to `arena`. */
parser_t parser_of(const program_t *program, const source_t *source, arena_t *arena,
                   failure_t *failure);

/* Whether nothing has failed so far. */
static inline bool parser_ok(const parser_t *parser)
{
    return parser->failure->kind == FAILURE_NONE;
}

/* Moves to the next token. */
void parser_advance(parser_t *parser);

/* The token after the next one. */
token_t parser_peek(const parser_t *parser);

/* Moves past the next token if it is of this kind, and says whether it was. */
bool parser_accept(parser_t *parser, token_kind_t kind);

/* Like parser_accept(), but fails with "expected `what`" if the token is another. */
bool parser_expect(parser_t *parser, token_kind_t kind, const char *what);

/* Expects the bracket that closes `open`. In a list, the failure says that a comma would do too. */
void parser_expect_close(parser_t *parser, token_t open, bool in_list);

/* Whether `depth` is within the limit on nesting. Fails at `place` if not. */
bool parser_within_depth(parser_t *parser, uint32_t depth, place_t place);

/* Whether a token is the name of a predicate, a table, a definition or a question, or is "True" or
 * "False". */
bool parser_names_predicate(const parser_t *parser, token_t token);

/* Reads a name, or fails with "expected `what`". Never NULL. */
const char *parse_name(parser_t *parser, const char *what);

/* Reads a string if one is next. Otherwise returns NULL. */
const char *parse_optional_string(parser_t *parser);

/* Calls `parse` one level down. Every cycle in the grammar passes through here, so the limit on
 * nesting also bounds the stack. */
node_t *parse_nested(parser_t *parser, node_t *(*parse)(parser_t *));

/* Calls `parse` for each item of a list with commas between them. */
nodes_t parse_list(parser_t *parser, node_t *(*parse)(parser_t *));

/* Tells the scopes that a node stands where a value belongs, and returns the node. */
node_t *parser_note_term(parser_t *parser, node_t *node);

/* Returns a new node with `count` children. */
node_t *make_node(parser_t *parser, node_kind_t kind, place_t place, node_t *const *children,
                  uint32_t count);

/* Returns a new node with one child. */
node_t *make_unary(parser_t *parser, node_kind_t kind, place_t place, node_t *child);

/* Returns a new node with two children. */
node_t *make_binary(parser_t *parser, node_kind_t kind, place_t place, node_t *left, node_t *right);

/* Returns a new node that is a bare name. */
node_t *make_name(parser_t *parser, place_t place, const char *name);

/* Returns a new node that is an integer. */
node_t *make_integer(parser_t *parser, place_t place, value_t value);

/* Returns a new node for a quantifier that has its body. */
node_t *make_quantified(parser_t *parser, node_kind_t kind, place_t place,
                        quantifier_t *quantifier);

#endif

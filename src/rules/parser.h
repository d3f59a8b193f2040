/* Reads terms and formulas by recursive descent. After a failure it sees only the end of the text
 * and still returns nodes, so a caller needs to check for failure just once, at the end. */
#ifndef RESOLVENT_RULES_PARSER_H
#define RESOLVENT_RULES_PARSER_H

#include "lexer.h"

#include "resolvent/base/arena.h"

typedef struct {
    arena_t *arena;
    failure_t *failure;
    token_t token; /* the next one to be used */
    place_t after_token;
    place_t after_previous;
    uint32_t depth;
} parser_t;

/* A parser at the start of a source. Its nodes and names go to `arena`. */
parser_t parser_of(const source_t *source, arena_t *arena, failure_t *failure);

/* Whether nothing has failed so far. */
static inline bool parser_ok(const parser_t *parser)
{
    return parser->failure->kind == FAILURE_NONE;
}

/* Moves to the next token. */
void parser_advance(parser_t *parser);

/* Moves past the next token if it is of this kind, and says whether it was. */
bool parser_accept(parser_t *parser, token_kind_t kind);

/* Like parser_accept(), but fails with "expected `what`" if the token is another. */
bool parser_expect(parser_t *parser, token_kind_t kind, const char *what);

/* Reads a name, or fails with "expected `what`". Never NULL. */
const char *parse_name(parser_t *parser, const char *what);

/* Reads a string if one is next. Otherwise returns NULL. */
const char *parse_optional_string(parser_t *parser);

/* Reads a term. */
node_t *parse_term(parser_t *parser);

/* Reads terms with commas between them. */
nodes_t parse_terms(parser_t *parser);

/* Reads what follows "in", or the "=" of a domain, into the binder's `range` and `terms`. */
void parse_range(parser_t *parser, binder_t *binder);

/* Reads a formula. */
node_t *parse_formula(parser_t *parser);

/* Reads variables with their ranges into a quantifier. */
void parse_binders(parser_t *parser, quantifier_t *quantifier);

/* Returns a new node with `count` children. */
node_t *make_node(parser_t *parser, node_kind_t kind, place_t place, node_t *const *children,
                  uint32_t count);

/* Returns a new node with two children. */
node_t *make_binary(parser_t *parser, node_kind_t kind, place_t place, node_t *left, node_t *right);

/* counts.c: returns a new node that is a bare name. */
node_t *make_name(parser_t *parser, place_t place, const char *name);

/* counts.c: returns a new node that is an integer. */
node_t *make_integer(parser_t *parser, place_t place, value_t value);

/* counts.c: returns a formula that means what a comparison does, and has no "count of" in it. */
node_t *rewrite_counts(parser_t *parser, node_t *comparison);

/* counts.c: whether an unchecked node is "sign(...)". */
bool node_is_sign(const node_t *node);

#endif

/* Reads terms and formulas by recursive descent. After a failure it sees only the end of the text
 * and still returns nodes, so a caller needs to check for failure just once, at the end. */
#ifndef RESOLVENT_RULES_PARSER_H
#define RESOLVENT_RULES_PARSER_H

#include "scope.h"

#include "resolvent/rules/program.h"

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

/* Reads a term. */
node_t *parse_term(parser_t *parser);

/* Reads a term, or a name that is no term, such as a domain's. */
node_t *parse_bare_sum(parser_t *parser);

/* Tells the scopes that a node stands where a value belongs, and returns the node. */
node_t *parser_note_term(parser_t *parser, node_t *node);

/* Reads terms with commas between them. */
nodes_t parse_terms(parser_t *parser);

/* Reads a whole formula. */
node_t *parse_formula(parser_t *parser);

/* Reads a whole formula in which `count` parameters are bound. */
node_t *parse_body(parser_t *parser, const binder_t *parameters, uint32_t count);

/* Reads as long a formula as it can, inside another. */
node_t *parse_inner_formula(parser_t *parser);

/* Reads what "not" would govern: one bracket, atom, comparison, negation or quantifier. */
node_t *parse_operand(parser_t *parser);

/* Whether the next token can start a formula, and cannot go on with a term. */
bool starts_formula(const parser_t *parser);

/* quantifiers.c: whether a quantifier comes next. */
bool starts_quantifier(const parser_t *parser);

/* quantifiers.c: whether that quantifier is "which". */
bool starts_which(const parser_t *parser);

/* quantifiers.c: reads a quantifier and its body. */
node_t *parse_quantified(parser_t *parser);

/* quantifiers.c: whether "count of" comes next. Alone, "count" is an ordinary name. */
bool starts_count(const parser_t *parser);

/* quantifiers.c: reads "count of" and what it counts. */
node_t *parse_count(parser_t *parser);

/* quantifiers.c: reads variables with their ranges into a quantifier. */
void parse_binders(parser_t *parser, quantifier_t *quantifier);

/* quantifiers.c: reads what follows "in", or the "=" of a domain, into the binder's `range` and
 * `terms`. */
void parse_range(parser_t *parser, binder_t *binder);

/* quantifiers.c: whether the bracket that comes next has an atom with arguments or an agent in it,
 * and so is a quantifier's body and not a list of arguments. */
bool bracket_holds_formula(const parser_t *parser);

/* quantifiers.c: returns a new node for a quantifier that has its body. */
node_t *make_quantified(parser_t *parser, node_kind_t kind, place_t place,
                        quantifier_t *quantifier);

/* cases.c: whether what follows "of" is a list of formulas, and not of variables. */
bool starts_listed_cases(const parser_t *parser);

/* cases.c: reads that list, and returns a quantifier of this kind over it. */
node_t *parse_listed_cases(parser_t *parser, node_kind_t kind, place_t place, node_t *count);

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

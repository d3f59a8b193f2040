/* Tells what comes next, where one token does not. Words such as "all", "count" and "after" are not
 * reserved: they are keywords only where a name could not stand. */
#ifndef RESOLVENT_RULES_LOOKAHEAD_H
#define RESOLVENT_RULES_LOOKAHEAD_H

#include "parser.h"

/* Whether a token is "forall", "exists", "exactly", "atleast" or "atmost". */
bool is_quantifier_keyword(token_t token);

/* Whether a quantifier comes next. */
bool starts_quantifier(const parser_t *parser);

/* Whether that quantifier is "which". */
bool starts_which(const parser_t *parser);

/* Moves past the words of the quantifier that comes next, and returns its kind. */
node_kind_t parse_quantifier_word(parser_t *parser);

/* Whether "count of" comes next. Alone, "count" is an ordinary name. */
bool starts_count(const parser_t *parser);

/* Whether the next token can start a formula, and cannot go on with a term. */
bool starts_formula(const parser_t *parser);

/* Whether the operator "after" comes next. */
bool starts_after(const parser_t *parser);

/* Whether what follows "of" is a list of formulas, and not of variables. */
bool starts_listed_cases(const parser_t *parser);

/* Whether the name that comes next, with no comma before it, is one more variable, as the y of
 * "all x y.R(x,y)" is, and not the start of the body, as in "∀x p" or "∀x x = a". */
bool is_further_variable(const parser_t *parser);

/* Books print "∀xP(x)" with no space. Cuts such a name after its first letter. */
void split_from_predicate(parser_t *parser);

/* Passes the "that" of "knows that", unless it is the name of what is known. */
void skip_that(parser_t *parser);

/* Passes a minus that can only mean "not". Before an atom, it is the name check that decides. */
bool accept_minus_as_not(parser_t *parser);

#endif

/* Reads terms and formulas by recursive descent. Quantifiers may be in this language's own form, or
 * in those of textbooks and other programs:
 *
 *     forall x, y in d: F      ∀x F      (∀x)F      all x y.F      ∃!x F      at most 2 of x: F */
#ifndef RESOLVENT_RULES_GRAMMAR_H
#define RESOLVENT_RULES_GRAMMAR_H

#include "parser.h"

/* Reads a term. */
node_t *parse_term(parser_t *parser);

/* Reads terms with commas between them. */
nodes_t parse_terms(parser_t *parser);

/* Reads a whole formula. */
node_t *parse_formula(parser_t *parser);

/* Reads a whole formula in which `count` parameters are bound. */
node_t *parse_body(parser_t *parser, const binder_t *parameters, uint32_t count);

/* Reads variables with their ranges into a quantifier. */
void parse_binders(parser_t *parser, quantifier_t *quantifier);

/* Reads what follows "in", or the "=" of a domain, into the binder's `range` and
 * `terms`. */
void parse_range(parser_t *parser, binder_t *binder);

#endif

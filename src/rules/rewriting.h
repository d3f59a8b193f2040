/* Two notations that the parser rewrites into plain quantifiers, so that no later stage meets them.
 * "count of" is a term whose value differs from model to model:
 *
 *     (count of x: P(x)) > 1      becomes      exists k in 0..all: k > 1 and exactly k of x: P(x)
 *
 * and a count of formulas that are listed one by one becomes a count of a variable:
 *
 *     exactly 1 of A, B      becomes      exactly 1 of i in 1..2: i <= 1 and A or i > 1 and B */
#ifndef RESOLVENT_RULES_REWRITING_H
#define RESOLVENT_RULES_REWRITING_H

#include "parser.h"

/* Returns a formula that means what a comparison does, and has no "count of" in it. */
node_t *rewrite_counts(parser_t *parser, node_t *comparison);

/* Returns a quantifier of this kind over listed formulas. `count` is its bound, if it has one. */
node_t *rewrite_cases(parser_t *parser, node_kind_t kind, place_t place, node_t *count,
                      nodes_t cases);

/* Whether an unchecked node is "sign(...)". */
bool node_is_sign(const node_t *node);

#endif

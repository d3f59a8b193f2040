/* "count of" is a term whose value differs from model to model. A comparison that holds one is
 * rewritten into the counting quantifiers, so no later stage meets such a term:
 *
 *     (count of x: P(x)) > 1      becomes      exists k in 0..all: k > 1 and exactly k of x: P(x)
 */
#include "parser.h"

#include <stdio.h>

/* Each count multiplies the cases of its comparison. */
enum { COUNTS_LIMIT = 8 };

typedef struct {
    node_t counts[COUNTS_LIMIT];
    uint32_t found;
} counts_t;

node_t *make_name(parser_t *parser, place_t place, const char *name)
{
    node_t *node = make_node(parser, NODE_NAME, place, NULL, 0);
    node->name = name;
    return node;
}

node_t *make_integer(parser_t *parser, place_t place, value_t value)
{
    node_t *node = make_node(parser, NODE_VALUE, place, NULL, 0);
    node->value = value;
    return node;
}

bool node_is_sign(const node_t *node)
{
    return node->kind == NODE_NAME && node->children.count == 1 &&
           (strcmp(node->name, "sign") == 0 || strcmp(node->name, "SIGN") == 0);
}

/* Puts a variable in the place of each count among a node's operands. No user can spell its name.
 */
static void take_counts(parser_t *parser, node_t *node, counts_t *counts)
{
    for (uint32_t i = 0; i < node->children.count && parser_ok(parser); i++) {
        node_t *term = node->children.items[i];
        if (term->kind == NODE_COUNT && counts->found == COUNTS_LIMIT) {
            fail_at(parser->failure, FAILURE_LIMIT, term->place,
                    "a comparison has more than %d counts, which is the limit", COUNTS_LIMIT);
        } else if (term->kind == NODE_COUNT) {
            char name[24];
            snprintf(name, sizeof name, "count#%u", counts->found + 1);
            const char *kept = arena_string(parser->arena, name, strlen(name));
            term->quantifier->count = make_name(parser, term->place, kept);
            counts->counts[counts->found++] = *term;
            *term = *make_name(parser, term->place, kept);
        } else if (node_is_sign(term) || (term->kind > NODE_NAME && term->kind < NODE_TRUE)) {
            take_counts(parser, term, counts);
        }
    }
}

static node_t *for_some_value(parser_t *parser, const node_t *count, node_t *formula)
{
    arena_t *arena = parser->arena;
    const place_t place = count->place;
    node_t *exactly = arena_copy(arena, count, 1, sizeof *count);
    exactly->kind = NODE_EXACTLY;
    node_t *const ends[] = {make_integer(parser, place, 0),
                            make_node(parser, NODE_CASES, place, NULL, 0)};
    ends[1]->quantifier = count->quantifier;
    const binder_t binder = {.name = count->quantifier->count->name,
                             .place = place,
                             .range = RANGE_BOUNDS,
                             .terms = {arena_copy(arena, ends, 2, sizeof(node_t *)), 2}};
    const quantifier_t values = {.binders = arena_copy(arena, &binder, 1, sizeof binder),
                                 .binder_count = 1,
                                 .body = make_binary(parser, NODE_AND, place, formula, exactly)};
    node_t *node = make_node(parser, NODE_EXISTS, place, NULL, 0);
    node->quantifier = arena_copy(arena, &values, 1, sizeof values);
    node->depth += values.body->depth;
    return node;
}

node_t *rewrite_counts(parser_t *parser, node_t *comparison)
{
    counts_t counts = {0};
    take_counts(parser, comparison, &counts);
    node_t *formula = comparison;
    while (counts.found > 0)
        formula = for_some_value(parser, &counts.counts[--counts.found], formula);
    return formula;
}

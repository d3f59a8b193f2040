#include "rewriting.h"

#include <stdio.h>

/* Each count multiplies the cases of its comparison. */
enum { COUNTS_LIMIT = 8 };

typedef struct {
    node_t counts[COUNTS_LIMIT];
    uint32_t found;
} counts_t;

/* No user can spell this name. */
static const char CASE[] = "case#";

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

/* Returns a quantifier with no body yet, whose one variable runs from `low` to `high`. */
static quantifier_t *over_range(parser_t *parser, const char *name, value_t low, node_t *high)
{
    arena_t *arena = parser->arena;
    node_t *const ends[] = {make_integer(parser, high->place, low), high};
    const binder_t binder = {.name = name,
                             .place = high->place,
                             .range = RANGE_BOUNDS,
                             .terms = {arena_copy(arena, ends, 2, sizeof(node_t *)), 2}};
    const quantifier_t quantifier = {.binders = arena_copy(arena, &binder, 1, sizeof binder),
                                     .binder_count = 1};
    return arena_copy(arena, &quantifier, 1, sizeof quantifier);
}

static node_t *for_some_value(parser_t *parser, const node_t *count, node_t *formula)
{
    node_t *exactly = arena_copy(parser->arena, count, 1, sizeof *count);
    exactly->kind = NODE_EXACTLY;
    node_t *all = make_node(parser, NODE_CASES, count->place, NULL, 0);
    all->quantifier = count->quantifier;
    quantifier_t *values = over_range(parser, count->quantifier->count->name, 0, all);
    values->body = make_binary(parser, NODE_AND, count->place, formula, exactly);
    return make_quantified(parser, NODE_EXISTS, count->place, values);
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

/* The formula that holds when case number CASE does, among `count` cases from index `first` on. It
 * halves the list, so that finding one case does not mean passing all the others. */
static node_t *select_case(parser_t *parser, nodes_t cases, uint32_t first, uint32_t count)
{
    if (count == 1)
        return cases.items[first];
    const place_t place = cases.items[first]->place;
    const uint32_t half = count / 2;
    node_t *sides[] = {select_case(parser, cases, first, half),
                       select_case(parser, cases, first + half, count - half)};
    for (unsigned i = 0; i < 2; i++) {
        node_t *test =
            make_binary(parser, i == 0 ? NODE_LESS_EQUAL : NODE_GREATER, place,
                        make_name(parser, place, CASE), make_integer(parser, place, first + half));
        sides[i] = make_binary(parser, NODE_AND, place, test, sides[i]);
    }
    return make_node(parser, NODE_OR, place, sides, 2);
}

node_t *rewrite_cases(parser_t *parser, node_kind_t kind, place_t place, node_t *count,
                      nodes_t cases)
{
    quantifier_t *quantifier =
        over_range(parser, CASE, 1, make_integer(parser, place, cases.count));
    quantifier->count = count;
    quantifier->body = select_case(parser, cases, 0, cases.count);
    quantifier->cases = cases;
    return make_quantified(parser, kind, place, quantifier);
}

/* A count of formulas that are listed one by one. It is rewritten into a count of a variable, so no
 * later stage meets a list:
 *
 *     exactly 1 of A, B      becomes      exactly 1 of i in 1..2: i <= 1 and A or i > 1 and B
 */
#include "parser.h"

#include "resolvent/base/memory.h"

/* No user can spell this name. */
static const char CASE[] = "case#";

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

static void parse_more_cases(parser_t *parser, node_t *(*parse)(parser_t *), node_list_t *cases)
{
    do {
        node_t *formula = parse(parser);
        VECTOR_PUSH(*cases, formula);
    } while (parser_accept(parser, TOKEN_COMMA));
}

/* Reads "{A, B or C}", with any kind of bracket, or "A, (B or C)". */
static void parse_cases(parser_t *parser, node_list_t *cases)
{
    const token_t open = parser->token;
    if (open.kind == TOKEN_OPEN_BRACE || (token_opens(open) && !starts_quantifier(parser))) {
        parser_advance(parser);
        parse_more_cases(parser, parse_inner_formula, cases);
        parser_expect_close(parser, open, true);
        if (cases->count > 1 || open.kind == TOKEN_OPEN_BRACE ||
            !parser_accept(parser, TOKEN_COMMA))
            return;
    }
    parse_more_cases(parser, parse_operand, cases);
    /* In English, "one of A, B or C" lists three cases. */
    if (parser->token.kind == TOKEN_AND || parser->token.kind == TOKEN_OR ||
        token_is_xor(parser->token))
        fail_at(parser->failure, FAILURE_INPUT, parser->token.place,
                "it is unclear whether the list goes on here; put it in braces, as in 'exactly 1 "
                "of {A, B, C}'");
}

node_t *parse_listed_cases(parser_t *parser, node_kind_t kind, place_t place, node_t *count)
{
    arena_t *arena = parser->arena;
    node_list_t list = {0};
    parse_cases(parser, &list);
    const nodes_t cases = {arena_copy(arena, list.items, list.count, sizeof(node_t *)), list.count};
    VECTOR_FREE(list);
    node_t *const ends[] = {make_integer(parser, place, 1),
                            make_integer(parser, place, cases.count)};
    const binder_t binder = {.name = CASE,
                             .place = place,
                             .range = RANGE_BOUNDS,
                             .terms = {arena_copy(arena, ends, 2, sizeof(node_t *)), 2}};
    const quantifier_t quantifier = {.binders = arena_copy(arena, &binder, 1, sizeof binder),
                                     .binder_count = 1,
                                     .count = count,
                                     .body = select_case(parser, cases, 0, cases.count),
                                     .cases = cases};
    return make_quantified(parser, kind, place,
                           arena_copy(arena, &quantifier, 1, sizeof quantifier));
}

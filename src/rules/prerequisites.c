#include "prerequisites.h"

/* Definitions can double in size at every level, so only so many of their nodes are looked at. To
 * require too little is always safe. */
enum { DEFINITION_ALLOWANCE = 200 };

typedef VECTOR(const prerequisite_t *) prerequisites_t;

typedef struct {
    arena_t *arena;
    uint32_t *allowance;
    const node_t *const *arguments; /* inside a definition: what its parameters stand for */
    uint32_t argument_count;
} search_t;

static const prerequisite_t *require(search_t search, const node_t *node, bool value);

static const node_t *simple_term(search_t search, const node_t *term)
{
    if (term->kind != NODE_VARIABLE)
        return term->kind == NODE_VALUE ? term : NULL;
    if (!search.arguments)
        return term;
    return term->slot < search.argument_count ? search.arguments[term->slot] : NULL;
}

static void simplify_terms(search_t search, nodes_t terms, const node_t **simple)
{
    for (uint32_t i = 0; i < terms.count; i++)
        simple[i] = simple_term(search, terms.items[i]);
}

static const prerequisite_t *require_fact(search_t search, const node_t *node)
{
    const node_t **terms = arena_new(search.arena, node->children.count + 1, sizeof(node_t *));
    simplify_terms(search, node->children, terms);
    const bool atom = node->kind == NODE_ATOM;
    if (!atom && !(terms[0] && terms[1]))
        return NULL;
    const prerequisite_t fact = {.kind = atom ? REQUIRE_ATOM : REQUIRE_EQUAL,
                                 .count = node->children.count,
                                 .predicate = atom ? node->predicate : NULL,
                                 .terms = terms};
    return arena_copy(search.arena, &fact, 1, sizeof fact);
}

/* Joins `count` parts, none of them NULL. */
static const prerequisite_t *join(search_t search, prerequisite_kind_t kind,
                                  const prerequisite_t *const *parts, uint32_t count)
{
    if (count <= 1)
        return count == 1 ? parts[0] : NULL;
    const prerequisite_t whole = {
        .kind = kind,
        .count = count,
        .parts = arena_copy(search.arena, parts, count, sizeof(prerequisite_t *))};
    return arena_copy(search.arena, &whole, 1, sizeof whole);
}

/* "and", "or" and "implies" have a value either when all their parts agree, or when any does. */
static const prerequisite_t *require_of_chain(search_t search, const node_t *node, bool value)
{
    const prerequisite_kind_t kind = (node->kind == NODE_AND) == value ? REQUIRE_ALL : REQUIRE_ANY;
    prerequisites_t parts = {0};
    for (uint32_t i = 0; i < node->children.count; i++) {
        const bool negated = node->kind == NODE_IMPLIES && i == 0;
        const prerequisite_t *part = require(search, node->children.items[i], value != negated);
        if (part) {
            VECTOR_PUSH(parts, part);
        } else if (kind == REQUIRE_ANY) {
            parts.count = 0;
            break;
        }
    }
    const prerequisite_t *whole = join(search, kind, parts.items, parts.count);
    VECTOR_FREE(parts);
    return whole;
}

static const prerequisite_t *require_of_instance(search_t search, const node_t *node)
{
    const quantifier_t *quantifier = node->quantifier;
    const prerequisite_t *const parts[] = {
        quantifier->condition ? require(search, quantifier->condition, true) : NULL,
        require(search, quantifier->body, node->kind != NODE_FORALL)};
    if (parts[0] && parts[1])
        return join(search, REQUIRE_ALL, parts, 2);
    return parts[0] ? parts[0] : parts[1];
}

static const prerequisite_t *require_of_call(search_t search, const node_t *call, bool value)
{
    const node_t *arguments[ARITY_LIMIT];
    simplify_terms(search, call->children, arguments);
    search.arguments = arguments;
    search.argument_count = call->children.count;
    return require(search, call->predicate->body, value);
}

/* What must be so for `node` to have this value. */
static const prerequisite_t *require(search_t search, const node_t *node, bool value)
{
    if (search.arguments && *search.allowance == 0)
        return NULL;
    *search.allowance -= search.arguments != NULL;
    switch (node->kind) {
    case NODE_ATOM:
        return value && !node->open ? require_fact(search, node) : NULL;
    case NODE_EQUAL:
    case NODE_UNEQUAL:
        return value == (node->kind == NODE_EQUAL) ? require_fact(search, node) : NULL;
    case NODE_CALL:
        return require_of_call(search, node, value);
    case NODE_NOT:
        return require(search, node->children.items[0], !value);
    case NODE_AND:
    case NODE_OR:
    case NODE_IMPLIES:
        return require_of_chain(search, node, value);
    case NODE_FORALL:
    case NODE_EXISTS:
        if (value != (node->kind == NODE_EXISTS))
            return NULL;
        return search.arguments ? require_of_instance(search, node) : node->quantifier->required;
    default:
        return NULL;
    }
}

const prerequisite_t *prerequisite_of(const node_t *quantified, arena_t *arena)
{
    uint32_t allowance = DEFINITION_ALLOWANCE;
    return require_of_instance((search_t){.arena = arena, .allowance = &allowance}, quantified);
}

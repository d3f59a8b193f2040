/* The syntax tree of terms and formulas. The parser builds it, and the name check completes it. */
#ifndef RESOLVENT_RULES_SYNTAX_H
#define RESOLVENT_RULES_SYNTAX_H

#include "resolvent/base/failure.h"
#include "resolvent/rules/domain.h"

/* The deepest that formulas may nest, counting through definitions. */
enum { NESTING_LIMIT = 500 };

/* A text that was read: a rule file or a query. */
typedef struct {
    const char *name, *text;
} source_t;

/* A point in a source. */
typedef struct {
    const source_t *source;
    uint32_t offset, line;
} place_t;

typedef enum {
    NODE_NAME, /* with or without arguments; the name check replaces it */
    /* Terms. */
    NODE_VALUE,
    NODE_VARIABLE,
    NODE_NEGATIVE,
    NODE_ABS,
    NODE_SIGN,
    NODE_COUNT, /* "count of"; the parser rewrites the comparison that holds it */
    NODE_CASES, /* the number of instances of a quantifier */
    NODE_ADD,
    NODE_SUBTRACT,
    NODE_MULTIPLY,
    NODE_DIVIDE,
    NODE_MODULO,
    /* Formulas. */
    NODE_TRUE,
    NODE_FALSE,
    NODE_EQUAL,
    NODE_UNEQUAL,
    NODE_LESS,
    NODE_LESS_EQUAL,
    NODE_GREATER,
    NODE_GREATER_EQUAL,
    NODE_ATOM, /* a pred, an observed predicate or a table, with its arguments */
    NODE_CALL, /* a definition with its arguments */
    NODE_NOT,
    NODE_AND, /* of two or more children */
    NODE_OR,  /* likewise */
    NODE_IMPLIES,
    NODE_IFF,
    NODE_COMMON, /* the agents of "among", if any, and a formula */
    NODE_AFTER,  /* what is announced, and what then holds; like the next */
    NODE_AFTER_WHETHER,
    NODE_KNOWS, /* an agent and a formula, like the next two */
    NODE_KNOWS_WHETHER,
    NODE_SEES,
    NODE_FORALL,
    NODE_EXISTS,
    NODE_EXACTLY,
    NODE_ATLEAST,
    NODE_ATMOST
} node_kind_t;

typedef struct node node_t;
typedef struct predicate predicate_t;
typedef struct prerequisite prerequisite_t;

/* Nodes in an arena. */
typedef struct {
    node_t **items;
    uint32_t count;
} nodes_t;

/* Nodes that are being collected. */
typedef VECTOR(node_t *) node_list_t;

/* Where a variable gets its values. */
typedef enum {
    RANGE_INFERRED, /* no "in": the domain of the arguments where it stands */
    RANGE_DOMAIN,   /* "in pos": `terms` holds the domain's name */
    RANGE_BOUNDS,   /* "in 1..N": `terms` holds the two ends */
    RANGE_LIST      /* "in {a, b}": `terms` holds the values */
} range_kind_t;

/* A variable of a quantifier, or a parameter of a definition. */
typedef struct {
    const char *name;
    place_t place;
    const domain_t *domain; /* if inferred or named */
    const domain_t *rival;  /* a second, different domain that inference met */
    nodes_t terms;
    range_kind_t range;
    bool warned; /* it has had a warning, and one is enough */
} binder_t;

typedef struct {
    binder_t *binders;
    uint32_t binder_count;
    uint32_t first_slot;
    node_t *count;     /* of exactly, atleast and atmost */
    node_t *condition; /* NULL without "where" */
    node_t *body;
    nodes_t cases; /* of "exactly 1 of A, B", as listed; the body picks one of them */
    const prerequisite_t *required; /* of the facts, in every instance that matters; may be NULL */
} quantifier_t;

struct node {
    node_kind_t kind;
    place_t place;
    const char *name; /* as written, if the node was a name */
    nodes_t children; /* operands or arguments */
    uint32_t depth;
    uint32_t slots_needed; /* its free variables all have slots below this */
    bool open;             /* it mentions a pred, so the facts alone do not decide it */
    bool modal;            /* it speaks of what an agent sees or knows */
    bool mentions_move;    /* its value may change as a game goes on */
    bool may_stray;        /* an atom of a pred in it may have an argument out of range */
    union {
        value_t value;                /* NODE_VALUE */
        uint32_t slot;                /* NODE_VARIABLE: how many variables were bound before it */
        const predicate_t *predicate; /* NODE_ATOM, NODE_CALL */
        quantifier_t *quantifier;     /* NODE_COUNT, NODE_CASES, NODE_FORALL and after */
    };
};

/* Whether the node is one of the five quantifiers. */
static inline bool node_is_quantifier(const node_t *node)
{
    return node->kind >= NODE_FORALL;
}

/* Whether the node is "common", "after", "knows" or "sees", with or without "whether". */
static inline bool node_is_modality(const node_t *node)
{
    return node->kind >= NODE_COMMON && node->kind <= NODE_SEES;
}

/* Records a failure at a place, unless one is recorded already: the first error is the one to
 * report. Returns false. */
FORMAT(4, 5)
bool fail_at(failure_t *failure, failure_kind_t kind, place_t place, const char *format, ...);

/* The most warnings that are worded. One more line says that there are others. */
enum { WARNING_LIMIT = 20 };

/* Remarks on text that is valid, but may not mean what its author thinks. Start zeroed. */
typedef struct {
    text_t lines; /* with line feeds between them */
    uint32_t count;
} warnings_t;

/* Adds a line that starts with the place. With NULL for `warnings` it does nothing. */
FORMAT(3, 4) void warn_at(warnings_t *warnings, place_t place, const char *format, ...);

#endif

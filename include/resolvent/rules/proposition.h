/* A formula with its quantifiers expanded and its modalities kept: a tree over atoms, ready to be
 * evaluated in possible worlds. */
#ifndef RESOLVENT_RULES_PROPOSITION_H
#define RESOLVENT_RULES_PROPOSITION_H

#include "resolvent/rules/theory.h"

enum { AGENT_LIMIT = 64, PART_LIMIT = 4000000 };

/* The most "after"s within each other. Each is an evaluation of its own on the stack. */
enum { AFTER_LIMIT = 100 };

/* A set of agents: one bit for each, by its place in the domain of agents. */
typedef uint64_t agents_t;

#define ALL_AGENTS UINT64_MAX

/* A formula with values for its free variables. */
typedef struct {
    const node_t *formula;
    const value_t *variables;
    uint32_t variable_count;
} instance_t;

typedef enum {
    PART_FALSE,
    PART_TRUE,
    PART_ATOM,
    PART_NOT,
    PART_AND,
    PART_OR,
    PART_IFF,
    PART_BETWEEN, /* from `low` to `high` of its inputs hold */
    /* In the order of node_kind_t. Each has one input, and an "after" has as its second what
     * holds once the first is announced. */
    PART_COMMON,
    PART_AFTER,
    PART_AFTER_WHETHER,
    PART_KNOWS,
    PART_KNOWS_WHETHER,
    PART_SEES
} part_kind_t;

/* A part's place in its proposition. The two constants are parts PART_FALSE and PART_TRUE. */
typedef uint32_t part_id_t;

typedef struct {
    part_kind_t kind;
    bool modal;            /* it is a modality, or has one below it */
    uint32_t first, count; /* its inputs, in the proposition's `inputs` */
    const char
        *labels[2]; /* if it is the use of a modal definition: the words for false and true */
    union {
        atom_t atom;
        struct {
            uint32_t low, high;
        };
        struct {
            union {
                uint32_t agent; /* by place in the domain of agents */
                agents_t group; /* of PART_COMMON */
            };
            const instance_t *about; /* its first input, as it was written */
        };
    };
} part_t;

/* Any number of formulas can share one. A zeroed proposition is empty. */
typedef struct {
    VECTOR(part_t) parts;
    indices_t inputs;
    arena_t arena;
} proposition_t;

/* The instance of a formula that has no free variables. */
static inline instance_t instance_of(const node_t *formula)
{
    return (instance_t){.formula = formula};
}

/* Whether a part is "after" or "after whether". */
static inline bool part_is_after(const part_t *part)
{
    return part->kind == PART_AFTER || part->kind == PART_AFTER_WHETHER;
}

/* Input number `index` of a part. */
static inline part_id_t part_input(const proposition_t *proposition, const part_t *part,
                                   uint32_t index)
{
    return proposition->inputs.items[part->first + index];
}

/* Adds an instance, expanded over a theory's facts, and sets `*root` to its part. Of `budget` it
 * uses only the cancel callback. */
bool proposition_add(proposition_t *proposition, const theory_t *theory, instance_t instance,
                     const budget_t *budget, part_id_t *root, failure_t *failure);

/* Adds all the "sees" statements of a theory's program. Each sight is then a PART_SEES. */
bool proposition_add_sights(proposition_t *proposition, const theory_t *theory,
                            const budget_t *budget, failure_t *failure);

/* Releases a proposition and leaves it empty. */
void proposition_free(proposition_t *proposition);

/* Receives a question's parameters, the answerer first, and the answers that its form allows, in
 * increasing order. Returns whether to go on. */
typedef bool card_visitor_t(void *context, const value_t *parameters, const value_t *answers,
                            uint32_t answer_count);

/* Visits a question for each choice of its parameters, the last changing fastest. */
bool question_for_each_card(const theory_t *theory, const question_rule_t *question,
                            card_visitor_t *visit, void *context, failure_t *failure);

#endif

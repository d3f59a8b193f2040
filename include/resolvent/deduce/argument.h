/* An argument: why a verdict holds, in the steps that a person would take. It is data, with no word
 * of English in it, so that it can be checked before anyone reads it.
 *
 * A step states that if all of `supposing` holds, so do the conclusions of its links. A link draws
 * them from a few literals and a few claims of the rules. */
#ifndef RESOLVENT_DEDUCE_ARGUMENT_H
#define RESOLVENT_DEDUCE_ARGUMENT_H

#include "resolvent/rules/theory.h"

enum {
    STEP_RULES_LIMIT = 8, /* the claims that one step may cite */
    STEP_LINKS_LIMIT = 2  /* more would not fit into a sentence */
};

/* A step's place in its argument, from 0. */
typedef uint32_t step_index_t;

/* A case's place in its argument, from 0. */
typedef uint32_t case_index_t;

#define NO_CASE UINT32_MAX

/* Lemma 0 is the main argument. */
typedef uint32_t lemma_t;

/* What makes a claim true. */
typedef enum {
    BASIS_RULE,     /* one instance of a rule, or one fact: its origin */
    BASIS_SHORTCUT, /* the clauses of its group together with those of group 0 */
    BASIS_CASE      /* the case that its step belongs to */
} basis_t;

/* A claim of the rules, with the observed atoms at their values. No helper atom stands in it. */
typedef struct {
    claim_t claim;
    basis_t basis;
    origin_id_t origin; /* ORIGIN_OF_QUERY in a case that denies the query */
    group_t group;
    clause_t facts;              /* the observed atoms that it rests on */
    const assertion_t *conjunct; /* in a case of a rule: the instance inside the case */
} constraint_t;

/* The part that a claim plays in a link. */
typedef enum {
    ROLE_APPLIED,  /* it gives the conclusions from the premises */
    ROLE_AT_LEAST, /* in a sum, its lower bound is added */
    ROLE_AT_MOST,  /* in a sum, its upper bound is */
    ROLE_GIVEN,    /* it is one literal, which is a premise */
    ROLE_OBVIOUS   /* it leads from a premise to what the others need, and goes without saying */
} role_t;

typedef struct {
    constraint_t constraint;
    role_t role;
} citation_t;

typedef enum {
    LINK_RULE,  /* applies a rule */
    LINK_SWEEP, /* in a puzzle, strikes out what a placement excludes, by one rule or several */
    LINK_SUM,   /* adds up counts */
    LINK_CLOSE, /* denies a supposition that has led to a contradiction */
    LINK_QUERY  /* gathers the cases: the verdict holds */
} link_kind_t;

typedef struct {
    link_kind_t kind;
    clause_t premises; /* all true */
    citation_t citations[STEP_RULES_LIMIT];
    uint32_t citation_count;
    clause_t conclusions; /* all true; a rule or a sum with none has reached a contradiction */
} link_t;

typedef struct {
    clause_t supposing;
    uint32_t newly_supposed; /* this many of the last are supposed here for the first time */
    uint32_t newly_opened;   /* in this many suppositions, each but the first of one literal */
    uint32_t depth;          /* the suppositions and cases that were open before it */
    clause_t known;          /* premises that are proved elsewhere */
    indices_t uses;          /* earlier steps, in order */
    link_t links[STEP_LINKS_LIMIT];
    uint32_t link_count;
    lemma_t lemma;
    case_index_t in_case; /* or NO_CASE */
    bool opens_case;
    bool repeats; /* it belongs to a case that goes the way of an earlier one */
} argument_step_t;

typedef enum {
    CASE_OF_QUERY,  /* one instance of the query, to be proved */
    CASE_OF_DENIAL, /* the query is supposed to have the other value */
    CASE_OF_RULE    /* one of the cases of a rule that says "there is" is supposed to hold */
} case_kind_t;

typedef struct {
    case_kind_t kind;
    assertion_t assertion;  /* what is proved, or supposed */
    uint32_t first_binding; /* the bindings from here on tell it from the other cases */
    assertion_t witness;    /* of a query that says "there is": the case that holds, if one does */
    origin_id_t origin;     /* of a rule's case */
    case_index_t pattern;   /* the first case that goes the same way, perhaps this one */
} case_t;

/* Each step comes after those it uses, and each lemma before the main argument. A zeroed argument
 * is empty, which means that there is none. */
typedef struct {
    VECTOR(argument_step_t) steps;
    VECTOR(case_t) cases;
    arena_t arena;
} argument_t;

/* Whether a link ends in a contradiction. */
static inline bool link_is_contradiction(const link_t *link)
{
    return link->kind <= LINK_SUM && link->conclusions.length == 0;
}

/* The last link of a step. */
static inline const link_t *step_last_link(const argument_step_t *step)
{
    return &step->links[step->link_count - 1];
}

/* Returns the groups after 0 that an argument cites, in order. Release it with VECTOR_FREE(). */
indices_t argument_groups(const argument_t *argument);

/* Releases an argument and leaves it empty. */
void argument_free(argument_t *argument);

#endif

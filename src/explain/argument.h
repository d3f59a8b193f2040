/* An argument: the way a person would reach a conclusion that the prover has proved. It has three
 * kinds of move, and always takes the easiest: apply one constraint; add a few counts together;
 * suppose something and reach a contradiction. */
#ifndef RESOLVENT_EXPLAIN_ARGUMENT_H
#define RESOLVENT_EXPLAIN_ARGUMENT_H

#include "constraints.h"

/* The most counts that are added together in one move. */
enum { SUM_LIMIT = 4 };

#define NO_INDEX UINT32_MAX

typedef enum {
    INFERENCE_APPLY,   /* one constraint, or the sum of several */
    INFERENCE_SUPPOSE, /* its finding; without one, the query's clauses */
    INFERENCE_CONCLUDE /* ends a supposition: the inference before it is a contradiction */
} inference_kind_t;

typedef struct {
    inference_kind_t kind;
    uint32_t depth; /* the suppositions around it; those that open and close one are outside it */
    uint32_t constraints[SUM_LIMIT], constraint_count;
    uint32_t first_cited, cited_count;     /* in `cited` */
    uint32_t first_finding, finding_count; /* applying with no findings is a contradiction */
    uint32_t opened;                       /* of a conclusion: its supposition */
    bool needed;
} inference_t;

/* A literal that an inference established. */
typedef struct {
    literal_t literal;
    uint32_t inference;
    bool needed;
} finding_t;

/* A zeroed argument is empty. */
typedef struct {
    constraints_t constraints;
    VECTOR(inference_t) inferences;
    VECTOR(finding_t) findings;
    indices_t cited; /* findings */
    uint32_t last;   /* the inference that settles the matter */
} argument_t;

/* What to argue for. */
typedef struct {
    literal_t literal; /* or NO_LITERAL: that the constraints contradict each other */
    bool assuming;     /* with NO_LITERAL: they do so once the query's clauses are supposed */
} goal_t;

/* Argues from the argument's constraints, and marks what the goal needs. Suppositions are tried on
 * `atoms`. Returns the number of inferences needed, or NO_INDEX if the budget ran out. */
uint32_t argument_find(argument_t *argument, goal_t goal, const indices_t *atoms,
                       uint32_t atom_count, budget_t *budget);

/* Releases the argument and leaves it empty. */
void argument_free(argument_t *argument);

#endif

/* Answers queries by refutation: a query is provably true if the base and its denial have no
 * model, and provably false if the base and the query itself have none. */
#ifndef RESOLVENT_LOGIC_PROVER_H
#define RESOLVENT_LOGIC_PROVER_H

#include "resolvent/base/budget.h"
#include "resolvent/base/failure.h"
#include "resolvent/logic/proof.h"
#include "resolvent/logic/trace.h"

typedef enum {
    ENGINE_SEARCH,
    ENGINE_SATURATION,
    /* The textbook's methods that are not resolution. */
    ENGINE_TRUTH_TABLE,
    ENGINE_DPLL,
    ENGINE_FORWARD,
    ENGINE_COUNT
} engine_t;

/* Whether an engine works by resolution. The others are there for their traces: where they find no
 * model, search supplies the refutation, so that their verdicts are checked like any other. */
static inline bool engine_resolves(engine_t engine)
{
    return engine == ENGINE_SEARCH || engine == ENGINE_SATURATION;
}

typedef enum {
    VERDICT_UNKNOWN, /* the budget or a limit ran out */
    VERDICT_TRUE,
    VERDICT_FALSE,
    VERDICT_NEITHER,
    VERDICT_INCONSISTENT /* the base has no model, so it would prove anything */
} verdict_t;

/* A formula as clauses, both ways round. They may use atoms beyond the base's. */
typedef struct {
    clause_list_t affirmed, denied;
    uint32_t atom_count;
    uint32_t unknown_count; /* the first atoms; the values of all others follow from theirs */
    origin_id_t origin;     /* given to these clauses when they join the base */
    const word_t *facts;    /* atoms whose unit clauses a proof should use first; may be NULL */
} query_t;

/* A verdict with evidence that the checker has accepted. A zeroed answer is empty. */
typedef struct {
    verdict_t verdict;
    engine_t engine;
    /* True, false, inconsistent: a refutation of `premises`, which are the base's clauses under
     * their own numbers, and then the assumed ones. */
    store_t *premises;
    clause_id_t first_assumed;
    proof_t proof;
    /* Neither: witnesses[true] is a model in which the query holds, witnesses[false] one in which
     * it does not. */
    word_t *witnesses[2];
    bool is_too_large; /* unknown, and not for want of budget: the engine met a limit of its own */
    trace_t trace;
} answer_t;

/* "search", "saturation", "truth-table", "dpll" or "forward". */
const char *engine_name(engine_t engine);

/* "true", "false", "neither", "inconsistent" or "unknown". */
const char *verdict_name(verdict_t verdict);

/* Answers a query. The verdict is unknown if the engine does not take such clauses, or so many.
 * Fails only if the checker rejects the evidence, which would be a bug. */
bool prover_ask(const store_t *base, const query_t *query, engine_t engine, budget_t *budget,
                answer_t *answer, failure_t *failure);

/* Releases an answer and leaves it empty. */
void answer_free(answer_t *answer);

#endif

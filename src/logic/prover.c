#include "resolvent/logic/prover.h"

#include "resolvent/logic/checker.h"
#include "resolvent/logic/dpll.h"
#include "resolvent/logic/forward.h"
#include "resolvent/logic/saturation.h"
#include "resolvent/logic/search.h"
#include "resolvent/logic/truth_table.h"

/* The base together with one side of the query, or alone, and what is known about that. */
typedef struct {
    event_kind_t heading;
    store_t *premises;
    result_t result;
} attempt_t;

typedef struct {
    const store_t *base;
    const query_t *query;
    budget_t *budget;
    answer_t *answer;
} proving_t;

const char *engine_name(engine_t engine)
{
    static const char *const names[] = {
        [ENGINE_SEARCH] = "search",           [ENGINE_SATURATION] = "saturation",
        [ENGINE_TRUTH_TABLE] = "truth-table", [ENGINE_DPLL] = "dpll",
        [ENGINE_FORWARD] = "forward",
    };
    return names[engine];
}

const char *verdict_name(verdict_t verdict)
{
    static const char *const names[] = {
        [VERDICT_UNKNOWN] = "unknown",
        [VERDICT_TRUE] = "true",
        [VERDICT_FALSE] = "false",
        [VERDICT_NEITHER] = "neither",
        [VERDICT_INCONSISTENT] = "inconsistent",
    };
    return names[verdict];
}

static attempt_t suppose(const proving_t *proving, event_kind_t heading,
                         const clause_list_t *clauses)
{
    store_t *premises = store_copy(proving->base);
    store_reserve_atoms(premises, proving->query->atom_count);
    for (uint32_t i = 0; i < clause_list_count(clauses); i++)
        store_add(premises, clause_list_get(clauses, i),
                  (clause_tag_t){.origin = proving->query->origin});
    return (attempt_t){.heading = heading, .premises = premises};
}

static void attempt_free(attempt_t *attempt)
{
    store_free(attempt->premises);
    result_free(&attempt->result);
}

static bool is_refuted(const attempt_t *attempt)
{
    return attempt->result.outcome == OUTCOME_UNSATISFIABLE;
}

/* Backs an engine that has found no model, but gives no proof, with a refutation. Should search
 * find a model instead, the proof stays empty and the checker rejects it. */
static void certify(const proving_t *proving, attempt_t *attempt)
{
    if (!is_refuted(attempt) || engine_resolves(proving->answer->engine))
        return;
    result_t second = search_decide(attempt->premises, NULL, proving->budget);
    attempt->result.refutation = second.refutation;
    if (second.outcome == OUTCOME_UNKNOWN)
        attempt->result.outcome = OUTCOME_UNKNOWN;
    free(second.model);
}

/* Runs an engine that makes one attempt at a time to the end, or only the set of support if
 * `briefly`. */
static void run(const proving_t *proving, attempt_t *attempt, bool briefly)
{
    const engine_t engine = proving->answer->engine;
    trace_t *trace = &proving->answer->trace;
    if (engine == ENGINE_FORWARD && first_not_horn(&attempt->premises->clauses) != NO_CLAUSE)
        return;
    trace_add(trace, (event_t){.kind = attempt->heading});
    if (engine == ENGINE_SEARCH)
        attempt->result = search_decide(attempt->premises, trace, proving->budget);
    else if (engine == ENGINE_DPLL)
        attempt->result = dpll_decide(attempt->premises, trace, proving->budget);
    else if (engine == ENGINE_FORWARD)
        attempt->result = forward_decide(attempt->premises, trace, proving->budget);
    else if (briefly)
        attempt->result = saturation_with_support(
            attempt->premises, store_clause_count(proving->base), trace, proving->budget);
    else
        attempt->result = saturation_ordered(attempt->premises, trace, proving->budget);
    certify(proving, attempt);
}

/* One table serves both attempts. */
static void run_table(const proving_t *proving, attempt_t *denial, attempt_t *affirmation)
{
    result_t results[2];
    table_decide(proving->base, proving->query, &proving->answer->trace, proving->budget, results);
    denial->result = results[false];
    affirmation->result = results[true];
    certify(proving, is_refuted(denial) ? denial : affirmation);
}

/* Tries the denial and then the affirmation, until one is refuted. Saturation gives both a brief
 * try before it spends long on either. */
static void run_both(const proving_t *proving, attempt_t *denial, attempt_t *affirmation)
{
    if (proving->answer->engine == ENGINE_TRUTH_TABLE) {
        run_table(proving, denial, affirmation);
        return;
    }
    const unsigned brief_rounds = proving->answer->engine == ENGINE_SATURATION ? 2 : 0;
    for (unsigned round = 0; round < brief_rounds + 2; round++) {
        attempt_t *attempt = round % 2 == 0 ? denial : affirmation;
        run(proving, attempt, round < brief_rounds);
        if (is_refuted(attempt))
            return;
    }
}

static bool accept_refutation(const proving_t *proving, attempt_t *attempt, verdict_t verdict,
                              failure_t *failure)
{
    answer_t *answer = proving->answer;
    answer->verdict = verdict;
    answer->premises = attempt->premises;
    answer->proof = attempt->result.refutation;
    *attempt = (attempt_t){0};
    if (proving->query->facts)
        proof_facts_first(&answer->proof, proving->query->facts,
                          store_atom_count(answer->premises));
    failure_t fault = {0};
    return checker_refutes(&answer->proof, answer->premises, &fault) ||
           failure_set(failure, FAILURE_INPUT, "internal error: the checker rejected a proof: %s",
                       fault.cause);
}

static bool accept_witness(const proving_t *proving, attempt_t *attempt, bool value,
                           failure_t *failure)
{
    answer_t *answer = proving->answer;
    answer->verdict = VERDICT_NEITHER;
    answer->witnesses[value] = attempt->result.model;
    attempt->result.model = NULL;
    return checker_satisfies(answer->witnesses[value], attempt->premises) ||
           failure_set(failure, FAILURE_INPUT, "internal error: the checker rejected a witness");
}

static bool ask_consistent(const proving_t *proving, failure_t *failure)
{
    attempt_t denial = suppose(proving, EVENT_TRY_DENIAL, &proving->query->denied);
    attempt_t affirmation = suppose(proving, EVENT_TRY_AFFIRMATION, &proving->query->affirmed);
    run_both(proving, &denial, &affirmation);
    bool good = true;
    if (is_refuted(&denial))
        good = accept_refutation(proving, &denial, VERDICT_TRUE, failure);
    else if (is_refuted(&affirmation))
        good = accept_refutation(proving, &affirmation, VERDICT_FALSE, failure);
    else if (denial.result.model && affirmation.result.model)
        good = accept_witness(proving, &denial, false, failure) &&
               accept_witness(proving, &affirmation, true, failure);
    attempt_free(&denial);
    attempt_free(&affirmation);
    return good;
}

static bool refute_base(const proving_t *proving, failure_t *failure)
{
    attempt_t attempt = suppose(proving, EVENT_TRY_BASE, &(clause_list_t){0});
    attempt_t twin = {0}; /* With no model, a table says the same of both sides of the query. */
    if (proving->answer->engine == ENGINE_TRUTH_TABLE)
        run_table(proving, &attempt, &twin);
    else
        run(proving, &attempt, false);
    result_free(&twin.result);
    const bool good = !is_refuted(&attempt) ||
                      accept_refutation(proving, &attempt, VERDICT_INCONSISTENT, failure);
    attempt_free(&attempt);
    return good;
}

bool prover_ask(const store_t *base, const query_t *query, engine_t engine, budget_t *budget,
                answer_t *answer, failure_t *failure)
{
    *answer = (answer_t){.engine = engine, .first_assumed = store_clause_count(base)};
    const proving_t proving = {base, query, budget, answer};

    /* An inconsistent base proves anything, so that is settled first. Search does it for all
     * engines: saturating a whole base can cost far more than any one query about it. */
    search_t *search = search_new(base, (search_options_t){0});
    const outcome_t outcome = search_solve(search, (clause_t){0}, budget);
    search_free(search);

    const bool good = outcome == OUTCOME_UNKNOWN ||
                      (outcome == OUTCOME_SATISFIABLE ? ask_consistent(&proving, failure)
                                                      : refute_base(&proving, failure));
    answer->is_too_large = answer->verdict == VERDICT_UNKNOWN && budget->state == BUDGET_OPEN;
    if (!good)
        answer_free(answer);
    return good;
}

void answer_free(answer_t *answer)
{
    store_free(answer->premises);
    proof_free(&answer->proof);
    free(answer->witnesses[false]);
    free(answer->witnesses[true]);
    trace_free(&answer->trace);
    *answer = (answer_t){0};
}

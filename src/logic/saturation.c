#include "resolvent/logic/saturation.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/subsumption.h"

#include <assert.h>

/* How many resolvents the set of support may make before ordered resolution takes over. */
enum { SUPPORT_ALLOWANCE = 40000 };

/* Reading this many words of the index costs one step of the budget. */
enum { WORDS_PER_STEP = 16 };

/* Which literals of the given clause may be resolved on. A unit clause is always exempt, because
 * its resolvents subsume their other parent and so only ever simplify the set. */
typedef enum { RESOLVE_UNITS_ONLY, RESOLVE_ANY, RESOLVE_GREATEST } restriction_t;

/* The waiting clauses of one length, oldest first. */
typedef struct {
    indices_t steps;
    uint32_t next;
} bucket_t;

typedef struct {
    const store_t *input;
    trace_t *trace;
    budget_t *budget;
    restriction_t restriction;
    uint32_t *rank; /* by atom: its place in the order */

    proof_t kept;             /* every clause that was kept, with how it was obtained */
    hash_t known;             /* the same clauses, to spot repeats */
    VECTOR(bucket_t) waiting; /* by length */
    clause_set_t active;      /* the given clauses so far; each origin is a step of `kept` */
    step_id_t *unit;          /* by literal: the active unit clause that states it, or NO_STEP */
    step_id_t empty_clause;
    uint64_t resolvents;

    literals_t resolvent;
    indices_t found;
} saturation_t;

static void enqueue(saturation_t *run, step_id_t step)
{
    const clause_t clause = proof_clause(&run->kept, step);
    hash_insert(&run->known, clause_hash(clause), step);
    while (run->waiting.count <= clause.length)
        VECTOR_PUSH(run->waiting, (bucket_t){0});
    VECTOR_PUSH(run->waiting.items[clause.length].steps, step);
    if (clause.length == 0 && run->empty_clause == NO_STEP)
        run->empty_clause = step;
}

/* Returns the shortest waiting clause, or NO_STEP. */
static step_id_t dequeue(saturation_t *run)
{
    for (uint32_t length = 0; length < run->waiting.count; length++) {
        bucket_t *bucket = &run->waiting.items[length];
        if (bucket->next < bucket->steps.count)
            return bucket->steps.items[bucket->next++];
    }
    return NO_STEP;
}

static bool is_redundant(saturation_t *run, clause_t clause)
{
    step_id_t step = 0;
    for (hash_probe_t probe = hash_probe(&run->known, clause_hash(clause));
         hash_next(&probe, &step);)
        if (clause_equal(proof_clause(&run->kept, step), clause))
            return true;
    return clause_set_subsumes(&run->active, clause);
}

/* Resolves two kept clauses, and queues the resolvent unless it says nothing new. */
static void resolve(saturation_t *run, step_id_t given, step_id_t partner)
{
    run->resolvents++;
    const clause_t parents[] = {proof_clause(&run->kept, given), proof_clause(&run->kept, partner)};
    event_t event = {.kind = EVENT_TAUTOLOGY};
    const atom_t pivot = clause_resolve(parents[0], parents[1], &run->resolvent);
    if (pivot != NO_ATOM) {
        event.literal = literal_of(pivot, true);
        event.clause = clause_of(&run->resolvent);
        event.kind = is_redundant(run, event.clause) ? EVENT_SUBSUMED : EVENT_KEPT;
    }
    if (trace_add(run->trace, event)) {
        trace_add_parent(run->trace, parents[0]);
        trace_add_parent(run->trace, parents[1]);
    }
    if (event.kind == EVENT_KEPT)
        enqueue(run,
                proof_add(&run->kept, (step_t){NO_CLAUSE, {given, partner}, pivot}, event.clause));
}

static literal_t greatest_literal(const saturation_t *run, clause_t clause)
{
    literal_t greatest = clause.literals[0];
    for (uint32_t i = 1; i < clause.length; i++)
        if (run->rank[literal_atom(clause.literals[i])] > run->rank[literal_atom(greatest)])
            greatest = clause.literals[i];
    return greatest;
}

/* Resolves the given clause on one of its literals. Its partners are a row of the index. */
static void resolve_on(saturation_t *run, step_id_t given, literal_t literal, bool ordered)
{
    const store_t *active = run->active.store;
    const literal_t opposite = literal_negate(literal);
    clause_set_find(&run->active, opposite, &run->found);
    for (uint32_t i = 0; i < run->found.count && run->empty_clause == NO_STEP; i++) {
        const clause_id_t partner = run->found.items[i];
        if (!ordered || greatest_literal(run, store_clause(active, partner)) == opposite)
            resolve(run, given, store_tag(active, partner).origin);
    }
}

static void infer(saturation_t *run, step_id_t given, clause_t clause)
{
    if (clause.length == 1 || run->restriction == RESOLVE_ANY) {
        for (uint32_t i = 0; i < clause.length; i++)
            resolve_on(run, given, clause.literals[i], false);
    } else if (run->restriction == RESOLVE_GREATEST) {
        resolve_on(run, given, greatest_literal(run, clause), true);
    }
}

/* If a known unit clause can shorten the given one, queues the shorter clause in its place. */
static bool shorten_by_unit(saturation_t *run, step_id_t given)
{
    const clause_t clause = proof_clause(&run->kept, given);
    for (uint32_t i = 0; i < clause.length; i++) {
        const step_id_t unit = run->unit[literal_negate(clause.literals[i])];
        if (unit != NO_STEP) {
            resolve(run, given, unit);
            return true;
        }
    }
    return false;
}

/* One round of the given-clause loop. */
static void process(saturation_t *run, step_id_t given)
{
    assert(run->empty_clause == NO_STEP);
    if (clause_set_subsumes(&run->active, proof_clause(&run->kept, given)))
        return;
    trace_add(run->trace,
              (event_t){.kind = EVENT_GIVEN, .clause = proof_clause(&run->kept, given)});
    if (shorten_by_unit(run, given))
        return;
    const store_t *active = run->active.store;
    const clause_id_t id =
        clause_set_add(&run->active, proof_clause(&run->kept, given), given, &run->found);
    if (id == NO_CLAUSE)
        return;
    const clause_t clause = store_clause(active, id);
    for (uint32_t i = 0; i < run->found.count; i++)
        if (trace_add(run->trace, (event_t){.kind = EVENT_RETIRED,
                                            .clause = store_clause(active, run->found.items[i])}))
            trace_add_parent(run->trace, clause);
    /* A second copy of a unit would have been subsumed, and its opposite resolved away. */
    assert(clause.length != 1 || (run->unit[clause.literals[0]] == NO_STEP &&
                                  run->unit[literal_negate(clause.literals[0])] == NO_STEP));
    if (clause.length == 1)
        run->unit[clause.literals[0]] = given;
    infer(run, given, clause);
}

/* Runs the loop until `allowance` more resolvents are made. Satisfiable here means only that no
 * clause is left waiting. */
static outcome_t saturate(saturation_t *run, uint64_t allowance)
{
    const uint64_t start = run->resolvents;
    while (run->empty_clause == NO_STEP) {
        const step_id_t given = dequeue(run);
        if (given == NO_STEP)
            return OUTCOME_SATISFIABLE;
        const uint64_t before = run->resolvents;
        run->active.words_read = 0;
        process(run, given);
        const uint64_t steps =
            1 + run->resolvents - before + run->active.words_read / WORDS_PER_STEP;
        if (!budget_spend(run->budget, steps) || run->resolvents - start > allowance ||
            proof_length(&run->kept) > SATURATION_CLAUSE_LIMIT || proof_too_large(&run->kept))
            break;
    }
    return run->empty_clause == NO_STEP ? OUTCOME_UNKNOWN : OUTCOME_UNSATISFIABLE;
}

static void enqueue_inputs(saturation_t *run, clause_id_t first, clause_id_t end)
{
    for (clause_id_t id = first; id < end; id++)
        enqueue(run, proof_add_input(&run->kept, run->input, id));
}

static saturation_t start(const store_t *store, trace_t *trace, budget_t *budget)
{
    const uint32_t atoms = store_atom_count(store);
    saturation_t run = {.input = store,
                        .trace = trace,
                        .budget = budget,
                        .rank = memory_new(atoms, sizeof *run.rank),
                        .active = clause_set_new(atoms),
                        .unit = memory_new(2 * (size_t)atoms, sizeof *run.unit),
                        .empty_clause = NO_STEP};
    for (literal_t literal = 0; literal < 2 * atoms; literal++)
        run.unit[literal] = NO_STEP;
    return run;
}

/* Hands over the refutation, if there is one, and releases everything else. */
static result_t finish(saturation_t *run, result_t result)
{
    if (result.outcome == OUTCOME_UNSATISFIABLE) {
        trace_add(run->trace, (event_t){.kind = EVENT_REFUTED});
        assert(proof_clause(&run->kept, run->empty_clause).length == 0);
        proof_trim(&run->kept, run->empty_clause);
        result.refutation = run->kept;
    } else {
        proof_free(&run->kept);
    }
    for (uint32_t length = 0; length < run->waiting.count; length++)
        VECTOR_FREE(run->waiting.items[length].steps);
    VECTOR_FREE(run->waiting);
    hash_free(&run->known);
    clause_set_free(&run->active);
    free(run->rank);
    free(run->unit);
    VECTOR_FREE(run->resolvent);
    VECTOR_FREE(run->found);
    return result;
}

/* Activates the first `count` inputs, resolving only with units. The trace leaves this out: it is
 * the same for every query, and would bury what is particular to this one. */
static outcome_t load_quietly(saturation_t *run, uint32_t count)
{
    trace_t *trace = run->trace;
    run->trace = NULL;
    run->restriction = RESOLVE_UNITS_ONLY;
    enqueue_inputs(run, 0, count);
    const outcome_t outcome = saturate(run, UINT64_MAX);
    run->trace = trace;
    return outcome;
}

result_t saturation_with_support(const store_t *store, clause_id_t first_support, trace_t *trace,
                                 budget_t *budget)
{
    saturation_t run = start(store, trace, budget);
    trace_add(trace, (event_t){.kind = EVENT_SUPPORT});
    outcome_t outcome = load_quietly(&run, first_support);
    if (outcome == OUTCOME_SATISFIABLE) {
        run.restriction = RESOLVE_ANY;
        enqueue_inputs(&run, first_support, store_clause_count(store));
        outcome = saturate(&run, SUPPORT_ALLOWANCE);
    }
    const bool refuted = outcome == OUTCOME_UNSATISFIABLE;
    return finish(&run, (result_t){.outcome = refuted ? outcome : OUTCOME_UNKNOWN});
}

/* The greatest atom is resolved away first. The atoms of one rule are best dealt with together, as
 * those of one position of a code are, so the order is that in which the clauses first mention
 * them. Fills in the ranks, and returns the atoms from least to greatest. */
static atom_t *choose_order(saturation_t *run)
{
    const uint32_t atoms = store_atom_count(run->input);
    const literals_t *mentions = &run->input->clauses.literals;
    atom_t *order = memory_new(atoms, sizeof *order);
    word_t *placed = bitset_new(atoms);
    uint32_t place = atoms;
    for (uint32_t i = 0; place > 0; i++) {
        const atom_t atom =
            i < mentions->count ? literal_atom(mentions->items[i]) : i - mentions->count;
        if (!bitset_has(placed, atom)) {
            bitset_add(placed, atom);
            order[--place] = atom;
            run->rank[atom] = place;
        }
    }
    free(placed);
    return order;
}

/* Whether some clause has `literal` as its greatest and is not yet satisfied by the others. */
static bool is_forced(saturation_t *run, literal_t literal, const word_t *model)
{
    clause_set_find(&run->active, literal, &run->found);
    for (uint32_t i = 0; i < run->found.count; i++) {
        const clause_t clause = store_clause(run->active.store, run->found.items[i]);
        bool satisfied = false;
        for (uint32_t j = 0; j < clause.length; j++)
            satisfied = satisfied || literal_holds(clause.literals[j], model);
        if (!satisfied && greatest_literal(run, clause) == literal)
            return true;
    }
    return false;
}

/* From the least atom up, make each false unless a clause forces it. No clause can force it both
 * ways: the resolvent of the two would be a false clause of lesser atoms, and there is none. */
static word_t *build_model(saturation_t *run, const atom_t *order)
{
    assert(run->restriction == RESOLVE_GREATEST && run->empty_clause == NO_STEP);
    const uint32_t atoms = store_atom_count(run->input);
    word_t *model = bitset_new(atoms);
    for (uint32_t place = 0; place < atoms; place++)
        if (is_forced(run, literal_of(order[place], true), model))
            bitset_add(model, order[place]);
    trace_add(run->trace, (event_t){.kind = EVENT_MODEL});
    return model;
}

result_t saturation_ordered(const store_t *store, trace_t *trace, budget_t *budget)
{
    saturation_t run = start(store, trace, budget);
    trace_add(trace, (event_t){.kind = EVENT_ORDERED});
    atom_t *order = choose_order(&run);
    run.restriction = RESOLVE_GREATEST;
    enqueue_inputs(&run, 0, store_clause_count(store));
    result_t result = {.outcome = saturate(&run, UINT64_MAX)};
    if (result.outcome == OUTCOME_SATISFIABLE)
        result.model = build_model(&run, order);
    free(order);
    return finish(&run, result);
}

/* From a thesis to things that can be proved one by one. "For all x" is proved for each x apart,
 * "there is an x" by naming one, and a rule that says "there is" is refuted case by case. Where
 * none of that will do, the query is denied and the denial refuted. */
#include "deduction.h"

#include "resolvent/logic/search.h"
#include "resolvent/rules/conjuncts.h"

enum {
    INSTANCE_LIMIT = 2000,
    RULE_CASES_LIMIT = 64,
    /* An instance with more clauses than this is better taken as a whole. */
    GOAL_CLAUSES_LIMIT = 12
};

typedef struct {
    deduction_t *deduction;
    const thesis_t *thesis;
    argument_t *argument;
    roots_t *roots;
} prover_t;

literal_t thesis_literal(const thesis_t *thesis)
{
    const question_t *question = thesis->question;
    if (thesis->verdict == VERDICT_INCONSISTENT || question->literal == NO_LITERAL ||
        literal_atom(question->literal) >= question->theory->program->atom_count)
        return NO_LITERAL;
    return thesis->verdict == VERDICT_TRUE ? question->literal : literal_negate(question->literal);
}

static assertion_t denial_of(assertion_t assertion)
{
    assertion.value = !assertion.value;
    return assertion;
}

static assertion_t keep_assertion(const prover_t *prover, assertion_t assertion)
{
    assertion.bindings = arena_copy(&prover->argument->arena, assertion.bindings,
                                    assertion.binding_count, sizeof *assertion.bindings);
    return assertion;
}

static void begin_case(const prover_t *prover, case_t next)
{
    next.assertion = keep_assertion(prover, next.assertion);
    next.pattern = prover->argument->cases.count;
    VECTOR_PUSH(prover->argument->cases, next);
}

static bool add_root(const prover_t *prover, finding_t finding)
{
    const uint32_t cases = prover->argument->cases.count;
    VECTOR_PUSH(*prover->roots, (root_t){finding, cases > 0 ? cases - 1 : NO_CASE});
    return finding.inference != NO_INFERENCE;
}

/* Proves `goal`, or a contradiction, inside the supposition that has just been opened. */
static bool finish_supposition(const prover_t *prover, literal_t goal)
{
    const finding_t result = prove(prover->deduction, goal, SUPPOSITION_LIMIT);
    return result.inference != NO_INFERENCE &&
           add_root(prover, (finding_t){NO_LITERAL, close_supposition(prover->deduction, result)});
}

/* "If A and B, then C" is proved by supposing A and B. */
static bool prove_clause(const prover_t *prover, clause_t clause)
{
    deduction_t *deduction = prover->deduction;
    if (clause.length == 1)
        return add_root(prover, prove(deduction, clause.literals[0], SUPPOSITION_LIMIT));
    propagate(deduction, NO_LITERAL);
    literal_t goal = NO_LITERAL;
    for (uint32_t i = 0; i < clause.length; i++) {
        const literal_t literal = clause.literals[i];
        if (is_true(deduction, literal))
            return add_root(prover, finding_of(deduction, literal));
        if (is_open(deduction, literal) &&
            (goal == NO_LITERAL || literal_is_positive(literal) || !literal_is_positive(goal)))
            goal = literal;
    }
    literals_t supposed = {0};
    for (uint32_t i = 0; i < clause.length; i++)
        if (clause.literals[i] != goal && is_open(deduction, clause.literals[i]))
            VECTOR_PUSH(supposed, literal_negate(clause.literals[i]));
    bool good = goal != NO_LITERAL;
    if (good && supposed.count == 0) {
        good = add_root(prover, prove(deduction, goal, SUPPOSITION_LIMIT));
    } else if (good) {
        suppose(deduction, clause_of(&supposed));
        good = finish_supposition(prover, goal);
    }
    VECTOR_FREE(supposed);
    return good;
}

static bool is_short(const conjunct_t *conjunct)
{
    return conjunct->spelt_out && clause_list_count(&conjunct->clauses) <= GOAL_CLAUSES_LIMIT;
}

static bool prove_clauses(const prover_t *prover, const conjunct_t *conjunct)
{
    bool good = is_short(conjunct);
    for (uint32_t i = 0; good && i < clause_list_count(&conjunct->clauses); i++)
        good = prove_clause(prover, clause_list_get(&conjunct->clauses, i));
    return good;
}

static bool is_provable(search_t *search, const conjunct_t *conjunct, budget_t *budget)
{
    literals_t denial = {0};
    bool provable = is_short(conjunct);
    for (uint32_t i = 0; provable && i < clause_list_count(&conjunct->clauses); i++) {
        const clause_t clause = clause_list_get(&conjunct->clauses, i);
        denial.count = 0;
        for (uint32_t k = 0; k < clause.length; k++)
            VECTOR_PUSH(denial, literal_negate(clause.literals[k]));
        provable = search_solve(search, clause_of(&denial), budget) == OUTCOME_UNSATISFIABLE;
    }
    VECTOR_FREE(denial);
    return provable;
}

/* Looks for one alternative of an "or" or an "exists" that can be proved by itself. If there is one
 * it becomes the case's witness, and its conjuncts go to the empty `parts`. */
static bool find_witness(const prover_t *prover, assertion_t whole, search_t *search,
                         conjuncts_t *parts)
{
    const theory_t *theory = prover->deduction->theory;
    conjuncts_t denials = {0};
    bool found = false;
    const bool has_alternatives =
        conjuncts_of(theory, denial_of(whole), INSTANCE_LIMIT, &denials) && denials.list.count > 1;
    for (uint32_t i = 0; has_alternatives && !found && i < denials.list.count; i++) {
        const assertion_t alternative = denial_of(denials.list.items[i].assertion);
        found = conjuncts_of(theory, alternative, INSTANCE_LIMIT, parts);
        for (uint32_t k = 0; found && k < parts->list.count; k++)
            found = is_provable(search, &parts->list.items[k], prover->deduction->budget);
        if (found)
            VECTOR_LAST(prover->argument->cases).witness = keep_assertion(prover, alternative);
        else
            conjuncts_free(parts);
    }
    conjuncts_free(&denials);
    return found;
}

static bool prove_instance(const prover_t *prover, const conjunct_t *instance, search_t *search)
{
    begin_case(prover,
               (case_t){.kind = CASE_OF_QUERY,
                        .assertion = instance->assertion,
                        .first_binding = prover->thesis->question->assertion.binding_count});
    conjuncts_t parts = {0};
    if (!find_witness(prover, instance->assertion, search, &parts))
        return prove_clauses(prover, instance);
    bool good = true;
    for (uint32_t i = 0; good && i < parts.list.count; i++)
        good = prove_clauses(prover, &parts.list.items[i]);
    conjuncts_free(&parts);
    return good;
}

static bool prove_instances(const prover_t *prover, assertion_t query)
{
    const theory_t *theory = prover->deduction->theory;
    conjuncts_t instances = {0};
    search_t *search = search_new(theory->store, (search_options_t){0});
    bool good = query.formula && conjuncts_of(theory, query, INSTANCE_LIMIT, &instances);
    for (uint32_t i = 0; good && i < instances.list.count; i++)
        good = prove_instance(prover, &instances.list.items[i], search);
    /* With no instance at all, the observed facts alone make the query true. */
    if (good && instances.list.count == 0)
        begin_case(prover, (case_t){.kind = CASE_OF_QUERY,
                                    .assertion = query,
                                    .first_binding = query.binding_count});
    search_free(search);
    conjuncts_free(&instances);
    return good;
}

/* Takes back the cases that were begun, which have come to nothing. */
static void abandon_cases(const prover_t *prover)
{
    if (prover->deduction->depth > 0)
        backtrack(prover->deduction, prover->deduction->open[0]);
    prover->argument->cases.count = 0;
    prover->roots->count = 0;
}

static bool refute_denial(const prover_t *prover, assertion_t query)
{
    const query_t *clauses = &prover->thesis->question->query;
    const clause_list_t *denial =
        prover->thesis->verdict == VERDICT_TRUE ? &clauses->denied : &clauses->affirmed;
    begin_case(prover, (case_t){.kind = CASE_OF_DENIAL,
                                .assertion = denial_of(query),
                                .first_binding = query.binding_count});
    infer_all(prover->deduction, NO_LITERAL);
    suppose(prover->deduction, (clause_t){0});
    for (uint32_t i = 0; i < clause_list_count(denial); i++)
        deduction_add_clause(prover->deduction, clause_list_get(denial, i),
                             (constraint_t){.basis = BASIS_CASE, .origin = ORIGIN_OF_QUERY});
    return finish_supposition(prover, NO_LITERAL);
}

static bool prove_query(const prover_t *prover)
{
    assertion_t query = prover->thesis->question->assertion;
    query.value = query.value == (prover->thesis->verdict == VERDICT_TRUE);
    if (prove_instances(prover, query))
        return true;
    abandon_cases(prover);
    return query.formula && refute_denial(prover, query);
}

static bool refute_case(const prover_t *prover, origin_id_t origin, assertion_t supposed)
{
    deduction_t *deduction = prover->deduction;
    begin_case(prover,
               (case_t){.kind = CASE_OF_RULE,
                        .assertion = supposed,
                        .first_binding = deduction->theory->origins.items[origin].binding_count,
                        .origin = origin});
    conjuncts_t parts = {0};
    bool good = conjuncts_of(deduction->theory, supposed, INSTANCE_LIMIT, &parts);
    suppose(deduction, (clause_t){0});
    for (uint32_t i = 0; good && i < parts.list.count; i++) {
        const conjunct_t *part = &parts.list.items[i];
        const assertion_t kept = keep_assertion(prover, part->assertion);
        const constraint_t source = {
            .basis = BASIS_CASE,
            .origin = origin,
            .conjunct = arena_copy(&prover->argument->arena, &kept, 1, sizeof kept)};
        good = part->spelt_out;
        for (uint32_t k = 0; k < clause_list_count(&part->clauses); k++)
            deduction_add_clause(deduction, clause_list_get(&part->clauses, k), source);
    }
    conjuncts_free(&parts);
    return good && finish_supposition(prover, NO_LITERAL);
}

origin_id_t thesis_rule_of_cases(const thesis_t *thesis)
{
    const theory_t *theory = thesis->question->theory;
    const proof_t *proof = thesis->answer ? &thesis->answer->proof : &(proof_t){0};
    for (step_id_t id = 0; thesis->verdict == VERDICT_INCONSISTENT && id < proof_length(proof);
         id++) {
        const clause_id_t input = proof_step(proof, id).input;
        if (input >= store_clause_count(theory->store))
            continue;
        /* "There is an x with P(x)" is a plain clause, and needs no cases. */
        const origin_t *origin = theory_origin(theory, input);
        const origin_id_t number = store_tag(theory->store, input).origin;
        if (origin->formula &&
            origin->formula->kind == (origin->value ? NODE_EXISTS : NODE_FORALL) &&
            theory_origin_end(theory, number) > origin->first_clause + 1)
            return number;
    }
    return NO_ORIGIN;
}

bool refute_cases(deduction_t *deduction, origin_id_t origin, argument_t *argument, roots_t *roots)
{
    const prover_t prover = {.deduction = deduction, .argument = argument, .roots = roots};
    conjuncts_t denials = {0};
    bool good =
        conjuncts_of(deduction->theory, denial_of(theory_assertion(deduction->theory, origin)),
                     RULE_CASES_LIMIT, &denials) &&
        denials.list.count > 0 && infer_all(deduction, NO_LITERAL) == NO_INFERENCE;
    for (uint32_t i = 0; good && i < denials.list.count; i++)
        good = refute_case(&prover, origin, denial_of(denials.list.items[i].assertion));
    conjuncts_free(&denials);
    return good;
}

bool prove_thesis(deduction_t *deduction, const thesis_t *thesis, argument_t *argument,
                  roots_t *roots)
{
    const prover_t prover = {deduction, thesis, argument, roots};
    const literal_t goal = thesis_literal(thesis);
    if (goal != NO_LITERAL || thesis->verdict == VERDICT_INCONSISTENT)
        return add_root(&prover, prove(deduction, goal, SUPPOSITION_LIMIT));
    return prove_query(&prover);
}

#include "resolvent/deduce/checker.h"

#include "formula.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/checker.h"
#include "resolvent/logic/search.h"

enum { CHECK_ALLOWANCE = 400000000, SHORTCUT_ALLOWANCE = 2000000 };

typedef struct {
    const argument_t *argument;
    const question_t *question;
    const theory_t *theory;
    budget_t budget;
    word_t *hypothetical; /* the steps that hold only in their case */
} checker_t;

/* Whether a context implies a formula. The context is released. */
static bool conclude(checker_t *checker, context_t *context, formula_t conclusion)
{
    const bool follows = context_implies(context, conclusion, &checker->budget);
    context_free(context);
    return follows;
}

static formula_t formula_false(context_t *context)
{
    return formula_any(context, NULL, 0);
}

static formula_t formula_of_claim(context_t *context, claim_t claim)
{
    const formula_t count = formula_count(context, claim.literals, claim.low, claim.high);
    return claim.when.length > 0 ? formula_if(context, formula_all(context, claim.when), count)
                                 : count;
}

/* Expands an assertion from its syntax. Returns false if it has none, or is too large. */
static bool formula_of_assertion(checker_t *checker, context_t *context, assertion_t assertion,
                                 formula_t *formula)
{
    value_t *values = memory_new(assertion.binding_count, sizeof *values);
    for (uint32_t i = 0; i < assertion.binding_count; i++)
        values[i] = assertion.bindings[i].value;
    const instance_t instance = {assertion.formula, values, assertion.binding_count};
    proposition_t proposition = {0};
    part_id_t root = 0;
    failure_t failure = {0};
    const bool good = assertion.formula && proposition_add(&proposition, checker->theory, instance,
                                                           &checker->budget, &root, &failure);
    if (good)
        *formula = formula_of_part(context, &proposition, root) ^ !assertion.value;
    proposition_free(&proposition);
    free(values);
    return good;
}

static bool assertion_implies(checker_t *checker, assertion_t assertion, claim_t claim)
{
    context_t context = {0};
    formula_t premise = 0;
    if (!formula_of_assertion(checker, &context, assertion, &premise))
        return false;
    context_assume(&context, premise);
    return conclude(checker, &context, formula_of_claim(&context, claim));
}

/* Copies a clause without its denials of observed atoms, since those atoms are all true. */
static clause_t without_premises(const theory_t *theory, clause_t clause, literals_t *copy)
{
    copy->count = 0;
    for (uint32_t i = 0; i < clause.length; i++)
        if (literal_is_positive(clause.literals[i]) ||
            !vocabulary_is_observed(&theory->vocabulary, literal_atom(clause.literals[i])))
            VECTOR_PUSH(*copy, clause.literals[i]);
    return clause_of(copy);
}

/* For a fact, or a premise that is nothing but clauses. */
static bool clauses_imply(checker_t *checker, origin_id_t origin, claim_t claim)
{
    const theory_t *theory = checker->theory;
    literals_t copy = {0};
    context_t context = {0};
    for (clause_id_t id = theory->origins.items[origin].first_clause;
         id < theory_origin_end(theory, origin); id++) {
        const clause_t clause = without_premises(theory, store_clause(theory->store, id), &copy);
        /* An announcement can have many thousands of clauses, and the claim is mostly one of them.
         */
        if (claim_is_clause(&claim) && clause_equal(clause, claim.literals)) {
            VECTOR_FREE(copy);
            context_free(&context);
            return true;
        }
        context_assume(&context, formula_count(&context, clause, 1, clause.length));
    }
    VECTOR_FREE(copy);
    return conclude(checker, &context, formula_of_claim(&context, claim));
}

/* A shortcut draws on all the rules at once. It is proved by resolution, and that proof checked. */
static bool shortcut_holds(checker_t *checker, const constraint_t *shortcut)
{
    const store_t *store = checker->theory->store;
    store_t *premises = store_new(store_atom_count(store));
    for (clause_id_t id = 0; id < store_clause_count(store); id++)
        if (store_tag(store, id).group == 0 || store_tag(store, id).group == shortcut->group)
            store_add(premises, store_clause(store, id), (clause_tag_t){0});
    for (uint32_t i = 0; i < shortcut->claim.literals.length; i++) {
        const literal_t denial = literal_negate(shortcut->claim.literals.literals[i]);
        store_add(premises, (clause_t){&denial, 1}, (clause_tag_t){0});
    }
    budget_t part = budget_part(&checker->budget, SHORTCUT_ALLOWANCE);
    result_t result = search_decide(premises, NULL, &part);
    failure_t failure = {0};
    const bool holds = claim_is_clause(&shortcut->claim) &&
                       result.outcome == OUTCOME_UNSATISFIABLE &&
                       checker_refutes(&result.refutation, premises, &failure);
    budget_absorb(&checker->budget, &part);
    result_free(&result);
    store_free(premises);
    return holds;
}

/* Whether all the literals are of preds, so that none is a helper. */
static bool are_declared(const checker_t *checker, clause_t literals)
{
    for (uint32_t i = 0; i < literals.length; i++)
        if (literal_atom(literals.literals[i]) >= checker->theory->program->atom_count)
            return false;
    return true;
}

/* The facts that are told as a claim's grounds must be true, and of its turn at the latest. */
static bool facts_hold(const checker_t *checker, const constraint_t *constraint)
{
    const vocabulary_t *vocabulary = &checker->theory->vocabulary;
    for (uint32_t i = 0; i < constraint->facts.length; i++) {
        const literal_t fact = constraint->facts.literals[i];
        const atom_t atom = literal_atom(fact);
        if (!literal_is_positive(fact) || atom >= vocabulary_size(vocabulary) ||
            !vocabulary_is_observed(vocabulary, atom) ||
            (constraint->basis == BASIS_RULE &&
             vocabulary_entry(vocabulary, atom)->group > constraint->group))
            return false;
    }
    return true;
}

static bool claim_holds(checker_t *checker, const constraint_t *constraint, case_index_t in_case)
{
    const theory_t *theory = checker->theory;
    const claim_t claim = constraint->claim;
    if (!are_declared(checker, claim.literals) || !are_declared(checker, claim.when) ||
        !facts_hold(checker, constraint))
        return false;
    if (constraint->basis == BASIS_CASE) {
        const case_t *own = in_case < checker->argument->cases.count
                                ? &checker->argument->cases.items[in_case]
                                : NULL;
        return own && own->kind != CASE_OF_QUERY &&
               assertion_implies(checker, own->assertion, claim) &&
               (!constraint->conjunct || assertion_implies(checker, *constraint->conjunct, claim));
    }
    if (constraint->origin >= theory->origins.count)
        return false;
    if (constraint->basis == BASIS_SHORTCUT)
        return shortcut_holds(checker, constraint);
    if (theory->origins.items[constraint->origin].formula)
        return assertion_implies(checker, theory_assertion(theory, constraint->origin), claim);
    return clauses_imply(checker, constraint->origin, claim);
}

static formula_t conclusion_of(context_t *context, const link_t *link)
{
    return link_is_contradiction(link) ? formula_false(context)
                                       : formula_all(context, link->conclusions);
}

static void assume_statement(context_t *context, const argument_step_t *step)
{
    const formula_t supposed = formula_all(context, step->supposing);
    for (uint32_t i = 0; i < step->link_count; i++)
        context_assume(context,
                       formula_if(context, supposed, conclusion_of(context, &step->links[i])));
}

/* All that link number `index` of a step may build on. */
static context_t context_of(const checker_t *checker, const argument_step_t *step, uint32_t index)
{
    context_t context = {0};
    context_assume(&context, formula_all(&context, step->supposing));
    context_assume(&context, formula_all(&context, step->known));
    for (uint32_t i = 0; i < step->uses.count; i++)
        assume_statement(&context, &checker->argument->steps.items[step->uses.items[i]]);
    for (uint32_t i = 0; i < index; i++)
        context_assume(&context, conclusion_of(&context, &step->links[i]));
    const link_t *link = &step->links[index];
    for (uint32_t i = 0; i < link->citation_count; i++)
        if (link->citations[i].role == ROLE_GIVEN)
            context_assume(&context,
                           formula_of_claim(&context, link->citations[i].constraint.claim));
    return context;
}

/* A sum may use only the bound of each count that it is told with. */
static bool link_follows(checker_t *checker, const link_t *link)
{
    context_t context = {0};
    context_assume(&context, formula_all(&context, link->premises));
    for (uint32_t i = 0; i < link->citation_count; i++) {
        const role_t role = link->citations[i].role;
        claim_t claim = link->citations[i].constraint.claim;
        claim.low = role == ROLE_AT_MOST ? 0 : claim.low;
        claim.high = role == ROLE_AT_LEAST ? claim.literals.length : claim.high;
        if (role != ROLE_GIVEN)
            context_assume(&context, formula_of_claim(&context, claim));
    }
    return conclude(checker, &context, conclusion_of(&context, link));
}

/* Returns what is wrong with a link, or NULL. */
static const char *fault_of_link(checker_t *checker, const argument_step_t *step, uint32_t index)
{
    const link_t *link = &step->links[index];
    for (uint32_t i = 0; i < link->citation_count; i++)
        if (!claim_holds(checker, &link->citations[i].constraint, step->in_case))
            return "cites a claim that does not follow from its rule";
    if (!are_declared(checker, link->premises) || !are_declared(checker, link->conclusions))
        return "speaks of a helper atom";
    context_t context = context_of(checker, step, index);
    if (!conclude(checker, &context, formula_all(&context, link->premises)))
        return "has a premise that has not been shown";
    if (link->kind <= LINK_SUM)
        return link_follows(checker, link) ? NULL : "does not follow from its premises and rules";
    context = context_of(checker, step, index);
    return conclude(checker, &context, conclusion_of(&context, link))
               ? NULL
               : "does not follow from the steps that it uses";
}

static bool gathers_cases(const checker_t *checker, step_index_t index)
{
    return index + 1 == checker->argument->steps.count &&
           checker->argument->steps.items[index].links[0].kind == LINK_QUERY;
}

static const char *fault_of_uses(checker_t *checker, step_index_t index)
{
    const argument_step_t *step = &checker->argument->steps.items[index];
    for (uint32_t i = 0; i < step->uses.count; i++) {
        const step_index_t used = step->uses.items[i];
        if (used >= index)
            return "uses a step that does not come before it";
        if (!bitset_has(checker->hypothetical, used))
            continue;
        if (checker->argument->steps.items[used].in_case != step->in_case &&
            !gathers_cases(checker, index))
            return "uses a step of another case";
        bitset_add(checker->hypothetical, index);
    }
    return NULL;
}

static const char *fault_of_step(checker_t *checker, step_index_t index)
{
    const argument_step_t *step = &checker->argument->steps.items[index];
    if (step->link_count == 0 || step->link_count > STEP_LINKS_LIMIT)
        return "has no links, or too many";
    const char *fault = fault_of_uses(checker, index);
    uint32_t rules = 0;
    for (uint32_t i = 0; !fault && i < step->link_count; i++) {
        const link_t *link = &step->links[i];
        rules += link->citation_count;
        if (rules > STEP_RULES_LIMIT)
            return "cites too many rules";
        for (uint32_t k = 0; k < link->citation_count; k++)
            if (link->citations[k].constraint.basis == BASIS_CASE)
                bitset_add(checker->hypothetical, index);
        fault = fault_of_link(checker, step, i);
    }
    return fault;
}

/* What the last step knows: the statements of the steps that it uses, and that each supposed case
 * which one of them refutes is false. */
static bool assume_results(checker_t *checker, context_t *context, const argument_step_t *last)
{
    const argument_t *argument = checker->argument;
    context_assume(context, formula_all(context, last->known));
    for (uint32_t i = 0; i < last->uses.count; i++) {
        const argument_step_t *step = &argument->steps.items[last->uses.items[i]];
        formula_t supposed = 0;
        if (!bitset_has(checker->hypothetical, last->uses.items[i]))
            assume_statement(context, step);
        else if (step->supposing.length == 0 && link_is_contradiction(step_last_link(step)) &&
                 formula_of_assertion(checker, context,
                                      argument->cases.items[step->in_case].assertion, &supposed))
            context_assume(context, formula_not(supposed));
        else
            return false;
    }
    return true;
}

/* The cases must prove the query, and each witness that they name; or refute their rule. */
static bool cases_suffice(checker_t *checker, const argument_step_t *last, verdict_t verdict)
{
    const argument_t *argument = checker->argument;
    if (argument->cases.count == 0)
        return false;
    assertion_t goal = checker->question->assertion;
    goal.value = goal.value == (verdict == VERDICT_TRUE);
    if (verdict == VERDICT_INCONSISTENT) {
        if (argument->cases.items[0].origin >= checker->theory->origins.count)
            return false;
        goal = theory_assertion(checker->theory, argument->cases.items[0].origin);
        goal.value = !goal.value;
    }
    context_t context = {0};
    formula_t formula = 0;
    bool good = assume_results(checker, &context, last) &&
                formula_of_assertion(checker, &context, goal, &formula) &&
                context_implies(&context, formula, &checker->budget);
    for (case_index_t i = 0; good && i < argument->cases.count; i++) {
        const assertion_t witness = argument->cases.items[i].witness;
        good = !witness.formula || (formula_of_assertion(checker, &context, witness, &formula) &&
                                    context_implies(&context, formula, &checker->budget));
    }
    context_free(&context);
    return good;
}

static bool gives_the_verdict(checker_t *checker, verdict_t verdict)
{
    const step_index_t index = checker->argument->steps.count - 1;
    const argument_step_t *last = &checker->argument->steps.items[index];
    const literal_t literal = checker->question->literal;
    if (last->supposing.length > 0)
        return false;
    if (gathers_cases(checker, index))
        return cases_suffice(checker, last, verdict);
    if (bitset_has(checker->hypothetical, index))
        return false;
    if (verdict == VERDICT_INCONSISTENT)
        return link_is_contradiction(step_last_link(last));
    const literal_t goal = verdict == VERDICT_TRUE ? literal : literal_negate(literal);
    for (step_index_t i = 0; i <= index; i++)
        if (clause_contains(checker->argument->steps.items[i].known, goal))
            return false;
    return literal != NO_LITERAL && clause_contains(step_last_link(last)->conclusions, goal);
}

bool argument_check(const argument_t *argument, const question_t *question, verdict_t verdict,
                    failure_t *failure)
{
    checker_t checker = {.argument = argument,
                         .question = question,
                         .theory = question->theory,
                         .budget = budget_of(CHECK_ALLOWANCE),
                         .hypothetical = bitset_new(argument->steps.count)};
    const char *fault = argument->steps.count == 0 ? "is missing" : NULL;
    step_index_t checked = 0;
    while (!fault && checked < argument->steps.count)
        fault = fault_of_step(&checker, checked++);
    if (!fault && !gives_the_verdict(&checker, verdict))
        fault = "does not give the verdict";
    free(checker.hypothetical);
    return !fault || failure_set(failure, FAILURE_INPUT, "step %u %s", LARGER(checked, 1), fault);
}

static word_t *set_of_literals(const theory_t *theory, clause_t literals)
{
    word_t *set = bitset_new(2 * theory->program->atom_count);
    for (uint32_t i = 0; i < literals.length; i++)
        bitset_add(set, literals.literals[i]);
    return set;
}

static bool all_in_set(const checker_t *checker, clause_t literals, const word_t *set)
{
    bool all = are_declared(checker, literals);
    for (uint32_t i = 0; all && i < literals.length; i++)
        all = bitset_has(set, literals.literals[i]);
    return all;
}

bool argument_check_move(const argument_t *argument, const theory_t *theory, clause_t settled,
                         clause_t settles, failure_t *failure)
{
    checker_t checker = {.argument = argument,
                         .theory = theory,
                         .budget = budget_of(CHECK_ALLOWANCE),
                         .hypothetical = bitset_new(argument->steps.count)};
    word_t *known = set_of_literals(theory, settled);
    word_t *shown = set_of_literals(theory, (clause_t){0});
    const char *fault = argument->cases.count > 0 ? "belongs to a case" : NULL;
    step_index_t checked = 0;
    for (; !fault && checked < argument->steps.count; checked++) {
        const argument_step_t *step = &argument->steps.items[checked];
        fault = all_in_set(&checker, step->known, known) ? fault_of_step(&checker, checked)
                                                         : "cites a literal that is not settled";
        if (fault || step->supposing.length > 0)
            continue;
        const clause_t conclusions = step_last_link(step)->conclusions;
        for (uint32_t i = 0; i < conclusions.length; i++)
            bitset_add(shown, conclusions.literals[i]);
    }
    if (!fault && !all_in_set(&checker, settles, shown))
        fault = "leaves a literal of the move unproved";
    free(known);
    free(shown);
    free(checker.hypothetical);
    return !fault || failure_set(failure, FAILURE_INPUT, "step %u %s", LARGER(checked, 1), fault);
}

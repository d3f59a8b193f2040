/* As on paper, each step looks at all the clauses afresh. The textbook's recursion is a loop over
 * a list of the literals set so far, since a puzzle can have more atoms than the stack has frames.
 */
#include "resolvent/logic/dpll.h"

/* Reading this many literals costs one step of the budget. */
enum { LITERALS_PER_STEP = 4 };

typedef struct {
    literal_t literal;
    event_kind_t rule; /* that set it */
} setting_t;

typedef struct {
    const store_t *store;
    trace_t *trace;
    VECTOR(setting_t) settings;
    uint32_t depth;    /* the splits among them, in their first or their second branch */
    word_t *is_true;   /* a set of literals */
    word_t *remaining; /* the literals without a value in the clauses that are not yet true */
} dpll_t;

/* What a look at the clauses finds. */
typedef struct {
    clause_id_t false_clause, unit_clause; /* NO_CLAUSE for none */
    literal_t unit;
    literal_t first; /* the first remaining literal; NO_LITERAL if every clause is true */
} survey_t;

static bool is_satisfied(const dpll_t *dpll, clause_t clause)
{
    for (uint32_t i = 0; i < clause.length; i++)
        if (bitset_has(dpll->is_true, clause.literals[i]))
            return true;
    return false;
}

static void survey_clause(dpll_t *dpll, clause_id_t id, survey_t *survey)
{
    const clause_t clause = store_clause(dpll->store, id);
    if (is_satisfied(dpll, clause))
        return;
    uint32_t left = 0;
    literal_t last = NO_LITERAL;
    for (uint32_t i = 0; i < clause.length; i++) {
        if (bitset_has(dpll->is_true, literal_negate(clause.literals[i])))
            continue;
        last = clause.literals[i];
        left++;
        bitset_add(dpll->remaining, last);
        if (survey->first == NO_LITERAL)
            survey->first = last;
    }
    if (left == 0)
        survey->false_clause = id;
    if (left == 1 && survey->unit_clause == NO_CLAUSE) {
        survey->unit_clause = id;
        survey->unit = last;
    }
}

static survey_t survey_clauses(dpll_t *dpll)
{
    const store_t *store = dpll->store;
    survey_t survey = {.false_clause = NO_CLAUSE, .unit_clause = NO_CLAUSE, .first = NO_LITERAL};
    memset(dpll->remaining, 0, bitset_words(2 * store_atom_count(store)) * sizeof(word_t));
    for (clause_id_t id = 0; id < store_clause_count(store) && survey.false_clause == NO_CLAUSE;
         id++)
        survey_clause(dpll, id, &survey);
    return survey;
}

static literal_t find_pure(const dpll_t *dpll)
{
    for (literal_t literal = 0; literal < 2 * store_atom_count(dpll->store); literal++)
        if (bitset_has(dpll->remaining, literal) &&
            !bitset_has(dpll->remaining, literal_negate(literal)))
            return literal;
    return NO_LITERAL;
}

static bool is_branch(event_kind_t rule)
{
    return rule == EVENT_SPLIT || rule == EVENT_BACKTRACK;
}

static void set(dpll_t *dpll, literal_t literal, event_kind_t rule, clause_t reason)
{
    assert(!bitset_has(dpll->is_true, literal_negate(literal)));
    bitset_add(dpll->is_true, literal);
    VECTOR_PUSH(dpll->settings, (setting_t){.literal = literal, .rule = rule});
    trace_add(dpll->trace,
              (event_t){.kind = rule, .number = dpll->depth, .literal = literal, .clause = reason});
    dpll->depth += is_branch(rule);
}

/* Takes the second branch of the latest split that has one left. Returns false if none has. */
static bool backtrack(dpll_t *dpll)
{
    while (dpll->settings.count > 0) {
        const setting_t undone = VECTOR_POP(dpll->settings);
        bitset_remove(dpll->is_true, undone.literal);
        dpll->depth -= is_branch(undone.rule);
        if (undone.rule == EVENT_SPLIT) {
            set(dpll, literal_negate(undone.literal), EVENT_BACKTRACK, (clause_t){0});
            return true;
        }
    }
    return false;
}

/* Applies the first rule that applies. The outcome is unknown while there is more to do. */
static outcome_t step(dpll_t *dpll)
{
    const survey_t survey = survey_clauses(dpll);
    if (survey.false_clause != NO_CLAUSE) {
        trace_add(dpll->trace, (event_t){.kind = EVENT_FALSE_CLAUSE,
                                         .number = dpll->depth,
                                         .clause = store_clause(dpll->store, survey.false_clause)});
        return backtrack(dpll) ? OUTCOME_UNKNOWN : OUTCOME_UNSATISFIABLE;
    }
    if (survey.first == NO_LITERAL)
        return OUTCOME_SATISFIABLE;
    const literal_t pure = find_pure(dpll);
    if (survey.unit_clause != NO_CLAUSE)
        set(dpll, survey.unit, EVENT_UNIT, store_clause(dpll->store, survey.unit_clause));
    else if (pure != NO_LITERAL)
        set(dpll, pure, EVENT_PURE, (clause_t){0});
    else
        set(dpll, literal_of(literal_atom(survey.first), true), EVENT_SPLIT, (clause_t){0});
    return OUTCOME_UNKNOWN;
}

/* An atom that was never set can have either value, and is made false. */
static word_t *model_of(const dpll_t *dpll)
{
    word_t *model = bitset_new(store_atom_count(dpll->store));
    for (uint32_t i = 0; i < dpll->settings.count; i++)
        if (literal_is_positive(dpll->settings.items[i].literal))
            bitset_add(model, literal_atom(dpll->settings.items[i].literal));
    return model;
}

result_t dpll_decide(const store_t *store, trace_t *trace, budget_t *budget)
{
    const uint32_t literals = 2 * store_atom_count(store);
    const uint64_t cost =
        1 + ((uint64_t)store->clauses.literals.count + literals) / LITERALS_PER_STEP;
    dpll_t dpll = {.store = store,
                   .trace = trace,
                   .is_true = bitset_new(literals),
                   .remaining = bitset_new(literals)};
    result_t result = {0};
    while (result.outcome == OUTCOME_UNKNOWN && budget_spend(budget, cost))
        result.outcome = step(&dpll);
    if (result.outcome == OUTCOME_SATISFIABLE)
        result.model = model_of(&dpll);
    if (result.outcome != OUTCOME_UNKNOWN)
        trace_add(trace, (event_t){.kind = result.model ? EVENT_MODEL : EVENT_EXHAUSTED});
    VECTOR_FREE(dpll.settings);
    free(dpll.is_true);
    free(dpll.remaining);
    return result;
}

#include "deduction.h"

/* Nobody follows suppositions nested deeper than this. */
enum { DEPTH_LIMIT = 4 };

typedef struct {
    deduction_t deduction;
    const indices_t *atoms;
} arguer_t;

/* Marks the inferences and findings that `last` rests on, and counts those inferences. */
static uint32_t mark_needed(argument_t *argument, uint32_t last)
{
    inference_t *inferences = argument->inferences.items;
    for (uint32_t i = 0; i < argument->findings.count; i++)
        argument->findings.items[i].needed = false;
    for (uint32_t i = 0; i < argument->inferences.count; i++)
        inferences[i].needed = i == last;
    uint32_t count = 0;
    for (uint32_t i = last + 1; i-- > 0;) {
        const inference_t *inference = &inferences[i];
        if (!inference->needed)
            continue;
        count += inference->kind == INFERENCE_APPLY ? inference->constraint_count : 1;
        if (inference->kind == INFERENCE_CONCLUDE)
            inferences[i - 1].needed = inferences[inference->opened].needed = true;
        for (uint32_t k = 0; k < inference->cited_count; k++) {
            finding_t *finding =
                &argument->findings.items[argument->cited.items[inference->first_cited + k]];
            finding->needed = inferences[finding->inference].needed = true;
        }
    }
    return count;
}

/* Supposes a literal, or with NO_LITERAL the query's clauses, and draws the consequences. Returns
 * true at a contradiction. */
static bool suppose(deduction_t *deduction, literal_t literal)
{
    deduction_begin(deduction, INFERENCE_SUPPOSE);
    deduction->depth++;
    if (literal != NO_LITERAL) {
        deduction_find(deduction, literal);
        return deduction_close(deduction);
    }
    deduction->assuming = true;
    return deduction_sweep(deduction, true) || deduction_close(deduction);
}

/* Stops believing what was found since the supposition `opened`. */
static void withdraw(deduction_t *deduction, uint32_t opened)
{
    const argument_t *argument = deduction->argument;
    const inference_t *supposition = &argument->inferences.items[opened];
    for (uint32_t i = supposition->first_finding; i < argument->findings.count; i++)
        deduction->finding_of[argument->findings.items[i].literal] = NO_INDEX;
    deduction->propagated = argument->findings.count;
    deduction->depth = supposition->depth;
    deduction->assuming = deduction->assuming && supposition->finding_count > 0;
}

/* The length of the argument that refutes a supposition outright, or NO_INDEX. Leaves no trace. */
static uint32_t cost_to_refute(deduction_t *deduction, literal_t literal)
{
    argument_t *argument = deduction->argument;
    const uint32_t opened = argument->inferences.count;
    const uint32_t cost = suppose(deduction, literal)
                              ? mark_needed(argument, argument->inferences.count - 1)
                              : NO_INDEX;
    budget_spend(deduction->budget, argument->inferences.count);
    withdraw(deduction, opened);
    const inference_t supposition = argument->inferences.items[opened];
    deduction->propagated = argument->findings.count = supposition.first_finding;
    argument->cited.count = supposition.first_cited;
    argument->inferences.count = opened;
    return cost;
}

/* The open literal that is easiest to refute outright. If none can be, any open literal, or
 * NO_LITERAL. */
static literal_t easiest_case(arguer_t *arguer, bool *outright)
{
    deduction_t *deduction = &arguer->deduction;
    literal_t easiest = NO_LITERAL;
    uint32_t least = NO_INDEX;
    for (uint32_t i = 0; i < 2 * arguer->atoms->count && budget_spend(deduction->budget, 1); i++) {
        const literal_t literal = literal_of(arguer->atoms->items[i / 2], i % 2 == 0);
        if (!deduction_is_open(deduction, literal_atom(literal)))
            continue;
        const uint32_t cost = cost_to_refute(deduction, literal);
        if (cost < least || easiest == NO_LITERAL) {
            least = cost;
            easiest = literal;
        }
    }
    *outright = least != NO_INDEX;
    return easiest;
}

static bool refute(arguer_t *arguer, literal_t literal);

/* Rules out cases until there is a contradiction. Returns false if it has to give up. */
static bool rule_out_cases(arguer_t *arguer)
{
    do {
        bool outright = false;
        const literal_t literal = easiest_case(arguer, &outright);
        if (literal == NO_LITERAL || !refute(arguer, literal))
            return false;
    } while (!deduction_close(&arguer->deduction));
    return true;
}

/* Supposes a literal, or the query's clauses, reaches a contradiction and concludes the opposite.
 */
static bool refute(arguer_t *arguer, literal_t literal)
{
    deduction_t *deduction = &arguer->deduction;
    const uint32_t opened = deduction->argument->inferences.count;
    if (deduction->depth == DEPTH_LIMIT || !(suppose(deduction, literal) || rule_out_cases(arguer)))
        return false;
    withdraw(deduction, opened);
    deduction_begin(deduction, INFERENCE_CONCLUDE)->opened = opened;
    if (literal != NO_LITERAL)
        deduction_find(deduction, literal_negate(literal));
    return true;
}

/* Proves the easy facts first. They stand without the supposition, so they can serve as lemmas. */
static bool reach(arguer_t *arguer, literal_t goal)
{
    deduction_t *deduction = &arguer->deduction;
    const literal_t denial = goal == NO_LITERAL ? NO_LITERAL : literal_negate(goal);
    while (!deduction_close(deduction) && !deduction_knows(deduction, goal)) {
        bool outright = false;
        literal_t lemma = NO_LITERAL;
        if (cost_to_refute(deduction, denial) == NO_INDEX)
            lemma = easiest_case(arguer, &outright);
        if (!outright)
            return refute(arguer, denial);
        if (!refute(arguer, lemma))
            return false;
    }
    return deduction_knows(deduction, goal);
}

uint32_t argument_find(argument_t *argument, goal_t goal, const indices_t *atoms,
                       uint32_t atom_count, budget_t *budget)
{
    arguer_t arguer = {deduction_new(argument, atom_count, budget), atoms};
    deduction_t *deduction = &arguer.deduction;
    deduction->goal = goal.literal;
    bool found = deduction_sweep(deduction, false);
    if (goal.literal != NO_LITERAL || goal.assuming)
        found = !found && reach(&arguer, goal.literal);
    else
        found = found || deduction_close(deduction) || rule_out_cases(&arguer);
    uint32_t length = NO_INDEX;
    if (found && goal.literal != NO_LITERAL) {
        finding_t *finding = &argument->findings.items[deduction->finding_of[goal.literal]];
        length = mark_needed(argument, argument->last = finding->inference);
        finding->needed = true;
    } else if (found) {
        length = mark_needed(argument, argument->last = argument->inferences.count - 1);
    }
    deduction_free(deduction);
    return length;
}

void argument_free(argument_t *argument)
{
    constraints_free(&argument->constraints);
    VECTOR_FREE(argument->inferences);
    VECTOR_FREE(argument->findings);
    VECTOR_FREE(argument->cited);
}

/* A constraint is an inequality over atoms that are 0 or 1, so constraints can be added. That is
 * how a player argues: four digits occur, at most one of 0123 and at most one of 4567, so 8 and 9.
 * A single constraint is the sum of one. */
#include "deduction.h"

#include "resolvent/base/memory.h"

typedef struct {
    uint32_t members[SUM_LIMIT], size;
    int32_t bound; /* the weighted atoms add up to at least this */
} sum_t;

typedef enum { PROGRESS_NONE, PROGRESS_FOUND, PROGRESS_CONTRADICTION } progress_t;

deduction_t deduction_new(argument_t *argument, uint32_t atom_count, budget_t *budget)
{
    const constraints_t *constraints = &argument->constraints;
    const literals_t *all = &constraints->literals.literals;
    const size_t literals = 2 * (size_t)atom_count;
    deduction_t deduction = {.argument = argument,
                             .budget = budget,
                             .finding_of = memory_new(literals, sizeof(uint32_t)),
                             .starts = memory_new(literals + 2, sizeof(uint32_t)),
                             .occurrences = memory_new(all->count, sizeof(uint32_t)),
                             .weights = memory_new(atom_count, sizeof(int32_t)),
                             .goal = NO_LITERAL};
    for (uint32_t i = 0; i < all->count; i++)
        deduction.starts[all->items[i] + 2]++;
    for (literal_t literal = 0; literal < literals; literal++) {
        deduction.finding_of[literal] = NO_INDEX;
        deduction.starts[literal + 2] += deduction.starts[literal + 1];
    }
    for (uint32_t index = 0; index < constraints->all.count; index++) {
        const clause_t clause = constraint_literals(constraints, index);
        for (uint32_t i = 0; i < clause.length; i++)
            deduction.occurrences[deduction.starts[clause.literals[i] + 1]++] = index;
    }
    return deduction;
}

void deduction_free(deduction_t *deduction)
{
    free(deduction->finding_of);
    free(deduction->starts);
    free(deduction->occurrences);
    free(deduction->weights);
}

inference_t *deduction_begin(deduction_t *deduction, inference_kind_t kind)
{
    argument_t *argument = deduction->argument;
    VECTOR_PUSH(argument->inferences, (inference_t){.kind = kind,
                                                    .depth = deduction->depth,
                                                    .first_cited = argument->cited.count,
                                                    .first_finding = argument->findings.count});
    return &VECTOR_LAST(argument->inferences);
}

void deduction_find(deduction_t *deduction, literal_t literal)
{
    argument_t *argument = deduction->argument;
    deduction->finding_of[literal] = argument->findings.count;
    VECTOR_PUSH(argument->findings, (finding_t){literal, argument->inferences.count - 1, false});
    VECTOR_LAST(argument->inferences).finding_count++;
}

/* Adds a constraint to the sum if `sign` is 1, and takes the latest out again if it is -1. A
 * negated atom counts as 1 - atom. */
static void change_sum(deduction_t *deduction, sum_t *sum, uint32_t index, int32_t sign)
{
    const constraints_t *constraints = &deduction->argument->constraints;
    const clause_t clause = constraint_literals(constraints, index);
    sum->bound += sign * (int32_t)constraints->all.items[index].bound;
    for (uint32_t i = 0; i < clause.length; i++) {
        const bool positive = literal_is_positive(clause.literals[i]);
        deduction->weights[literal_atom(clause.literals[i])] += positive ? sign : -sign;
        sum->bound -= positive ? 0 : sign;
    }
    if (sign > 0)
        sum->members[sum->size++] = index;
    else
        sum->size--;
    budget_spend(deduction->budget, clause.length);
}

/* Lists the literals that would raise the sum, each once. */
static void list_terms(const deduction_t *deduction, const sum_t *sum, literals_t *terms)
{
    terms->count = 0;
    for (uint32_t k = 0; k < sum->size; k++) {
        const clause_t clause =
            constraint_literals(&deduction->argument->constraints, sum->members[k]);
        for (uint32_t i = 0; i < clause.length; i++) {
            const atom_t atom = literal_atom(clause.literals[i]);
            if (deduction->weights[atom] != 0)
                VECTOR_PUSH(*terms, literal_of(atom, deduction->weights[atom] > 0));
        }
    }
    VECTOR_SORT_UNIQUE(*terms);
}

static int32_t weight_of(const deduction_t *deduction, literal_t term)
{
    return abs(deduction->weights[literal_atom(term)]);
}

/* By how much the sum could pass its bound, if every term that is not false were true. */
static int32_t slack_of(const deduction_t *deduction, const sum_t *sum, const literals_t *terms)
{
    int32_t slack = -sum->bound;
    for (uint32_t i = 0; i < terms->count; i++) {
        const literal_t term = terms->items[i];
        slack -= literal_is_positive(term) ? 0 : weight_of(deduction, term);
        slack += deduction_knows(deduction, literal_negate(term)) ? 0 : weight_of(deduction, term);
    }
    return slack;
}

static bool is_forced(const deduction_t *deduction, literal_t term, int32_t slack)
{
    return deduction_is_open(deduction, literal_atom(term)) && weight_of(deduction, term) > slack;
}

/* Cites the false terms. A contradiction may have some to spare, and leaves out the latest. */
static void cite(deduction_t *deduction, inference_t *inference, const literals_t *terms,
                 int32_t slack)
{
    argument_t *argument = deduction->argument;
    indices_t *cited = &argument->cited;
    for (uint32_t i = 0; i < terms->count; i++)
        if (deduction_knows(deduction, literal_negate(terms->items[i])))
            VECTOR_PUSH(*cited, deduction->finding_of[literal_negate(terms->items[i])]);
    if (cited->count > inference->first_cited)
        indices_sort_unique(cited->items + inference->first_cited,
                            cited->count - inference->first_cited);
    for (; slack < 0 && cited->count > inference->first_cited; cited->count--) {
        slack += weight_of(deduction, argument->findings.items[VECTOR_LAST(*cited)].literal);
        if (slack >= 0)
            break;
    }
    inference->cited_count = cited->count - inference->first_cited;
}

static progress_t apply_sum(deduction_t *deduction, const sum_t *sum)
{
    literals_t terms = {0};
    list_terms(deduction, sum, &terms);
    const int32_t slack = slack_of(deduction, sum, &terms);
    progress_t progress = slack < 0 ? PROGRESS_CONTRADICTION : PROGRESS_NONE;
    for (uint32_t i = 0; i < terms.count && progress == PROGRESS_NONE; i++)
        if (is_forced(deduction, terms.items[i], slack))
            progress = PROGRESS_FOUND;
    if (progress != PROGRESS_NONE) {
        inference_t *inference = deduction_begin(deduction, INFERENCE_APPLY);
        memcpy(inference->constraints, sum->members, sizeof sum->members);
        inference->constraint_count = sum->size;
        cite(deduction, inference, &terms, slack);
    }
    for (uint32_t i = 0; i < terms.count && progress == PROGRESS_FOUND; i++)
        if (is_forced(deduction, terms.items[i], slack))
            deduction_find(deduction, terms.items[i]);
    VECTOR_FREE(terms);
    return progress;
}

/* How many literals a constraint can still lose. One that is met or not in force can lose any. */
static int32_t room_in(const deduction_t *deduction, uint32_t index)
{
    const constraints_t *constraints = &deduction->argument->constraints;
    const constraint_t constraint = constraints->all.items[index];
    const clause_t clause = constraint_literals(constraints, index);
    int32_t room = (int32_t)clause.length - (int32_t)constraint.bound;
    uint32_t met = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        room -= deduction_knows(deduction, literal_negate(clause.literals[i]));
        met += deduction_knows(deduction, clause.literals[i]);
    }
    budget_spend(deduction->budget, 1 + clause.length);
    return met >= constraint.bound || (constraint.assumed && !deduction->assuming) ? INT32_MAX
                                                                                   : room;
}

static bool apply_contradicts(deduction_t *deduction, uint32_t index)
{
    if (room_in(deduction, index) > 0)
        return false;
    sum_t sum = {0};
    change_sum(deduction, &sum, index, 1);
    const progress_t progress = apply_sum(deduction, &sum);
    change_sum(deduction, &sum, index, -1);
    return progress == PROGRESS_CONTRADICTION;
}

bool deduction_sweep(deduction_t *deduction, bool assumed)
{
    const constraints_t *constraints = &deduction->argument->constraints;
    for (uint32_t index = 0; index < constraints->all.count; index++)
        if (constraints->all.items[index].assumed == assumed && apply_contradicts(deduction, index))
            return true;
    return false;
}

static bool propagate(deduction_t *deduction)
{
    const argument_t *argument = deduction->argument;
    for (; deduction->propagated < argument->findings.count; deduction->propagated++) {
        const literal_t fallen =
            literal_negate(argument->findings.items[deduction->propagated].literal);
        if (!deduction_knows(deduction, literal_negate(fallen)))
            continue;
        for (uint32_t i = deduction->starts[fallen]; i < deduction->starts[fallen + 1]; i++)
            if (apply_contradicts(deduction, deduction->occurrences[i]))
                return true;
    }
    return false;
}

/* Adding helps only if terms cancel, and with just one that is mere resolution. */
static bool cancels_twice(deduction_t *deduction, uint32_t index)
{
    const clause_t clause = constraint_literals(&deduction->argument->constraints, index);
    uint32_t cancelled = 0;
    for (uint32_t i = 0; i < clause.length; i++) {
        const atom_t atom = literal_atom(clause.literals[i]);
        const int32_t weight = deduction->weights[atom];
        cancelled += (literal_is_positive(clause.literals[i]) ? weight < 0 : weight > 0) &&
                     deduction_is_open(deduction, atom);
    }
    return budget_spend(deduction->budget, clause.length) && cancelled >= 2;
}

/* Tries every way to bring the sum to `size` with the counts from `from` on. */
static progress_t extend_sum(deduction_t *deduction, sum_t *sum, const indices_t *counts,
                             uint32_t from, uint32_t size)
{
    if (sum->size == size)
        return apply_sum(deduction, sum);
    progress_t progress = PROGRESS_NONE;
    for (uint32_t i = from; i < counts->count && progress == PROGRESS_NONE; i++) {
        const uint32_t index = counts->items[i];
        if (sum->size > 0 && !cancels_twice(deduction, index))
            continue;
        change_sum(deduction, sum, index, 1);
        /* The first is the count that the others are set against, so it may be any. */
        progress = extend_sum(deduction, sum, counts, sum->size == 1 ? 0 : i + 1, size);
        change_sum(deduction, sum, index, -1);
    }
    return progress;
}

static progress_t add_counts(deduction_t *deduction)
{
    const constraints_t *constraints = &deduction->argument->constraints;
    indices_t counts = {0};
    for (uint32_t index = 0; index < constraints->all.count; index++)
        if (constraints->all.items[index].counts && room_in(deduction, index) != INT32_MAX)
            VECTOR_PUSH(counts, index);
    progress_t progress = PROGRESS_NONE;
    for (uint32_t size = 2; size <= SUM_LIMIT && progress == PROGRESS_NONE; size++)
        progress = extend_sum(deduction, &(sum_t){0}, &counts, 0, size);
    VECTOR_FREE(counts);
    return progress;
}

bool deduction_close(deduction_t *deduction)
{
    progress_t progress = PROGRESS_FOUND;
    while (progress == PROGRESS_FOUND) {
        if (propagate(deduction))
            return true;
        progress =
            deduction_knows(deduction, deduction->goal) ? PROGRESS_NONE : add_counts(deduction);
    }
    return progress == PROGRESS_CONTRADICTION;
}

/* Propagation, the cheapest inference first. It is Dijkstra's shortest paths, with inferences that
 * have several premises where a graph has edges, so each literal gets its easiest reason. */
#include "deduction.h"

#include "resolvent/base/memory.h"

#include <assert.h>

/* The slack of an inequality whose case has ended. Nothing can use it up. */
enum { RETIRED_SLACK = INT32_MAX / 2 };

static bool comes_first(task_t a, task_t b)
{
    return a.cost != b.cost ? a.cost < b.cost : a.inequality < b.inequality;
}

static void agenda_push(deduction_t *deduction, task_t task)
{
    uint32_t place = deduction->agenda.count;
    VECTOR_PUSH(deduction->agenda, task);
    task_t *heap = deduction->agenda.items;
    for (; place > 0 && comes_first(task, heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = task;
}

static task_t agenda_pop(deduction_t *deduction)
{
    task_t *heap = deduction->agenda.items;
    const task_t first = heap[0];
    const task_t last = VECTOR_POP(deduction->agenda);
    uint32_t place = 0;
    for (uint32_t child = 1; child < deduction->agenda.count; child = 2 * place + 1) {
        if (child + 1 < deduction->agenda.count && comes_first(heap[child + 1], heap[child]))
            child++;
        if (!comes_first(heap[child], last))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return first;
}

static reading_cost_t cost_of(const deduction_t *deduction, inference_id_t id)
{
    return id < deduction->first_argued ? 0 : deduction->inferences.items[id].cost;
}

/* The weight of the lightest open term that must be true; 0 for a contradiction; or INT32_MAX if
 * the inequality gives nothing. */
static int32_t lightest_forced(const deduction_t *deduction, const inequality_t *inequality)
{
    if (inequality->slack < 0)
        return 0;
    int32_t lightest = INT32_MAX;
    const term_t *terms = terms_of(deduction, inequality);
    for (uint32_t i = 0; i < inequality->term_count; i++)
        if (terms[i].weight > inequality->slack && is_open(deduction, terms[i].literal))
            lightest = SMALLER(lightest, terms[i].weight);
    return lightest;
}

/* Takes the dearest premise that weighs at most `spare` off the stack. Returns its weight, or 0. */
static int32_t drop_a_premise(deduction_t *deduction, uint32_t first, int32_t spare)
{
    finding_t *premises = VECTOR_FROM(deduction->premises, first);
    uint32_t *weights = deduction->scratch.items;
    const uint32_t count = deduction->scratch.count;
    uint32_t dearest = count;
    for (uint32_t i = 0; i < count; i++)
        if ((int32_t)weights[i] <= spare &&
            (dearest == count || cost_of(deduction, premises[i].inference) >=
                                     cost_of(deduction, premises[dearest].inference)))
            dearest = i;
    budget_spend(deduction->budget, count / 4);
    if (dearest == count)
        return 0;
    const int32_t weight = (int32_t)weights[dearest];
    premises[dearest] = VECTOR_POP(deduction->premises);
    weights[dearest] = VECTOR_POP(deduction->scratch);
    return weight;
}

/* Pushes enough of the reasons for the false terms to force every term of weight `lightest`. */
static void push_premises(deduction_t *deduction, const inequality_t *inequality, int32_t lightest)
{
    const uint32_t first = deduction->premises.count;
    const term_t *terms = terms_of(deduction, inequality);
    deduction->scratch.count = 0;
    for (uint32_t i = 0; i < inequality->term_count; i++) {
        const literal_t opposite = literal_negate(terms[i].literal);
        if (is_true(deduction, opposite)) {
            VECTOR_PUSH(deduction->premises, finding_of(deduction, opposite));
            VECTOR_PUSH(deduction->scratch, (uint32_t)terms[i].weight);
        }
    }
    int32_t spare = lightest - 1 - inequality->slack;
    for (int32_t dropped = 1; spare > 0 && dropped > 0; spare -= dropped)
        dropped = drop_a_premise(deduction, first, spare);
}

static uint32_t begin_visit(deduction_t *deduction)
{
    return ++deduction->visits;
}

static reading_cost_t cost_of_premises(deduction_t *deduction, uint32_t first)
{
    const uint32_t visit = begin_visit(deduction);
    reading_cost_t cost = 0;
    for (uint32_t i = first; i < deduction->premises.count; i++) {
        const inference_id_t id = deduction->premises.items[i].inference;
        if (deduction->inferences.items[id].visit != visit)
            cost = SMALLER(cost + cost_of(deduction, id), COST_INFINITE - 1);
        deduction->inferences.items[id].visit = visit;
    }
    return cost;
}

/* A step to a helper atom is never said: it becomes part of the step that the helper serves. */
static bool gives_only_helpers(const deduction_t *deduction, const inequality_t *inequality)
{
    const term_t *terms = terms_of(deduction, inequality);
    for (uint32_t i = 0; i < inequality->term_count; i++)
        if (is_open(deduction, terms[i].literal) && !is_helper(deduction, terms[i].literal))
            return false;
    return inequality->slack >= 0;
}

static reading_cost_t own_cost(const deduction_t *deduction, const inequality_t *inequality,
                               uint32_t premise_count)
{
    if (gives_only_helpers(deduction, inequality))
        return 0;
    if (inequality->obvious && premise_count == 1 && inequality->slack >= 0)
        return COST_UNSPOKEN;
    return inequality->cost + COST_PREMISE * premise_count;
}

void schedule(deduction_t *deduction, inequality_id_t id)
{
    /* The cost is a guess from below, which infer_once() corrects if it matters. */
    const inequality_t *inequality = &deduction->inequalities.items[id];
    if (inequality->slack < inequality->heaviest)
        agenda_push(deduction, (task_t){0, id});
}

inference_id_t add_inference(deduction_t *deduction, inference_t inference, uint32_t first_premise)
{
    inference.first_premise = first_premise;
    inference.premise_count = deduction->premises.count - first_premise;
    inference.cost = inference.own_cost;
    if (inference.kind != INFERENCE_SUPPOSE) {
        inference.cost += cost_of_premises(deduction, first_premise);
        for (uint32_t i = first_premise; i < deduction->premises.count; i++)
            inference.depends |=
                deduction->inferences.items[deduction->premises.items[i].inference].depends;
    }
    /* A supposition that has just been closed no longer counts. */
    inference.depends &= (1U << deduction->depth) - 1;
    inference.scope = NO_INFERENCE;
    for (uint32_t depth = 0; depth < deduction->depth; depth++)
        if (inference.depends >> depth & 1)
            inference.scope = deduction->open[depth].inferences;
    VECTOR_PUSH(deduction->inferences, inference);
    return deduction->inferences.count - 1;
}

void assign(deduction_t *deduction, literal_t literal, inference_id_t reason)
{
    assert(is_open(deduction, literal));
    deduction->reasons[literal] = reason;
    VECTOR_PUSH(deduction->trail, literal);
    const occurrences_t *weakened = &deduction->occurrences[literal_negate(literal)];
    for (uint32_t i = 0; i < weakened->count; i++) {
        deduction->inequalities.items[weakened->items[i].inequality].slack -=
            weakened->items[i].weight;
        schedule(deduction, weakened->items[i].inequality);
    }
    budget_spend(deduction->budget, 1 + weakened->count);
}

static void assign_forced(deduction_t *deduction, inequality_id_t id, inference_id_t reason)
{
    const inequality_t inequality = deduction->inequalities.items[id];
    for (uint32_t i = 0; i < inequality.term_count; i++) {
        const term_t term = deduction->terms.items[inequality.first_term + i];
        if (term.weight > inequality.slack && is_open(deduction, term.literal))
            assign(deduction, term.literal, reason);
    }
}

progress_t infer_once(deduction_t *deduction)
{
    while (deduction->agenda.count > 0) {
        const task_t task = agenda_pop(deduction);
        const inequality_t *inequality = &deduction->inequalities.items[task.inequality];
        const int32_t lightest = lightest_forced(deduction, inequality);
        budget_spend(deduction->budget, 2 + inequality->term_count / 2);
        if (lightest == INT32_MAX)
            continue;
        const uint32_t first = deduction->premises.count;
        push_premises(deduction, inequality, lightest);
        const inference_t inference = {
            .kind = INFERENCE_APPLY,
            .inequality = task.inequality,
            .depends = inequality->within,
            .own_cost = own_cost(deduction, inequality, deduction->premises.count - first)};
        const reading_cost_t cost = inference.own_cost + cost_of_premises(deduction, first);
        if (cost > task.cost) {
            deduction->premises.count = first;
            agenda_push(deduction, (task_t){cost, task.inequality});
            continue;
        }
        const inference_id_t id = add_inference(deduction, inference, first);
        if (lightest == 0)
            return PROGRESS_CONTRADICTION;
        assign_forced(deduction, task.inequality, id);
        return PROGRESS_MADE;
    }
    return PROGRESS_NONE;
}

inference_id_t propagate(deduction_t *deduction, literal_t goal)
{
    progress_t progress = PROGRESS_MADE;
    while (progress == PROGRESS_MADE && (goal == NO_LITERAL || !is_true(deduction, goal)))
        progress = infer_once(deduction);
    return progress == PROGRESS_CONTRADICTION ? deduction->inferences.count - 1 : NO_INFERENCE;
}

checkpoint_t checkpoint_of(const deduction_t *deduction)
{
    return (checkpoint_t){.trail = deduction->trail.count,
                          .inferences = deduction->inferences.count,
                          .premises = deduction->premises.count,
                          .inequalities = deduction->inequalities.count,
                          .depth = deduction->depth};
}

void retract(deduction_t *deduction, checkpoint_t checkpoint)
{
    while (deduction->trail.count > checkpoint.trail) {
        const literal_t literal = VECTOR_POP(deduction->trail);
        const occurrences_t *weakened = &deduction->occurrences[literal_negate(literal)];
        deduction->reasons[literal] = NO_INFERENCE;
        for (uint32_t i = 0; i < weakened->count; i++)
            deduction->inequalities.items[weakened->items[i].inequality].slack +=
                weakened->items[i].weight;
    }
    deduction->agenda.count = 0;
    deduction->depth = checkpoint.depth;
    /* A sum stays true, though a case's own claims do not. */
    for (inequality_id_t id = checkpoint.inequalities; id < deduction->inequalities.count; id++) {
        if (deduction->inequalities.items[id].within)
            deduction->inequalities.items[id].slack = RETIRED_SLACK;
        schedule(deduction, id);
    }
}

void backtrack(deduction_t *deduction, checkpoint_t checkpoint)
{
    retract(deduction, checkpoint);
    deduction->inferences.count = checkpoint.inferences;
    deduction->premises.count = checkpoint.premises;
}

reading_cost_t total_cost(deduction_t *deduction, inference_id_t last)
{
    const uint32_t visit = begin_visit(deduction);
    indices_t *stack = &deduction->scratch;
    reading_cost_t cost = 0;
    stack->count = 0;
    for (VECTOR_PUSH(*stack, last); stack->count > 0;) {
        const inference_id_t id = VECTOR_POP(*stack);
        inference_t *inference = &deduction->inferences.items[id];
        if (id < deduction->first_argued || inference->visit == visit)
            continue;
        inference->visit = visit;
        cost += inference->own_cost;
        for (uint32_t i = 0; i < inference->premise_count; i++)
            VECTOR_PUSH(*stack, deduction->premises.items[inference->first_premise + i].inference);
        budget_spend(deduction->budget, 1);
    }
    return cost;
}

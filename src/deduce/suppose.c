/* Suppositions. When nothing follows directly, every open atom is tried both ways, and the one that
 * comes nearest to a contradiction is supposed. */
#include "deduction.h"

#include "resolvent/base/memory.h"

#include <assert.h>

static const finding_t NOTHING = {NO_LITERAL, NO_INFERENCE};

/* What supposing a literal leads to at once. */
typedef struct {
    reading_cost_t cost; /* of the contradiction, or COST_INFINITE */
    uint32_t gain;       /* the literals that become true */
} trial_t;

inference_id_t infer_all(deduction_t *deduction, literal_t goal)
{
    for (;;) {
        const inference_id_t contradiction = propagate(deduction, goal);
        if (contradiction != NO_INFERENCE || (goal != NO_LITERAL && is_true(deduction, goal)) ||
            deduction->depth > 0 || !find_sums(deduction))
            return contradiction;
    }
}

void suppose(deduction_t *deduction, clause_t literals)
{
    assert(deduction->agenda.count == 0 && deduction->depth < SUPPOSITION_LIMIT);
    const checkpoint_t before = checkpoint_of(deduction);
    deduction->open[deduction->depth++] = before;
    for (uint32_t i = 0; i < literals.length; i++)
        VECTOR_PUSH(deduction->premises, (finding_t){literals.literals[i], before.inferences});
    const inference_id_t id = add_inference(
        deduction, (inference_t){.kind = INFERENCE_SUPPOSE, .depends = 1U << before.depth},
        before.premises);
    for (uint32_t i = 0; i < literals.length; i++)
        assign(deduction, literals.literals[i], id);
}

inference_id_t close_supposition(deduction_t *deduction, finding_t result)
{
    assert(deduction->depth > 0);
    const checkpoint_t before = deduction->open[deduction->depth - 1];
    retract(deduction, before);
    VECTOR_PUSH(deduction->premises, result);
    return add_inference(deduction,
                         (inference_t){.kind = INFERENCE_CLOSE,
                                       .closes = before.inferences,
                                       .own_cost = COST_SUPPOSITION},
                         deduction->premises.count - 1);
}

static trial_t try_literal(deduction_t *deduction, literal_t literal)
{
    const checkpoint_t before = checkpoint_of(deduction);
    suppose(deduction, (clause_t){&literal, 1});
    const inference_id_t contradiction = propagate(deduction, NO_LITERAL);
    const trial_t trial = {contradiction == NO_INFERENCE ? COST_INFINITE
                                                         : total_cost(deduction, contradiction),
                           deduction->trail.count - before.trail};
    backtrack(deduction, before);
    return trial;
}

/* Lower is better. Best is an atom that fails both ways, which ends the argument. Next is one that
 * fails cheaply one way and gives much the other. Last is one that gives much both ways. */
static int64_t rank_of(trial_t supposed, trial_t denied)
{
    const int64_t tier = (int64_t)1 << 40;
    if (denied.cost < COST_INFINITE)
        return supposed.cost + denied.cost;
    if (supposed.cost < COST_INFINITE)
        return tier + (int64_t)(supposed.cost + COST_SUPPOSITION) * 1000 / (denied.gain + 2);
    return 3 * tier - (int64_t)SMALLER(supposed.gain, 100000) * SMALLER(denied.gain, 100000);
}

typedef struct {
    literal_t literal;
    int64_t rank;
    bool fails; /* at once */
} choice_t;

static void consider(deduction_t *deduction, atom_t atom, choice_t *best)
{
    if (!is_open(deduction, literal_of(atom, true)))
        return;
    const trial_t trials[] = {try_literal(deduction, literal_of(atom, false)),
                              try_literal(deduction, literal_of(atom, true))};
    /* Where either would do, a person supposes that something is so, not that it is not. */
    const bool value = trials[true].cost <= trials[false].cost ||
                       (trials[true].cost < COST_INFINITE && trials[false].cost < COST_INFINITE);
    const int64_t rank = rank_of(trials[value], trials[!value]);
    if (rank < best->rank)
        *best = (choice_t){literal_of(atom, value), rank, trials[value].cost < COST_INFINITE};
}

static bool is_constrained(const deduction_t *deduction, atom_t atom)
{
    return deduction->occurrences[literal_of(atom, true)].count > 0 ||
           deduction->occurrences[literal_of(atom, false)].count > 0;
}

static choice_t choose_supposition(deduction_t *deduction)
{
    choice_t best = {.literal = NO_LITERAL, .rank = INT64_MAX};
    for (uint32_t i = 0; i < deduction->case_atoms.count && within_budget(deduction); i++)
        consider(deduction, deduction->case_atoms.items[i], &best);
    if (best.literal != NO_LITERAL)
        return best;
    for (atom_t atom = 0; atom < deduction->theory->program->atom_count; atom++)
        if (is_constrained(deduction, atom) && budget_spend(deduction->budget, 1))
            consider(deduction, atom, &best);
    return best;
}

/* Goes on supposing, and denying what fails, until the goal or a contradiction is reached. */
static finding_t prove_by_lemmas(deduction_t *deduction, literal_t goal, uint32_t nesting)
{
    for (;;) {
        const inference_id_t contradiction = infer_all(deduction, goal);
        if (contradiction != NO_INFERENCE)
            return (finding_t){NO_LITERAL, contradiction};
        if (goal != NO_LITERAL && is_true(deduction, goal))
            return finding_of(deduction, goal);
        if (nesting == 0 || deduction->depth == SUPPOSITION_LIMIT)
            return NOTHING;
        const choice_t choice = choose_supposition(deduction);
        /* On the way to a literal the rules have models, so a mere guess need not fail. */
        if (choice.literal == NO_LITERAL || !within_budget(deduction) ||
            (!choice.fails && (goal != NO_LITERAL || nesting == 1)))
            return NOTHING;
        const finding_t lemma =
            prove_by_contradiction(deduction, literal_negate(choice.literal), nesting);
        if (lemma.literal == NO_LITERAL)
            return lemma;
    }
}

finding_t prove_by_contradiction(deduction_t *deduction, literal_t goal, uint32_t nesting)
{
    if (nesting == 0 || deduction->depth == SUPPOSITION_LIMIT)
        return NOTHING;
    const checkpoint_t before = checkpoint_of(deduction);
    const literal_t opposite = literal_negate(goal);
    suppose(deduction, (clause_t){&opposite, 1});
    const finding_t contradiction = prove_by_lemmas(deduction, NO_LITERAL, nesting - 1);
    if (contradiction.inference == NO_INFERENCE) {
        backtrack(deduction, before);
        return NOTHING;
    }
    /* A contradiction that did not need the supposition is one outside it too. */
    if (!(deduction->inferences.items[contradiction.inference].depends >> before.depth & 1)) {
        retract(deduction, before);
        return contradiction;
    }
    assign(deduction, goal, close_supposition(deduction, contradiction));
    return finding_of(deduction, goal);
}

typedef finding_t method_t(deduction_t *deduction, literal_t goal, uint32_t nesting);

static reading_cost_t cost_of_method(deduction_t *deduction, method_t *method, literal_t goal,
                                     uint32_t nesting)
{
    /* Each method gets a share, so that a hopeless one leaves enough for the other. */
    budget_t *whole = deduction->budget;
    budget_t share = budget_part(whole, (whole->limit - SMALLER(whole->spent, whole->limit)) / 3);
    const checkpoint_t before = checkpoint_of(deduction);
    deduction->budget = &share;
    const finding_t result = method(deduction, goal, nesting);
    const reading_cost_t cost =
        result.inference == NO_INFERENCE ? COST_INFINITE : total_cost(deduction, result.inference);
    deduction->budget = whole;
    budget_absorb(whole, &share);
    backtrack(deduction, before);
    return cost;
}

finding_t prove(deduction_t *deduction, literal_t goal, uint32_t nesting)
{
    const finding_t direct = prove_by_lemmas(deduction, goal, goal == NO_LITERAL ? nesting : 0);
    if (direct.inference != NO_INFERENCE || goal == NO_LITERAL)
        return direct;
    if (!is_open(deduction, goal))
        return prove_by_lemmas(deduction, NO_LITERAL, nesting);
    const reading_cost_t by_contradiction =
        cost_of_method(deduction, prove_by_contradiction, goal, nesting);
    const reading_cost_t by_lemmas = cost_of_method(deduction, prove_by_lemmas, goal, nesting);
    if (by_lemmas < by_contradiction)
        return prove_by_lemmas(deduction, goal, nesting);
    if (by_contradiction == COST_INFINITE)
        return NOTHING;
    /* Sums that the other method found may have something to give first. */
    const finding_t by_sums = prove_by_lemmas(deduction, goal, 0);
    if (by_sums.inference != NO_INFERENCE || !is_open(deduction, goal))
        return by_sums;
    return prove_by_contradiction(deduction, goal, nesting);
}

#include "resolvent/logic/shorten.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/cores.h"
#include "resolvent/logic/saturation.h"
#include "resolvent/logic/search.h"

/* A long proof earns more tries, as it has more to gain. */
enum {
    TRIES_AT_LEAST = 4,
    TRIES_FOR_EACH_STEP = 2,
    TRIES_AT_MOST = 50,
    CORES_TRIED = 10,
    FAVOURS = 2
};

/* No proof with this few resolutions is worth a search for a shorter one. */
enum { SHORT_ENOUGH = 2, LONG_PROOF = 24 };

/* Lowering units lengthens the clauses, which in a long proof costs more than it saves. */
enum { LOWERING_LIMIT = 2000 };

typedef struct {
    answer_t *answer;
    const word_t *facts;
    budget_t *budget;
    random_t random;
    proof_t best;
    uint32_t best_effort; /* what a proof must stay below to be kept */
    uint32_t cores, fewest;
    bool wants_shortcut, past_fewest;
} shortener_t;

uint32_t proof_effort(const proof_t *proof, const word_t *facts)
{
    uint32_t effort = 0;
    for (step_id_t id = 0; id < proof_length(proof); id++) {
        const step_t step = proof_step(proof, id);
        effort += !step_is_input(step) && !(facts && bitset_has(facts, step.pivot));
    }
    return effort;
}

/* Keeps `proof` if it is the best so far, and otherwise releases it. */
static void offer(shortener_t *shortener, proof_t proof)
{
    budget_spend(shortener->budget, proof.clauses.literals.count / 4);
    const uint32_t effort = proof_effort(&proof, shortener->facts);
    if (proof_length(&proof) == 0 || effort >= shortener->best_effort) {
        proof_free(&proof);
        return;
    }
    proof_free(&shortener->best);
    shortener->best = proof;
    shortener->best_effort = effort;
}

/* A split on an atom that has nothing to do with the matter only lengthens a proof. Those that the
 * best proof resolves on are known to matter. */
static void favour_pivots(shortener_t *shortener, search_t *search)
{
    const proof_t *best = &shortener->best;
    for (uint32_t i = 0; i < FAVOURS * proof_length(best); i++) {
        const step_t step = proof_step(best, random_below(&shortener->random, proof_length(best)));
        if (!step_is_input(step))
            search_favour(search, step.pivot);
    }
}

/* Returns a refutation of the clauses in `mask`, or an empty proof. */
static proof_t search_again(shortener_t *shortener, const word_t *mask)
{
    const store_t *premises = shortener->answer->premises;
    proof_t proof = {0};
    search_t *search = search_new(premises, (search_options_t){.mask = mask, .record = true});
    search_shuffle(search, &shortener->random);
    favour_pivots(shortener, search);
    budget_spend(shortener->budget, store_atom_count(premises));
    if (search_solve(search, (clause_t){0}, shortener->budget) == OUTCOME_UNSATISFIABLE)
        search_refutation(search, &proof);
    search_free(search);
    if (proof_length(&proof) > 0 && proof_length(&proof) <= LOWERING_LIMIT)
        proof_lower_units(&proof, shortener->facts);
    return proof;
}

/* Propagation takes the same path every time, unless a clause on that path is missing. */
static void drop_a_used_clause(shortener_t *shortener, word_t *mask)
{
    const proof_t *best = &shortener->best;
    for (unsigned tries = 0; tries < 4 && proof_length(best) > 0; tries++) {
        const step_id_t id = random_below(&shortener->random, proof_length(best));
        if (step_is_input(proof_step(best, id)) && proof_clause(best, id).length > 1) {
            bitset_remove(mask, proof_step(best, id).input);
            return;
        }
    }
}

/* A search that has only the best proof's clauses cannot be led astray by the others. */
static void keep_used_clauses(const shortener_t *shortener, word_t *mask, uint32_t words)
{
    memset(mask, 0, words * sizeof *mask);
    for (step_id_t id = 0; id < proof_length(&shortener->best); id++)
        if (step_is_input(proof_step(&shortener->best, id)))
            bitset_add(mask, proof_step(&shortener->best, id).input);
}

static bool worth_another_try(const shortener_t *shortener, uint32_t tries)
{
    const uint64_t earned = TRIES_AT_LEAST + (uint64_t)TRIES_FOR_EACH_STEP * shortener->best_effort;
    return shortener->budget->state == BUDGET_OPEN &&
           (tries == 0 ||
            (shortener->best_effort > SHORT_ENOUGH && tries < SMALLER(earned, TRIES_AT_MOST)));
}

static void search_repeatedly(shortener_t *shortener, const word_t *allowed)
{
    const uint32_t words = bitset_words(store_clause_count(shortener->answer->premises));
    for (uint32_t tries = 0; worth_another_try(shortener, tries); tries++) {
        word_t *mask = memory_copy(allowed, words, sizeof *mask);
        if (tries % 4 == 1)
            drop_a_used_clause(shortener, mask);
        if (tries % 4 == 3)
            keep_used_clauses(shortener, mask, words);
        offer(shortener, search_again(shortener, mask));
        free(mask);
    }
}

/* Saturation has no luck to try, but its proof too should use only the allowed clauses. */
static void saturate_again(shortener_t *shortener, const word_t *allowed)
{
    const answer_t *answer = shortener->answer;
    store_t *part = store_new(store_atom_count(answer->premises));
    clause_id_t first_support = 0;
    for (clause_id_t id = 0; id < store_clause_count(answer->premises); id++) {
        if (bitset_has(allowed, id)) {
            store_add(part, store_clause(answer->premises, id), (clause_tag_t){.origin = id});
            first_support += id < answer->first_assumed;
        }
    }
    result_t result = {0};
    if (first_support < store_clause_count(part))
        result = saturation_with_support(part, first_support, NULL, shortener->budget);
    if (result.outcome == OUTCOME_UNKNOWN)
        result = saturation_ordered(part, NULL, shortener->budget);
    for (step_id_t id = 0; id < proof_length(&result.refutation); id++) {
        step_t *step = &result.refutation.steps.items[id];
        if (step_is_input(*step))
            step->input = store_tag(part, step->input).origin;
    }
    offer(shortener, result.refutation);
    free(result.model);
    store_free(part);
}

static void prove_again(shortener_t *shortener, const word_t *allowed)
{
    if (shortener->answer->engine != ENGINE_SATURATION)
        search_repeatedly(shortener, allowed);
    else
        saturate_again(shortener, allowed);
}

static void move_best(shortener_t *shortener, proof_t *to)
{
    if (proof_length(&shortener->best) == 0)
        return;
    if (shortener->facts)
        proof_facts_first(&shortener->best, shortener->facts,
                          store_atom_count(shortener->answer->premises));
    proof_free(to);
    *to = shortener->best;
    shortener->best = (proof_t){0};
}

/* Settles the proof with the fewest groups. From here on, only a clearly shorter one is kept. */
static void look_for_shortcut(shortener_t *shortener)
{
    if (shortener->past_fewest || proof_length(&shortener->best) == 0)
        return;
    move_best(shortener, &shortener->answer->proof);
    shortener->past_fewest = true;
    shortener->best_effort = shortener->best_effort * 4 / 5 + 1;
}

/* A long proof is usually counting its way round a fact that a spare turn would give outright. */
static void try_every_group(shortener_t *shortener)
{
    if (!shortener->wants_shortcut || shortener->best_effort < LONG_PROOF ||
        shortener->best_effort == UINT32_MAX)
        return;
    look_for_shortcut(shortener);
    word_t *mask = store_mask_all(shortener->answer->premises);
    prove_again(shortener, mask);
    free(mask);
}

static uint32_t prove_from_core(void *context, const word_t *core, uint32_t size)
{
    shortener_t *shortener = context;
    if (shortener->cores == 0)
        shortener->fewest = size;
    shortener->cores++;
    if (size > shortener->fewest)
        look_for_shortcut(shortener);
    word_t *mask = partition_mask(partition_by_group(shortener->answer->premises), core);
    prove_again(shortener, mask);
    free(mask);
    if (shortener->cores == CORES_TRIED || size == 0)
        return 0;
    return shortener->wants_shortcut && shortener->best_effort > SHORT_ENOUGH ? UINT32_MAX : size;
}

static shortener_t shortener_of(answer_t *answer, const word_t *facts, budget_t *budget)
{
    return (shortener_t){
        .answer = answer, .facts = facts, .budget = budget, .best_effort = UINT32_MAX};
}

bool proof_shorten(answer_t *answer, const word_t *facts, budget_t *budget, proof_t *shortcut)
{
    shortener_t shortener = shortener_of(answer, facts, budget);
    const partition_t groups = partition_by_group(answer->premises);
    shortener.wants_shortcut = shortcut;
    if (groups.count > 0) {
        cores_enumerate(groups, prove_from_core, &shortener, budget);
        try_every_group(&shortener);
    } else {
        /* With no groups to leave out, the proof in hand is the one to beat. */
        offer(&shortener, answer->proof);
        answer->proof = (proof_t){0};
        if (answer->engine != ENGINE_SATURATION)
            prove_from_core(&shortener, NULL, 0);
    }
    const bool fewest = shortener.past_fewest || proof_length(&shortener.best) > 0;
    move_best(&shortener, shortener.past_fewest ? shortcut : &answer->proof);
    return fewest;
}

void proof_shorten_within(answer_t *answer, const word_t *mask, const word_t *facts,
                          budget_t *budget)
{
    shortener_t shortener = shortener_of(answer, facts, budget);
    prove_again(&shortener, mask);
    move_best(&shortener, &answer->proof);
}

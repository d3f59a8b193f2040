/* A puzzle's solutions, its smallest conflict and its spare clues. */
#include "switches.h"

#include "resolvent/base/memory.h"
#include "resolvent/logic/cores.h"
#include "resolvent/logic/search.h"

/* For the smallest conflict. Beyond it, one from which no clue can be left out will do. */
enum { SMALLEST_CONFLICT_ALLOWANCE = 30000000 };

/* Adds the clause that some shown atom differs from a model. */
static void exclude_model(const theory_t *theory, const word_t *model, store_t *store)
{
    literals_t differs = {0};
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++)
        if (bitset_has(theory->shown, atom))
            VECTOR_PUSH(differs, literal_of(atom, !bitset_has(model, atom)));
    store_add(store, clause_of(&differs), (clause_tag_t){0});
    VECTOR_FREE(differs);
}

static solutions_t find_solutions(const theory_t *theory, budget_t *budget, word_t *models[2])
{
    store_t *store = store_copy(theory->store);
    outcome_t outcome = OUTCOME_SATISFIABLE;
    for (uint32_t found = 0; found < 2 && outcome == OUTCOME_SATISFIABLE; found++) {
        search_t *search = search_new(store, (search_options_t){0});
        /* A second solution that is near the first shows best what the clues leave open. */
        for (atom_t atom = 0; models[0] && atom < theory->program->atom_count; atom++)
            search_prefer(search, literal_of(atom, bitset_has(models[0], atom)));
        outcome = search_solve(search, (clause_t){0}, budget);
        if (outcome == OUTCOME_SATISFIABLE)
            models[found] = memory_copy(search_model(search), bitset_words(store_atom_count(store)),
                                        sizeof(word_t));
        search_free(search);
        if (models[found])
            exclude_model(theory, models[found], store);
    }
    store_free(store);
    if (outcome == OUTCOME_UNKNOWN)
        return SOLUTIONS_UNKNOWN;
    return models[1] ? SOLUTIONS_SEVERAL : models[0] ? SOLUTIONS_ONE : SOLUTIONS_NONE;
}

/* An observed atom that is no fact is false, so the rules themselves change when one is dropped. */
static solutions_t solutions_without(const theory_t *theory, const clues_t *clues,
                                     const word_t *dropped, budget_t *budget)
{
    program_t view = *theory->program;
    view.facts = (facts_t){0};
    for (uint32_t i = 0; i < clues->count; i++)
        if (!bitset_has(dropped, i))
            VECTOR_PUSH(view.facts, *theory->origins.items[clues->items[i].first].fact);
    failure_t failure = {0};
    theory_t *rest = theory_ground(&view, NULL, 0, budget, &failure);
    survey_t survey = {0};
    const solutions_t solutions = rest && budget_spend(budget, store_clause_count(rest->store))
                                      ? find_solutions(rest, budget, survey.models)
                                      : SOLUTIONS_UNKNOWN;
    survey_free(&survey);
    theory_free(rest);
    VECTOR_FREE(view.facts);
    return solutions;
}

static bool has_observations(const theory_t *theory, const clues_t *clues)
{
    bool observed = false;
    for (uint32_t i = 0; i < clues->count; i++)
        observed = observed || (!clues->items[i].rule &&
                                is_observation(&theory->origins.items[clues->items[i].first]));
    return observed;
}

/* Clues may conflict only because others are there, though no clause says so: in Minesweeper, each
 * number also tells that its cell is not among the closed ones. Then the conflict is found again,
 * by dropping one clue after another. Returns whether the core could stay. */
static bool confirm_core(const theory_t *theory, const clues_t *clues, word_t *core,
                         budget_t *budget)
{
    word_t *dropped = bitset_new(clues->count);
    for (uint32_t i = 0; i < clues->count; i++)
        if (!bitset_has(core, i))
            bitset_add(dropped, i);
    const bool confirmed = solutions_without(theory, clues, dropped, budget) == SOLUTIONS_NONE;
    memset(dropped, 0, bitset_words(clues->count) * sizeof *dropped);
    for (uint32_t i = 0; !confirmed && i < clues->count; i++) {
        bitset_add(dropped, i);
        bitset_remove(core, i);
        if (solutions_without(theory, clues, dropped, budget) != SOLUTIONS_NONE) {
            bitset_remove(dropped, i);
            bitset_add(core, i);
        }
    }
    free(dropped);
    return confirmed;
}

typedef struct {
    word_t *core;
    uint32_t words;
} smallest_t;

static uint32_t take_first_core(void *context, const word_t *core, uint32_t size)
{
    const smallest_t *smallest = context;
    memcpy(smallest->core, core, smallest->words * sizeof *core);
    return size > 0 ? size - 1 : 0;
}

static bool find_conflict(const theory_t *theory, const switched_t *puzzle, budget_t *budget,
                          clues_t *conflict)
{
    const uint32_t count = puzzle->clues.count;
    row_t *parts = memory_new(count, sizeof *parts);
    smallest_t smallest = {bitset_new(count + 1), bitset_words(count + 1)};
    for (uint32_t i = 0; i < count; i++) {
        const clause_t on = {&puzzle->switches.items[i], 1};
        row_add(&parts[i], store_add(puzzle->store, on, (clause_tag_t){0}));
        bitset_add(smallest.core, i);
    }
    const partition_t partition = {puzzle->store, parts, count};
    budget_t part = budget_part(budget, SMALLEST_CONFLICT_ALLOWANCE);
    bool found = cores_enumerate(partition, take_first_core, &smallest, &part);
    budget_absorb(budget, &part);
    if (!found)
        core_minimize(partition, smallest.core, budget);
    if (has_observations(theory, &puzzle->clues) &&
        !confirm_core(theory, &puzzle->clues, smallest.core, budget))
        found = false;
    for (uint32_t i = 0; i < count; i++) {
        if (bitset_has(smallest.core, i))
            VECTOR_PUSH(*conflict, puzzle->clues.items[i]);
        VECTOR_FREE(parts[i]);
    }
    free(parts);
    free(smallest.core);
    return found;
}

typedef struct {
    const theory_t *theory;
    const switched_t *puzzle;
    search_t *search; /* for a second solution; NULL if some clues are observed */
    budget_t *budget;
} dropper_t;

static bool is_unique_without(const dropper_t *dropper, const word_t *dropped)
{
    const switched_t *puzzle = dropper->puzzle;
    if (!dropper->search)
        return solutions_without(dropper->theory, &puzzle->clues, dropped, dropper->budget) ==
               SOLUTIONS_ONE;
    literals_t assumed = {0};
    for (uint32_t i = 0; i < puzzle->switches.count; i++)
        VECTOR_PUSH(assumed,
                    literal_of(literal_atom(puzzle->switches.items[i]), !bitset_has(dropped, i)));
    const outcome_t outcome = search_solve(dropper->search, clause_of(&assumed), dropper->budget);
    VECTOR_FREE(assumed);
    return outcome == OUTCOME_UNSATISFIABLE;
}

static void find_spare_clues(const theory_t *theory, const switched_t *puzzle, budget_t *budget,
                             survey_t *survey)
{
    const clues_t *clues = &puzzle->clues;
    const bool observed = has_observations(theory, clues);
    exclude_model(theory, survey->models[0], puzzle->store);
    const dropper_t dropper = {
        .theory = theory,
        .puzzle = puzzle,
        .search = observed ? NULL : search_new(puzzle->store, (search_options_t){0}),
        .budget = budget};
    word_t *alone = bitset_new(clues->count);
    word_t *together = bitset_new(clues->count);
    for (uint32_t i = 0; i < clues->count && budget->state == BUDGET_OPEN; i++) {
        bitset_add(alone, i);
        bitset_add(together, i);
        const bool spare = is_unique_without(&dropper, alone);
        if (spare)
            VECTOR_PUSH(survey->spare, clues->items[i]);
        if (spare && is_unique_without(&dropper, together))
            VECTOR_PUSH(survey->spare_together, clues->items[i]);
        else
            bitset_remove(together, i);
        bitset_remove(alone, i);
    }
    free(alone);
    free(together);
    if (dropper.search)
        search_free(dropper.search);
}

survey_t survey_puzzle(const theory_t *theory, survey_depth_t depth, budget_t *budget)
{
    survey_t survey = {0};
    survey.solutions = find_solutions(theory, budget, survey.models);
    survey.finished = survey.solutions != SOLUTIONS_UNKNOWN;
    const bool wants_spare = survey.solutions == SOLUTIONS_ONE && depth == SURVEY_SPARE_CLUES;
    if (survey.solutions != SOLUTIONS_NONE && !wants_spare)
        return survey;
    switched_t puzzle = switched_of(theory);
    survey.clue_count = puzzle.clues.count;
    if (wants_spare) {
        find_spare_clues(theory, &puzzle, budget, &survey);
        survey.finished = budget->state == BUDGET_OPEN;
    } else {
        survey.finished = find_conflict(theory, &puzzle, budget, &survey.conflict);
    }
    switched_free(&puzzle);
    return survey;
}

void survey_free(survey_t *survey)
{
    free(survey->models[0]);
    free(survey->models[1]);
    VECTOR_FREE(survey->conflict);
    VECTOR_FREE(survey->spare);
    VECTOR_FREE(survey->spare_together);
    *survey = (survey_t){0};
}

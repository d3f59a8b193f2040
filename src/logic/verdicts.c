#include "resolvent/logic/verdicts.h"

#include "resolvent/logic/saturation.h"
#include "resolvent/logic/search.h"

typedef struct {
    const store_t *base;
    const atom_t *atoms;
    uint32_t count;
    budget_t *budget;
    search_t *search; /* NULL when saturating */
    word_t *seen[2];  /* seen[v]: the atoms that have the value v in some model */
} survey_t;

static void note_model(survey_t *survey, const word_t *model)
{
    for (uint32_t i = 0; i < bitset_words(store_atom_count(survey->base)); i++) {
        survey->seen[true][i] |= model[i];
        survey->seen[false][i] |= ~model[i];
    }
}

static outcome_t find_by_search(survey_t *survey, clause_t assumed)
{
    const outcome_t outcome = search_solve(survey->search, assumed, survey->budget);
    if (outcome != OUTCOME_SATISFIABLE)
        return outcome;
    note_model(survey, search_model(survey->search));
    /* Steer the next model towards values not seen yet, so that it settles more atoms. */
    for (uint32_t i = 0; i < survey->count; i++) {
        const atom_t atom = survey->atoms[i];
        search_prefer(survey->search, literal_of(atom, !bitset_has(survey->seen[true], atom)));
    }
    return outcome;
}

static outcome_t find_by_saturation(survey_t *survey, clause_t assumed)
{
    store_t *premises = store_copy(survey->base);
    result_t result = {0};
    if (assumed.length > 0) {
        store_add(premises, assumed, (clause_tag_t){0});
        result = saturation_with_support(premises, store_clause_count(survey->base), NULL,
                                         survey->budget);
    }
    if (result.outcome == OUTCOME_UNKNOWN)
        result = saturation_ordered(premises, NULL, survey->budget);
    const outcome_t outcome = result.outcome;
    if (outcome == OUTCOME_SATISFIABLE)
        note_model(survey, result.model);
    result_free(&result);
    store_free(premises);
    return outcome;
}

/* Looks for a model in which `assumed`, one literal or none, holds. */
static outcome_t find_model(survey_t *survey, clause_t assumed)
{
    return survey->search ? find_by_search(survey, assumed) : find_by_saturation(survey, assumed);
}

/* The atom has been seen with one value at least. The question is whether the other is possible. */
static verdict_t settle(survey_t *survey, atom_t atom)
{
    const bool can_be_true = bitset_has(survey->seen[true], atom);
    if (can_be_true && bitset_has(survey->seen[false], atom))
        return VERDICT_NEITHER;
    const literal_t unseen = literal_of(atom, !can_be_true);
    const outcome_t outcome = find_model(survey, (clause_t){&unseen, 1});
    if (outcome == OUTCOME_UNSATISFIABLE)
        return can_be_true ? VERDICT_TRUE : VERDICT_FALSE;
    return outcome == OUTCOME_SATISFIABLE ? VERDICT_NEITHER : VERDICT_UNKNOWN;
}

void verdicts_of_atoms(const store_t *base, const atom_t *atoms, uint32_t count, engine_t engine,
                       budget_t *budget, verdict_t *verdicts)
{
    const uint32_t atom_count = store_atom_count(base);
    survey_t survey = {
        .base = base,
        .atoms = atoms,
        .count = count,
        .budget = budget,
        .search = engine != ENGINE_SATURATION ? search_new(base, (search_options_t){0}) : NULL,
        .seen = {bitset_new(atom_count), bitset_new(atom_count)},
    };
    const outcome_t outcome = find_model(&survey, (clause_t){0});
    for (uint32_t i = 0; i < count; i++) {
        if (outcome == OUTCOME_SATISFIABLE)
            verdicts[i] = settle(&survey, atoms[i]);
        else
            verdicts[i] = outcome == OUTCOME_UNKNOWN ? VERDICT_UNKNOWN : VERDICT_INCONSISTENT;
    }
    if (survey.search)
        search_free(survey.search);
    free(survey.seen[false]);
    free(survey.seen[true]);
}

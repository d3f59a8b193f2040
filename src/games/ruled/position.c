#include "supposing.h"

#include "resolvent/base/memory.h"

/* The counts that may be spent on looking for a conflict smaller than the first that is found. */
enum { CONFLICT_TRIALS = 400 };

ruled_position_t *ruled_position_new(const ruleset_t *ruleset)
{
    ruled_position_t *position = memory_new(1, sizeof *position);
    *position = (ruled_position_t){
        .ruleset = ruleset,
        .view = theory_view(ruleset->theory),
        .made = bitset_new(ruleset->moves.count),
        .premises = premises_from(&ruleset->claims, ruleset->atom_count),
        .known = memory_new(ruleset->program->atom_count + 1, sizeof(certainty_t)),
        .risks = memory_new(ruleset->moves.count, sizeof(double))};
    return position;
}

void ruled_position_free(ruled_position_t *position)
{
    if (!position)
        return;
    theory_view_free(&position->view);
    VECTOR_FREE(position->steps);
    free(position->made);
    effects_free(&position->own_effects);
    premises_free(&position->premises);
    VECTOR_FREE(position->premise_ends);
    free(position->known);
    counting_free(position->counting);
    free(position->risks);
    free(position);
}

static void note_move(const ruleset_t *ruleset, theory_t *view, move_id_t id)
{
    const ruled_move_t *move = &ruleset->moves.items[id];
    theory_note_move(view, move->rule->predicate, move->arguments);
}

theory_t ruled_view_after(const ruled_position_t *position, move_id_t move)
{
    theory_t view = theory_view(position->ruleset->theory);
    for (uint32_t i = 0; i < position->steps.count; i++)
        note_move(position->ruleset, &view, position->steps.items[i].move);
    if (move != NO_RULED_MOVE)
        note_move(position->ruleset, &view, move);
    return view;
}

static bool allows_in(const ruled_position_t *position, const theory_t *view, move_id_t id,
                      bool *allowed, failure_t *failure)
{
    const ruled_move_t *move = &position->ruleset->moves.items[id];
    *allowed = !bitset_has(position->made, id);
    return !*allowed || !move->rule->condition ||
           theory_decides(view, move_instance(move, move->rule->condition), allowed, failure);
}

bool ruled_allows(const ruled_position_t *position, move_id_t move, bool *allowed,
                  failure_t *failure)
{
    return allows_in(position, &position->view, move, allowed, failure);
}

bool ruled_list_allowed(const ruled_position_t *position, move_id_t after, indices_t *moves,
                        failure_t *failure)
{
    theory_t view = ruled_view_after(position, after);
    bool good = true;
    moves->count = 0;
    for (move_id_t id = 0; good && id < position->ruleset->moves.count; id++) {
        bool allowed = false;
        good = allows_in(position, &view, id, &allowed, failure);
        if (allowed && id != after)
            VECTOR_PUSH(*moves, id);
    }
    theory_view_free(&view);
    return good;
}

part_id_t step_part(const effects_t *effects, const ruled_step_t *step, uint32_t reveal)
{
    const uint32_t *starts = effects->by_move[step->move].starts;
    for (uint32_t i = starts[reveal]; i < starts[reveal + 1]; i++)
        if (effects->values.items[i].value == step->values[reveal])
            return effects->values.items[i].when;
    return PART_FALSE;
}

/* What is known already is said again, so that a conflict can do without the earlier steps. */
static void learn(ruled_position_t *position, part_id_t part, bool value)
{
    const proposition_t *formulas = &ruled_effects(position)->formulas;
    literals_t plain = {0};
    premises_add(&position->premises, formulas, part, value);
    part_consequences(formulas, part, value, &plain);
    for (uint32_t i = 0; i < plain.count; i++)
        position->known[literal_atom(plain.items[i])] =
            certainty_of(literal_is_positive(plain.items[i]));
    VECTOR_FREE(plain);
}

bool ruled_advance(ruled_position_t *position, const ruled_step_t *step, const budget_t *budget,
                   failure_t *failure)
{
    const ruleset_t *ruleset = position->ruleset;
    const effects_t *effects = ruled_effects(position);
    learn(position, effects->by_move[step->move].loses, step->lost);
    for (uint32_t i = 0; !step->lost && i < ruleset->moves.items[step->move].rule->reveal_count;
         i++)
        learn(position, step_part(effects, step, i), true);
    VECTOR_PUSH(position->steps, *step);
    VECTOR_PUSH(position->premise_ends, position->premises.claims.count);
    bitset_add(position->made, step->move);
    note_move(ruleset, &position->view, step->move);
    counting_free(position->counting);
    position->counting = NULL;
    if (!ruleset->effects_change)
        return true;
    effects_free(&position->own_effects);
    return effects_make(ruleset, &position->view, budget, &position->own_effects, failure);
}

static double odds_of(counting_t *counting, literal_t literal)
{
    const double odds = counting_odds(counting, literal_atom(literal));
    if (literal_is_positive(literal))
        return odds;
    /* Only certainty may come out as 0 or 1. */
    return odds > 0 ? SMALLER(1 - odds, 1 - 1e-15) : 1;
}

/* With a name for each move's losing, one count gives every risk. */
counting_t *ruled_count_risks(const ruled_position_t *position, premises_t *premises, double *risks,
                              budget_t *budget, failure_t *failure)
{
    const effects_t *effects = ruled_effects(position);
    const uint32_t move_count = position->ruleset->moves.count;
    literal_t *names = memory_new(move_count, sizeof *names);
    for (move_id_t id = 0; id < move_count; id++) {
        const part_id_t loses = effects->by_move[id].loses;
        const bool is_open = loses > PART_TRUE && !bitset_has(position->made, id);
        names[id] = is_open ? premises_name(premises, &effects->formulas, loses) : NO_LITERAL;
        risks[id] = loses == PART_TRUE;
    }
    counting_t *counting = premises_count(premises, COUNT_DETAILED, budget, failure);
    for (move_id_t id = 0; counting && !counting_is_zero(counting) && id < move_count; id++)
        if (names[id] != NO_LITERAL)
            risks[id] = odds_of(counting, names[id]);
    free(names);
    return counting;
}

bool ruled_count(ruled_position_t *position, budget_t *budget, failure_t *failure)
{
    if (position->counting)
        return true;
    premises_t premises = premises_from(&position->premises.claims, position->premises.atom_count);
    position->counting = ruled_count_risks(position, &premises, position->risks, budget, failure);
    position->counted_atoms = premises.atom_count;
    premises_free(&premises);
    if (!position->counting || counting_is_zero(position->counting))
        return position->counting;
    for (atom_t atom = 0; atom < position->ruleset->program->atom_count; atom++) {
        const double odds = counting_odds(position->counting, atom);
        position->known[atom] = odds == 0 || odds == 1 ? certainty_of(odds == 1) : UNCERTAIN;
    }
    return true;
}

bool ruled_is_safe(const ruled_position_t *position, move_id_t move)
{
    const effects_t *effects = ruled_effects(position);
    if (position->counting)
        return position->risks[move] == 0;
    return part_certainty(&effects->formulas, effects->by_move[move].loses, position->known) ==
           SURELY_FALSE;
}

bool ruled_is_required(const ruled_position_t *position, move_id_t move)
{
    const literal_t excuse = position->ruleset->moves.items[move].excuse;
    return excuse != NO_LITERAL &&
           position->known[literal_atom(excuse)] == certainty_of(!literal_is_positive(excuse));
}

static bool find_none(const premises_t *premises, budget_t *budget, bool *none, failure_t *failure)
{
    counting_t *counting = premises_count(premises, COUNT_TOTAL, budget, failure);
    const bool good = counting;
    *none = good && counting_is_zero(counting);
    counting_free(counting);
    return good;
}

static bool is_secret_known(const ruled_position_t *position)
{
    const ruleset_t *ruleset = position->ruleset;
    for (atom_t atom = 0; atom < ruleset->program->atom_count; atom++)
        if (bitset_has(ruleset->theory->shown, atom) && position->known[atom] == UNCERTAIN)
            return false;
    return true;
}

/* This is far quicker to see than that the goal is false. */
static bool lacks_required_move(const ruled_position_t *position)
{
    for (move_id_t id = 0; id < position->ruleset->moves.count; id++)
        if (!bitset_has(position->made, id) && ruled_is_required(position, id))
            return true;
    return false;
}

bool ruled_is_won(ruled_position_t *position, const word_t *example, budget_t *budget, bool *won,
                  failure_t *failure)
{
    const node_t *goal = position->ruleset->program->goal.formula;
    *won = false;
    if (ruled_is_lost(position) || lacks_required_move(position))
        return true;
    if (!goal) {
        const bool counted = ruled_count(position, budget, failure);
        *won = counted && is_secret_known(position);
        return counted;
    }
    proposition_t formulas = {0};
    part_id_t root = PART_FALSE;
    bool good =
        proposition_add(&formulas, &position->view, instance_of(goal), budget, &root, failure);
    if (good && part_certainty(&formulas, root, position->known) != SURELY_FALSE &&
        (!example || part_holds(&formulas, root, example))) {
        premises_t denial =
            premises_from(&position->premises.claims, position->premises.atom_count);
        premises_add(&denial, &formulas, root, false);
        good = find_none(&denial, budget, won, failure);
        premises_free(&denial);
    }
    proposition_free(&formulas);
    return good;
}

typedef struct {
    const ruled_position_t *position;
    budget_t *budget;
    failure_t *failure;
    uint32_t trials;
    bool good;
} conflict_search_t;

/* A helper of a step that is left out is free, which changes a count but not whether it is 0. */
static bool is_conflict(conflict_search_t *search, const indices_t *steps)
{
    const ruled_position_t *position = search->position;
    premises_t premises = premises_from(&position->ruleset->claims, position->premises.atom_count);
    for (uint32_t i = 0; i < steps->count; i++) {
        const uint32_t step = steps->items[i];
        const uint32_t first =
            step > 0 ? position->premise_ends.items[step - 1] : position->ruleset->claims.count;
        VECTOR_APPEND(premises.claims, VECTOR_FROM(position->premises.claims, first),
                      position->premise_ends.items[step] - first);
    }
    bool none = false;
    search->good = search->good && find_none(&premises, search->budget, &none, search->failure);
    search->trials++;
    premises_free(&premises);
    return none;
}

/* Tries to make `chosen` a conflict with `missing` more of the steps before `end`. */
static bool complete_conflict(conflict_search_t *search, indices_t *chosen, uint32_t missing,
                              uint32_t end)
{
    if (missing == 0)
        return is_conflict(search, chosen);
    for (uint32_t step = end; step-- > 0 && search->good && search->trials < CONFLICT_TRIALS;) {
        VECTOR_PUSH(*chosen, step);
        if (complete_conflict(search, chosen, missing - 1, step))
            return true;
        chosen->count--;
    }
    return false;
}

bool ruled_find_conflict(const ruled_position_t *position, budget_t *budget, indices_t *steps,
                         failure_t *failure)
{
    conflict_search_t search = {position, budget, failure, .good = true};
    for (uint32_t step = 0; step < position->steps.count; step++)
        VECTOR_PUSH(*steps, step);
    for (uint32_t i = steps->count; i-- > 0 && search.good;) {
        const uint32_t step = steps->items[i];
        steps->items[i] = VECTOR_POP(*steps);
        if (!is_conflict(&search, steps))
            VECTOR_PUSH(*steps, step);
    }
    indices_t smaller = {0};
    search.trials = 0;
    for (uint32_t size = 1; size < steps->count; size++) {
        if (complete_conflict(&search, &smaller, size, position->steps.count)) {
            steps->count = 0;
            VECTOR_APPEND(*steps, smaller.items, smaller.count);
        }
    }
    VECTOR_FREE(smaller);
    VECTOR_SORT_UNIQUE(*steps);
    return search.good;
}

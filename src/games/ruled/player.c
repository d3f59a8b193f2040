#include "resolvent/games/ruled/player.h"

#include "supposing.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/referee.h"

#include <math.h>

/* The secrets from which the information of a move is reckoned. */
enum { SAMPLE_SIZE = 512 };

/* Less than this is a rounding error. */
static const double LEAST_BITS = 1e-9;

/* The moves that must be made anyway can come in any order, and need no new count. Those next to
 * the last one come first, which is easier to watch. */
static bool choose_required(const ruled_position_t *position, ruled_choice_t *choice,
                            failure_t *failure)
{
    const uint32_t count = position->ruleset->moves.count;
    const move_id_t last = position->steps.count > 0 ? VECTOR_LAST(position->steps).move : 0;
    for (uint32_t i = 0; i < 2 * count; i++) {
        const move_id_t id = i % 2 ? last + (i + 1) / 2 : last - i / 2;
        bool allowed = false;
        if (id < count && !bitset_has(position->made, id) && ruled_is_required(position, id) &&
            ruled_is_safe(position, id) && !ruled_allows(position, id, &allowed, failure))
            return false;
        if (allowed) {
            *choice = (ruled_choice_t){.move = id, .motive = MOTIVE_REQUIRED};
            break;
        }
    }
    return true;
}

static double entropy(const ruled_position_t *position, move_id_t move, const secrets_t *secrets)
{
    uint16_t answers[SAMPLE_SIZE];
    uint32_t sizes[SAMPLE_SIZE + 1] = {0};
    const uint32_t kinds = ruled_number_answers(position, move, secrets, answers);
    for (uint32_t i = 0; i < secrets->count; i++)
        sizes[answers[i]]++;
    double bits = 0;
    for (uint32_t i = 0; i < kinds; i++)
        if (sizes[i] > 0)
            bits += sizes[i] * log2((double)secrets->count / sizes[i]) / secrets->count;
    return bits;
}

double ruled_information(const ruled_position_t *position, move_id_t move)
{
    const secrets_t secrets = ruled_sample(position, SAMPLE_SIZE);
    const double bits = entropy(position, move, &secrets);
    free(secrets.words);
    return bits;
}

/* A sample may miss a rare answer. This finds out whether any secret answers unlike `example`. */
static bool find_rare_answer(const ruled_position_t *position, move_id_t move,
                             const word_t *example, budget_t *budget, bool *found,
                             failure_t *failure)
{
    const effects_t *effects = ruled_effects(position);
    const ruled_step_t step = ruled_answer(position, move, example);
    premises_t premises = premises_from(&position->premises.claims, position->premises.atom_count);
    for (uint32_t i = 0; i < position->ruleset->moves.items[move].rule->reveal_count; i++)
        premises_add(&premises, &effects->formulas, step_part(effects, &step, i), true);
    counting_t *same = premises_count(&premises, COUNT_TOTAL, budget, failure);
    const bool good = same;
    *found = good && mpz_cmp(counting_total(same), counting_total(position->counting)) != 0;
    counting_free(same);
    premises_free(&premises);
    return good;
}

static bool choose_informative(const ruled_position_t *position, const indices_t *safe,
                               budget_t *budget, ruled_choice_t *choice, failure_t *failure)
{
    const secrets_t secrets = ruled_sample(position, SAMPLE_SIZE);
    for (uint32_t i = 0; i < safe->count; i++) {
        const double bits = entropy(position, safe->items[i], &secrets);
        if (bits > choice->bits + LEAST_BITS)
            *choice = (ruled_choice_t){safe->items[i], MOTIVE_INFORMATIVE, .bits = bits};
    }
    bool good = true;
    bool found = choice->move != NO_RULED_MOVE || secrets.is_complete;
    for (uint32_t i = 0; good && !found && i < safe->count; i++) {
        good = find_rare_answer(position, safe->items[i], secrets.words, budget, &found, failure);
        if (found)
            *choice = (ruled_choice_t){.move = safe->items[i], .motive = MOTIVE_INFORMATIVE};
    }
    free(secrets.words);
    return good;
}

/* How far a goal is from being proved: the number of its conjuncts that are not. */
static uint32_t distance(const proposition_t *formulas, part_id_t id, const certainty_t *known)
{
    const part_t *part = &formulas->parts.items[id];
    if (part->kind != PART_AND)
        return id == PART_FALSE ? UINT16_MAX : part_certainty(formulas, id, known) != SURELY_TRUE;
    uint32_t sum = 0;
    for (uint32_t i = 0; i < part->count; i++)
        sum += distance(formulas, part_input(formulas, part, i), known);
    return sum;
}

static bool measure_goal(const ruled_position_t *position, move_id_t after, const budget_t *budget,
                         uint32_t *away, failure_t *failure)
{
    const node_t *goal = position->ruleset->program->goal.formula;
    *away = 0;
    if (!goal || !goal->mentions_move)
        return true;
    theory_t view = ruled_view_after(position, after);
    proposition_t formulas = {0};
    part_id_t root = PART_FALSE;
    const bool good = proposition_add(&formulas, &view, instance_of(goal), budget, &root, failure);
    if (good)
        *away = distance(&formulas, root, position->known);
    proposition_free(&formulas);
    theory_view_free(&view);
    return good;
}

/* Prefers the move that brings the goal nearest, and then one that allows a new move. */
static bool choose_progress(const ruled_position_t *position, const indices_t *safe,
                            const indices_t *allowed, const budget_t *budget,
                            ruled_choice_t *choice, failure_t *failure)
{
    uint32_t nearest = 0;
    bool good = measure_goal(position, NO_RULED_MOVE, budget, &nearest, failure);
    for (uint32_t i = 0, away = 0; good && i < safe->count; i++) {
        good = measure_goal(position, safe->items[i], budget, &away, failure);
        if (away < nearest)
            *choice = (ruled_choice_t){.move = safe->items[i], .motive = MOTIVE_PROGRESS};
        nearest = SMALLER(nearest, away);
    }
    indices_t next = {0};
    for (uint32_t i = 0; good && choice->move == NO_RULED_MOVE && i < safe->count; i++) {
        good = ruled_list_allowed(position, safe->items[i], &next, failure);
        for (uint32_t k = 0; k < next.count; k++)
            if (!clause_contains((clause_t){allowed->items, allowed->count}, next.items[k]))
                *choice = (ruled_choice_t){.move = safe->items[i], .motive = MOTIVE_PROGRESS};
    }
    VECTOR_FREE(next);
    return good;
}

static bool choose_risk(const ruled_position_t *position, const indices_t *risky, budget_t *budget,
                        ruled_choice_t *choice, failure_t *failure)
{
    *choice = (ruled_choice_t){.motive = MOTIVE_ENDGAME, .least_risk = 1};
    for (uint32_t i = 0; i < risky->count; i++)
        choice->least_risk = SMALLER(choice->least_risk, position->risks[risky->items[i]]);
    choice->move = endgame_choose(position, risky, &choice->chance);
    if (choice->move == NO_RULED_MOVE) {
        choice->motive = MOTIVE_LEAST_RISK;
        if (!lookahead_choose(position, risky, budget, &choice->move, failure))
            return false;
    }
    choice->risk = position->risks[choice->move];
    return true;
}

/* Whether safe moves that do nothing one at a time might do something together. */
static bool may_add_up(const ruled_position_t *position, uint32_t allowed, uint32_t risky)
{
    const ruleset_t *ruleset = position->ruleset;
    const program_t *program = ruleset->program;
    const bool has_barred_moves = position->steps.count + allowed < ruleset->moves.count;
    for (uint32_t i = 0; has_barred_moves && i < program->moves.count; i++) {
        const node_t *condition = program->moves.items[i]->condition;
        if (condition && condition->mentions_move)
            return true;
    }
    return ruleset->effects_change ||
           (risky == 0 && program->goal.formula && program->goal.formula->mentions_move);
}

static bool choose_counted(const ruled_position_t *position, budget_t *budget,
                           ruled_choice_t *choice, failure_t *failure)
{
    indices_t allowed = {0};
    indices_t safe = {0};
    indices_t risky = {0};
    bool good = ruled_list_allowed(position, NO_RULED_MOVE, &allowed, failure);
    for (uint32_t i = 0; i < allowed.count; i++) {
        const double risk = position->risks[allowed.items[i]];
        indices_t *list = risk == 0 ? &safe : &risky;
        if (risk < 1)
            VECTOR_PUSH(*list, allowed.items[i]);
    }
    if (good && safe.count > 0)
        good = choose_informative(position, &safe, budget, choice, failure);
    if (good && safe.count > 0 && choice->move == NO_RULED_MOVE)
        good = choose_progress(position, &safe, &allowed, budget, choice, failure);
    if (good && safe.count > 0 && choice->move == NO_RULED_MOVE &&
        may_add_up(position, allowed.count, risky.count))
        *choice = (ruled_choice_t){.move = safe.items[0], .motive = MOTIVE_PROGRESS};
    if (good && risky.count > 0 && choice->move == NO_RULED_MOVE)
        good = choose_risk(position, &risky, budget, choice, failure);
    VECTOR_FREE(allowed);
    VECTOR_FREE(safe);
    VECTOR_FREE(risky);
    return good;
}

bool ruled_choose(ruled_position_t *position, budget_t *budget, ruled_choice_t *choice,
                  failure_t *failure)
{
    *choice = (ruled_choice_t){.move = NO_RULED_MOVE};
    bool good = choose_required(position, choice, failure);
    if (good && choice->move == NO_RULED_MOVE && !position->counting)
        good = ruled_count(position, budget, failure) && choose_required(position, choice, failure);
    return good &&
           (choice->move != NO_RULED_MOVE || choose_counted(position, budget, choice, failure));
}

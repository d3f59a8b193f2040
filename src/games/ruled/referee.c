#include "resolvent/games/ruled/referee.h"

#include "supposing.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/player.h"

bool ruled_check_secret(const ruleset_t *ruleset, const word_t *secret, budget_t *budget,
                        bool *fits, failure_t *failure)
{
    premises_t premises = premises_from(&ruleset->claims, ruleset->atom_count);
    for (atom_t atom = 0; atom < ruleset->program->atom_count; atom++)
        premises_add_literal(&premises, literal_of(atom, bitset_has(secret, atom)));
    counting_t *counting = premises_count(&premises, COUNT_TOTAL, budget, failure);
    const bool good = counting;
    *fits = good && !counting_is_zero(counting);
    counting_free(counting);
    premises_free(&premises);
    return good;
}

/* Marks the excuses that a step's answer takes away by itself. Returns whether there may be any. */
static bool note_consequences(const ruled_position_t *position, const ruled_step_t *step,
                              certainty_t *alone)
{
    const effects_t *effects = ruled_effects(position);
    literals_t plain = {0};
    for (uint32_t i = 0; i < position->ruleset->moves.items[step->move].rule->reveal_count; i++)
        part_consequences(&effects->formulas, step_part(effects, step, i), true, &plain);
    for (uint32_t i = 0; i < plain.count; i++)
        alone[literal_atom(plain.items[i])] = certainty_of(literal_is_positive(plain.items[i]));
    const bool any = plain.count > 0;
    VECTOR_FREE(plain);
    return any;
}

bool ruled_cascade(ruled_position_t *position, const word_t *secret, const budget_t *budget,
                   failure_t *failure)
{
    const ruleset_t *ruleset = position->ruleset;
    const effects_t *effects = &ruleset->effects;
    if (ruleset->effects_change || ruled_is_lost(position))
        return true;
    certainty_t *alone = memory_new(ruleset->program->atom_count + 1, sizeof *alone);
    bool good = true;
    for (uint32_t next = position->steps.count - 1; good && next < position->steps.count; next++) {
        if (!note_consequences(position, &position->steps.items[next], alone))
            continue;
        for (move_id_t id = 0; good && id < ruleset->moves.count; id++) {
            const part_id_t loses = effects->by_move[id].loses;
            bool allowed = false;
            if (loses != PART_FALSE && ruled_is_required(position, id) &&
                part_certainty(&effects->formulas, loses, alone) == SURELY_FALSE)
                good = ruled_allows(position, id, &allowed, failure);
            if (good && allowed) {
                const ruled_step_t step = ruled_answer(position, id, secret);
                good = ruled_advance(position, &step, budget, failure);
            }
        }
    }
    free(alone);
    return good;
}

static bool play_one(ruled_position_t *position, const word_t *secret, budget_t *budget,
                     ruled_score_t *score, ruled_result_t *result, failure_t *failure)
{
    bool won = false;
    ruled_choice_t choice = {.move = NO_RULED_MOVE};
    if (!ruled_is_won(position, secret, budget, &won, failure) ||
        (!won && !ruled_choose(position, budget, &choice, failure)))
        return false;
    if (choice.move == NO_RULED_MOVE) {
        *result = won ? RULED_WON : RULED_STUCK;
        return true;
    }
    const ruled_step_t step = ruled_answer(position, choice.move, secret);
    score->guesses += choice.risk > 0;
    score->safe_losses += choice.risk == 0 && step.lost;
    *result = step.lost ? RULED_LOST : RULED_GOING;
    return ruled_advance(position, &step, budget, failure);
}

bool ruled_play_out(const ruleset_t *ruleset, const word_t *secret, const budget_t *budget,
                    ruled_score_t *score, failure_t *failure)
{
    ruled_position_t *position = ruled_position_new(ruleset);
    ruled_score_t after = *score;
    ruled_result_t result = RULED_GOING;
    bool good = true;
    while (good && result == RULED_GOING) {
        budget_t fresh = *budget;
        good = play_one(position, secret, &fresh, &after, &result, failure);
    }
    after.games++;
    after.wins += result == RULED_WON;
    after.stuck += result == RULED_STUCK;
    after.moves += position->steps.count;
    after.most_moves = LARGER(after.most_moves, position->steps.count);
    if (good)
        *score = after;
    ruled_position_free(position);
    return good;
}

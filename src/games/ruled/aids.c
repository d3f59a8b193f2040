#include "resolvent/games/ruled/aids.h"

#include "supposing.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/referee.h"

static word_t *atoms_of_answer(const ruled_position_t *position, move_id_t move)
{
    const effects_t *effects = ruled_effects(position);
    const effect_t *effect = &effects->by_move[move];
    word_t *set = bitset_new(position->ruleset->program->atom_count + 1);
    indices_t atoms = {0};
    for (uint32_t i = effect->starts[0]; i < effect->starts[1]; i++)
        part_atoms(&effects->formulas, effects->values.items[i].when, &atoms);
    for (uint32_t i = 0; i < atoms.count; i++)
        bitset_add(set, atoms.items[i]);
    VECTOR_FREE(atoms);
    return set;
}

chord_t ruled_chord(const ruled_position_t *position, move_id_t move, const word_t *flags)
{
    const ruleset_t *ruleset = position->ruleset;
    const move_rule_t *rule = ruleset->moves.items[move].rule;
    chord_t chord = {0};
    if (!bitset_has(position->made, move) || ruleset->effects_change || rule->reveal_count != 1 ||
        rule->reveals[0].question.form == FORM_YES_NO)
        return chord;
    for (uint32_t i = 0; i < position->steps.count; i++)
        if (position->steps.items[i].move == move)
            chord.number = position->steps.items[i].values[0];
    word_t *counted = atoms_of_answer(position, move);
    for (move_id_t id = 0; id < ruleset->moves.count; id++) {
        const literal_t loses =
            part_literal(&ruleset->effects.formulas, ruleset->effects.by_move[id].loses);
        if (loses == NO_LITERAL || !literal_is_positive(loses) ||
            !bitset_has(counted, literal_atom(loses)) || bitset_has(position->made, id))
            continue;
        if (bitset_has(flags, id))
            chord.flagged++;
        else
            VECTOR_PUSH(chord.others, id);
    }
    free(counted);
    return chord;
}

static bool answers_agree(const ruled_step_t *a, const ruled_step_t *b)
{
    return a->lost == b->lost && memcmp(a->values, b->values, sizeof a->values) == 0;
}

ruled_step_t *ruled_foresee(const ruled_position_t *position, move_id_t move)
{
    const uint32_t atoms = position->ruleset->program->atom_count;
    ruled_step_t *answers = memory_new(atoms + 1, sizeof *answers);
    for (atom_t atom = 0; atom < atoms; atom++)
        answers[atom].move = NO_RULED_MOVE;
    if (counting_summary(position->counting).count > FORESEEN_LIMIT)
        return answers;
    secrets_t secrets = ruled_sample(position, FORESEEN_LIMIT);
    word_t *seen = bitset_new(atoms + 1);
    for (uint32_t i = 0; i < secrets.count; i++) {
        const word_t *secret = secrets_get(&secrets, i);
        const ruled_step_t answer = ruled_answer(position, move, secret);
        for (atom_t atom = 0; atom < atoms; atom++) {
            if (!bitset_has(secret, atom))
                continue;
            if (!bitset_has(seen, atom))
                answers[atom] = answer;
            else if (!answers_agree(&answers[atom], &answer))
                answers[atom].move = NO_RULED_MOVE;
            bitset_add(seen, atom);
        }
    }
    free(seen);
    free(secrets.words);
    return answers;
}

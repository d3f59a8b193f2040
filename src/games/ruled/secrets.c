/* Single secrets: drawing them, and the answers that they give. */
#include "supposing.h"

#include "resolvent/base/memory.h"
#include "resolvent/games/ruled/referee.h"

#include <assert.h>

/* A drawn model has the helpers too, of which a count may have added any number. */
static void draw(const ruled_position_t *position, random_t *random, word_t *model, word_t *secret)
{
    const uint32_t atoms = position->ruleset->program->atom_count;
    memset(model, 0, bitset_words(position->counted_atoms) * sizeof *model);
    counting_draw(position->counting, random, model);
    vector_copy(secret, model, bitset_words(atoms) * sizeof *model);
    if (atoms % WORD_BITS != 0)
        secret[atoms / WORD_BITS] &= bitset_bit(atoms) - 1;
}

word_t *ruled_deal(const ruled_position_t *position, random_t *random)
{
    word_t *model = bitset_new(position->counted_atoms + 1);
    word_t *secret = bitset_new(position->ruleset->program->atom_count + 1);
    draw(position, random, model, secret);
    free(model);
    return secret;
}

ruled_step_t ruled_answer(const ruled_position_t *position, move_id_t move, const word_t *secret)
{
    const effects_t *effects = ruled_effects(position);
    const effect_t *effect = &effects->by_move[move];
    ruled_step_t step = {.move = move,
                         .lost = part_holds(&effects->formulas, effect->loses, secret)};
    for (uint32_t i = 0; !step.lost && i < position->ruleset->moves.items[move].rule->reveal_count;
         i++) {
        uint32_t k = effect->starts[i];
        while (k + 1 < effect->starts[i + 1] &&
               !part_holds(&effects->formulas, effects->values.items[k].when, secret))
            k++;
        step.values[i] = effects->values.items[k].value;
    }
    return step;
}

/* Files the secret after the last, unless it is there already. */
static bool is_new(const secrets_t *secrets, hash_t *seen)
{
    const word_t *secret = secrets_get(secrets, secrets->count);
    const size_t size = secrets->stride * sizeof *secret;
    const uint32_t code = hash_bytes(secret, size);
    hash_probe_t probe = hash_probe(seen, code);
    for (uint32_t index = 0; hash_next(&probe, &index);)
        if (memcmp(secrets_get(secrets, index), secret, size) == 0)
            return false;
    hash_insert(seen, code, secrets->count);
    return true;
}

/* The number of secrets is known, so drawing until that many have been seen lists them all. */
secrets_t ruled_sample(const ruled_position_t *position, uint32_t limit)
{
    const uint64_t total = counting_summary(position->counting).count;
    const uint32_t wanted = (uint32_t)SMALLER(total, limit);
    secrets_t secrets = {.stride = bitset_words(position->ruleset->program->atom_count + 1),
                         .is_complete = total <= limit};
    secrets.words = memory_new((size_t)wanted * secrets.stride, sizeof(word_t));
    word_t *model = bitset_new(position->counted_atoms + 1);
    random_t random = {position->steps.count};
    hash_t seen = {0};
    while (secrets.count < wanted) {
        draw(position, &random, model, secrets.words + (size_t)secrets.count * secrets.stride);
        if (!secrets.is_complete || is_new(&secrets, &seen))
            secrets.count++;
    }
    hash_free(&seen);
    free(model);
    return secrets;
}

uint32_t ruled_number_answers(const ruled_position_t *position, move_id_t move,
                              const secrets_t *secrets, uint16_t *answers)
{
    assert(secrets->count < UINT16_MAX);
    VECTOR(ruled_step_t) seen = {0};
    for (uint32_t i = 0; i < secrets->count; i++) {
        const ruled_step_t step = ruled_answer(position, move, secrets_get(secrets, i));
        uint32_t k = 0;
        while (k < seen.count && memcmp(seen.items[k].values, step.values, sizeof step.values) != 0)
            k++;
        if (k == seen.count && !step.lost)
            VECTOR_PUSH(seen, step);
        answers[i] = step.lost ? 0 : (uint16_t)(k + 1);
    }
    const uint32_t count = seen.count + 1;
    VECTOR_FREE(seen);
    return count;
}

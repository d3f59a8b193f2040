#include "greedy.h"

#include "resolvent/base/memory.h"

greedy_t greedy_new(const variant_t *variant, policy_t policy, uint32_t count)
{
    return (greedy_t){variant, policy.candidates_only, criterion_new(policy.strategy, count),
                      .codes = codes_all(variant)};
}

uint32_t fresh_after_guess(const variant_t *variant, uint32_t fresh, const code_t *guess)
{
    for (uint32_t i = 0; i < variant->length; i++)
        fresh = LARGER(fresh, guess->symbols[i] + 1U);
    return fresh;
}

uint32_t fresh_after_turns(const variant_t *variant, const turns_t *turns)
{
    uint32_t zero = 0;
    uint32_t fresh =
        variant->no_leading_zero && variant_find_symbol(variant, '0', &zero) ? zero + 1 : 0;
    for (uint32_t i = 0; i < turns->count; i++)
        fresh = fresh_after_guess(variant, fresh, &turns->items[i].guess);
    return fresh;
}

static bool keeps_order(const variant_t *variant, const code_t *code, uint32_t fresh)
{
    for (uint32_t i = 0; i < variant->length; i++) {
        if (code->symbols[i] > fresh)
            return false;
        fresh += code->symbols[i] == fresh;
    }
    return true;
}

void greedy_prepare(greedy_t *greedy, uint32_t fresh)
{
    codes_t *guesses = &greedy->by_fresh[fresh].guesses;
    if (guesses->count > 0 || greedy->candidates_only)
        return;
    for (uint32_t i = 0; i < greedy->codes.count; i++)
        if (keeps_order(greedy->variant, &greedy->codes.items[i], fresh))
            VECTOR_PUSH(*guesses, greedy->codes.items[i]);
    greedy->by_fresh[fresh].panel = panel_new(greedy->variant, guesses->items, guesses->count);
}

static code_t choose_candidate(const greedy_t *greedy, subset_t candidates)
{
    panel_t panel = panel_of_set(greedy->variant, candidates);
    const uint32_t best = rank_best(&greedy->criterion, &panel, candidates);
    panel_free(&panel);
    return *subset_code(candidates, best);
}

code_t greedy_choose(const greedy_t *greedy, subset_t candidates, uint32_t fresh)
{
    if (greedy->candidates_only)
        return choose_candidate(greedy, candidates);
    const uint32_t best = rank_best(&greedy->criterion, &greedy->by_fresh[fresh].panel, candidates);
    return greedy->by_fresh[fresh].guesses.items[best];
}

void greedy_free(greedy_t *greedy)
{
    for (uint32_t fresh = 0; fresh <= SYMBOLS_MAX; fresh++) {
        VECTOR_FREE(greedy->by_fresh[fresh].guesses);
        panel_free(&greedy->by_fresh[fresh].panel);
    }
    VECTOR_FREE(greedy->codes);
    criterion_free(&greedy->criterion);
}

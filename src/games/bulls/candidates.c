#include "resolvent/games/bulls/candidates.h"

#include "resolvent/logic/models.h"
#include "resolvent/rules/counting.h"

enum { SAMPLE_SIZE = 400, SAMPLE_ALLOWANCE = 3000000 };

typedef struct {
    const rulebook_t *rulebook;
    codes_t codes;
} lister_t;

static void add_model(void *context, const word_t *model)
{
    lister_t *lister = context;
    VECTOR_PUSH(lister->codes, rulebook_decode(lister->rulebook, model));
}

static void sort(codes_t *codes)
{
    if (codes->count > 1)
        qsort(codes->items, codes->count, sizeof(code_t), code_compare);
}

/* Bounds see only the counts of bulls, so they pay where those are all the clues, and codes many.
 */
static model_count_t enumerate(const variant_t *variant, const theory_t *theory,
                               enumeration_t enumeration, budget_t *budget)
{
    if (variant->replies != REPLIES_BULLS_ONLY || variant_is_listable(variant))
        return models_enumerate(theory->store, enumeration, budget);
    claim_list_t claims = theory_claims(theory);
    const model_count_t count =
        models_enumerate_by_bounds(theory->store, &claims, enumeration, budget);
    VECTOR_FREE(claims);
    return count;
}

candidates_t candidates_list(const rulebook_t *rulebook, const theory_t *theory, budget_t *budget)
{
    const bool listable = variant_is_listable(&rulebook->variant);
    lister_t lister = {.rulebook = rulebook};
    word_t *shown = rulebook_code_atoms(rulebook, theory);
    const enumeration_t enumeration = {.shown = shown,
                                       .limit = listable ? LISTABLE_LIMIT : LISTING_LIMIT,
                                       .patience = listable ? 0 : LISTING_PATIENCE,
                                       .visit = add_model,
                                       .context = &lister};
    const bool exact = enumerate(&rulebook->variant, theory, enumeration, budget).exact;
    free(shown);
    sort(&lister.codes);
    return (candidates_t){lister.codes, exact};
}

codes_t candidates_sample(const rulebook_t *rulebook, const theory_t *theory, uint64_t seed,
                          budget_t *budget)
{
    lister_t lister = {.rulebook = rulebook};
    budget_t part = budget_part(budget, SAMPLE_ALLOWANCE);
    models_sample(theory->store,
                  (enumeration_t){.limit = SAMPLE_SIZE, .visit = add_model, .context = &lister},
                  &(random_t){seed}, &part);
    budget_absorb(budget, &part);
    codes_t *codes = &lister.codes;
    sort(codes);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < codes->count; i++)
        if (kept == 0 || code_compare(&codes->items[kept - 1], &codes->items[i]) != 0)
            codes->items[kept++] = codes->items[i];
    codes->count = kept;
    return *codes;
}

agreement_t candidates_compare(const variant_t *variant, const candidates_t *candidates,
                               const turns_t *turns, code_t *example)
{
    for (uint32_t i = 0; i < candidates->codes.count; i++) {
        *example = candidates->codes.items[i];
        if (!code_is_legal(variant, example) || !code_fits(variant, example, turns))
            return RULES_ALLOW_TOO_MUCH;
    }
    if (!candidates->exact || !variant_is_listable(variant))
        return AGREEMENT;
    /* Every candidate fits, and both lists are sorted, so the first difference is one left out. */
    uint32_t next = 0;
    *example = code_first(variant);
    do {
        if (next < candidates->codes.count &&
            code_compare(example, &candidates->codes.items[next]) == 0)
            next++;
        else if (code_fits(variant, example, turns))
            return RULES_ALLOW_TOO_LITTLE;
    } while (code_next(variant, example));
    return AGREEMENT;
}

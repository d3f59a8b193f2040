#include "resolvent/rules/counting.h"

#include "resolvent/base/memory.h"

/* A hard puzzle has few models, and the search, which restarts and backjumps, lists those sooner
 * than the counter would count them. */
enum { FEW_MODELS = 8 };

claim_list_t theory_claims(const theory_t *theory)
{
    claim_list_t claims = {0};
    for (clause_id_t id = 0; id < store_clause_count(theory->store); id++)
        if (!theory_origin(theory, id)->counted)
            VECTOR_PUSH(claims, claim_of_clause(store_clause(theory->store, id)));
    for (uint32_t i = 0; i < theory->counts.count; i++) {
        const count_t *count = &theory->counts.items[i];
        if (theory->origins.items[count->tag.origin].counted)
            VECTOR_PUSH(claims, count->claim);
    }
    return claims;
}

/* A helper's value follows from the atoms of the preds. If those are all shown, showing the helper
 * too changes no count, and lets the counter split on it. */
static word_t *shown_with_helpers(const theory_t *theory, const word_t *shown,
                                  const claim_list_t *claims)
{
    word_t *wider =
        memory_copy(shown, bitset_words(store_atom_count(theory->store)), sizeof *wider);
    for (atom_t atom = 0; atom < theory->program->atom_count; atom++)
        if (!bitset_has(shown, atom))
            return wider;
    for (uint32_t i = 0; i < claims->count; i++) {
        const clause_t literals = claims->items[i].literals;
        for (uint32_t k = 0; k < literals.length; k++)
            bitset_add(wider, literal_atom(literals.literals[k]));
    }
    return wider;
}

counting_t *theory_count(const theory_t *theory, const word_t *shown, count_detail_t detail,
                         budget_t *budget)
{
    const model_count_t listed = models_enumerate(
        theory->store, (enumeration_t){.shown = shown, .limit = FEW_MODELS}, budget);
    if (budget->state != BUDGET_OPEN ||
        (listed.exact && (detail == COUNT_TOTAL || listed.count == 0)))
        return counting_of(listed, store_atom_count(theory->store));
    claim_list_t claims = theory_claims(theory);
    word_t *wider = shown_with_helpers(theory, shown, &claims);
    const count_request_t request = {.claims = claims.items,
                                     .claim_count = claims.count,
                                     .atom_count = store_atom_count(theory->store),
                                     .shown = wider,
                                     .detail = detail,
                                     .known = listed.count};
    counting_t *counting = counting_new(request, budget);
    free(wider);
    VECTOR_FREE(claims);
    return counting;
}

model_count_t theory_count_models(const theory_t *theory, const word_t *shown, budget_t *budget)
{
    counting_t *counting = theory_count(theory, shown, COUNT_TOTAL, budget);
    const model_count_t count = counting_summary(counting);
    counting_free(counting);
    return count;
}

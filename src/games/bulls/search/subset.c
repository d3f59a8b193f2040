#include "subset.h"

#include "resolvent/base/memory.h"

member_t *members_up_to(uint32_t count)
{
    member_t *members = memory_new(count, sizeof *members);
    for (uint32_t i = 0; i < count; i++)
        members[i] = (member_t)i;
    return members;
}

codes_t subset_codes(subset_t set)
{
    codes_t codes = {0};
    for (uint32_t i = 0; i < set.count; i++)
        VECTOR_PUSH(codes, *subset_code(set, i));
    return codes;
}

codes_t codes_fitting(const variant_t *variant, const turns_t *turns)
{
    codes_t codes = {0};
    code_t code = code_first(variant);
    do {
        if (code_fits(variant, &code, turns))
            VECTOR_PUSH(codes, code);
    } while (code_next(variant, &code));
    return codes;
}

codes_t codes_all(const variant_t *variant)
{
    return codes_fitting(variant, &(turns_t){0});
}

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

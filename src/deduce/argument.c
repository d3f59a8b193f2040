#include "resolvent/deduce/argument.h"

indices_t argument_groups(const argument_t *argument)
{
    indices_t groups = {0};
    for (step_index_t i = 0; i < argument->steps.count; i++) {
        const argument_step_t *step = &argument->steps.items[i];
        for (const link_t *link = step->links; link < step->links + step->link_count; link++)
            for (uint32_t k = 0; k < link->citation_count; k++)
                if (link->citations[k].constraint.group > 0)
                    VECTOR_PUSH(groups, link->citations[k].constraint.group);
    }
    VECTOR_SORT_UNIQUE(groups);
    return groups;
}

void argument_free(argument_t *argument)
{
    for (step_index_t i = 0; i < argument->steps.count; i++)
        VECTOR_FREE(argument->steps.items[i].uses);
    VECTOR_FREE(argument->steps);
    VECTOR_FREE(argument->cases);
    arena_free(&argument->arena);
}

#include "resolvent/rules/domain.h"

bool domain_set_range(domain_t *domain, value_t low, value_t high)
{
    if (high - low >= DOMAIN_LIMIT)
        return false;
    domain->low = low;
    domain->size = high < low ? 0 : (uint32_t)(high - low + 1);
    return true;
}

void domain_add(domain_t *domain, value_t value)
{
    uint32_t index = 0;
    if (domain_find(domain, value, &index))
        return;
    hash_insert(&domain->places, hash_bytes(&value, sizeof value), domain->size++);
    VECTOR_PUSH(domain->listed, value);
}

bool domain_find(const domain_t *domain, value_t value, uint32_t *index)
{
    if (domain->listed.count == 0) {
        *index = (uint32_t)(value - domain->low);
        return value >= domain->low && value - domain->low < domain->size;
    }
    hash_probe_t probe = hash_probe(&domain->places, hash_bytes(&value, sizeof value));
    while (hash_next(&probe, index))
        if (domain->listed.items[*index] == value)
            return true;
    return false;
}

bool domain_equal(const domain_t *a, const domain_t *b)
{
    if (a->size != b->size)
        return false;
    if (a == b || (a->listed.count == 0 && b->listed.count == 0))
        return a->low == b->low;
    uint32_t index = 0;
    for (uint32_t i = 0; i < a->size; i++)
        if (!domain_find(b, domain_value(a, i), &index))
            return false;
    return true;
}

void domain_free(domain_t *domain)
{
    VECTOR_FREE(domain->listed);
    hash_free(&domain->places);
}

#include "resolvent/base/vector.h"

#include "resolvent/base/memory.h"

enum { FIRST_CAPACITY = 4, INSERTION_SORT_LIMIT = 24 };

void *vector_grow(void *items, uint32_t *capacity, size_t needed, size_t size)
{
    if (needed > UINT32_MAX / 2)
        memory_exhausted();
    *capacity = LARGER(LARGER(2 * *capacity, (uint32_t)needed), FIRST_CAPACITY);
    return memory_resize(items, *capacity, size);
}

static int compare_indices(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Most calls sort the few literals of a clause, where qsort()'s overhead would dominate. */
static void insertion_sort(uint32_t *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t item = items[i];
        uint32_t hole = i;
        for (; hole > 0 && items[hole - 1] > item; hole--)
            items[hole] = items[hole - 1];
        items[hole] = item;
    }
}

uint32_t indices_sort_unique(uint32_t *items, uint32_t count)
{
    if (count <= INSERTION_SORT_LIMIT)
        insertion_sort(items, count);
    else
        qsort(items, count, sizeof *items, compare_indices);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (kept == 0 || items[kept - 1] != items[i])
            items[kept++] = items[i];
    return kept;
}

bool indices_contain(const uint32_t *sorted, uint32_t count, uint32_t wanted)
{
    return count > 0 && bsearch(&wanted, sorted, count, sizeof wanted, compare_indices);
}

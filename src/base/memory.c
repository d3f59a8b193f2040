#include "resolvent/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Process-wide, like a signal handler, and set once at start-up. */
static void (*exhaustion_handler)(void);

void memory_on_exhaustion(void (*handler)(void))
{
    exhaustion_handler = handler;
}

_Noreturn void memory_exhausted(void)
{
    if (exhaustion_handler)
        exhaustion_handler();
    abort();
}

void *memory_new(size_t count, size_t size)
{
    void *block = calloc(count ? count : 1, size);
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_new_large(size_t count, size_t size)
{
    char *block = memory_new(count, size);
#ifdef MADV_HUGEPAGE
    const size_t huge = (size_t)2 << 20;
    const size_t skipped = -(uintptr_t)block % huge;
    if (count * size >= skipped + huge) /* It is only advice, so a refusal does not matter. */
        madvise(block + skipped, (count * size - skipped) / huge * huge, MADV_HUGEPAGE);
#endif
    return block;
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        memory_exhausted();
    void *moved = realloc(block, bytes ? bytes : 1);
    if (!moved)
        memory_exhausted();
    return moved;
}

void *memory_copy(const void *block, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    if (count > 0)
        memcpy(copy, block, count * size);
    return copy;
}

char *memory_string(const char *string)
{
    return memory_copy(string, strlen(string) + 1, 1);
}

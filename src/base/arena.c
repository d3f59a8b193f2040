#include "resolvent/base/arena.h"

#include "resolvent/base/memory.h"
#include "resolvent/base/vector.h"

#include <stdalign.h>

enum { BLOCK_BYTES = 16 * 1024 };

typedef struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    alignas(max_align_t) char bytes[];
} block_t;

void *arena_new(arena_t *arena, size_t count, size_t size)
{
    const size_t alignment = alignof(max_align_t);
    if (count > SIZE_MAX / 2 / size)
        memory_exhausted();
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    block_t *block = arena->newest;
    if (!block || block->capacity - block->used < bytes) {
        const size_t capacity = LARGER(bytes, BLOCK_BYTES);
        block = memory_new(1, sizeof *block + capacity);
        block->capacity = capacity;
        block->older = arena->newest;
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *arena_copy(arena_t *arena, const void *block, size_t count, size_t size)
{
    void *copy = arena_new(arena, count, size);
    vector_copy(copy, block, count * size);
    return copy;
}

char *arena_string(arena_t *arena, const char *start, size_t length)
{
    char *string = arena_new(arena, length + 1, 1);
    vector_copy(string, start, length);
    return string;
}

const char *arena_take_text(arena_t *arena, text_t *text)
{
    const char *kept = arena_string(arena, text->bytes, text->length);
    text_free(text);
    return kept;
}

void arena_free(arena_t *arena)
{
    while (arena->newest) {
        block_t *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

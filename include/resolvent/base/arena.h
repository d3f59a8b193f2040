/* Memory for many small objects that all die together, such as a syntax tree. */
#ifndef RESOLVENT_BASE_ARENA_H
#define RESOLVENT_BASE_ARENA_H

#include "resolvent/base/text.h"

/* A zeroed arena is empty. */
typedef struct {
    struct arena_block *newest;
} arena_t;

/* Returns `count` zeroed elements, which live until arena_free(). */
void *arena_new(arena_t *arena, size_t count, size_t size);

/* Returns a copy of `count` elements. `block` may be NULL when `count` is 0. */
void *arena_copy(arena_t *arena, const void *block, size_t count, size_t size);

/* Returns the first `length` bytes of `start` as a string. */
char *arena_string(arena_t *arena, const char *start, size_t length);

/* Moves a text into the arena, and leaves it empty. */
const char *arena_take_text(arena_t *arena, text_t *text);

/* Releases everything and leaves the arena empty. */
void arena_free(arena_t *arena);

#endif

/* Growable arrays of any type. A zeroed vector is empty. The macros evaluate their vector
 * argument more than once, and growing a vector moves its items. */
#ifndef RESOLVENT_BASE_VECTOR_H
#define RESOLVENT_BASE_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The type of a vector of `type`. */
#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* Makes room for `extra` more items. */
#define VECTOR_RESERVE(vector, extra)                                                              \
    ((vector).items = vector_reserve((vector).items, &(vector).capacity,                           \
                                     (size_t)(vector).count + (extra), sizeof *(vector).items))

/* Appends one item. The item's expression must not use the vector itself. */
#define VECTOR_PUSH(vector, ...)                                                                   \
    (VECTOR_RESERVE(vector, 1), (vector).items[(vector).count] = (__VA_ARGS__),                    \
     (void)(vector).count++)

/* Appends `length` items from an array that does not lie inside the vector. */
#define VECTOR_APPEND(vector, array, length)                                                       \
    (VECTOR_RESERVE(vector, length),                                                               \
     vector_copy((vector).items + (vector).count, array, (length) * sizeof *(vector).items),       \
     (void)((vector).count += (length)))

/* The items from `index` on, of which there may be none. An empty vector can hold a null pointer,
 * to which C does not allow even 0 to be added. */
#define VECTOR_FROM(vector, index) ((index) == 0 ? (vector).items : (vector).items + (index))

/* The last item of a vector that is not empty. */
#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])

/* Removes the last item and gives its value. */
#define VECTOR_POP(vector) ((vector).items[--(vector).count])

/* Releases the items and leaves the vector empty. */
#define VECTOR_FREE(vector)                                                                        \
    (free((vector).items), (vector).items = NULL, (void)((vector).count = (vector).capacity = 0))

/* A vector of indices, the commonest kind. */
typedef VECTOR(uint32_t) indices_t;

/* For the macros: returns `items` moved to a block that holds at least `needed` of them. */
void *vector_grow(void *items, uint32_t *capacity, size_t needed, size_t size);

/* For the macros: vector_grow() if it is needed. Never returns NULL. */
static inline void *vector_reserve(void *items, uint32_t *capacity, size_t needed, size_t size)
{
    return items && needed <= *capacity ? items : vector_grow(items, capacity, needed, size);
}

/* For the macros: memcpy() that accepts a null source of no bytes. */
static inline void vector_copy(void *to, const void *from, size_t bytes)
{
    if (bytes > 0)
        memcpy(to, from, bytes);
}

/* Sorts indices into increasing order and drops repeats. Returns how many are left. */
uint32_t indices_sort_unique(uint32_t *items, uint32_t count);

/* Does that to a whole vector of indices or literals. */
#define VECTOR_SORT_UNIQUE(vector)                                                                 \
    ((void)((vector).count = (vector).count > 1                                                    \
                                 ? indices_sort_unique((vector).items, (vector).count)             \
                                 : (vector).count))

/* Whether indices or literals in increasing order include `wanted`. */
bool indices_contain(const uint32_t *sorted, uint32_t count, uint32_t wanted);

#endif

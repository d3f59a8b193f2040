/* Allocation that cannot fail: a program that runs out of memory ends, in one place. */
#ifndef RESOLVENT_BASE_MEMORY_H
#define RESOLVENT_BASE_MEMORY_H

#include <stddef.h>

/* The number of elements of a true array. */
#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The smaller and the larger of two numbers. Each evaluates an argument twice. */
#define SMALLER(a, b) ((a) < (b) ? (a) : (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))

/* Names the function that ends the program when memory runs out. The default is abort().
 * Call it before starting any thread. */
void memory_on_exhaustion(void (*handler)(void));

/* Ends the program as a failed allocation does. */
_Noreturn void memory_exhausted(void);

/* Returns `count` zeroed elements of `size` bytes, never NULL. Release them with free(). */
void *memory_new(size_t count, size_t size);

/* Like memory_new(), for a table of many megabytes that is read at random. Where the system has
 * huge pages it is asked for them, which spares most of the address translation. */
void *memory_new_large(size_t count, size_t size);

/* Like realloc() for `count` elements, never NULL. New elements are not zeroed. */
void *memory_resize(void *block, size_t count, size_t size);

/* Returns a new copy of `count` elements. `block` may be NULL when `count` is 0. */
void *memory_copy(const void *block, size_t count, size_t size);

/* Returns a new copy of a string. */
char *memory_string(const char *string);

#endif

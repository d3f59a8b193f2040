/* Ground terms and atoms, as clingo prints them. */
#ifndef RESOLVENT_ASP_TERM_H
#define RESOLVENT_ASP_TERM_H

#include "resolvent/base/arena.h"
#include "resolvent/base/text.h"

typedef enum { ASP_NUMBER, ASP_STRING, ASP_FUNCTION } asp_kind_t;

/* A constant is a function of no arguments, and a tuple is a function with an empty name. */
typedef struct asp_term {
    asp_kind_t kind;
    const char *text; /* as it was printed; equal terms have equal texts */
    const char *name; /* of a function; or a string's contents */
    int64_t number;
    const struct asp_term *arguments;
    uint32_t arity;
} asp_term_t;

enum { ASP_DEPTH_MAX = 64 };

/* Reads one term into the arena and moves `*cursor` past it. Returns false if there is none, or
 * if it is nested more than ASP_DEPTH_MAX deep. */
bool asp_term_read(const char **cursor, arena_t *arena, asp_term_t *term);

/* Whether a term is the function `name` with `arity` arguments. */
bool asp_term_is(const asp_term_t *term, const char *name, uint32_t arity);

/* Whether two terms are the same. */
bool asp_term_equal(const asp_term_t *a, const asp_term_t *b);

#endif

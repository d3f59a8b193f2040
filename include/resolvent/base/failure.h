/* Errors as values: the place and the cause. A function that can fail takes a `failure_t *`
 * last, and returns false or NULL after filling it in. A failure owns no memory. */
#ifndef RESOLVENT_BASE_FAILURE_H
#define RESOLVENT_BASE_FAILURE_H

#include "resolvent/base/text.h"

typedef enum {
    FAILURE_NONE,
    FAILURE_INPUT,    /* something the user wrote is wrong, or a file cannot be read */
    FAILURE_LIMIT,    /* a stated limit or the budget was reached */
    FAILURE_CANCELLED /* the user stopped the work */
} failure_kind_t;

/* A zeroed failure means that nothing went wrong. */
typedef struct {
    failure_kind_t kind;
    char cause[768];
    char file[512];        /* empty if no file is to blame */
    uint32_t line, column; /* from 1; 0 if unknown */
    char excerpt[512];     /* the offending line, or the part of it around the column */
    uint32_t caret;        /* the bytes of the excerpt that come before the column */
} failure_t;

/* Records a cause with no place. Returns false, so that a caller can return the call. */
FORMAT(3, 4) bool failure_set(failure_t *failure, failure_kind_t kind, const char *format, ...);

/* Like failure_set(), with a list of arguments. */
FORMAT(3, 0)
void failure_vset(failure_t *failure, failure_kind_t kind, const char *format, va_list arguments);

/* Adds the place: `offset` bytes into `contents`, the text of the file called `file`. */
void failure_locate(failure_t *failure, const char *file, const char *contents, size_t offset);

/* Appends the failure as a compiler would print it, with no final line feed. The user's text in
 * it is escaped. */
void failure_describe(const failure_t *failure, text_t *out);

#endif

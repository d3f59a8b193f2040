/* Time that another program is allowed. It runs only while this one does, so Ctrl-Z costs the other
 * nothing. */
#ifndef RESOLVENT_BASE_COUNTDOWN_H
#define RESOLVENT_BASE_COUNTDOWN_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t left, then; /* in milliseconds */
    bool was_suspended; /* for a second or more at a time */
} countdown_t;

/* The time on a clock that only goes forward. */
int64_t clock_milliseconds(void);

/* Starts a countdown. */
countdown_t countdown_of(uint32_t milliseconds);

/* Whether it has run out. Ask at least four times a second. */
bool countdown_is_over(countdown_t *countdown);

#endif

#include "resolvent/base/countdown.h"

#include "resolvent/base/memory.h"

#include <time.h>

/* A longer gap between two looks at the clock means that we were suspended. */
enum { LONGEST_GAP = 250, SECOND = 1000 };

int64_t clock_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

countdown_t countdown_of(uint32_t milliseconds)
{
    return (countdown_t){.left = milliseconds, .then = clock_milliseconds()};
}

bool countdown_is_over(countdown_t *countdown)
{
    const int64_t now = clock_milliseconds();
    countdown->left -= SMALLER(now - countdown->then, LONGEST_GAP);
    countdown->was_suspended = countdown->was_suspended || now - countdown->then >= SECOND;
    countdown->then = now;
    return countdown->left < 0;
}

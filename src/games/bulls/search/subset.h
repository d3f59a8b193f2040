/* Some of the candidates that a search started from. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_SUBSET_H
#define RESOLVENT_GAMES_BULLS_SEARCH_SUBSET_H

#include "resolvent/games/bulls/code.h"

/* An index into a list of at most MEMBERS_MAX codes. */
typedef uint16_t member_t;

enum { MEMBERS_MAX = UINT16_MAX };

/* It owns nothing. The members are in increasing order. */
typedef struct {
    const code_t *codes;
    const member_t *members;
    uint32_t count;
} subset_t;

/* The code that is member number `index`. */
static inline const code_t *subset_code(subset_t set, uint32_t index)
{
    return &set.codes[set.members[index]];
}

/* Returns the members 0 to `count` - 1. Release them with free(). */
member_t *members_up_to(uint32_t count);

/* Returns a copy of the members' codes. */
codes_t subset_codes(subset_t set);

#endif

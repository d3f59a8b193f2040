/* A panel: a list of guesses laid out in columns, so that a secret is scored against all of them
 * in one pass. */
#ifndef RESOLVENT_GAMES_BULLS_SEARCH_PANEL_H
#define RESOLVENT_GAMES_BULLS_SEARCH_PANEL_H

#include "kernels.h"

typedef struct {
    const variant_t *variant;
    const kernels_t *kernels;
    uint32_t count;
    uint32_t width;   /* the count, padded to ROW_UNIT with copies of the last guess */
    uint32_t numbers; /* every reply's number is below this */
    uint8_t *placed;  /* [position][guess]: its symbol there */
    uint8_t *held;    /* [symbol][guess]: how often it holds the symbol */
} panel_t;

/* Lays out some guesses, at least one. */
panel_t panel_new(const variant_t *variant, const code_t *guesses, uint32_t count);

/* Lays out the members of a set that is not empty. */
panel_t panel_of_set(const variant_t *variant, subset_t set);

/* Writes the replies to the `width` guesses from `first` on. Both are multiples of LANES. The
 * secret need not be legal. */
void panel_score(const panel_t *panel, const code_t *secret, uint32_t first, uint32_t width,
                 reply_number_t *replies);

/* Releases the columns. */
void panel_free(panel_t *panel);

/* The number that the kernels give to a reply. */
reply_number_t reply_number(const variant_t *variant, reply_t reply);

/* The work of comparing some secrets with a whole panel, in the steps of a budget. */
static inline uint64_t panel_steps(const panel_t *panel, uint32_t secrets)
{
    return (uint64_t)secrets * (panel->width / 1024 + 1);
}

#endif

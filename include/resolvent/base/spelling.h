/* "Did you mean ...?": the nearest of some names to a misspelt one. */
#ifndef RESOLVENT_BASE_SPELLING_H
#define RESOLVENT_BASE_SPELLING_H

#include "resolvent/base/failure.h"

/* Start with `spelling_t spelling = {.word = misspelt};`. */
typedef struct {
    const char *word;
    const char *nearest; /* NULL until a name comes close enough */
    size_t distance;
} spelling_t;

/* Offers a name, which must outlive `spelling`. Letter case does not count as a difference. */
void spelling_offer(spelling_t *spelling, const char *name);

/* Appends "; did you mean 'NAME'?" if a name came close enough. */
void spelling_suggest(const spelling_t *spelling, text_t *out);

/* Finds `word`, in any letter case, among `count` names. Otherwise the failure lists them as the
 * choices for `what`. */
bool spelling_choose(const char *what, const char *word, const char *const *names, uint32_t count,
                     uint32_t *index, failure_t *failure);

#endif

/* Many verdicts at once, without their proofs: for each binding of "which", or each shown atom. */
#ifndef RESOLVENT_WORLDS_LISTING_H
#define RESOLVENT_WORLDS_LISTING_H

#include "resolvent/rules/which.h"
#include "resolvent/worlds/situation.h"

typedef struct {
    const char *label; /* as in "x=ann, y=2", or the atom */
    verdict_t verdict;
} listed_t;

/* A zeroed list is empty. */
typedef struct {
    VECTOR(listed_t) entries;
    which_t which; /* has a binding for each entry, or is empty */
    arena_t arena;
} verdict_list_t;

/* Answers a typed "which", or if `text` is NULL each shown atom. What the budget does not settle is
 * unknown. The list must be released even on failure. */
bool situation_list_verdicts(situation_t *situation, const char *text, engine_t engine,
                             budget_t *budget, verdict_list_t *list, failure_t *failure);

/* The number of entries with a verdict. */
uint32_t verdict_list_count(const verdict_list_t *list, verdict_t verdict);

/* Appends the entries as lines, grouped by verdict. */
void verdict_list_write(const verdict_list_t *list, text_t *out);

/* Releases the list and leaves it empty. */
void verdict_list_free(verdict_list_t *list);

#endif

/* The candidates of a position are the models of its clauses. */
#ifndef RESOLVENT_GAMES_BULLS_CANDIDATES_H
#define RESOLVENT_GAMES_BULLS_CANDIDATES_H

#include "resolvent/games/bulls/rulebook.h"

/* Where the codes are too many to list, listing stops at this many, or once two have been found
 * and LISTING_PATIENCE steps spent. */
enum { LISTING_LIMIT = 10000, LISTING_PATIENCE = 4000000 };

/* Zeroed candidates are none, and not exact. */
typedef struct {
    codes_t codes; /* sorted */
    bool exact;    /* false if there may be more */
} candidates_t;

/* Lists the models as codes. */
candidates_t candidates_list(const rulebook_t *rulebook, const theory_t *theory, budget_t *budget);

/* Returns some candidates drawn at random, sorted. A list that was cut short holds only near
 * neighbours, which would mislead a strategy. */
codes_t candidates_sample(const rulebook_t *rulebook, const theory_t *theory, uint64_t seed,
                          budget_t *budget);

/* Whether it is certain that there are none. */
static inline bool candidates_none(const candidates_t *candidates)
{
    return candidates->exact && candidates->codes.count == 0;
}

/* How the rules and direct scoring can differ about a code. */
typedef enum { AGREEMENT, RULES_ALLOW_TOO_MUCH, RULES_ALLOW_TOO_LITTLE } agreement_t;

/* Compares the candidates with direct scoring. If they differ, sets `*example`. */
agreement_t candidates_compare(const variant_t *variant, const candidates_t *candidates,
                               const turns_t *turns, code_t *example);

#endif

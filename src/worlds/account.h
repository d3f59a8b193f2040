/* Why a formula about knowledge has its truth value in one world. The account follows the formula
 * down, from world to world, until it comes to a fact that an agent knows or does not. */
#ifndef RESOLVENT_WORLDS_ACCOUNT_H
#define RESOLVENT_WORLDS_ACCOUNT_H

#include "resolvent/worlds/situation.h"

/* Start with all but the results, and end with account_free(). */
typedef struct {
    const situation_t *situation;
    const word_t *remaining; /* an "after" that the account goes through narrows them */
    const proposition_t *proposition;
    budget_t *budget;

    text_t text;
    world_t possible;    /* the last world that an agent could not rule out, or NO_WORLD */
    const part_t *known; /* the modality that the account ends in, if a proof can show it */
    world_t known_in;
    bool known_value;                /* of that modality's input */
    VECTOR(announcement_t) supposed; /* by those "after"s, in order */
    arena_t arena;
} account_t;

/* Releases the results. */
void account_free(account_t *account);

/* Appends a world in the situation's terms. */
void account_write_world(account_t *account, world_t world);

/* Appends the sentences for a part in a world, and sets the other results. */
void account_give(account_t *account, part_id_t root, world_t world);

/* Appends what would have been so if a modal part had had a truth value, as in "a would have known
 * whether it rains". For any other part it appends nothing. */
void account_write_otherwise(const account_t *account, part_id_t id, bool value, text_t *out);

/* Returns the first world of `within` in which the premise of the implication that a part is, or
 * starts with, holds. NO_WORLD if there is none, or no implication. */
world_t account_find_premise(const account_t *account, part_id_t id, const word_t *within);

/* Appends, in English, that the known fact has a truth value. */
void account_write_fact(const account_t *account, bool value, text_t *out);

#endif

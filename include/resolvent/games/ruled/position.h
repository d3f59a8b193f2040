/* What a player knows: the rules, and the answers so far. The secret is not here. */
#ifndef RESOLVENT_GAMES_RULED_POSITION_H
#define RESOLVENT_GAMES_RULED_POSITION_H

#include "resolvent/games/ruled/ruleset.h"

typedef enum { UNCERTAIN, SURELY_TRUE, SURELY_FALSE } certainty_t;

/* The certainty of what is known to have a value. */
static inline certainty_t certainty_of(bool value)
{
    return value ? SURELY_TRUE : SURELY_FALSE;
}

/* Claims for the counter, which grow by helper atoms. */
typedef struct {
    claim_list_t claims;
    uint32_t atom_count;
    arena_t arena;
} premises_t;

/* A move with its answer. */
typedef struct {
    move_id_t move;
    bool lost;                    /* and then nothing was revealed */
    value_t values[REVEAL_LIMIT]; /* 1 for yes and 0 for no */
} ruled_step_t;

typedef struct {
    const ruleset_t *ruleset;
    theory_t view; /* of the rules, with the moves made */
    VECTOR(ruled_step_t) steps;
    word_t *made;          /* moves */
    effects_t own_effects; /* if the ruleset's change */
    premises_t premises;
    indices_t premise_ends; /* the claims that there were after each step */
    /* By atom. After a count this is all that can be proved, and otherwise only some of it. */
    certainty_t *known;
    counting_t *counting;   /* of the secrets that are left; NULL until they are counted */
    double *risks;          /* with the count: each unmade move's chance of losing */
    uint32_t counted_atoms; /* with the count: its atoms, helpers included */
} ruled_position_t;

/* Returns the position before the first move. */
ruled_position_t *ruled_position_new(const ruleset_t *ruleset);

/* Releases a position. Accepts NULL. */
void ruled_position_free(ruled_position_t *position);

/* What the moves would do now. */
static inline const effects_t *ruled_effects(const ruled_position_t *position)
{
    return position->own_effects.by_move ? &position->own_effects : &position->ruleset->effects;
}

/* Whether the last move lost. */
static inline bool ruled_is_lost(const ruled_position_t *position)
{
    return position->steps.count > 0 && VECTOR_LAST(position->steps).lost;
}

/* Sets `*allowed` to whether a move is unmade, and its "where" holds. */
bool ruled_allows(const ruled_position_t *position, move_id_t move, bool *allowed,
                  failure_t *failure);

/* Replaces `moves` with those that are allowed now; or if `after` is a move, after that. */
bool ruled_list_allowed(const ruled_position_t *position, move_id_t after, indices_t *moves,
                        failure_t *failure);

/* Makes a move and learns its answer. It does not check that any secret is left. */
bool ruled_advance(ruled_position_t *position, const ruled_step_t *step, const budget_t *budget,
                   failure_t *failure);

/* Counts the secrets, unless that is done. If there are any, it fills in `known` and `risks`. */
bool ruled_count(ruled_position_t *position, budget_t *budget, failure_t *failure);

/* Whether what is `known` shows that a move cannot lose. */
bool ruled_is_safe(const ruled_position_t *position, move_id_t move);

/* Whether it shows that the goal cannot be reached without a move. */
bool ruled_is_required(const ruled_position_t *position, move_id_t move);

/* Sets `*won` to whether the goal is provable. `example`, one secret that is left, often spares a
 * count; it may be NULL. */
bool ruled_is_won(ruled_position_t *position, const word_t *example, budget_t *budget, bool *won,
                  failure_t *failure);

/* In a position with no secret left: finds steps that leave none, of which every one is needed. */
bool ruled_find_conflict(const ruled_position_t *position, budget_t *budget, indices_t *steps,
                         failure_t *failure);

#endif

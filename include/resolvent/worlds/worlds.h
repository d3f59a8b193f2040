/* Possible worlds: a Kripke model for the logic S5. The worlds are the models of a theory, and an
 * agent cannot tell apart two that agree on all it sees. It never changes; what announcements have
 * left is a set of worlds that the caller keeps. */
#ifndef RESOLVENT_WORLDS_WORLDS_H
#define RESOLVENT_WORLDS_WORLDS_H

#include "resolvent/logic/models.h"
#include "resolvent/rules/proposition.h"

enum { WORLD_LIMIT = 300000 };

/* The most worlds times atoms. */
#define WORLD_CELL_LIMIT UINT64_C(1000000000)

typedef uint32_t world_t;

#define NO_WORLD UINT32_MAX

/* Announcing whether something holds removes no world, but cuts every agent's links between the
 * worlds where it does and those where it does not. */
typedef struct cut {
    const word_t *holds;
    const struct cut *earlier; /* may be NULL */
} cut_t;

/* Only this layer writes these fields. */
typedef struct {
    const theory_t *theory;
    uint32_t count, words; /* the worlds, and the words in a set of them */
    uint32_t agent_count;
    word_t *all;
    word_t *columns; /* for each atom of a pred, the worlds where it is true */
    world_t *views;  /* for each agent and world, the first world that looks the same */
    bool uniform;    /* all have equally many true atoms, so those alone identify a world */
    proposition_t sights;
    const cut_t *cuts; /* the latest, or NULL */
} worlds_t;

/* Lists the worlds of a theory, which must outlive them, or returns NULL. */
worlds_t *worlds_new(const theory_t *theory, budget_t *budget, failure_t *failure);

/* Counts the worlds of a theory without listing them. */
model_count_t worlds_count_unlisted(const theory_t *theory, budget_t *budget);

/* Releases the worlds. Accepts NULL. */
void worlds_free(worlds_t *worlds);

/* The same worlds with other cuts. The result shares their memory, and is not to be released. */
static inline worlds_t worlds_with_cuts(const worlds_t *worlds, const cut_t *cuts)
{
    worlds_t result = *worlds;
    result.cuts = cuts;
    return result;
}

/* The worlds where an atom of a pred is true. */
static inline const word_t *worlds_column(const worlds_t *worlds, atom_t atom)
{
    return worlds->columns + (size_t)atom * worlds->words;
}

/* An agent's view of each world. Cuts aside, it cannot tell two worlds apart if their views are
 * equal. */
static inline const world_t *worlds_views(const worlds_t *worlds, uint32_t agent)
{
    return worlds->views + (size_t)agent * worlds->count;
}

/* Returns a copy of a set of worlds. Release it with free(). */
word_t *worlds_copy(const worlds_t *worlds, const word_t *set);

/* The number of worlds in a set. */
uint32_t worlds_count(const worlds_t *worlds, const word_t *set);

/* The first world of `within` that is in `set`, or if `member` is false is not. NO_WORLD if none.
 */
world_t worlds_first(const worlds_t *worlds, const word_t *within, const word_t *set, bool member);

/* Returns the first world of `set` for each way that they give values to the shown atoms. Release
 * it with free(). */
word_t *worlds_distinct(const worlds_t *worlds, const word_t *set);

/* Writes a world's true atoms to an empty set. */
void worlds_model(const worlds_t *worlds, world_t world, word_t *model);

/* Replaces `clause` with one that, given the theory, rules out this world and no other. */
void worlds_exclusion(const worlds_t *worlds, world_t world, literals_t *clause);

/* Whether the budget is still open. If not, the failure says so. */
bool worlds_within_budget(const budget_t *budget, failure_t *failure);

/* knowledge.c: returns the worlds of `remaining` where a part holds, when only those are possible.
 * Release it with free(). It means nothing if the budget, which may be NULL, runs out. */
word_t *worlds_where(const worlds_t *worlds, const word_t *remaining,
                     const proposition_t *proposition, part_id_t part, budget_t *budget);

/* knowledge.c: returns the worlds of `remaining` that a modality looks at from `world`: those that
 * its agent cannot rule out, or for "common" all that a chain of its agents cannot. Release it with
 * free(). */
word_t *worlds_reachable(const worlds_t *worlds, const word_t *remaining, const part_t *modality,
                         world_t world);

#endif

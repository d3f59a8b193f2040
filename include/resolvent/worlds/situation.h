/* A theory after its public announcements, and the questions that can be asked of it. Without
 * announcements or a question about knowledge, no world is ever listed. */
#ifndef RESOLVENT_WORLDS_SITUATION_H
#define RESOLVENT_WORLDS_SITUATION_H

#include "resolvent/rules/counting.h"
#include "resolvent/rules/extension.h"
#include "resolvent/rules/question.h"
#include "resolvent/worlds/worlds.h"

enum { ANNOUNCEMENT_LIMIT = 2000 };

typedef struct {
    const char *name, *reading; /* for proofs; the reading may be NULL */
    place_t place;
    instance_t said;     /* its clauses are the premise, unless it is modal or has no formula */
    bool denied;         /* what was announced is that this is false */
    const word_t *kept;  /* the worlds that remain after it */
    const word_t *holds; /* of "announce whether", which gives no clause: where the formula held */
    const cut_t *cuts;   /* those made before it */
} announcement_t;

/* Appends a world, given as its true atoms. */
typedef void world_writer_t(const void *context, const word_t *model, text_t *out);

/* Start with `situation_t situation = {.base = theory};`, and then call situation_hear_program().
 */
typedef struct {
    const theory_t *base;
    const worlds_t *worlds;      /* may be given at the start, if the caller has them */
    const word_t *focus;         /* optional: a verdict on knowledge is about these worlds alone */
    world_writer_t *write_world; /* optional */
    const void *context;

    worlds_t *owned;
    VECTOR(announcement_t) announcements;
    extension_t *announced; /* NULL without announcements */
    arena_t arena;
} situation_t;

/* Makes the announcements of the base's program, in order, and settles. */
bool situation_hear_program(situation_t *situation, budget_t *budget, failure_t *failure);

/* Adds an announcement whose effect the caller has worked out. Its strings and its set are copied;
 * the set may be NULL if the worlds are too many to list. */
void situation_add(situation_t *situation, announcement_t announcement);

/* Turns the announcements into clauses. Call it once, after the last is added. */
bool situation_settle(situation_t *situation, const budget_t *budget, failure_t *failure);

/* Returns the situation as it is heard in one remaining world: each "announce whether" has become
 * an announcement of the value that it has there. It is not settled, and `situation` must outlive
 * it. */
situation_t situation_heard_in(const situation_t *situation, world_t world);

/* Lists the worlds, unless that has been done. */
bool situation_list_worlds(situation_t *situation, budget_t *budget, failure_t *failure);

/* The theory whose models are the remaining worlds. */
static inline const theory_t *situation_theory(const situation_t *situation)
{
    return situation->announced ? situation->announced->theory : situation->base;
}

/* The listed worlds that remain after the first `count` announcements. */
static inline const word_t *situation_after(const situation_t *situation, uint32_t count)
{
    return count > 0 ? situation->announcements.items[count - 1].kept : situation->worlds->all;
}

/* Counts the models of situation_theory(), from the worlds if they are listed. */
counting_t *situation_count(const situation_t *situation, count_detail_t detail, budget_t *budget);

/* Visits those models, likewise. Only the atoms of preds are sure to have their values. */
model_count_t situation_enumerate(const situation_t *situation, uint64_t limit,
                                  model_visitor_t *visit, void *context, budget_t *budget);

/* If an announcement left no world, appends a phrase that says which, and returns true. */
bool situation_write_fault(const situation_t *situation, text_t *out);

/* Returns the base with the announcements as premises and room for one more, or NULL. Worlds
 * outside `relevant`, if that is not NULL, get no clause. */
extension_t *situation_premises(const situation_t *situation, const word_t *relevant,
                                const budget_t *budget, failure_t *failure);

/* modal_question.c: makes a question from a formula, worded as `text`. One about knowledge gets a
 * ruling. The situation must outlive the question's use. */
bool situation_question(situation_t *situation, const char *text, const node_t *formula,
                        budget_t *budget, question_t *question, failure_t *failure);

/* modal_question.c: the same, from a typed formula. */
bool situation_parse(situation_t *situation, const char *text, budget_t *budget,
                     question_t *question, failure_t *failure);

/* Releases a situation and leaves it zeroed. */
void situation_free(situation_t *situation);

#endif

/* Evaluates a proposition in many worlds at once, 64 to a machine word. Any list of worlds will do:
 * the caller says in which of them each atom is true. */
#ifndef RESOLVENT_WORLDS_TRUTH_H
#define RESOLVENT_WORLDS_TRUTH_H

#include "resolvent/rules/proposition.h"

/* The truth of something in each world: a set, or the same everywhere. */
typedef struct {
    const word_t *set; /* NULL if constant */
    bool value;        /* if constant */
} truth_set_t;

/* The worlds to evaluate in. Bits that stand for no world may hold anything. */
typedef struct {
    uint32_t words; /* in a set of worlds */
    /* The truth of an atom. It may be written to `room`. */
    truth_set_t (*atom)(void *context, atom_t atom, word_t *room);
    /* Replaces the worlds where a modality's first input holds with those where the modality does.
     * It may be NULL if nothing is modal. */
    void (*modality)(void *context, const part_t *part, word_t *set);
    void *context;
    budget_t *budget; /* may be NULL; once it is spent, results mean nothing */
} interpretation_t;

/* Writes the set of worlds where a part holds to `out`. */
void truth_evaluate(const interpretation_t *interpretation, const proposition_t *proposition,
                    part_id_t root, word_t *out);

#endif

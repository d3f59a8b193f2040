/* Fresh exercises whose shortest refutation has a known length. */
#ifndef RESOLVENT_CLASSROOM_EXERCISE_H
#define RESOLVENT_CLASSROOM_EXERCISE_H

#include "resolvent/explain/explanation.h"

enum { EXERCISE_ATOMS_MAX = 26, EXERCISE_STEPS_MAX = 7 };

/* What to make. The same order always gives the same exercise. */
typedef struct {
    uint32_t atoms, steps; /* each from 1 to its maximum */
    uint64_t seed;
} exercise_order_t;

/* Appends a rule file that is consistent and has one query, whose shortest refutation has exactly
 * `steps` resolutions. It fails if there are too few atoms for that. */
bool exercise_write(exercise_order_t order, text_t *out, failure_t *failure);

/* Appends the command that prints that file. */
void exercise_write_command(exercise_order_t order, text_t *out);

/* The first query of a rule file, answered. A zeroed one is empty. */
typedef struct {
    program_t *program;
    theory_t *theory;
    explanation_t explanation;
} worked_exercise_t;

/* Answers the first query of a rule file that has one, and no announcements, given as text. Release
 * `worked` even after a failure. */
bool exercise_work(const char *rules, budget_t *budget, worked_exercise_t *worked,
                   failure_t *failure);

/* Releases all that it holds. */
void worked_exercise_free(worked_exercise_t *worked);

#endif

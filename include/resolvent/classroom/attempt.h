/* A proof that a student makes step by step. To the game core it is a game for one, whose moves are
 * resolutions, and whose file is a submission.
 *
 * The student starts from the *given* clauses: the assumed ones, and then the theory's with the
 * observed facts resolved away. A clause is shown with its place among all of them, plus one. */
#ifndef RESOLVENT_CLASSROOM_ATTEMPT_H
#define RESOLVENT_CLASSROOM_ATTEMPT_H

#include "resolvent/classroom/inference.h"
#include "resolvent/games/core/session.h"

enum {
    GIVEN_LIMIT = 200000,   /* clauses of the theory */
    SOLUTION_LIMIT = 1000,  /* resolutions of the prover's own proof */
    FREE_STEP_LIMIT = 2000, /* past this, only the step of a hint is taken */
    STEP_LIMIT = FREE_STEP_LIMIT + SOLUTION_LIMIT
};

typedef struct attempt attempt_t;

/* Two clauses that are resolved. */
typedef struct {
    clause_id_t parents[2];
} pair_t;

/* The record of an attempt. */
typedef struct {
    const attempt_t *attempt;
    uint32_t count;
    pair_t steps[STEP_LIMIT];
} derivation_t;

typedef enum { HINT_NONE, HINT_ATOM, HINT_PARENT, HINT_STEP } hint_grade_t;

/* Only this layer writes the fields, but for `is_strict`. */
struct attempt {
    task_t task;
    names_t names;
    bool is_strict; /* the student types each resolvent too */

    const char *title;            /* what is asked */
    const char *instruction;      /* a sentence on what to do */
    const char *name;             /* differs between tasks, and fits in a file's name */
    const char **readings;        /* of each literal, in English */
    VECTOR(const char *) sources; /* of each given clause, such as "assume" or a rule's name */
    word_t *folded;               /* the facts that are resolved away */
    store_t *given;
    proof_t solution; /* the prover's refutation of the given clauses */

    derivation_t record;
    store_t *clauses; /* the given ones, and then one for each step */

    proof_t plan;       /* the refutation that the hints last followed */
    hint_grade_t grade; /* of the hint that has been given since the last change */
    pair_t hinted;
    uint32_t remaining; /* the steps of the plan that were left at that hint */
    arena_t arena;
};

/* attempt.c */

/* Starts an attempt at what an explanation proves, or returns NULL. It copies what it needs. */
attempt_t *attempt_new(const explanation_t *explanation, failure_t *failure);

/* Releases an attempt. Accepts NULL. */
void attempt_free(attempt_t *attempt);

/* The number of given clauses. */
static inline uint32_t attempt_given_count(const attempt_t *attempt)
{
    return store_clause_count(attempt->given);
}

/* Whether the student has derived the empty clause. */
bool attempt_is_finished(const attempt_t *attempt);

/* Whether two clauses clash on exactly one atom. */
bool attempt_are_partners(const attempt_t *attempt, clause_id_t a, clause_id_t b);

/* Whether a clause, its reading or its source holds `filter`, in any letter case. Several
 * texts that it must all hold are joined by "&". */
bool attempt_matches(const attempt_t *attempt, clause_id_t id, const char *filter);

/* Appends a clause in symbols. */
void attempt_write_clause(const attempt_t *attempt, clause_id_t id, text_t *out);

/* Appends a clause in English, or nothing if none of its atoms has a reading. */
void attempt_read_clause(const attempt_t *attempt, clause_id_t id, text_t *out);

/* Appends where a clause comes from: its source, or the numbers of its parents. */
void attempt_write_source(const attempt_t *attempt, clause_id_t id, text_t *out);

/* Appends how a finished proof compares with the prover's, as sentences. */
void attempt_write_comparison(const attempt_t *attempt, text_t *out);

/* Appends the prover's proof as numbered lines, in which given clauses keep their numbers. */
void attempt_write_solution(const attempt_t *attempt, text_t *out);

/* steps.c */

/* Fails, with the reason, unless two clauses have a resolvent that would be new. */
bool attempt_check_pair(const attempt_t *attempt, pair_t pair, failure_t *failure);

/* Returns a session on the attempt. A move is two numbers, as in "3 5". The resolvent may follow,
 * as in "3 5: A | ~B", and in the strict setting it must. */
session_t attempt_session(attempt_t *attempt);

/* hints.c */

/* Gives a hint on an unfinished proof, one grade more than the last unless the proof has changed.
 */
void attempt_hint(attempt_t *attempt);

/* Appends the hint that has been given, as sentences. */
void attempt_write_hint(const attempt_t *attempt, text_t *out);

#endif

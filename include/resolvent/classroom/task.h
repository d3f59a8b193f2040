/* A task: the clauses that a student is to refute, and the names of their atoms. */
#ifndef RESOLVENT_CLASSROOM_TASK_H
#define RESOLVENT_CLASSROOM_TASK_H

#include "resolvent/explain/explanation.h"

/* It holds copies, so it outlives the theory that it came from. A zeroed task is empty. */
typedef struct {
    verdict_t verdict;
    /* The theory's clauses, and then the assumed ones: the query's denial, or the query itself if
     * it is provably false. */
    store_t *premises;
    clause_id_t first_assumed;
    word_t *observed;  /* the atoms that are observed facts */
    hash_t by_core;    /* the theory's clauses, by what is left of them without those facts */
    namespace_t atoms; /* their names, in order */
    namespace_t rules; /* the names of the rules */
    arena_t arena;
} task_t;

/* Makes the task of a question that has been answered. It fails for a question that the possible
 * worlds have decided, which has no clauses. */
bool task_of(const explanation_t *explanation, task_t *task, failure_t *failure);

/* The clauses that a proof of an answered question assumes. */
const clause_list_t *task_assumptions(const explanation_t *explanation);

/* Whether a clause in normal form is a premise, or one of the theory's with some observed facts
 * resolved away. */
bool task_has_premise(const task_t *task, clause_t clause);

/* Replaces `rest` with a clause's literals, but for those that deny one of `facts`. */
void clause_without_facts(clause_t clause, const word_t *facts, literals_t *rest);

/* The names of a task's atoms, and after them of any that a student has made up. Start with the
 * task alone. */
typedef struct {
    const task_t *task;
    namespace_t invented;
    arena_t arena;
} names_t;

/* The atom with a name, which is invented if the task has none. */
atom_t names_atom(names_t *names, const char *name);

/* Whether an atom is not the task's. */
static inline bool names_is_invented(const names_t *names, atom_t atom)
{
    return atom >= names->task->atoms.names.count;
}

/* Appends a literal, such as "~D(4,2)". */
void names_write_literal(const names_t *names, literal_t literal, text_t *out);

/* Appends a clause, such as "~D(4,2) | Occurs(4)". The empty clause is "false". */
void names_write_clause(const names_t *names, clause_t clause, text_t *out);

/* Releases the invented names. */
void names_free(names_t *names);

/* Releases a task and leaves it empty. */
void task_free(task_t *task);

#endif

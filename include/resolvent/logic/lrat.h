/* LRAT, the format in which SAT solvers hand over refutations. A line is "ID LITERALS 0 HINTS
 * 0". The hints are earlier clauses that, with the new clause supposed false, each force a literal
 * in turn until one is false. A binary resolvent's hints are simply its parents.
 *
 * A RAT step adds a clause that need not follow, but keeps a satisfiable formula satisfiable, such
 * as the definition of a new variable. Its first literal is the pivot, and every resolvent on the
 * pivot must follow: a negative hint names the other parent, and the hints after it refute that
 * resolvent's denial.
 *
 * The binary form has the same numbers, and starts each step with 'a' (add) or 'd' (delete). */
#ifndef RESOLVENT_LOGIC_LRAT_H
#define RESOLVENT_LOGIC_LRAT_H

#include "resolvent/logic/dimacs.h"
#include "resolvent/logic/proof.h"

enum { LRAT_FILE_LIMIT = 512 << 20 };

typedef enum {
    LRAT_HOLDS,
    LRAT_FAILS,     /* a step does not follow, or the empty clause is never reached */
    LRAT_UNREADABLE /* bad syntax */
} lrat_result_t;

/* Appends a refutation whose inputs are numbered as in a file of `input_count` clauses. */
void lrat_write(const proof_t *proof, uint32_t input_count, text_t *out);

/* The same for the clauses as a file has them. One that repeats a literal is first derived without
 * the repeat. */
void lrat_write_for_file(const proof_t *proof, const cnf_t *cnf, text_t *out);

/* Checks `text`, which messages call `name`, against the clauses. It shares no reasoning code with
 * the engines. Unless the proof holds, the failure says where and why. */
lrat_result_t lrat_check(const cnf_t *cnf, const char *name, const char *text, failure_t *failure);

/* The same for a proof in the binary form. */
lrat_result_t lrat_check_binary(const cnf_t *cnf, const char *name, const text_t *bytes,
                                failure_t *failure);

/* Checks the file at `path`, in either form, packed or not. */
lrat_result_t lrat_check_file(const cnf_t *cnf, const char *path, failure_t *failure);

#endif

/* LRAT, the text format in which SAT solvers hand over refutations. A line is "ID LITERALS 0 HINTS
 * 0". The hints are earlier clauses that, with the new clause supposed false, each force a literal
 * in turn until one is false. A binary resolvent's hints are simply its parents. */
#ifndef RESOLVENT_LOGIC_LRAT_H
#define RESOLVENT_LOGIC_LRAT_H

#include "resolvent/logic/dimacs.h"
#include "resolvent/logic/proof.h"

enum { LRAT_FILE_LIMIT = 512 << 20 };

typedef enum {
    LRAT_HOLDS,
    LRAT_FAILS,     /* a step does not follow, or the empty clause is never reached */
    LRAT_UNREADABLE /* bad syntax, or a RAT step */
} lrat_result_t;

/* Appends a refutation whose inputs are numbered as in a file of `input_count` clauses. */
void lrat_write(const proof_t *proof, uint32_t input_count, text_t *out);

/* Checks `text`, which messages call `name`, against the clauses. It shares no reasoning code with
 * the engines. Unless the proof holds, the failure says where and why. */
lrat_result_t lrat_check(const cnf_t *cnf, const char *name, const char *text, failure_t *failure);

#endif

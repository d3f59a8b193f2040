/* DIMACS CNF, the format that SAT solvers share. Its variable n is our atom n - 1. */
#ifndef RESOLVENT_LOGIC_DIMACS_H
#define RESOLVENT_LOGIC_DIMACS_H

#include "resolvent/base/failure.h"
#include "resolvent/logic/store.h"

enum { DIMACS_FILE_LIMIT = 256 << 20, DIMACS_VARIABLE_LIMIT = 1000000 };

/* A file's clauses exactly as written, repeats and all, because proofs cite them by number. */
typedef struct {
    clause_list_t clauses;
    uint32_t atom_count;
    bool projected;  /* it has lines "c p show ... 0" or "c ind ... 0" */
    indices_t shown; /* the atoms that those name, which alone tell models apart */
    text_t warning;  /* empty, or how the file and its header differ, and what is not heeded */
} cnf_t;

/* The literal that a DIMACS number, not 0, stands for. */
static inline literal_t literal_of_number(int64_t number)
{
    return literal_of((atom_t)(number > 0 ? number : -number) - 1, number > 0);
}

/* The DIMACS number of a literal. */
static inline int64_t literal_number(literal_t literal)
{
    const int64_t variable = (int64_t)literal_atom(literal) + 1;
    return literal_is_positive(literal) ? variable : -variable;
}

/* Reads the text of a file that messages call `name`. After a failure `cnf` is empty. */
bool dimacs_parse(const char *name, const char *text, cnf_t *cnf, failure_t *failure);

/* Reads the file at `path`, or standard input for "-". It may be compressed. */
bool dimacs_load(const char *path, cnf_t *cnf, failure_t *failure);

/* Returns the clauses as a store. Each one's origin is its index in the file. */
store_t *cnf_store(const cnf_t *cnf);

/* Releases the clauses and leaves `cnf` empty. */
void cnf_free(cnf_t *cnf);

/* Appends a clause's literals and the closing 0. */
void dimacs_write_clause(clause_t clause, text_t *out);

/* Appends the header, and the clauses one to a line. */
void dimacs_write(const store_t *store, text_t *out);

#endif

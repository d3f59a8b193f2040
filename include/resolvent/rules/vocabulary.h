/* What each atom means. The atoms of the preds come first, then the observed atoms that are true,
 * then the helpers that the grounder made up. */
#ifndef RESOLVENT_RULES_VOCABULARY_H
#define RESOLVENT_RULES_VOCABULARY_H

#include "resolvent/rules/program.h"

typedef enum {
    ATOM_DECLARED, /* of a pred or an observed predicate */
    ATOM_PART,     /* a helper that stands for a sub-formula */
    ATOM_COUNTER   /* a helper: at least `at_least` of the first `among` cases of a count hold */
} atom_kind_t;

/* An atom beyond those of the preds. */
typedef struct {
    atom_kind_t kind;
    const predicate_t *predicate;
    const value_t *arguments;
    group_t group;     /* of an observed atom */
    const char *about; /* of a helper: the sub-formula, or the cases, in English */
    uint32_t at_least, among;
} atom_entry_t;

/* A vocabulary can extend another: a query's helpers come after its theory's atoms. */
typedef struct vocabulary {
    const program_t *program;
    const struct vocabulary *parent; /* or NULL */
    atom_t first;                    /* the atom of the first entry */
    VECTOR(atom_entry_t) entries;
    arena_t arena;
} vocabulary_t;

/* A declared atom taken apart. */
typedef struct {
    const predicate_t *predicate; /* NULL for a helper */
    value_t arguments[ARITY_LIMIT];
} ground_atom_t;

/* The number of atoms. */
static inline uint32_t vocabulary_size(const vocabulary_t *vocabulary)
{
    return vocabulary->first + vocabulary->entries.count;
}

/* Adds an atom. What the entry points to must live as long as the vocabulary. */
atom_t vocabulary_add(vocabulary_t *vocabulary, atom_entry_t entry);

/* The entry of an atom, or NULL for an atom of a pred. */
const atom_entry_t *vocabulary_entry(const vocabulary_t *vocabulary, atom_t atom);

/* Whether the atom is of an observed predicate. */
bool vocabulary_is_observed(const vocabulary_t *vocabulary, atom_t atom);

/* An atom's predicate and arguments. */
ground_atom_t vocabulary_atom(const vocabulary_t *vocabulary, atom_t atom);

/* Appends a predicate with its arguments, such as "D(4,2)". */
void vocabulary_write_atom(const program_t *program, const ground_atom_t *atom, text_t *out);

/* Appends a literal, such as "D(4,2)", with `negation` in front if it is negative. */
void vocabulary_write(const vocabulary_t *vocabulary, literal_t literal, const char *negation,
                      text_t *out);

/* Appends a clause, such as "~D(4,2) | Occurs(4)". The empty clause is "false". */
void vocabulary_write_clause(const vocabulary_t *vocabulary, clause_t clause, text_t *out);

/* Appends, in English, that a predicate with its arguments is true or false. */
void vocabulary_read_atom(const program_t *program, const ground_atom_t *atom, bool value,
                          text_t *out);

/* Appends a literal in English, such as "4 is not in position 2". */
void vocabulary_read(const vocabulary_t *vocabulary, literal_t literal, text_t *out);

/* Releases the vocabulary's own entries. */
void vocabulary_free(vocabulary_t *vocabulary);

#endif

/* The record of a count: a formula of "and", "or" and choices, in which the sides of an "and" share
 * no atom and the sides of an "or" share no model (a d-DNNF). Its count is then plain arithmetic.
 *
 * Some literals may be marked. The models are then sorted by how many marked literals they make
 * true, as the coefficients of a polynomial. A polynomial is held as one integer, `width` bits to a
 * coefficient, so that GMP adds and multiplies it (Kronecker substitution). */
#ifndef RESOLVENT_LOGIC_COUNT_DNNF_H
#define RESOLVENT_LOGIC_COUNT_DNNF_H

#include "resolvent/base/budget.h"
#include "resolvent/base/random.h"
#include "resolvent/logic/clause.h"

#include <gmp.h>

typedef uint32_t dnnf_id_t;

/* From `low` to `high` of some literals, whose atoms differ. Either may lie outside the possible.
 */
typedef struct {
    clause_t literals;
    int64_t low, high;
} selection_t;

typedef enum { DNNF_SELECTION, DNNF_AND, DNNF_OR } dnnf_kind_t;

typedef struct {
    dnnf_kind_t kind;
    bool marked;          /* of a selection: its literals are the marked ones */
    uint32_t left, right; /* the two sides; of a selection, its literals and nothing */
    uint32_t low, high;
} dnnf_node_t;

/* A zeroed diagram is empty, and marks nothing. */
typedef struct {
    word_t *marked; /* a set of literals, or NULL */
    VECTOR(dnnf_node_t) nodes;
    clause_list_t lists;
    indices_t stack;  /* the nodes that await their "and" */
    literals_t spare; /* the marked literals that nothing constrains; they are in no node */
    dnnf_id_t root;
    mp_bitcnt_t width;
    mpz_t *values; /* by node, once evaluated */
} dnnf_t;

/* The number of ways to make a selection. Only the length of its literals matters. */
void selection_count(mpz_ptr ways, selection_t selection);

/* The number of them that make its first literal true. */
void selection_count_first(mpz_ptr ways, selection_t selection);

/* Adds to `model` the true atoms of one way, drawn uniformly. */
void selection_draw(selection_t selection, random_t *random, word_t *model);

/* Sets `drawn` to a number from 0 to `bound` - 1. */
void number_draw(mpz_ptr drawn, mpz_srcptr bound, random_t *random);

/* Whether a literal is marked. */
static inline bool dnnf_marks(const dnnf_t *dnnf, literal_t literal)
{
    return dnnf->marked && bitset_has(dnnf->marked, literal);
}

/* Pushes a selection. Either all its literals are marked or none is; and if none is, it fixes all
 * those whose negation is. */
void dnnf_push_selection(dnnf_t *dnnf, selection_t selection);

/* Takes the nodes from `first` on off the stack, and returns their "and". */
dnnf_id_t dnnf_and(dnnf_t *dnnf, uint32_t first);

/* Returns the "or" of two nodes. */
dnnf_id_t dnnf_or(dnnf_t *dnnf, dnnf_id_t left, dnnf_id_t right);

/* Finds the polynomial of each node, given the number of all models, which is not 0. Returns false
 * if the budget or COUNT_NUMBER_LIMIT ends that. */
bool dnnf_evaluate(dnnf_t *dnnf, mpz_srcptr total, budget_t *budget);

/* One more than the highest power in a polynomial. */
uint32_t dnnf_powers(const dnnf_t *dnnf, mpz_srcptr polynomial);

/* Sets `coefficient` to that of a power in a polynomial. */
void dnnf_coefficient(const dnnf_t *dnnf, mpz_srcptr polynomial, uint32_t power,
                      mpz_ptr coefficient);

/* Adds to each atom's polynomial that of the models in which it is true. */
void dnnf_marginals(const dnnf_t *dnnf, mpz_t *by_atom);

/* Adds to `model` the true atoms of one of the models with `power` marked literals. */
void dnnf_draw(const dnnf_t *dnnf, uint32_t power, random_t *random, word_t *model);

/* Returns `count` numbers, all 0. */
mpz_t *numbers_new(uint32_t count);

/* Releases them. Accepts NULL. */
void numbers_free(mpz_t *numbers, uint32_t count);

/* Releases a d-DNNF and leaves it empty. */
void dnnf_free(dnnf_t *dnnf);

#endif

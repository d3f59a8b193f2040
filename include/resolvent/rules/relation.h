/* A set of tuples, indexed by column: the rows of a table, or the facts of an observed predicate.
 * The index is what lets grounding follow the facts instead of trying every combination. */
#ifndef RESOLVENT_RULES_RELATION_H
#define RESOLVENT_RULES_RELATION_H

#include "resolvent/rules/domain.h"

/* The most arguments of a predicate, a table or a definition. */
enum { ARITY_LIMIT = 16 };

/* The rows that have one value in one column. */
typedef struct {
    uint32_t column;
    value_t value;
    indices_t rows;
} posting_t;

/* Start with `relation_t relation = {.arity = n};`. */
typedef struct {
    uint32_t arity, count;
    VECTOR(value_t) cells;
    VECTOR(posting_t) postings;
    hash_t known_rows, known_postings;
} relation_t;

/* The values of a row. Rows are numbered in the order they were added. */
static inline const value_t *relation_row(const relation_t *relation, uint32_t row)
{
    return relation->cells.items + (size_t)row * relation->arity;
}

/* Adds a tuple. Returns false if it was there already. */
bool relation_add(relation_t *relation, const value_t *tuple);

/* Whether the relation holds a tuple, and in which row. */
bool relation_find(const relation_t *relation, const value_t *tuple, uint32_t *row);

/* The rows that have `value` in `column`. Never NULL. */
const indices_t *relation_rows_with(const relation_t *relation, uint32_t column, value_t value);

/* Releases what the relation holds. */
void relation_free(relation_t *relation);

#endif
